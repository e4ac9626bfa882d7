"""What the search box needs to judge a trick, a hand or a score that someone describes in words.

The site's build asks these functions about every case, and the page only looks their answers up. South leads, or is
the player who asks.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from foxfire.core.rulings import Ruling


class TrickVerdict(NamedTuple):
    """Who takes a trick, what comes of that, and why."""

    winner: int
    results: Sequence[Ruling]
    """A seat is never their subject, so that "you" can take its place: "The next lead goes to South."."""
    reasons: Sequence[Ruling]


class Following(NamedTuple):
    """Whether a card may answer a lead, and the ids of the rules that say so."""

    is_allowed: bool
    rules: tuple[str, ...]


class Count(NamedTuple):
    """One of the numbers that a score depends on."""

    field: str
    """Its field in the referee's form "score"."""
    label: str
    words: Sequence[str]
    """What is counted. A rank stands for the cards of that rank."""
    values: Sequence[int]
    usual: int | None = None
    """Its value if nobody mentions it. Without one, it is asked for."""
    seat: int | None = None
    """Whose it is, if the players have one each."""
    shared: int = 0
    """What the two players' numbers add up to, if one of them settles the other."""
    is_ordinal: bool = False
    """Whether the number follows its word, as in "round 2"."""
    hands: int = 1
    """How many equal hands it is the sum of. The referee asks for one of them."""


class Score(NamedTuple):
    """A score in words. Both parts have one entry for each seat, or just one for a team."""

    totals: Sequence[str]
    reasons: Sequence[Sequence[Ruling]]


class Situations(NamedTuple):
    """A game of two-card tricks, whose suits are all alike. Its referee has the forms "trick" and "score"."""

    suits: Mapping[str, str]
    """Each suit's name, by the letter that follows the rank in a card's notation."""
    nicknames: Mapping[str, str]
    """Other words for a suit or a character, each with its name."""
    other_player: str
    """Such as "your opponent"."""
    trick: Callable[[Any, Any, str], TrickVerdict]
    """From the led card, the answer, and the suit that is trump when the trick is judged."""
    trick_rule: str
    """The general rule of who takes a trick."""
    follow: Callable[[Any, Any, Any], Following]
    """From the led card, an answer, and one more card of the hand. An answer is allowed unless some card forbids it."""
    swappers: Sequence[int]
    """The ranks that can change trump during their trick."""
    swap_rule: str
    wild: Sequence[int]
    """The ranks that can count as trumps in any suit, so that "trumped with" says nothing of which suit is trump."""
    counts: Sequence[Count]
    score: Callable[..., Score | None]
    """From a value for each of `counts`. It is None if they cannot all be true."""
