"""The Bloodwoods Queen: Jessa Na Ni's deck."""

from foxfire.ashes.cards import AshesCard
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Choose
from foxfire.duel.effects.harm import Damage, Heal, RedirectTo, Wound
from foxfire.duel.effects.pools import DrainDie
from foxfire.duel.effects.subjects import (
    A_PLAYER,
    AN_ALTERATION,
    ANY_HOST,
    ENEMY_UNIT,
    MY_UNIT,
    UNIT_OR_PHOENIXBORN,
    chosen,
    itself,
    me,
    opponent,
    target,
)
from foxfire.duel.effects.tokens import Boost
from foxfire.duel.effects.zones import Discard, SendBack, Summon
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BATTLE_ADVANTAGE, Selector, activated, on_play, respark, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

JESSA = AshesCard(
    "Jessa Na Ni",
    "phoenixborn",
    triggered(
        when.AN_ENEMY_UNIT_HAS_LEFT,
        "When an enemy unit leaves play, you may pay to deal 1 damage to the enemy Phoenixborn.",
        Damage(opponent, 1),
        name="Screams of the Departed",
        price="basic",
    ),
    life=18,
    battlefield=5,
    spellboard=4,
    reborn="changed",
)

BLOOD_PUPPET = AshesCard(
    "Blood Puppet",
    "conjuration",
    triggered(
        when.THE_ROUND_ENDS, "When the round ends, put 1 wound on your Phoenixborn.", Wound(me, 1), name="Cursed 1"
    ),
    activated("side, basic", "1 damage to this unit.", Damage(itself, 1), name="Self Inflict 1"),
    attack=0,
    life=2,
    limit=5,
    rulings="Whoever has it on their battlefield controls it: that player takes the wound, and may use Self Inflict.",
)

BLOOD_ARCHER = AshesCard(
    "Blood Archer",
    "ally",
    triggered(
        when.I_DECLARE_ATTACKERS,
        "As you declare attackers, you may give it +2 attack for this turn and 2 wounds.",
        Boost(itself, 2),
        Wound(itself, 2),
        name="Blood Oath 2",
        optional=True,
    ),
    BATTLE_ADVANTAGE,
    price="main, ceremonial class, charm class, 2 basic",
    attack=3,
    life=3,
    recover=2,
    reborn="changed",
    house_note="Blood Oath works once in each attack, even if the Archer stays behind.",
)


def _can_take_the_blood(position: Position, act: Act, piece: Piece) -> bool:
    is_mine = piece.seat == act.seat and (piece.card.is_unit or piece.card.kind == "phoenixborn")
    return is_mine and piece.id not in act.targets


def _two_or_one_for_a_phoenixborn(position: Position, act: Act) -> int:
    return 2 if position.pieces[act.chosen].card.is_unit else 1


BLOOD_TRANSFER = AshesCard(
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

CUT_THE_STRINGS = AshesCard(
    "Cut the Strings",
    "ready spell",
    activated(
        "main, exhaust, ceremonial class, basic",
        "2 damage to one of your units. You may then discard a target alteration.",
        Choose(MY_UNIT, Damage(chosen, 2, then=Discard(target))),
        targets=(AN_ALTERATION.or_none,),
    ),
    price="main",
    house_note="Your unit is chosen, not targeted.",
)

FEAR = AshesCard(
    "Fear",
    "action spell",
    on_play(
        "A target enemy unit goes back to its owner's hand or conjuration pile.",
        SendBack(target),
        targets=(ENEMY_UNIT,),
    ),
    price="main",
    unique_to=JESSA,
    reborn="changed",
    house_note="The unit leaves play, but is not destroyed.",
)

FINAL_CRY = AshesCard(
    "Final Cry",
    "reaction spell",
    on_play(
        "Play it when one of your units is destroyed: 2 damage to a target unit or Phoenixborn.",
        Damage(target, 2),
        targets=(UNIT_OR_PHOENIXBORN,),
        when=when.MY_UNIT_IS_DESTROYED,
    ),
    price="ceremonial power",
    reborn="changed",
    rulings="It cannot be played at the end of the round.",
)

LEECH_WARRIOR = AshesCard(
    "Leech Warrior",
    "ally",
    triggered(
        when.IT_RECEIVES_DAMAGE,
        "When it receives damage, you may exhaust one of a target player's active dice.",
        DrainDie(target),
        targets=(A_PLAYER,),
        name="Shadow Drain 1",
        optional=True,
    ),
    price="main, 2 ceremonial class, basic",
    attack=2,
    life=3,
    recover=3,
    reborn="absent",
)


def _that_damage_up_to_its_life(position: Position, act: Act) -> int:
    return min([act.trigger.amount, *(values.life(position, doll) for doll in itself(position, act))])


LIVING_DOLL = AshesCard(
    "Living Doll",
    "ally",
    triggered(
        when.IT_RECEIVES_DAMAGE,
        "When it receives damage, you may pay to deal as much, up to its life, to a target unit or Phoenixborn.",
        Damage(target, _that_damage_up_to_its_life),
        targets=(UNIT_OR_PHOENIXBORN,),
        name="Pain Link",
        price="basic",
    ),
    price="main, ceremonial class, charm class, basic",
    attack=0,
    life=3,
    recover=1,
    reborn="changed",
    rulings="Placed wounds do not set off Pain Link.",
)

REDIRECT = AshesCard(
    "Redirect",
    "reaction spell",
    on_play(
        "Play it when your Phoenixborn is about to be dealt damage: a target unit of yours is dealt it instead.",
        RedirectTo(target),
        targets=(MY_UNIT,),
        when=when.I_WOULD_BE_DEALT_DAMAGE_WITH_A_UNIT,
    ),
    price="charm class",
    reborn="changed",
    errata=True,
    rulings="Damage from an enemy spell still does nothing to a Seaside Raven.",
)

SUMMON_BLOOD_PUPPET = AshesCard(
    "Summon Blood Puppet",
    "ready spell",
    activated(
        "main, exhaust, ceremonial class",
        "Summon a Blood Puppet onto a target player's battlefield.",
        Summon(BLOOD_PUPPET, onto=target),
        targets=(A_PLAYER,),
    ),
    price="main",
)

UNDYING_HEART = AshesCard(
    "Undying Heart",
    "alteration",
    respark("2 basic"),
    price="main, charm class, basic",
    life=2,
    recover=2,
    hosts=ANY_HOST,
    reborn="changed",
)

DECK = ReadyMade(
    "The Bloodwoods Queen",
    JESSA,
    dice={"ceremonial": 5, "charm": 5},
    first_five=(BLOOD_TRANSFER, FEAR, LEECH_WARRIOR, LIVING_DOLL, SUMMON_BLOOD_PUPPET),
    others=(BLOOD_ARCHER, CUT_THE_STRINGS, FINAL_CRY, REDIRECT, UNDYING_HEART),
)
