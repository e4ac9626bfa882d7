"""Whose work is this? Students share computers, and mistype or forget their ids."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from foxfire.teaching.assignments.hand_in import HandIn
from foxfire.teaching.rosters.names import id_key, is_near, name_key


class Known(NamedTuple):
    """A student whose work on an assignment a browser has."""

    key: str
    name: str
    id: str


def keys_of(hand_in: HandIn) -> tuple[str, str]:
    """Where a browser keeps this work: under the first key, unless somebody with another name has that.

    A key goes in addresses, which the site's host sees, so it holds no name.
    """

    def key(text: str) -> str:
        return f"{hand_in.assignment.id}-{sha256(text.encode()).hexdigest()[:16]}"

    return key(hand_in.student), key(f"{hand_in.student}\n{name_key(hand_in.name)}")


def has_same_questions(hand_in: HandIn, other: Known) -> bool:
    return HandIn(hand_in.assignment, other.name, other.id).student == hand_in.student


def find_key(hand_in: HandIn, known: Sequence[Known]) -> str:
    """The key of this student's work, which is never that of work under another name."""
    for other in known:
        if has_same_questions(hand_in, other) and name_key(other.name) == name_key(hand_in.name):
            return other.key
    usual, own = keys_of(hand_in)
    return own if any(other.key == usual for other in known) else usual


def may_be(hand_in: HandIn, other: Known) -> bool:
    """Whether a newcomer may really be this student, with an id left out or a slip in the name."""
    if has_same_questions(hand_in, other) or name_key(hand_in.name) == name_key(other.name):
        return True
    if hand_in.id and other.id:
        return id_key(hand_in.id) == id_key(other.id)
    return is_near(hand_in.name, other.name)


def can_rename(hand_in: HandIn, other: Known) -> bool:
    """Whether this may be a better spelling of that student's name, and one that changes none of their questions."""
    return other.key == keys_of(hand_in)[0] and is_near(hand_in.name, other.name)
