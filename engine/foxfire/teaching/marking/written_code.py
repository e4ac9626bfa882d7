"""What a teacher is shown of a student's code. It is all text, and none of it is ever run."""

from typing import TypedDict

from foxfire.teaching.assignments.hand_in import Work
from foxfire.teaching.assignments.written import Code

_FILE = "%%writefile "
"""How a helper that is a whole file begins."""


class Listing(TypedDict):
    """A sentence, and perhaps some code to show below it."""

    words: str
    code: str


def listings_of(work: Work) -> list[Listing]:
    """The code that counts, with its helpers and its check, and then any later try."""
    counted, latest = work.code.counted, work.code.latest
    listings = _version(counted, "The code") if counted.text or counted.games else []
    if latest.text and (latest.text, latest.helpers) != (counted.text, counted.helpers):
        listings += _version(latest, "A later try, which does not count,")
    return listings


def use_of_solution(work: Work) -> str:
    """A few words if the student has had help from the lesson's solution, or else none."""
    uses = ["opened the solution"] if work.saw_solution else []
    if work.code.counted.is_like_solution:
        uses.append("handed in nearly the same code as the solution")
    return ", and ".join(uses)


def _version(code: Code, what: str) -> list[Listing]:
    result = f"{code.status} its check in the student's notebook." if code.status else "has no check on record."
    starter = "It is the lesson's starter, unchanged." if code.is_starter else ""
    verdict = f"The check said: {code.verdict}" if code.verdict else ""
    listings = [Listing(words=" ".join(filter(None, [what, result, starter, verdict])), code=code.text)]
    if statements := [helper for helper in code.helpers if not helper.startswith(_FILE)]:
        listings.append(Listing(words="It uses this code from other cells.", code="\n\n".join(statements)))
    for file in (helper.removeprefix(_FILE) for helper in code.helpers if helper.startswith(_FILE)):
        name, _, text = file.partition("\n")
        listings.append(Listing(words=f"It uses the student's file {name}.", code=text))
    return listings
