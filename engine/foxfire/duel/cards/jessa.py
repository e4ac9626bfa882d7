"""The cards of Jessa's deck that are the same in both editions."""

from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Choose
from foxfire.duel.effects.harm import Damage, Heal, Wound
from foxfire.duel.effects.subjects import (
    A_PLAYER,
    AN_ALTERATION,
    MY_UNIT,
    chosen,
    itself,
    me,
    target,
)
from foxfire.duel.effects.zones import Discard, Summon
from foxfire.duel.model.abilities import Selector, activated, triggered
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

BLOOD_PUPPET = DuelCard(
    "Blood Puppet",
    "conjuration",
    triggered(
        when.THE_ROUND_ENDS, "When the round ends, put 1 wound on your Phoenixborn.", Wound(me, 1), name="Cursed 1"
    ),
    activated("side, basic", "1 damage to this unit.", Damage(itself, 1), name="Self Inflict 1"),
    attack=0,
    life=2,
    limit=5,
)


def _can_take_the_blood(position: Position, act: Act, piece: Piece) -> bool:
    is_mine = piece.seat == act.seat and (piece.card.is_unit or piece.card.kind == "phoenixborn")
    return is_mine and piece.id not in act.targets


def _two_or_one_for_a_phoenixborn(position: Position, act: Act) -> int:
    return 2 if position.pieces[act.chosen].card.is_unit else 1


BLOOD_TRANSFER = DuelCard(
    "Blood Transfer",
    "ready spell",
    activated(
        "side, exhaust, ceremonial class, charm class",
        "2 damage to a target unit of yours. You may then take 2 wounds off another of your units, or 1 off your "
        "Phoenixborn.",
        Damage(
            target,
            2,
            then=Choose(
                Selector("another of your units, or your Phoenixborn", _can_take_the_blood).or_none,
                Heal(chosen, _two_or_one_for_a_phoenixborn),
            ),
        ),
        targets=(MY_UNIT,),
    ),
    price="main",
)

CUT_THE_STRINGS = DuelCard(
    "Cut the Strings",
    "ready spell",
    activated(
        "main, exhaust, ceremonial class, basic",
        "2 damage to one of your units. You may then discard a target alteration.",
        Choose(MY_UNIT, Damage(chosen, 2, then=Discard(target))),
        targets=(AN_ALTERATION.or_none,),
    ),
    price="main",
)


def summon_blood_puppet(blood_puppet: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Blood Puppet",
        "ready spell",
        activated(
            "main, exhaust, ceremonial class",
            "Summon a Blood Puppet onto a target player's battlefield.",
            Summon(blood_puppet, onto=target),
            targets=(A_PLAYER,),
        ),
        price="main",
    )
