"""The Mist Guardian: Aradel Summergaard's deck."""

from foxfire.ashes.cards import AshesCard, unchanged
from foxfire.duel.cards import aradel as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.harm import Heal
from foxfire.duel.effects.subjects import (
    ANY_HOST,
    UNIT_OR_PHOENIXBORN,
    target,
    that_unit,
)
from foxfire.duel.effects.tokens import Exhaust
from foxfire.duel.model.abilities import (
    UNIT_GUARD,
    Ability,
    respark,
    static,
    triggered,
)
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.position import Piece, Position

ARADEL = unchanged(shared.ARADEL)

BLUE_JAGUAR = AshesCard(
    "Blue Jaguar",
    "conjuration",
    triggered(
        when.AN_ENEMY_UNIT_HAS_ENTERED,
        "After a unit arrives on your opponent's battlefield, you may pay to give it an exhaustion token.",
        Exhaust(that_unit),
        name="Gaze 1",
        price="basic",
    ),
    attack=2,
    life=2,
    limit=5,
    unique_to=ARADEL,
    reborn="changed",
    rulings="Each Jaguar may gaze at every new unit. Gaze comes too late for Ambush, and does not see Strange Copy.",
    house_note="Gaze has no target, so Golden Veil cannot answer it.",
)


def _monk_spells(position: Position, monk: Piece) -> int:
    return sum(spell.card.name == "Summon Butterfly Monk" for spell in position.spells(monk.seat))


BUTTERFLY_MONK = AshesCard(
    "Butterfly Monk",
    "conjuration",
    UNIT_GUARD,
    triggered(
        when.IT_IS_DESTROYED,
        "When it is destroyed, take 1 wound off a target unit or Phoenixborn.",
        Heal(target, 1),
        targets=(UNIT_OR_PHOENIXBORN,),
        name="Last Blessing 1",
        inexhaustible=True,
    ),
    static("X is the number of Summon Butterfly Monk cards on your spellboard.", inexhaustible=True),
    attack=1,
    life=_monk_spells,
    recover=1,
    limit=5,
    reborn="changed",
    rulings="With a life of 0 it is destroyed at once.",
    house_note="Last Blessing is not optional, and exhausted copies count toward X.",
)

MIST_SPIRIT = unchanged(shared.MIST_SPIRIT)


MASSIVE_GROWTH = unchanged(
    shared.MASSIVE_GROWTH,
    rulings="Losing the life bonus can destroy the unit.",
    house_note="The limit looks at the unit's present attack, and only when attaching.",
)

MIST_TYPHOON = unchanged(shared.MIST_TYPHOON)


OUT_OF_THE_MIST = unchanged(shared.OUT_OF_THE_MIST)


def _can_be_exhausted(ability: Ability) -> bool:
    return not ability.inexhaustible


REFLECTIONS_IN_THE_WATER = AshesCard(
    "Reflections in the Water",
    "alteration",
    static("Its unit loses every ability that is not inexhaustible.", removes=_can_be_exhausted),
    respark("basic"),
    price="main, illusion class",
    hosts=ANY_HOST,
    reborn="changed",
    rulings="It may go on an enemy unit, and also removes abilities that the unit was given.",
)

ROOT_ARMOR = AshesCard(
    "Root Armor", "alteration", respark("basic"), price="side, natural class", life=2, hosts=ANY_HOST, reborn="changed"
)

SHIFTING_MIST = unchanged(shared.SHIFTING_MIST)

STEADY_GAZE = unchanged(shared.STEADY_GAZE)

SUMMON_BLUE_JAGUAR = unchanged(shared.summon_blue_jaguar(BLUE_JAGUAR), unique_to=ARADEL)

SUMMON_BUTTERFLY_MONK = unchanged(shared.summon_butterfly_monk(BUTTERFLY_MONK))

SUMMON_MIST_SPIRIT = unchanged(shared.summon_mist_spirit(MIST_SPIRIT))

DECK = ReadyMade(
    "The Mist Guardian",
    ARADEL,
    dice={"illusion": 5, "natural": 5},
    first_five=(ROOT_ARMOR, SHIFTING_MIST, SUMMON_BLUE_JAGUAR, SUMMON_BUTTERFLY_MONK, SUMMON_MIST_SPIRIT),
    others=(MASSIVE_GROWTH, MIST_TYPHOON, OUT_OF_THE_MIST, REFLECTIONS_IN_THE_WATER, STEADY_GAZE),
)
