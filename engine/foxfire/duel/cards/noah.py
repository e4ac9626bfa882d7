"""The cards of Noah's deck that are the same in both editions."""

from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import If, May
from foxfire.duel.effects.harm import BanishAlly, Damage, Destroy
from foxfire.duel.effects.subjects import (
    ANY_HOST,
    ENEMY_UNIT,
    MY_UNIT,
    both_targets,
    focus,
    its_unit,
    second_target,
    target,
)
from foxfire.duel.effects.tokens import Exhaust
from foxfire.duel.effects.zones import Draw, RecallAlly, Summon
from foxfire.duel.model.abilities import (
    activated,
    on_play,
    triggered,
)
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position

MASKED_WOLF = DuelCard("Masked Wolf", "conjuration", attack=2, life=1, limit=5)

SLEEPING_WIDOW = DuelCard("Sleeping Widow", "conjuration", attack=2, life=1, limit=6)

BOUND_SOUL = DuelCard(
    "Bound Soul",
    "action spell",
    on_play("Take an ally from your discard pile into your hand.", RecallAlly()),
    price="main, ceremonial class",
)

FADE_AWAY = DuelCard(
    "Fade Away",
    "alteration",
    triggered(
        when.THE_ROUND_ENDS,
        "When the round ends, destroy its unit. An ally is then removed from the game.",
        Destroy(its_unit),
        BanishAlly(its_unit),
    ),
    price="main, illusion class",
    hosts=ANY_HOST,
)

SLEIGHT_OF_HAND = DuelCard(
    "Sleight of Hand", "action spell", on_play("Draw three cards.", Draw(3)), price="main, illusion power, basic"
)


def _can_exhaust_both(position: Position, act: Act) -> bool:
    return focus(position, act) >= 1 and sum(not unit.exhaustion for unit in both_targets(position, act)) == 2


SACRIFICE = Damage(target, 1, then=Damage(second_target, 1))

SMALL_SACRIFICE = DuelCard(
    "Small Sacrifice",
    "ready spell",
    activated(
        "main, exhaust, ceremonial class",
        "1 damage to a target unit of yours. You may then deal 1 to a target enemy unit. "
        "Focus 1: if neither is exhausted, you may give each an exhaustion token instead.",
        If(
            _can_exhaust_both,
            May("exhaust both units instead", Exhaust(both_targets), otherwise=SACRIFICE),
            otherwise=SACRIFICE,
        ),
        targets=(MY_UNIT, ENEMY_UNIT.or_none),
    ),
    price="main",
)


def summon_false_demon(false_demon: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon False Demon",
        "ready spell",
        activated("main, exhaust, illusion class, basic", "Summon a False Demon.", Summon(false_demon)),
        price="main",
    )
