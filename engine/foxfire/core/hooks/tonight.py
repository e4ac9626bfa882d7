"""What someone needs who has just opened the box, and must teach the game tonight."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from foxfire.core.labels import story_of
from foxfire.core.state import AnyState
from foxfire.core.words import Card


class Checklist(NamedTuple):
    """Things to take out, or to do. A tick is kept under the `title` and its item's text, so rewording loses it."""

    title: str
    items: Sequence[str]
    note: str = ""
    is_needed: bool = True
    """Whether the guided round needs it. The others are folded away."""


class Passage(NamedTuple):
    """A few sentences under a heading, and the ids of the rules that they rest on."""

    heading: str
    text: str
    rules: Sequence[str]


class Label(NamedTuple):
    """A part of a card. `points_at` is some text on the drawn card, or the name of one of its sprites."""

    points_at: str
    name: str
    meaning: str


class LabelledCard(NamedTuple):
    """A card with its parts explained."""

    card: Card
    labels: Sequence[Label]
    leaves_out: Sequence[str] = ()
    """Keys of the card's face that a beginner can do without."""


class Place(NamedTuple):
    """A labelled place on a real table: for a card, some pieces' keys, empty `slots`, or a `pile` of so many cards."""

    name: str
    note: str
    card: Card | None = None
    pieces: Sequence[str] = ()
    slots: int = 0
    pile: int = 0


class Piece(NamedTuple):
    """Something other than a card, such as a die's face. The board's `drawPiece` is given its `key`."""

    key: str
    name: str


class PieceChart(NamedTuple):
    """Pieces in a table, with a heading for each column and each row."""

    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Piece]]]
    note: str


class Call(NamedTuple):
    """Moves that are called out together, and why. Without a `deed`, the game's own story of the moves is called."""

    moves: Sequence[str]
    rule: str
    reason: str
    deed: str = ""


class Called(NamedTuple):
    """A call that has been played, with the state that it led to."""

    deed: str
    reason: str
    upshot: str
    rule: str
    state: AnyState


class FirstRound(NamedTuple):
    """A round for two people to copy with the real cards."""

    start: AnyState
    stacking: Sequence[tuple[str, str]]
    """How to arrange the real cards and dice as in `start`: headings, each with its text."""
    calls: Sequence[Call]
    upshot: Callable[[Any, Any], str]
    """From the states before and after a call, what else must be moved on the real table."""
    afterwards: str
    """How to go on alone."""
    shows_hands: bool = True

    def played(self) -> Iterator[Called]:
        """Each call in turn, as the engine plays it."""
        before = self.start
        for call in self.calls:
            after = before.play(*call.moves)
            deed = call.deed or story_of(before, call.moves)
            yield Called(deed, call.reason, self.upshot(before, after), call.rule, after)
            before = after


class Tonight(NamedTuple):
    """From the open box to the end of a first round."""

    box: str
    """What is in the box."""
    checklists: Sequence[Checklist]
    set_up: Sequence[Passage]
    card: LabelledCard
    script: Sequence[Passage]
    """To read aloud, in about five minutes."""
    mistakes: Sequence[Passage]
    first_round: FirstRound
    pieces: PieceChart | None = None
    layout: Sequence[Sequence[Place]] = ()
    """One player's side in rows, the farthest first. Without it, the game's board is the picture of the table."""
