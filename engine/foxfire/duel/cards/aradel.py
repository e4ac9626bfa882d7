"""The cards of Aradel's deck that are the same in both editions."""

from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import May
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.pools import TurnDice
from foxfire.duel.effects.subjects import (
    A_UNIT,
    can_carry,
    enemy_units,
    itself,
    one_or_two_if_paid,
    target,
)
from foxfire.duel.effects.tokens import Exhaust
from foxfire.duel.effects.zones import Discard, Draw, Summon
from foxfire.duel.model import values
from foxfire.duel.model.abilities import (
    SPELL_GUARD,
    OtherCost,
    Selector,
    activated,
    on_play,
    static,
    triggered,
)
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

ARADEL = DuelCard(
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

MIST_SPIRIT = DuelCard("Mist Spirit", "conjuration", attack=1, life=1, limit=10)


def _is_small(position: Position, act: Act, unit: Piece) -> bool:
    return can_carry(position, act, unit) and values.attack(position, unit) <= 2


MASSIVE_GROWTH = DuelCard(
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
)

MIST_TYPHOON = DuelCard(
    "Mist Typhoon",
    "action spell",
    on_play("1 damage to every enemy unit. You may draw a card.", Damage(enemy_units, 1), May("draw a card", Draw())),
    price="main, illusion class, natural class",
)


def _my_units(position: Position, act: Act) -> int:
    return len(position.units(act.seat))


OUT_OF_THE_MIST = DuelCard(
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

SHIFTING_MIST = DuelCard(
    "Shifting Mist",
    "ready spell",
    activated("side, exhaust", "Turn two of your active dice to any faces.", TurnDice(2)),
    price="main, illusion class",
)

STEADY_GAZE = DuelCard(
    "Steady Gaze",
    "action spell",
    on_play("A target unit gets 2 exhaustion tokens.", Exhaust(target, 2), targets=(A_UNIT,)),
    price="main, 2 illusion class",
)


def summon_blue_jaguar(blue_jaguar: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Blue Jaguar",
        "ready spell",
        activated("main, exhaust, 2 basic", "Summon a Blue Jaguar.", Summon(blue_jaguar)),
        price="main",
    )


def summon_butterfly_monk(butterfly_monk: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Butterfly Monk",
        "ready spell",
        activated("main, exhaust, natural power", "Summon a Butterfly Monk.", Summon(butterfly_monk)),
        price="main",
    )


def summon_mist_spirit(mist_spirit: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Mist Spirit",
        "ready spell",
        activated(
            "main, exhaust, illusion class",
            "Summon a Mist Spirit, or two if you pay 1 basic more.",
            Summon(mist_spirit, times=one_or_two_if_paid),
            other_cost=OtherCost("extra", cost("main, exhaust, illusion class, basic")),
        ),
        price="main",
    )
