"""The Bloodwoods Queen: Jessa Na Ni's deck."""

from foxfire.duel.cards import jessa as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Both, Choose
from foxfire.duel.effects.harm import Damage, Destroy, Heal, Wound
from foxfire.duel.effects.subjects import (
    A_PHOENIXBORN,
    A_UNIT,
    ANY_HOST,
    ENEMY_UNIT,
    MY_UNIT,
    chosen,
    itself,
    me,
    target,
    that_many,
)
from foxfire.duel.effects.zones import Discard
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Need, activated, on_play, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position
from foxfire.reborn import book
from foxfire.reborn.cards import RebornCard, unchanged
from foxfire.reborn.effects.pools import RaiseDie
from foxfire.reborn.effects.steering import Count, UseUp
from foxfire.reborn.effects.units import PassWounds, ReceiveInstead, ReturnToHand


def _has_this_turns_use(position: Position, act: Act) -> bool:
    return position.phase == "turns" and not any(piece.used for piece in itself(position, act))


JESSA = RebornCard(
    "Jessa Na Ni",
    "phoenixborn",
    triggered(
        when.A_UNIT_WAS_DESTROYED,
        "Once in a turn, after any unit is destroyed, you may pay to deal 1 damage to a target Phoenixborn.",
        UseUp(),
        Damage(target, 1),
        targets=(A_PHOENIXBORN,),
        name="Screams of the Departed",
        price="basic",
        needs=Need(_has_this_turns_use, book.ONCE.id, "{0} can scream once in a turn, and never outside one."),
    ),
    life=19,
    battlefield=4,
    spellboard=4,
    rulings="It is an ability, so it can be used together with a reaction spell.",
)

BLOOD_PUPPET = unchanged(
    shared.BLOOD_PUPPET,
    rulings="Whoever has it on their battlefield controls it: that player takes the wound, may use Self Inflict, and "
    "may react to its death. Recovery comes first, so it takes two exhaustion tokens to silence Cursed.",
)

BLOOD_ARCHER = RebornCard(
    "Blood Archer",
    "ally",
    activated(
        "side",
        "Put 1 wound on it, and deal 1 damage to a target unit.",
        Wound(itself, 1),
        Damage(target, 1),
        targets=(A_UNIT,),
        name="Blood Shot",
    ),
    price="main, ceremonial power, charm class, basic",
    attack=3,
    life=3,
    recover=2,
    rulings="It must be unexhausted to shoot. The shot still lands if the wound destroys it.",
)

BLOOD_SHAMAN = RebornCard(
    "Blood Shaman",
    "ally",
    triggered(
        when.IT_IS_DESTROYED_BY_MY_MAGIC,
        "When your own spell, ability or dice power destroys it, you may take 1 wound off your Phoenixborn and raise "
        "one of your active dice by one level.",
        Heal(me, 1),
        RaiseDie(),
        name="Blood Ritual 1",
        optional=True,
        inexhaustible=True,
    ),
    price="main, ceremonial class",
    attack=0,
    life=2,
    recover=1,
    first_edition="new",
    rulings="A battle never counts, and nor does losing a life bonus. Fade Away does, whoever played it. The die is "
    "raised even if there is no wound to take off.",
)

BLOOD_TRANSFER = unchanged(
    shared.BLOOD_TRANSFER,
    rulings="You may still heal if the damage destroys your unit.",
    house_note="You may still heal if the damage is prevented.",
)

CUT_THE_STRINGS = unchanged(
    shared.CUT_THE_STRINGS,
    rulings="It targets the alteration and not its unit, so Golden Veil and Concealed do not stop it.",
)


def _its_recover(position: Position, act: Act) -> int:
    return sum(values.recover(position, unit) for unit in chosen(position, act))


FEAR = RebornCard(
    "Fear",
    "action spell",
    on_play(
        "Destroy one of your units. If you do, take as many wounds off your Phoenixborn as its recover value, and "
        "discard a target enemy unit.",
        Choose(MY_UNIT, Count(_its_recover, Both(Destroy(chosen), Both(Heal(me, that_many), Discard(target))))),
        targets=(ENEMY_UNIT,),
    ),
    price="main, basic",
    unique_to=JESSA,
    rulings="The enemy unit is discarded, not destroyed. With no enemy to target, the rest still happens.",
)

FINAL_CRY = RebornCard(
    "Final Cry",
    "reaction spell",
    on_play(
        "Play it after one of your units is destroyed: 2 damage to a target Phoenixborn.",
        Damage(target, 2),
        targets=(A_PHOENIXBORN,),
        when=when.MY_UNIT_WAS_DESTROYED,
    ),
    price="ceremonial power",
)


def _has_a_wound(position: Position, act: Act) -> bool:
    return any(piece.wounds for piece in itself(position, act))


LIVING_DOLL = RebornCard(
    "Living Doll",
    "ally",
    activated(
        "side",
        "Move 1 wound from it to a target Phoenixborn.",
        PassWounds(target, 1),
        targets=(A_PHOENIXBORN,),
        name="Pain Link 1",
        needs=Need(_has_a_wound, book.IDLE.id, "{0} has no wound to move."),
    ),
    price="main, ceremonial class, charm class",
    parallel=("charm class", "sympathy class"),
    attack=0,
    life=3,
    recover=1,
    rulings="This is not damage, so Redirect cannot answer it. Sympathy Pain can.",
)

REDIRECT = RebornCard(
    "Redirect",
    "reaction spell",
    on_play(
        "Play it when your Phoenixborn is dealt damage: one of your units receives it instead.",
        Choose(MY_UNIT, ReceiveInstead(chosen)),
        when=when.I_AM_DEALT_DAMAGE_WITH_A_UNIT,
    ),
    price="charm power",
    rulings="It cannot answer placed wounds, such as fatigue, Cursed or Pain Link.",
)

SUMMON_BLOOD_PUPPET = unchanged(shared.summon_blood_puppet(BLOOD_PUPPET))

UNDYING_HEART = RebornCard(
    "Undying Heart",
    "alteration",
    triggered(
        when.IT_IS_DESTROYED_AS_AN_ALLY,
        "When its unit is destroyed and is an ally, you may send that to its owner's hand.",
        ReturnToHand(),
        name="Undying",
        granted=True,
        optional=True,
        inexhaustible=True,
    ),
    price="side, charm class",
    life=1,
    recover=1,
    hosts=ANY_HOST,
    rulings="The ally still counts as destroyed, and this card is discarded.",
)

DECK = ReadyMade(
    "The Bloodwoods Queen",
    JESSA,
    dice={"ceremonial": 5, "charm": 5},
    first_five=(BLOOD_ARCHER, BLOOD_TRANSFER, LIVING_DOLL, SUMMON_BLOOD_PUPPET, UNDYING_HEART),
    others=(BLOOD_SHAMAN, CUT_THE_STRINGS, FEAR, FINAL_CRY, REDIRECT),
)
