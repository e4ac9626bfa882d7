"""The cards of Maeoni's deck that are the same in both editions."""

from foxfire.duel.effects.harm import Damage, Wound
from foxfire.duel.effects.pools import TurnDice
from foxfire.duel.effects.subjects import (
    A_PLAYER,
    A_UNIT,
    MY_UNIT,
    UNIT_OR_PHOENIXBORN,
    focus,
    target,
)
from foxfire.duel.effects.tokens import GiveBypass, MoveToken, Unexhaust
from foxfire.duel.effects.zones import SearchPile, Summon
from foxfire.duel.model.abilities import SPELL_GUARD, activated, on_play
from foxfire.duel.model.cards import DuelCard

CALL_UPON_THE_REALMS = DuelCard(
    "Call Upon the Realms",
    "action spell",
    on_play("Turn three of your active dice to any faces.", TurnDice(3)),
    price="main",
)

HYPNOTIZE = DuelCard(
    "Hypnotize",
    "ready spell",
    activated(
        "side, exhaust, 2 charm class",
        "A target unit of yours has Bypass for this turn: it cannot be blocked or guarded against.",
        GiveBypass(target),
        targets=(MY_UNIT,),
    ),
    price="main",
)

# Reborn has it as printed in 2021, before its errata.
MOLTEN_GOLD = DuelCard(
    "Molten Gold",
    "action spell",
    on_play("Put 3 wounds on a target unit or Phoenixborn.", Wound(target, 3), targets=(UNIT_OR_PHOENIXBORN,)),
    price="main, 2 natural power",
)

OPEN_MEMORIES = DuelCard(
    "Open Memories",
    "action spell",
    on_play("You may take any card from your draw pile, and then shuffle it.", SearchPile()),
    price="main, charm class, basic",
)

REFRESH = DuelCard(
    "Refresh",
    "action spell",
    on_play("Take every exhaustion token off a target unit.", Unexhaust(target), targets=(A_UNIT,)),
    price="main, charm class, basic",
)


def summon_gilder(gilder: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Gilder",
        "ready spell",
        activated(
            "main, exhaust, natural class",
            "Summon a Gilder. You may deal 1 damage to a target unit.",
            Summon(gilder),
            Damage(target, 1),
            targets=(A_UNIT.or_none,),
        ),
        price="main, charm class",
    )


def summon_silver_snake(silver_snake: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Silver Snake",
        "ready spell",
        activated(
            "main, exhaust, charm power, natural power",
            "Summon a Silver Snake. Focus 1: with a status token. Focus 2: with two.",
            Summon(silver_snake, status=focus),
        ),
        SPELL_GUARD,
        price="main",
    )


TRANSFER = DuelCard(
    "Transfer",
    "action spell",
    on_play(
        "Move a wound, exhaustion or status token between two of a target player's cards. Neither may be a "
        "Phoenixborn.",
        MoveToken(target),
        targets=(A_PLAYER,),
    ),
    price="main, charm class, basic",
)
