"""What an experiment has to say, in parts that can be written as plain text or drawn in a notebook."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from foxfire.core.display import Drawable
from foxfire.core.game import AnyGame
from foxfire.core.state import AnyState
from foxfire.lab.estimates import Estimate


class Heading(NamedTuple):
    text: str


class Ranges(NamedTuple):
    """A chart of estimates with their intervals. It repeats what the words say, so plain text leaves it out."""

    title: str
    estimates: Mapping[str, Estimate]
    even: float | None
    """Where a line marks "no difference"."""
    span: tuple[float, float] | None = (0, 1)
    """The ends of the scale. None gives each row a scale of its own around 0, for changes in unlike things."""
    is_share: bool = True


class Figures(NamedTuple):
    """A table, with its headings as the first row. A folded one opens at a tap, and plain text leaves it out."""

    title: str
    rows: Sequence[Sequence[str]]
    is_folded: bool = False


class Position(NamedTuple):
    state: AnyState


Part = str | Heading | Ranges | Figures | Position


class Reported(Drawable):
    """Something that shows its `_report`: as text at a terminal, and with charts in a notebook."""

    def _report(self) -> Iterator[Part]:
        raise NotImplementedError

    def _plain_html(self) -> str:
        from foxfire.lab.drawing import drawn

        return drawn(self._report())

    def __repr__(self) -> str:
        return "\n".join(line for part in self._report() for line in _lines(part))


def _lines(part: Part) -> list[str]:
    match part:
        case str(text) | Heading(text):
            return [text]
        case Position(state):
            return [f"    {line}" for line in str(state).splitlines()]
        case Figures(_, rows, is_folded=False):
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return []


def amount(value: float, *, is_share: bool = True, is_change: bool = False) -> str:
    """A share as "61.5%", and any other number as "12.35". A change has its sign."""
    rounded = round(100 * value, 1) if is_share else round(value, 2)
    return f"{'+' if is_change and rounded > 0 else ''}{rounded or 0:,g}{'%' if is_share else ''}"


def interval(estimate: Estimate, *, is_share: bool = True, is_change: bool = False) -> str:
    """An estimate's range, as "58% to 64.5%"."""
    return " to ".join(amount(end, is_share=is_share, is_change=is_change) for end in (estimate.low, estimate.high))


def rule_label(id: str, *games: AnyGame) -> str:
    """A rule's opening words, from the first of these games that has it, and its id."""
    rule = next((game.rules[id] for game in games if id in game.rules), None)
    if rule is None:
        return id
    sentence = rule.statement.partition(". ")[0].rstrip(".")
    return f"{shorten(sentence, 70, placeholder='…')} ({id})"


def how_many(number: int, noun: str) -> str:
    """'1 game', '1,000 games'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
