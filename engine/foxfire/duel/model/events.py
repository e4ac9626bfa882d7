"""Plain descriptions of what is going on: an event, its cause, and one use of a card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from foxfire.core.words import counted

if TYPE_CHECKING:
    from foxfire.duel.dice import Dice
    from foxfire.duel.model.abilities import Ability
    from foxfire.duel.model.cards import DuelCard
    from foxfire.duel.model.position import Piece

Moment = Literal[
    "targeted",
    "enters",
    "entered",
    "declaring",
    "declared",
    "would be dealt",
    "dealt",
    "would receive",
    "received",
    "wounded",
    "destroyed",
    "was destroyed",
    "left",
    "milled",
    "drawn",
    "prepare ends",
    "turns begin",
    "round ends",
]

_WORDS: dict[Moment, str] = {
    "targeted": "{cause} targets {card}",
    "enters": "{card} comes into play",
    "entered": "{card} has come into play",
    "declaring": "Attackers are being declared",
    "declared": "Attackers have been declared",
    "would be dealt": "{card} is about to be dealt {amount} damage",
    "dealt": "{card} is dealt {amount} damage",
    "would receive": "{card} is about to receive {amount} damage",
    "received": "{card} receives {amount} damage",
    "wounded": "{card} has taken {wounds}",
    "destroyed": "{card} is destroyed",
    "was destroyed": "{card} has been destroyed",
    "left": "{card} has left play",
    "milled": "Cards were discarded from {card}'s draw pile",
    "drawn": "The hands have been refilled",
    "prepare ends": "The Prepare phase ends",
    "turns begin": "The Player Turns phase begins",
    "round ends": "The round ends",
}


class Cause(NamedTuple):
    """Where damage or destruction comes from. `seat` controls it, and `units` are the ids of any that hit."""

    seat: int | None
    kind: Literal["spell", "ability", "dice power", "attack", "counter", "rule"]
    name: str
    units: tuple[int, ...] = ()


THE_RULES = Cause(None, "rule", "")


class Event(NamedTuple):
    """Something that cards may answer. `piece` is whom it happens to, as it was then: for a player, the Phoenixborn."""

    moment: Moment
    piece: Piece
    cause: Cause = THE_RULES
    amount: int = 0

    def __str__(self) -> str:
        wounds = counted(self.amount, "wound")
        words = _WORDS[self.moment].format(
            card=self.piece.label, cause=self.cause.name, amount=self.amount, wounds=wounds
        )
        return words[0].upper() + words[1:]


class Act(NamedTuple):
    """One use of a card, an ability or a dice power, with all that has been decided about it so far."""

    seat: int
    ability: Ability
    card: DuelCard | None
    """Whose text it is. A dice power has no card."""
    source: Piece | None = None
    """The card in play that acts. A card from hand has none until it is placed."""
    event: Event | None = None
    way: str = "normal"
    """Which of the ability's costs was paid: "normal", or the name of its other cost."""
    targets: tuple[int, ...] = ()
    """Their ids, with 0 for one that was left out."""
    chosen: int = 0
    amount: int = 0
    paid: Dice = ()
    """The dice that paid for it, in an edition whose cards ask."""

    @property
    def label(self) -> str:
        """What a move calls it."""
        return self.source.label if self.source else self.card or self.ability.name

    @property
    def name(self) -> str:
        """What a sentence calls it, at its start."""
        if self.card is None:
            return f"The {self.ability.name}"
        return f"{self.label}'s {self.ability.name}" if self.ability.name else self.label

    @property
    def title(self) -> str:
        """What a sentence calls it, after its start."""
        return f"the {self.ability.name}" if self.card is None else self.name

    @property
    def rule(self) -> str:
        """The id of the rule that says what it does."""
        return self.ability.rule or (self.card.rule if self.card else "")

    @property
    def cause(self) -> Cause:
        """This act, as the source of damage or destruction."""
        if self.card is None:
            return Cause(self.seat, "dice power", self.title)
        is_spell = self.card.is_spell and not (self.source and self.source.card.is_unit)
        return Cause(self.seat, "spell" if is_spell else "ability", self.title)

    @property
    def trigger(self) -> Event:
        """`event`, where it is known to answer one."""
        assert self.event is not None
        return self.event
