"""Whose hand-in is this? Only a sure match is made. Any other is offered, for the teacher to decide."""

from collections.abc import Sequence
from typing import NamedTuple

from foxfire.teaching.marking.marked_files import Paper
from foxfire.teaching.marking.uploads import uploader
from foxfire.teaching.rosters.names import Student, StudentIndex, is_near


class Match(NamedTuple):
    """The student whose file it is, or else None, with the likely ones in `near`."""

    student: Student | None
    near: Sequence[Student] = ()
    note: str = ""


def match_student(paper: Paper, index: StudentIndex) -> Match:
    name, id = paper["name"], paper["id"]
    named, with_id = index.named(name), index.with_id(id)
    senders = index.named(sender) if (sender := uploader(paper["file"])) else ()
    if named and with_id:
        found = [student for student in named if student in with_id]
    elif with_id:
        found = [student for student in with_id if student.name in student.ids or is_near(name, student.name)]
    else:
        found = list(named)
    if len(found) > 1:
        found = [student for student in found if student in senders] or found
    if len(found) == 1:
        is_own = len(senders) != 1 or senders[0] == found[0]
        return Match(found[0], note="" if is_own else f"The file was uploaded by {senders[0].name}.")
    if found:
        return Match(None, found[:5], f"{len(found)} students on the roster have this name.")
    near = list(dict.fromkeys([*named[:3], *with_id[:3], *senders[:3], *index.near(name)]))
    if with_id:
        return Match(None, near, f"The id {id} is {with_id[0].name}'s, but the name is not.")
    return Match(None, near, "Nobody on the roster has this name.")
