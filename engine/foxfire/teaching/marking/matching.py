"""Whose hand-in is this? Only a sure match is made. Any other is offered, for the teacher to decide."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foxfire.teaching.marking.marked_files import Paper
from foxfire.teaching.marking.uploads import Uploader, uploaders
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.names import Student, StudentIndex, id_key, is_near, name_key, words
from foxfire.teaching.rosters.platforms import PARTICIPANT, grade_column


class Match(NamedTuple):
    """The student whose file it is, or else None, with the likely ones in `near`."""

    student: Student | None
    near: Sequence[Student] = ()
    note: str = ""
    is_namesake: bool = False
    """Whether several students have its name, so that another file with that name may be somebody else's."""
    decided_by: Sequence[str] = ()
    """The files that the teacher matched, from which this match follows."""


class Identity(NamedTuple):
    """All that a file says of whose it is."""

    name: str
    id: str
    uploaders: tuple[Uploader, ...]

    def agrees_with(self, other: "Identity") -> bool:
        return all(mine == theirs or not (mine and theirs) for mine, theirs in zip(self, other, strict=True))


def identity(paper: Paper) -> Identity:
    return Identity(name_key(paper["name"]), id_key(paper["id"]), uploaders(paper["file"]))


def match_all(papers: Sequence[Paper], roster: Roster, decisions: Mapping[str, int | None]) -> dict[str, Match]:
    """By the name of each file. The teacher's match of one file settles that student's other files too."""
    matcher = _Matcher(roster)
    by_row: dict[int | None, Student] = {student.row: student for student in roster.students}
    chosen = {file: by_row[row] for file, row in decisions.items() if row in by_row}
    found = {paper["file"]: matcher.match(paper) for paper in papers}
    namesakes: dict[str, list[Paper]] = defaultdict(list)
    for paper in papers:
        namesakes[name_key(paper["name"])].append(paper)
    for group in namesakes.values():
        found |= matcher.doubt_other_ids(group, found)
        decided = {paper["file"]: identity(paper) for paper in group if paper["file"] in chosen}
        for paper in group if decided else ():
            file, own = paper["file"], identity(paper)
            is_open = not found[file].student and not found[file].is_namesake
            like = [other for other, theirs in decided.items() if is_open and own.agrees_with(theirs)]
            deciding = [file] if file in chosen else like
            if len({chosen[other] for other in deciding}) == 1:
                found[file] = Match(chosen[deciding[0]], decided_by=like or deciding)
    return found


class _Matcher:
    def __init__(self, roster: Roster) -> None:
        self.index = StudentIndex(roster.students)
        self.participants: dict[str, Student] = {}
        self.handles: set[str] = set()
        """The ids such as "Participant 71", which no student knows."""
        for student in roster.students if grade_column(roster) is not None else ():
            if found := next(filter(None, map(PARTICIPANT.fullmatch, student.ids)), None):
                self.participants[found[1]] = student
                self.handles.add(found[0])

    def match(self, paper: Paper) -> Match:
        name, id = paper["name"], paper["id"]
        named, with_id, senders = self.index.named(name), self.index.with_id(id), self.senders(paper["file"])
        sender = senders[0] if len(senders) == 1 else None
        if with_id and named:
            found = [student for student in named if student in with_id]
        elif with_id:
            found = [student for student in with_id if _could_be(name, student)]
        elif named:
            found = [student for student in named if student == sender or not self.has_other_id(student, id)]
        else:
            found = [sender] if sender and _could_be(name, sender) else []
        own = [student for student in found if student in senders] if senders else found
        if len(own) == 1:
            return Match(own[0])
        if own:
            return Match(None, own[:5], f"{len(own)} students on the roster have this name.", is_namesake=True)
        near = list(dict.fromkeys([*senders[:3], *named[:3], *with_id[:3], *self.index.near(name)]))
        if senders and found:
            return Match(None, near, f"The file was uploaded by {senders[0].name}, but has another student's name.")
        if with_id:
            return Match(None, near, f"The id {id} is {with_id[0].name}'s, but the name is not.")
        if named:
            return Match(None, near, f"The roster has this name, but not with the id {id}.")
        uploaded = f" The file was uploaded by {sender.name}." if sender else ""
        return Match(None, near, f"Nobody on the roster has this name.{uploaded}")

    def senders(self, file: str) -> Sequence[Student]:
        """Who uploaded it. The outermost name is the platform's: a student names what is inside their own zip."""
        for uploader in uploaders(file):
            if uploader.platform == "Moodle":
                known = self.participants.get(uploader.number)
                found = [known] if known else self.index.named(uploader.name)
            else:  # A file such as "week_1_2_ada.json" only looks like Canvas's, which starts with the student's name.
                letters = "".join(words(uploader.name))
                with_id = self.index.with_id(uploader.number)
                found = [student for student in with_id if any(word[:3] in letters for word in words(student.name))]
            if found:
                return found
        return ()

    def has_other_id(self, student: Student, id: str) -> bool:
        """Whether the roster gives them an id of this sort. A list of email addresses says nothing against a number."""
        return bool(id) and any(_sort_of(own) == _sort_of(id) for own in student.ids if own not in self.handles)

    def doubt_other_ids(self, namesakes: Sequence[Paper], found: Mapping[str, Match]) -> dict[str, Match]:
        """Files with one name and different ids may be two students', though the roster has only one of them."""
        ids: dict[Student | None, set[str]] = defaultdict(set)
        for paper in namesakes:
            ids[found[paper["file"]].student] |= {id_key(paper["id"])} - {""}
        doubts = {}
        for paper in namesakes:
            student, id = found[paper["file"]].student, paper["id"]
            is_doubtful = id and len(ids[student]) > 1
            if student and is_doubtful and student not in (*self.index.with_id(id), *self.senders(paper["file"])):
                note = f"Another file has this name, but not the id {id}, so they may be two students'."
                doubts[paper["file"]] = Match(None, [student], note)
        return doubts


def _could_be(name: str, student: Student) -> bool:
    """A roster with no names calls each student by an id."""
    return student.name in student.ids or is_near(name, student.name)


def _sort_of(id: str) -> str:
    return "email" if "@" in id else "number" if re.search("[0-9]", id) else "word"
