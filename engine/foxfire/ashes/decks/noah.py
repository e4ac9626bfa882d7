"""The Shadows of Viros: Noah Redmoon's deck."""

from foxfire.ashes.cards import AshesCard, unchanged
from foxfire.duel.cards import noah as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import ChooseNumber
from foxfire.duel.effects.harm import Damage, Destroy
from foxfire.duel.effects.subjects import (
    ENEMY_READY_SPELL,
    ENEMY_UNIT,
    UNIT_OR_PHOENIXBORN,
    itself,
    target,
    that_many,
)
from foxfire.duel.effects.tokens import Exhaust
from foxfire.duel.effects.zones import Summon
from foxfire.duel.model import values
from foxfire.duel.model.abilities import (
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

NOAH = AshesCard(
    "Noah Redmoon",
    "phoenixborn",
    activated(
        "side, exhaust, ceremonial class",
        "A target ready spell of your opponent's gets an exhaustion token.",
        Exhaust(target),
        targets=(ENEMY_READY_SPELL,),
        name="Shadow Target",
    ),
    life=20,
    battlefield=6,
    spellboard=3,
    reborn="changed",
    house_note="It exhausts one copy only. It is not a spell, so Spell Guard does not stop it.",
)

ILLUSION = triggered(
    when.IT_RECEIVES_DAMAGE_FROM_A_UNIT,
    "When it receives attack or counter damage, destroy it.",
    Destroy(itself),
    name="Illusion",
    inexhaustible=True,
)

FALSE_DEMON = AshesCard(
    "False Demon",
    "conjuration",
    UNIT_GUARD,
    ILLUSION,
    attack=1,
    life=4,
    limit=5,
    reborn="changed",
    rulings="Its own Illusion destroys it before any wounds land, so a Silver Snake gains nothing.",
)

MASKED_WOLF = unchanged(shared.MASKED_WOLF, unique_to=NOAH)

SLEEPING_WIDOW = unchanged(shared.SLEEPING_WIDOW)

BOUND_SOUL = unchanged(shared.BOUND_SOUL)


def _is_illusion(ability: Ability) -> bool:
    return ability is ILLUSION


def _has_illusion(position: Position, act: Act, unit: Piece) -> bool:
    return values.has(position, unit, ILLUSION)


BRING_FORTH = AshesCard(
    "Bring Forth",
    "alteration",
    static(
        "Attach it only to a unit with Illusion. That unit loses Illusion.", removes=_is_illusion, inexhaustible=True
    ),
    respark("2 basic"),
    price="main, 2 ceremonial class",
    attack=2,
    life=1,
    hosts=Selector("a unit with Illusion", _has_illusion),
    reborn="absent",
    house_note="The unit needs Illusion only when this is attached.",
)

FADE_AWAY = unchanged(
    shared.FADE_AWAY, rulings="The unit's player controls it, so a Silver Snake of whoever played it gains nothing."
)

SHADOW_COUNTER = AshesCard(
    "Shadow Counter",
    "reaction spell",
    on_play(
        "Play it when your Phoenixborn receives damage from an attack: 6 damage to a target enemy unit.",
        Damage(target, 6),
        targets=(ENEMY_UNIT,),
        when=when.I_RECEIVE_ATTACK_DAMAGE,
    ),
    price="illusion class, basic",
    reborn="absent",
    house_note="It has the same moment as Sympathy Pain. Damage taken while guarding counts.",
)

SLEIGHT_OF_HAND = unchanged(shared.SLEIGHT_OF_HAND)


SMALL_SACRIFICE = unchanged(shared.SMALL_SACRIFICE)

STORMWIND_SNIPER = AshesCard(
    "Stormwind Sniper",
    "ally",
    triggered(
        when.IT_ENTERS,
        "When it comes into play, you may deal 2 damage to a target unit or Phoenixborn.",
        Damage(target, 2),
        targets=(UNIT_OR_PHOENIXBORN,),
        name="Ambush 2",
        optional=True,
    ),
    price="main, ceremonial class, illusion class, basic",
    attack=2,
    life=1,
    recover=1,
    reborn="changed",
)

SUMMON_FALSE_DEMON = unchanged(shared.summon_false_demon(FALSE_DEMON))

SUMMON_MASKED_WOLF = AshesCard(
    "Summon Masked Wolf",
    "ready spell",
    activated(
        "side, exhaust, illusion class, basic",
        "Summon a Masked Wolf. Focus 1: you may pay 1 illusion power in place of the dice.",
        Summon(MASKED_WOLF),
        other_cost=OtherCost("focus", cost("side, exhaust, illusion power"), focus=1),
    ),
    price="main",
    unique_to=NOAH,
    reborn="changed",
)

SUMMON_SLEEPING_WIDOWS = AshesCard(
    "Summon Sleeping Widows",
    "reaction spell",
    on_play(
        "Play it when one of your units is destroyed: summon up to two Sleeping Widows.",
        ChooseNumber("Sleeping Widows to summon", 0, 2, Summon(SLEEPING_WIDOW, times=that_many)),
        when=when.MY_UNIT_IS_DESTROYED,
    ),
    price="2 ceremonial class",
    reborn="changed",
    rulings="The destroyed unit still fills its slot.",
)

DECK = ReadyMade(
    "The Shadows of Viros",
    NOAH,
    dice={"ceremonial": 5, "illusion": 5},
    first_five=(BRING_FORTH, SLEIGHT_OF_HAND, SMALL_SACRIFICE, SUMMON_FALSE_DEMON, SUMMON_MASKED_WOLF),
    others=(BOUND_SOUL, FADE_AWAY, SHADOW_COUNTER, STORMWIND_SNIPER, SUMMON_SLEEPING_WIDOWS),
)
