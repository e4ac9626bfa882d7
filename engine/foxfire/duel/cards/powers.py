"""The one dice power that is the same in both editions."""

from foxfire.core.rules import Rule
from foxfire.duel import book
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.subjects import A_UNIT, target
from foxfire.duel.model.abilities import activated

NATURAL = Rule(
    "ASH-NATURAL",
    book.ON_DICE,
    "The natural power deals 1 damage to a target unit, never to a Phoenixborn.",
    "community",
    "one source",
    source="ARR 12.2",
)


NATURAL_POWER = activated(
    "side, natural power",
    "1 damage to a target unit.",
    Damage(target, 1),
    targets=(A_UNIT,),
    name="natural power",
    rule=NATURAL.id,
)
