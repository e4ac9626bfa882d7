"""The Bloodwoods Queen: Jessa Na Ni's deck."""

from foxfire.ashes.cards import AshesCard, unchanged
from foxfire.duel.cards import jessa as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.harm import Damage, RedirectTo, Wound
from foxfire.duel.effects.pools import DrainDie
from foxfire.duel.effects.subjects import (
    A_PLAYER,
    ANY_HOST,
    ENEMY_UNIT,
    MY_UNIT,
    UNIT_OR_PHOENIXBORN,
    itself,
    opponent,
    target,
)
from foxfire.duel.effects.tokens import Boost
from foxfire.duel.effects.zones import SendBack
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BATTLE_ADVANTAGE, on_play, respark, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position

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

BLOOD_PUPPET = unchanged(
    shared.BLOOD_PUPPET,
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


BLOOD_TRANSFER = unchanged(shared.BLOOD_TRANSFER)

CUT_THE_STRINGS = unchanged(shared.CUT_THE_STRINGS, house_note="Your unit is chosen, not targeted.")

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

SUMMON_BLOOD_PUPPET = unchanged(shared.summon_blood_puppet(BLOOD_PUPPET))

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
