"""Adding the teacher's own marks, for code and sentences, to those that the engine gave.

A mark belongs to the very words that the teacher read. If a student hands in again, it stands for what has not changed.
"""

from collections.abc import Mapping, Sequence

from foxfire.core.errors import quoted
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.marked_files import Paper, Writing
from foxfire.teaching.marking.marks_file import AssignmentMarks, HandInMarks, PartMarks
from foxfire.teaching.marking.scales import number, written
from foxfire.teaching.rosters.names import id_key, name_key

MOST_FOR_A_PART = 1000

_NO_MARKS = AssignmentMarks(out_of={}, hand_ins={})


class OwnMarks:
    """`papers` are all the hand-ins that were given, with any that are left out."""

    def __init__(self, marks: Mapping[str, AssignmentMarks], papers: Sequence[Paper]) -> None:
        self._marks = marks
        present = {paper["fingerprint"] for paper in papers}
        self._absent: dict[tuple[str, str, str], list[HandInMarks]] = {}
        """The marks for hand-ins that are not here, by their assignment and student."""
        for id in dict.fromkeys(paper["assignment"] for paper in papers):
            for fingerprint, given in marks.get(id, _NO_MARKS)["hand_ins"].items():
                if fingerprint not in present:
                    self._absent.setdefault(_whose(id, given), []).append(given)
        self._students = {_whose(paper["assignment"], paper) for paper in papers}
        self._other_assignments = marks.keys() - {paper["assignment"] for paper in papers}

    def added_to(self, paper: Paper, others: Sequence[Paper] = (), has_namesake: bool = True) -> Json:
        """What the report says of a hand-in once the teacher's marks are in. `others` are the same student's."""
        marks = self._marks.get(paper["assignment"], _NO_MARKS)
        given, notes = marks["hand_ins"].get(paper["fingerprint"]), []
        if given is None:
            earlier = [found for other in others if (found := marks["hand_ins"].get(other["fingerprint"]))]
            earlier += [] if has_namesake else self._absent.get(_whose(paper["assignment"], paper), [])
            given = max(earlier, key=lambda found: found["saved"], default=None)
            if given and given["comment"].strip():
                notes.append("Your comment was written on another of this student's files.")
        comment, parts = (given["comment"], given["parts"]) if given else ("", {})
        writings = [
            _marked(writing, parts.get(writing["key"]), marks["out_of"].get(writing["key"], ""))
            for writing in paper["writings"]
        ]
        notes += [f"{part['title']}: {part['problem'] or part['waits']}" for part in writings if _is_open(part)]
        comments = [comment.strip(), *(f"{part['title']}: {part['comment']}" for part in writings if part["comment"])]
        return {
            "replayed": {"score": paper["score"], "out_of": paper["out_of"]},
            "score": _total(paper["score"], [part["score"] for part in writings]),
            "out_of": _total(paper["out_of"], [part["out_of"] for part in writings]),
            "is_waiting": any(part["problem"] or (part["out_of"] and part["waits"]) for part in writings),
            "writings": writings,
            "given": {key: paper[key] for key in ("name", "id", "saved")} | {"comment": comment, "parts": parts},
            "feedback": "\n".join(filter(None, comments)),
            "notes": notes,
        }

    def notes(self) -> list[str]:
        """Of the marks that found no hand-in."""
        notes = []
        if names := [quoted(found[0]["name"]) for key, found in self._absent.items() if key not in self._students]:
            notes.append(f"You have marked {listed(names[:10])}, but no such hand-in is here.")
        if self._other_assignments:
            assignments = counted(len(self._other_assignments), "assignment")
            notes.append(f"You have marks for {assignments} with no hand-in here. Add the files to use them.")
        return notes


def _whose(assignment: str, student: Paper | HandInMarks) -> tuple[str, str, str]:
    return assignment, name_key(student["name"]), id_key(student["id"])


def _is_open(part: Json) -> bool:
    return bool(part["problem"] or part["waits"])


def _total(replayed: float, own: Sequence[float | None]) -> float:
    total = round(replayed + sum(filter(None, own)), 2)
    return int(total) if total == int(total) else total


def _marked(writing: Writing, given: PartMarks | None, typed_most: str) -> Json:
    """A `problem` holds up the whole gradebook. What `waits` holds up only this student's mark."""
    typed, comment = (given["mark"].strip(), given["comment"].strip()) if given else ("", "")
    is_changed = given is not None and bool(typed or comment) and given["work"] != writing["work"]
    if is_changed:
        typed = comment = ""
    score, most, problem, waits = number(typed), number(typed_most), "", ""
    if typed_most.strip() and (most is None or most > MOST_FOR_A_PART):
        most, problem = None, f"It can be out of 0 to {MOST_FOR_A_PART:,}, and not {quoted(typed_most.strip())}."
    elif typed and most is None:
        problem = "Say what this mark is out of."
    elif typed and (score is None or score > (most or 0)):
        problem = f"A mark is a number from 0 to {written(most or 0)}, and {quoted(typed)} is not."
    elif is_changed:
        waits = "It has changed since you marked it."
    elif most and writing["work"] and not typed:
        waits = "Not marked yet."
    return {
        **writing,
        "score": None if problem or waits else score or 0,
        "out_of": most,
        "comment": comment,
        "is_changed": is_changed,
        "problem": problem,
        "waits": waits,
    }
