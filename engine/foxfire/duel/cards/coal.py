"""The cards of Coal's deck that are the same in both editions."""

from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.subjects import (
    A_PHOENIXBORN,
    A_UNIT,
    enemy_units,
    focus,
    target,
)
from foxfire.duel.effects.tokens import Boost
from foxfire.duel.effects.zones import Draw, Summon
from foxfire.duel.model.abilities import activated, on_play
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position

ONE_HUNDRED_BLADES = DuelCard(
    "One Hundred Blades",
    "action spell",
    on_play(
        "1 damage to a target Phoenixborn, and 1 to every enemy unit. Draw a card.",
        Damage(target, 1),
        Damage(enemy_units, 1),
        Draw(),
        targets=(A_PHOENIXBORN,),
    ),
    price="main, 2 basic",
)


def _two_or_three_with_focus_2(position: Position, act: Act) -> int:
    return 3 if focus(position, act) >= 2 else 2


STRENGTHEN = DuelCard(
    "Strengthen",
    "ready spell",
    activated(
        "side, exhaust",
        "A target unit has +2 attack for this turn. Focus 2: +3 instead.",
        Boost(target, _two_or_three_with_focus_2),
        targets=(A_UNIT,),
    ),
    price="main, ceremonial class, natural class",
)


def summon_iron_rhino(iron_rhino: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Iron Rhino",
        "ready spell",
        activated(
            "main, exhaust, 6 basic",
            "Summon an Iron Rhino. Focus 1: for 5 basic. Focus 2: for 4.",
            Summon(iron_rhino),
            focus_discount=True,
        ),
        price="main, natural class",
    )
