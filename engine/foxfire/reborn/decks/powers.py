"""The four dice powers, declared like cards."""

from foxfire.core.rules import Rule
from foxfire.duel.book import ON_DICE
from foxfire.duel.cards.powers import NATURAL_POWER
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.subjects import me, target
from foxfire.duel.effects.zones import RecallAlly
from foxfire.duel.model.abilities import Selector, activated
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.reborn.book import ENGINE
from foxfire.reborn.effects.pools import LowerDice, Weaken

CEREMONIAL = Rule(
    "ASHR-CEREMONIAL",
    ON_DICE,
    "The ceremonial power brings an ally from your discard pile to your hand, and your Phoenixborn is then dealt 1 "
    "damage. With no ally there is no damage. Redirect can answer that damage, and Sympathy Pain cannot.",
    "community",
    "one source",
    source="the community's engine",
    doubt=ENGINE,
)
CHARM = Rule(
    "ASHR-CHARM",
    ON_DICE,
    "The charm power puts its die on a target enemy unit that has none, for -1 attack. The die is not a token. It "
    "goes to your exhausted pool in Recovery, or when the unit leaves play.",
    "community",
    "one source",
    source="the community's engine",
    doubt=ENGINE,
)
ILLUSION = Rule(
    "ASHR-ILLUSION",
    ON_DICE,
    "The illusion power lowers up to 2 different dice in your opponent's active pool by one level each. You pick "
    "them, and they stay active. It targets no unit, so Golden Veil cannot answer it.",
    "community",
    "one source",
    source="the community's engine",
    doubt=ENGINE,
)


def _can_be_charmed(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and piece.seat != act.seat and not piece.charms


POWERS = {
    "ceremonial": activated(
        "side, ceremonial power",
        "Take an ally from your discard pile. Your Phoenixborn is dealt 1 damage.",
        RecallAlly(then=Damage(me, 1)),
        name="ceremonial power",
        rule=CEREMONIAL.id,
    ),
    "charm": activated(
        "side, charm power",
        "Put this die on a target enemy unit that has none: -1 attack for this round.",
        Weaken(target),
        targets=(Selector("an enemy unit with no charm die", _can_be_charmed),),
        name="charm power",
        rule=CHARM.id,
    ),
    "illusion": activated(
        "side, illusion power",
        "Lower up to two of your opponent's active dice by one level.",
        LowerDice(2),
        name="illusion power",
        rule=ILLUSION.id,
    ),
    "natural": NATURAL_POWER,
}
