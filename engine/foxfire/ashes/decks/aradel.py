"""The Mist Guardian: Aradel Summergaard's deck."""

from foxfire.ashes.cards import AshesCard
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import May
from foxfire.duel.effects.harm import Damage, Heal
from foxfire.duel.effects.pools import TurnDice
from foxfire.duel.effects.subjects import (
    A_UNIT,
    ANY_HOST,
    UNIT_OR_PHOENIXBORN,
    can_carry,
    enemy_units,
    itself,
    one_or_two_if_paid,
    target,
    that_unit,
)
from foxfire.duel.effects.tokens import Exhaust
from foxfire.duel.effects.zones import Discard, Draw, Summon
from foxfire.duel.model import values
from foxfire.duel.model.abilities import (
    SPELL_GUARD,
    UNIT_GUARD,
    Ability,
    OtherCost,
    Selector,
    activated,
    on_play,
    respark,
    static,
    triggered,
)
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.costs import cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

ARADEL = AshesCard(
    "Aradel Summergaard",
    "phoenixborn",
    activated(
        "side, exhaust, natural class",
        "2 damage to a target unit.",
        Damage(target, 2),
        targets=(A_UNIT,),
        name="Water Blast",
    ),
    life=16,
    battlefield=8,
    spellboard=4,
)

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

MIST_SPIRIT = AshesCard("Mist Spirit", "conjuration", attack=1, life=1, limit=10)


def _is_small(position: Position, act: Act, unit: Piece) -> bool:
    return can_carry(position, act, unit) and values.attack(position, unit) <= 2


MASSIVE_GROWTH = AshesCard(
    "Massive Growth",
    "alteration",
    static("Attach it only to a unit with attack 2 or less.", inexhaustible=True),
    SPELL_GUARD,
    triggered(
        when.THE_ROUND_ENDS, "Discard it when the round ends.", Discard(itself), name="Fleeting", inexhaustible=True
    ),
    price="main, natural class, basic",
    attack=4,
    life=4,
    hosts=Selector("a unit with attack 2 or less", _is_small),
    rulings="Losing the life bonus can destroy the unit.",
    house_note="The limit looks at the unit's present attack, and only when attaching.",
)

MIST_TYPHOON = AshesCard(
    "Mist Typhoon",
    "action spell",
    on_play("1 damage to every enemy unit. You may draw a card.", Damage(enemy_units, 1), May("draw a card", Draw())),
    price="main, illusion class, natural class",
)


def _my_units(position: Position, act: Act) -> int:
    return len(position.units(act.seat))


OUT_OF_THE_MIST = AshesCard(
    "Out of the Mist",
    "action spell",
    on_play(
        "A target unit is dealt 1 damage for each unit that you have. You may draw a card.",
        Damage(target, _my_units),
        May("draw a card", Draw()),
        targets=(A_UNIT,),
    ),
    price="side, illusion power, natural power",
)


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

SHIFTING_MIST = AshesCard(
    "Shifting Mist",
    "ready spell",
    activated("side, exhaust", "Turn two of your active dice to any faces.", TurnDice(2)),
    price="main, illusion class",
)

STEADY_GAZE = AshesCard(
    "Steady Gaze",
    "action spell",
    on_play("A target unit gets 2 exhaustion tokens.", Exhaust(target, 2), targets=(A_UNIT,)),
    price="main, 2 illusion class",
)

SUMMON_BLUE_JAGUAR = AshesCard(
    "Summon Blue Jaguar",
    "ready spell",
    activated("main, exhaust, 2 basic", "Summon a Blue Jaguar.", Summon(BLUE_JAGUAR)),
    price="main",
    unique_to=ARADEL,
)

SUMMON_BUTTERFLY_MONK = AshesCard(
    "Summon Butterfly Monk",
    "ready spell",
    activated("main, exhaust, natural power", "Summon a Butterfly Monk.", Summon(BUTTERFLY_MONK)),
    price="main",
)

SUMMON_MIST_SPIRIT = AshesCard(
    "Summon Mist Spirit",
    "ready spell",
    activated(
        "main, exhaust, illusion class",
        "Summon a Mist Spirit, or two if you pay 1 basic more.",
        Summon(MIST_SPIRIT, times=one_or_two_if_paid),
        other_cost=OtherCost("extra", cost("main, exhaust, illusion class, basic")),
    ),
    price="main",
)

DECK = ReadyMade(
    "The Mist Guardian",
    ARADEL,
    dice={"illusion": 5, "natural": 5},
    first_five=(ROOT_ARMOR, SHIFTING_MIST, SUMMON_BLUE_JAGUAR, SUMMON_BUTTERFLY_MONK, SUMMON_MIST_SPIRIT),
    others=(MASSIVE_GROWTH, MIST_TYPHOON, OUT_OF_THE_MIST, REFLECTIONS_IN_THE_WATER, STEADY_GAZE),
)
