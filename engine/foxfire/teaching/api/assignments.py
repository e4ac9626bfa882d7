"""The assignment page and the page that makes its link. The page keeps the hand-in's text, and passes it back."""

from base64 import b64decode

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.teaching.assignments import LONGEST_HAND_IN, Assignment, HandIn, NotAHandIn, from_link, read_hand_in
from foxfire.teaching.assignments.assignment import from_draft
from foxfire.teaching.assignments.coursework import Coursework
from foxfire.teaching.assignments.reading import HandInError, NewerHandIn
from foxfire.teaching.assignments.students import Known, can_rename, find_key, has_same_questions, keys_of, may_be
from foxfire.teaching.fields import Fields, as_list, read_time
from foxfire.teaching.links import LinkError


def make(spec: object) -> Json:
    """The link of the assignment that a teacher has picked."""
    try:
        return _heading(from_draft(spec))
    except LinkError as error:
        raise FoxfireError("This assignment is too long for a link. Take an item out, or shorten a study.") from error


def describe(link: str) -> Json:
    """What a link holds."""
    return _heading(from_link(link))


def begin(link: str, name: str, id: str = "") -> Json:
    """A hand-in with nothing in it yet."""
    return _opened(HandIn(from_link(link), name, id))


def open_file(file: str) -> Json:
    """The hand-in in a file, which is given in Base64."""
    try:
        data = b64decode(file, validate=True)
    except (TypeError, ValueError) as error:
        raise NotAHandIn("This file could not be read.") from error
    return _opened(read_hand_in(data))


def open_text(text: str) -> Json:
    """The hand-in that this browser has stored."""
    return _opened(read_hand_in(text))


def identify(text: str, known: object) -> Json:
    """The `key` for a hand-in among the students whom a browser knows. If it is a new one, `alike` may be the same."""
    hand_in = read_hand_in(text)
    listed = [Fields(student, "a student") for student in as_list(known, "The students", 10_000)]
    students = [Known(fields.text("key"), fields.text("name"), fields.text("id")) for fields in listed]
    students = [student for student in students if student.name.strip() or student.id.strip()]
    key = find_key(hand_in, students)
    is_new = all(student.key != key for student in students)
    alike = [
        student._asdict()
        | {"has_same_questions": has_same_questions(hand_in, student), "can_rename": can_rename(hand_in, student)}
        for student in students
        if is_new and may_be(hand_in, student)
    ]
    return {"key": key, "name": hand_in.name, "id": hand_in.id, "alike": alike}


def is_damaged(text: str, key: str) -> bool:
    """Whether what is stored under a key is anything but that student's hand-in. A newer Foxfire's is refused."""
    try:
        return key not in keys_of(read_hand_in(text))
    except NewerHandIn:
        raise
    except HandInError:
        return True


def act(text: str, at: object = None, intent: object = None, time: object = None) -> Json:
    """All that the page shows after an intent. A change to the work is stamped with `time`."""
    coursework = Coursework(read_hand_in(text), at)
    hand_in, now = coursework.hand_in, read_time(time)
    asked = intent.get("do") if isinstance(intent, dict) else None
    for work in hand_in.work:  # Before the file's time moves on.
        work.code = work.code.dated(hand_in.saved)
    before = repr(hand_in.work)
    if intent is not None:
        coursework.act(intent, now)
    is_changed = repr(hand_in.work) != before
    if asked == "hand in" or (is_changed and asked != "merge"):
        hand_in.saved = now or hand_in.saved
    if asked == "merge" and at is None:
        coursework = Coursework(hand_in)
    items = coursework.summaries()
    text = hand_in.text(sum(item["score"] for item in items))
    if len(text.encode()) > LONGEST_HAND_IN:
        raise FoxfireError(f"That would make your hand-in larger than {LONGEST_HAND_IN:,} bytes, so it is not kept.")
    return {
        "text": text,
        "changed": is_changed,
        "filename": hand_in.filename,
        "name": hand_in.name,
        "id": hand_in.id,
        "items": items,
        "at": coursework.at,
        "scene": coursework.scene(),
    }


def _heading(assignment: Assignment) -> Json:
    items = [{"title": item.title, "out_of": item.out_of} for item in assignment.items]
    heading = {"id": assignment.id, "title": assignment.title, "note": assignment.note, "out_of": assignment.out_of}
    return heading | {"items": items, "link": assignment.link}


def _opened(hand_in: HandIn) -> Json:
    return {"assignment": _heading(hand_in.assignment), "key": keys_of(hand_in)[0], "text": hand_in.text(0)}
