"""Reading a slip: one student's mark, comments and mistakes. Its format is described in docs/formats.md."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from foxfire.core.errors import FoxfireError
from foxfire.core.state import AnyState
from foxfire.teaching import exercises
from foxfire.teaching.assignments.assignment import MOST_ITEMS, MOST_POINTS, chances
from foxfire.teaching.assignments.items import MOST_QUESTIONS, read_item
from foxfire.teaching.exercises.base import LONGEST_TEXT, Markable
from foxfire.teaching.exercises.deals import LONGEST_GAME, MOST_DEALS, Deals
from foxfire.teaching.exercises.lines import LONGEST_LINE
from foxfire.teaching.feedback.answers import result_of
from foxfire.teaching.fields import Fields, as_texts, parse
from foxfire.teaching.links import unpack
from foxfire.teaching.rule_sets import GENERATOR

KIND = "slip"
FORMAT = 1
LONGEST_COMMENT = 2000
MOST_LINES = MOST_ITEMS * (MOST_QUESTIONS + 1)
MOST_LOSSES = 100
"""Of all a slip's bots together."""


class Line(NamedTuple):
    """An item, or a piece of writing that the teacher has read."""

    title: str
    score: str
    question: str
    answer: str
    comment: str


class Mistake(NamedTuple):
    title: str
    exercise: Markable
    steps: list[Any]


class Bot(NamedTuple):
    title: str
    games: int
    wins: int
    losses: Sequence[AnyState]
    """The heaviest first."""


class Slip(NamedTuple):
    title: str
    name: str
    score: str
    is_waiting: bool
    comment: str
    lines: Sequence[Line]
    mistakes: Sequence[Mistake]
    bots: Sequence[Bot]
    is_shortened: bool


def data_in(link: str) -> object:
    """The JSON that a slip's link holds."""
    return parse(unpack(KIND, FORMAT, link), "This slip")


def read(data: object) -> Slip:
    """The slip that some JSON describes. Its answers and games are replayed, and nothing in it is executed."""
    return _read(json.dumps(data))


@lru_cache(maxsize=2)  # A page sends the same slip with every tap.
def _read(text: str) -> Slip:
    fields = Fields(json.loads(text), "this slip")
    generator = fields.number("generator", 1, 10**9)
    if generator > GENERATOR:
        raise FoxfireError("This slip was made by a newer Foxfire. Reload the page, or update Foxfire.")
    bots = [Fields(bot, "a bot") for bot in fields.entries("bots", MOST_ITEMS)]
    if sum(len(bot.entries("losses", MOST_DEALS)) for bot in bots) > MOST_LOSSES:
        raise FoxfireError(f"A slip has at most {MOST_LOSSES} games.")
    mistakes = [Fields(mistake, "a mistake") for mistake in fields.entries("mistakes", MOST_POINTS)]
    return Slip(
        fields.text("title"),
        fields.text("name", longest=400),
        fields.text("score", ""),
        fields.flag("is_waiting"),
        fields.text("comment", "", LONGEST_COMMENT),
        [_line(Fields(line, "a line")) for line in fields.entries("lines", MOST_LINES)],
        [_mistake(mistake, fields, generator) for mistake in mistakes],
        [_bot(bot, generator) for bot in bots],
        fields.flag("is_shortened"),
    )


def _line(fields: Fields) -> Line:
    return Line(*(fields.text(key, "", LONGEST_TEXT) for key in Line._fields))


def _mistake(fields: Fields, slip: Fields, generator: int) -> Mistake:
    if fields.get("exercise") is not None:
        exercise = exercises.from_spec(fields.get("exercise"))
    else:
        item = read_item(fields.get("item"), "a mistake's item", generator)
        place = fields.number("place", 0, MOST_ITEMS - 1, 0)
        drawn = item.exercises(*chances(slip.text("assignment"), place, slip.text("student", "", 2000)))
        exercise = drawn[fields.number("number", 0, len(drawn) - 1, 0)]
    steps = fields.entries("steps", LONGEST_LINE)
    if result_of(exercise, steps) != "wrong":
        raise FoxfireError("This slip is damaged: one of its mistakes is not a wrong answer to its question.")
    return Mistake(fields.text("title", longest=400), exercise, steps)


def _bot(fields: Fields, generator: int) -> Bot:
    games = fields.number("games", 1, MOST_DEALS)
    own_moves = [as_texts(moves, "The moves of a game", LONGEST_GAME) for moves in fields.entries("losses", games)]
    losses = []
    if own_moves:
        deals = Deals.read(fields.get("deals"), "a bot", generator)
        if len(deals.seeds) < len(own_moves):
            raise FoxfireError("This slip is damaged: one of its games has no deal.")
        losses = [_replayed(deals, seed, moves) for seed, moves in zip(deals.seeds, own_moves, strict=False)]
    return Bot(fields.text("title"), games, fields.number("wins", 0, games), losses)


def _replayed(deals: Deals, seed: int, own_moves: Sequence[str]) -> AnyState:
    state = deals.start(seed)
    for move in own_moves:
        state = deals.answered(state.play(move))
    if not state.is_over:
        raise FoxfireError(f"This slip is damaged: deal {seed} is not played to its end.")
    return state
