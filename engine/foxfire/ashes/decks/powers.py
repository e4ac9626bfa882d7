"""The four dice powers, declared like cards."""

from foxfire.ashes import book
from foxfire.ashes.effects.harm import Damage
from foxfire.ashes.effects.pools import DrainDie, PlaceCharm
from foxfire.ashes.effects.subjects import A_UNIT, MY_UNIT, me, opponent, target, that_many
from foxfire.ashes.effects.zones import RecallAlly
from foxfire.ashes.model.abilities import activated

POWERS = {
    "ceremonial": activated(
        "side, ceremonial power",
        "Take an ally from your discard pile. Your Phoenixborn is dealt damage equal to its attack.",
        RecallAlly(then=Damage(me, that_many)),
        name="ceremonial power",
        rule=book.CEREMONIAL,
    ),
    "charm": activated(
        "side, charm power",
        "Put this die on a target unit of yours: +1 attack and +1 life until the round ends.",
        PlaceCharm(target),
        targets=(MY_UNIT,),
        name="charm power",
        rule=book.CHARM,
    ),
    "illusion": activated(
        "side, illusion power",
        "Exhaust one of your opponent's active dice.",
        DrainDie(opponent),
        name="illusion power",
        rule=book.ILLUSION,
    ),
    "natural": activated(
        "side, natural power",
        "1 damage to a target unit.",
        Damage(target, 1),
        targets=(A_UNIT,),
        name="natural power",
        rule=book.NATURAL,
    ),
}
