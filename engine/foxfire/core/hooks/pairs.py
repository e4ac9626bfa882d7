"""How two cards meet: what a game offers so that "can this stop that?" gets a verdict and a table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from foxfire.core.state import AnyState

Role = Literal["reaction", "unit", "attack", "player", "other"]
"""A reaction is tried against every subject, and a unit against every unit. A "player" is the card for a player."""


class Subject(NamedTuple):
    """Something that a question can name: a card, a named ability, or a power that is on no card."""

    name: str
    role: Role
    rule: str
    card: str = ""
    """The card that it is a part of, if it is not a whole one."""
    spellings: tuple[str, ...] = ()
    """What else players call it."""
    is_aimed: bool = False
    """For a reaction, whether it can be aimed at an enemy card, so that "against" that card has two meanings."""


class Verdict(NamedTuple):
    """What came of playing two subjects against each other. The `text` stands alone, and has no Yes or No."""

    text: str
    rules: tuple[str, ...]
    """Those that decided it, beside the subjects' own."""
    may_respond: str = ""
    """For a reaction, the short answer to "may it be played in response?", such as "Yes."."""
    stops: str = ""
    """The short answer to "does it stop it?"."""
    aim: str = ""
    """What the other subject has to hit for a yes: a key of `Pairs.aims`."""


class Opening(NamedTuple):
    """A position with both subjects, and any line to step through, as moves with their notes."""

    state: AnyState
    line: tuple[tuple[str, str], ...] = ()


class Pairs(NamedTuple):
    """Each function takes two subjects, the one that acts first. A reaction always comes first."""

    subjects: Sequence[Subject]
    verdict: Callable[[Subject, Subject], Verdict | None]
    """None unless it is a reaction against anything, or a unit against a unit."""
    opening: Callable[[Subject, Subject], Opening]
    aims: Mapping[str, Sequence[str]]
    """What can be hit, each with the words for it."""
    everyday: Sequence[str]
    """The names that are ordinary words too, and so need more evidence that they are meant as names."""
