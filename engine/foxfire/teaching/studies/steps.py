"""One step of a study: a place in a game, the moves shown before it, and the author's words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.state import AnyState
from foxfire.teaching.exercises.asking import MOST_MOVES
from foxfire.teaching.exercises.specs import LONGEST_RECORD
from foxfire.teaching.exercises.stories import Story
from foxfire.teaching.fields import Fields

LONGEST_WORDS = 2000
LONGEST_COMMENT = 500
LONGEST_STRETCH = 40
"""In moves."""

_PLACE = ("record", "at", "stretch", "seat", "words", "comments")
_QUESTION = ("ask", "question", "explanation", "rule", "event", "moves", "options", "right", "number")
_LUCK = re.compile(r"^chance .*\n", re.MULTILINE)


class Step:
    """A step's dict, read and checked but for its question. A draft's record may go on far past `at`."""

    def __init__(self, data: object) -> None:
        self.fields = fields = Fields(data, "this step")
        fields.only(*_PLACE, *_QUESTION)
        self.states = _states(fields.text("record", longest=LONGEST_RECORD))
        last = len(self.states) - 1
        self.at = fields.number("at", 0, last, last)
        """How many of the game's moves have been made in the position that the step is about."""
        self.stretch = min(fields.number("stretch", 0, LONGEST_STRETCH, 0), self.at)
        """How many of those a student steps through."""
        self.seat = None if fields.get("seat") is None else fields.number("seat", 0, 1)
        self.words = fields.text("words", "", LONGEST_WORDS).strip()
        comments = Fields(fields.get("comments", {}), "the comments")
        numbers = map(str, range(self.at - self.stretch + 1, self.at + 1))
        self.comments = {number: comments.text(number, "", LONGEST_COMMENT).strip() for number in numbers}
        """By the move's number in the game, from 1."""

    @property
    def state(self) -> AnyState:
        return self.states[self.at]

    @property
    def onward(self) -> Sequence[AnyState]:
        """The position, and those that follow it as far as a question may look."""
        return self.states[self.at : self.at + MOST_MOVES + 1]

    def next_moves(self, count: int) -> list[str]:
        return [str(state.history.move) for state in self.onward[1 : count + 1]]

    def story(self, explanation: str = "") -> Story:
        shown = self.states[self.at - self.stretch : self.at + 1]
        return Story(self.words, shown, list(self.comments.values()), self.seat, explanation)

    def spec(self, moves_after: int) -> Json:
        """Its standard form, whose record ends this many moves after the position."""
        comments = {number: comment for number, comment in self.comments.items() if comment}
        optional = {"stretch": self.stretch, "words": self.words, "comments": comments}
        spec = {"record": _without_luck(self.states[self.at + moves_after].record()), "at": self.at}
        spec |= {key: value for key, value in optional.items() if value}
        return spec if self.seat is None else spec | {"seat": self.seat}


@lru_cache(maxsize=32)  # A page sends the same record with every tap.
def _states(record: str) -> Sequence[AnyState]:
    return states_of(load(record))


@lru_cache(maxsize=32)
def _without_luck(record: str) -> str:
    """The record without its shuffles and rolls, if its seed makes them again. That keeps a QR code readable."""
    short = _LUCK.sub("", record)
    try:
        return short if load(short).record() == record else record
    except FoxfireError:
        return record
