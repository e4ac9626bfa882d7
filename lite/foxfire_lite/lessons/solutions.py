"""Solutions that are marked for another tool to take out. They must not be published as ordinary text."""

import re
from typing import Any

from foxfire import FoxfireError

_MARK = re.compile(
    r"^[ \t#=]*BEGIN (?:SOLUTION|HIDDEN TESTS?|MARK SCHEME)\b.*"  # nbgrader and Otter
    r"|(?i:^[ \t]*[#=]+ *begin (?:solution|hidden tests?)[ #=]*$)"
    r"|(?<=\s)# ?(?:SOLUTION(?: NO PROMPT)?|HIDDEN)[ \t]*$|\A# ?HIDDEN[ \t]*$"  # Otter
    r"|^[ \t]*[`:]{3,} ?\{solution(?:-start)?\}",  # Jupyter Book
    re.MULTILINE,
)
_ADVICE = "which students would see. Publish the students' version of the notebook, or tag the cell `key`."


def refuse_solutions(source: str, metadata: dict[str, Any]) -> None:
    if mark := _MARK.search(source):
        raise FoxfireError(f"`{mark[0].strip()[:40]}` marks an answer or a hidden test, {_ADVICE}")
    nbgrader = metadata.get("nbgrader", {})
    is_for_students = "checksum" in nbgrader or re.search(r"YOUR (CODE|ANSWER) HERE|\A\s*\Z", source)
    if nbgrader.get("solution") and not is_for_students:
        raise FoxfireError(f"nbgrader marks this cell as a solution, {_ADVICE}")


def is_unfinished(metadata: dict[str, Any]) -> bool:
    """Whether this is one of nbgrader's tasks or tests, which fail until a student has done the work."""
    return any(map(metadata.get("nbgrader", {}).get, ("solution", "grade")))
