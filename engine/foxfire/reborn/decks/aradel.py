"""The Mist Guardian: Aradel Summergaard's deck."""

from foxfire.duel.cards import aradel as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.harm import Heal, Prevent
from foxfire.duel.effects.subjects import ANY_HOST, ENEMY_UNIT, UNIT_OR_PHOENIXBORN, itself, target
from foxfire.duel.effects.zones import Discard
from foxfire.duel.model.abilities import UNIT_GUARD, Ability, static, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.reborn.cards import RebornCard, unchanged
from foxfire.reborn.effects.units import Gaze

ARADEL = unchanged(shared.ARADEL)

BLUE_JAGUAR = RebornCard(
    "Blue Jaguar",
    "conjuration",
    triggered(
        when.IT_IS_SENT_TO_ATTACK,
        "When it is sent to attack, you may keep a target enemy unit from blocking or guarding in this turn.",
        Gaze(target),
        targets=(ENEMY_UNIT,),
        name="Gaze",
        optional=True,
    ),
    attack=1,
    life=2,
    limit=2,
    unique_to=ARADEL,
    rulings="The unit may still counter if it is the one attacked.",
)

BUTTERFLY_MONK = RebornCard(
    "Butterfly Monk",
    "conjuration",
    UNIT_GUARD,
    triggered(
        when.IT_IS_DESTROYED,
        "When it is destroyed, you may take 1 wound off a target unit or Phoenixborn.",
        Heal(target, 1),
        targets=(UNIT_OR_PHOENIXBORN,),
        name="Mend 1",
        optional=True,
        inexhaustible=True,
    ),
    attack=1,
    life=1,
    limit=2,
    rulings="It cannot mend itself.",
)

MIST_SPIRIT = unchanged(shared.MIST_SPIRIT)

MASSIVE_GROWTH = unchanged(
    shared.MASSIVE_GROWTH,
    rulings="The limit looks at the unit's present attack, and only when attaching. Losing the life bonus can "
    "destroy the unit. Spell Guard protects this card, not its unit.",
)

MIST_TYPHOON = unchanged(shared.MIST_TYPHOON, rulings="It targets nothing, and hits the units one at a time.")

OUT_OF_THE_MIST = unchanged(
    shared.OUT_OF_THE_MIST, rulings="You may draw even with no unit, but not after Golden Veil."
)


def _is_named(ability: Ability) -> bool:
    return bool(ability.name)


REFLECTIONS_IN_THE_WATER = RebornCard(
    "Reflections in the Water",
    "alteration",
    static("Its unit has no abilities, not even inexhaustible ones.", removes=_is_named, inexhaustible=True),
    triggered(
        when.THE_ROUND_ENDS, "Discard it when the round ends.", Discard(itself), name="Fleeting", inexhaustible=True
    ),
    price="side, illusion class",
    parallel=("illusion class", "time class"),
    hosts=ANY_HOST,
    rulings="Abilities that the unit was given go too. Bonuses stay, and so does the meaning of X.",
    house_note="A Blood Puppet that has it when its player's end-of-round effects begin does not curse in that round.",
)

ROOT_ARMOR = RebornCard(
    "Root Armor",
    "alteration",
    triggered(
        when.IT_IS_DEALT_DAMAGE,
        "Whenever its unit is dealt damage, prevent 1 of it.",
        Prevent(1),
        name="Armored 1",
        granted=True,
        inexhaustible=True,
    ),
    price="side, natural class",
    life=1,
    hosts=ANY_HOST,
    rulings="Two on one unit make Armored 2. Placed wounds and redirected damage get past it.",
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
    first_five=(SHIFTING_MIST, STEADY_GAZE, SUMMON_BLUE_JAGUAR, SUMMON_BUTTERFLY_MONK, SUMMON_MIST_SPIRIT),
    others=(MASSIVE_GROWTH, MIST_TYPHOON, OUT_OF_THE_MIST, REFLECTIONS_IN_THE_WATER, ROOT_ARMOR),
)
