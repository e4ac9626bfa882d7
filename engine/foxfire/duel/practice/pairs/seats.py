"""Laying out a position around a card: where it goes, what it needs beside it, and the dice to pay for it."""

from dataclasses import dataclass, field

from foxfire.core.game import AnyGame
from foxfire.duel import dice
from foxfire.duel.model.abilities import RUNS_OUT, Ability
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import Cost
from foxfire.duel.notation.described import Described
from foxfire.duel.state import DuelState

ALLY, SPELL, ALTERATION = "Iron Worker", "Shifting Mist", "Root Armor"
"""The cards that are put out when any of their kind will do."""
STATUS = 2
"""The status tokens on a unit whose attack counts them."""


@dataclass
class Seat:
    """One side of a position that is being put together."""

    card_set: CardSet
    phoenixborn: DuelCard | None = None
    hand: list[str] = field(default_factory=list)
    units: list[Described] = field(default_factory=list)
    spells: list[Described] = field(default_factory=list)
    pool: list[dice.Die] = field(default_factory=list)
    discard: list[str] = field(default_factory=list)

    def pay_for(self, cost: Cost) -> None:
        """Add what a cost takes, as far as ten dice go."""
        self.pool += [symbol if symbol.kind else dice.showing("natural", "basic") for symbol in cost.dice]
        del self.pool[dice.POOL_SIZE :]
        self.hand += [ALLY] * cost.discard

    def hold(self, card: DuelCard) -> None:
        """Put a card in hand, with the dice to play it."""
        self._suit(card)
        self.hand.append(card)
        self.pay_for(card.cost)

    def put(self, card: DuelCard, *, status: int = STATUS) -> None:
        """Put a Phoenixborn, a unit or a ready spell in play, with whatever keeps it there."""
        self._suit(card)
        if card.is_unit:
            counts_status = card.attack is None or any(ability.needs_status for ability in card.abilities)
            self.units.append(Described(card, status=status if counts_status else 0))
            if card.life is None:
                self.spells += [Described(spell) for spell in self.card_set if card in spell.summons]
        elif card.kind == "ready spell":
            needs_one = any(ability.needs and "status token" in ability.needs.refusal for ability in card.abilities)
            self.spells.append(Described(card, status=3 if RUNS_OUT in card.abilities else int(needs_one)))

    def add_unit(self, name: str) -> None:
        """Put out a unit that is only there to hit or be hit."""
        self.units.append(Described(self.card_set.card(name)))

    def _suit(self, card: DuelCard) -> None:
        owner = card if card.kind == "phoenixborn" else card.unique_to
        if owner and not self.phoenixborn:
            self.phoenixborn = self.card_set.card(owner)


def add_props(user: Seat, other: Seat, card: DuelCard | None, ability: Ability) -> None:
    """Put out whatever else an ability speaks of, so that it has something to work on."""
    card_set = user.card_set
    if "discard pile" in ability.text and not user.discard:
        user.discard.append(ALLY)
    if "ready spell" in ability.text and not other.spells:
        other.put(card_set.card(SPELL))
    if "alteration" in ability.text and other.units:
        if other.units[-1].card.is_spell:
            other.add_unit(ALLY)
        other.units[-1] = other.units[-1]._replace(alterations=(Described(card_set.card(ALTERATION)),))
    if "target exhausted unit" in ability.text and other.units:
        other.units[0] = other.units[0]._replace(exhaustion=1)
    if card and card._hosts:
        wanted = card._hosts.words
        hosts = [unit for unit in card_set if any(text.name and text.name in wanted for text in unit.abilities)]
        if hosts and all(unit.card != hosts[0] for unit in other.units):
            other.add_unit(hosts[0])


def lay_out(game: AnyGame, south: Seat, north: Seat, turn: int = 0) -> DuelState:
    """The position of two seats."""
    seats = (south, north)
    state: DuelState = game.position(
        phoenixborn=[seat.phoenixborn for seat in seats],
        hands=[seat.hand for seat in seats],
        units=[list(map(str, seat.units)) for seat in seats],
        spells=[list(map(str, seat.spells)) for seat in seats],
        dice=[seat.pool for seat in seats],
        discards=[seat.discard for seat in seats],
        turn=turn,
    )
    return state
