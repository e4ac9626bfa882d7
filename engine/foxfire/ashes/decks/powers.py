"""The four dice powers, declared like cards."""

from foxfire.core.rules import Rule
from foxfire.duel import book
from foxfire.duel.cards.powers import NATURAL_POWER
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.pools import DrainDie, PlaceCharm
from foxfire.duel.effects.subjects import MY_UNIT, me, opponent, target, that_many
from foxfire.duel.effects.zones import RecallAlly
from foxfire.duel.model.abilities import activated

CEREMONIAL = Rule(
    "ASH-CEREMONIAL",
    book.ON_DICE,
    "The ceremonial power brings an ally from your discard pile to your hand. Your Phoenixborn is then dealt damage "
    "equal to that ally's attack.",
    "community",
    "two sources",
    source="ARR 12.2; FAQ p. 4",
)
CHARM = Rule(
    "ASH-CHARM",
    book.ON_DICE,
    "The charm power puts its die on a target unit of yours, for +1 attack and +1 life. When the round ends, the die "
    "goes to your exhausted pool.",
    "community",
    "two sources",
    source="ARR 12.2; FAQ p. 4",
)
ILLUSION = Rule(
    "ASH-ILLUSION",
    book.ON_DICE,
    "The illusion power exhausts one of your opponent's active dice.",
    "community",
    "two sources",
    source="ARR 12.2; FAQ p. 13",
)

POWERS = {
    "ceremonial": activated(
        "side, ceremonial power",
        "Take an ally from your discard pile. Your Phoenixborn is dealt damage equal to its attack.",
        RecallAlly(then=Damage(me, that_many)),
        name="ceremonial power",
        rule=CEREMONIAL.id,
    ),
    "charm": activated(
        "side, charm power",
        "Put this die on a target unit of yours: +1 attack and +1 life until the round ends.",
        PlaceCharm(target),
        targets=(MY_UNIT,),
        name="charm power",
        rule=CHARM.id,
    ),
    "illusion": activated(
        "side, illusion power",
        "Exhaust one of your opponent's active dice.",
        DrainDie(opponent),
        name="illusion power",
        rule=ILLUSION.id,
    ),
    "natural": NATURAL_POWER,
}
