"""The assignment page and the page that makes its link. The page keeps the hand-in's text, and passes it back."""

from base64 import b64decode
from hashlib import sha256

from foxfire.core.hooks.table import Json
from foxfire.teaching.assignments import Assignment, HandIn, NotAHandIn, from_link, read_hand_in
from foxfire.teaching.assignments.assignment import from_draft
from foxfire.teaching.assignments.coursework import Coursework
from foxfire.teaching.assignments.reading import HandInError, NewerHandIn, read_time


def make(spec: object) -> Json:
    """The link of the assignment that a teacher has picked."""
    return _heading(from_draft(spec))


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


def is_damaged(text: str, key: str) -> bool:
    """Whether what is stored under a key is anything but that student's hand-in. A newer Foxfire's is refused."""
    try:
        return bool(open_text(text)["key"] != key)
    except NewerHandIn:
        raise
    except HandInError:
        return True


def act(text: str, at: object = None, intent: object = None, time: object = None) -> Json:
    """All that the page shows after an intent. A change to the work is stamped with `time`."""
    coursework = Coursework(read_hand_in(text), at)
    hand_in, before = coursework.hand_in, repr(coursework.hand_in.work)
    if intent is not None:
        coursework.act(intent)
    asked = intent.get("do") if isinstance(intent, dict) else None
    is_changed = repr(hand_in.work) != before
    if asked == "hand in" or (is_changed and asked != "merge"):
        hand_in.saved = read_time(time) or hand_in.saved
    if asked == "merge" and at is None:
        coursework = Coursework(hand_in)
    items = coursework.summaries()
    return {
        "text": hand_in.text(sum(item["score"] for item in items)),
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
    """Its key goes in a notebook's address, which the site's host sees, so it holds no name."""
    key = f"{hand_in.assignment.id}-{sha256(hand_in.student.encode()).hexdigest()[:16]}"
    return {"assignment": _heading(hand_in.assignment), "key": key, "text": hand_in.text(0)}
