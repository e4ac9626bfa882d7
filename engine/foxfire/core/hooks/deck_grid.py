"""The whole deck as one viewer knows it. Every part is plain JSON, worked out from a view alone."""

from typing import Literal, TypedDict

Place = Literal["mine", "theirs", "decree", "table", "played", "pile", "not theirs", "unknown"]
"""Where a card is. A view that is nobody's own calls South's cards "mine", and North's "theirs"."""


class GridCard(TypedDict):
    """One card, and where it is or may be."""

    card: str
    name: str
    rank: int
    place: Place
    reason: str
    """How the viewer knows, or what is left open, in a sentence or two."""
    rule: str
    """The id of the rule that a deduction rests on, or ""."""
    chance: float
    """From 0 to 1: the share of the deals that agree with the view in which the card is "theirs"."""


class GridSuit(TypedDict):
    """One row of the grid, from the lowest rank."""

    suit: str
    name: str
    cards: list[GridCard]


class GridTrick(TypedDict):
    """A finished trick. `cards` has the led card first, and `trump` is a suit's name."""

    cards: list[str]
    leader: int
    winner: int
    trump: str
    text: str
    """The same in a sentence."""


class DeckGrid(TypedDict):
    """What `Game.deck_grid` returns."""

    suits: list[GridSuit]
    places: dict[Place, str]
    """The legend: a few words for each place that occurs, such as "In North's hand"."""
    notes: list[str]
    """Sentences about the whole grid, such as what has been learnt about the other hand."""
    tricks: list[GridTrick]
    """This round's, from the first."""
