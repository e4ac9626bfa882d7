"""The Shadows of Viros: Noah Redmoon's deck."""

from foxfire.duel.cards import noah as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Choose, If, May
from foxfire.duel.effects.harm import BanishAlly, Damage, Destroy
from foxfire.duel.effects.subjects import A_PHOENIXBORN, both_targets, chosen, focus, its_unit, target
from foxfire.duel.effects.tokens import Exhaust, ExtraSideActions
from foxfire.duel.effects.zones import Summon
from foxfire.duel.flow import casting
from foxfire.duel.model.abilities import Selector, activated, on_play, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.reborn.cards import RebornCard, retimed, unchanged
from foxfire.reborn.effects.steering import WithTargets
from foxfire.reborn.effects.subjects import MY_UNEXHAUSTED_UNIT
from foxfire.reborn.effects.units import Resummon
from foxfire.reborn.keywords import CONCEALED


def _is_enemy_unexhausted_spell(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.kind == "ready spell" and piece.seat != act.seat and not piece.exhaustion


NOAH = RebornCard(
    "Noah Redmoon",
    "phoenixborn",
    activated(
        "side, exhaust, basic",
        "One of your opponent's unexhausted ready spells gets an exhaustion token.",
        Choose(Selector("an unexhausted enemy ready spell", _is_enemy_unexhausted_spell), Exhaust(chosen)),
        name="Shadow Target",
    ),
    life=16,
    battlefield=7,
    spellboard=4,
    rulings="It exhausts one copy only. It is not a spell, so Spell Guard does not stop it.",
)


def _is_exhausted_unit(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and piece.exhaustion > 0


FALSE_DEMON = RebornCard(
    "False Demon",
    "conjuration",
    triggered(
        when.IT_ENTERS,
        "When it comes into play, you may deal 1 damage to a target exhausted unit.",
        Damage(target, 1),
        targets=(Selector("an exhausted unit", _is_exhausted_unit),),
        name="Nightmare 1",
        optional=True,
    ),
    attack=2,
    life=2,
    limit=2,
)

MASKED_WOLF = unchanged(shared.MASKED_WOLF, unique_to=NOAH)

SLEEPING_WIDOW = unchanged(shared.SLEEPING_WIDOW)

BOUND_SOUL = unchanged(shared.BOUND_SOUL)

FADE_AWAY = unchanged(
    retimed(shared.FADE_AWAY, BanishAlly(its_unit), Destroy(its_unit)),
    rulings="It is not an ability of its unit, so Reflections in the Water does not stop it. The death sets off the "
    "usual abilities.",
    house_note="An ally that Undying sends back to hand stays there.",
)


def _is_my_conjuration(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.kind == "conjuration" and piece.seat == act.seat


RESUMMON = RebornCard(
    "Resummon",
    "ready spell",
    activated(
        "main, exhaust, ceremonial class, illusion class",
        "Destroy one of your conjurations, and then put it onto your battlefield again.",
        Choose(Selector("a friendly conjuration", _is_my_conjuration), Resummon(chosen)),
    ),
    price="main",
    first_edition="new",
    rulings="It returns as a new unit, with nothing on it, once all that answers its death is over. If its slot has "
    "been filled by then, it stays in its pile.",
    house_note="A Blood Puppet that your opponent owns comes back to your battlefield too.",
)


def _is_enemy_at_home(position: Position, act: Act, piece: Piece) -> bool:
    attackers = position.attack.attackers if position.attack else ()
    return piece.card.is_unit and piece.seat != act.seat and piece.id not in attackers


SHADOW_STRIKE = RebornCard(
    "Shadow Strike",
    "reaction spell",
    on_play(
        "Play it after your opponent declares attackers: 3 damage to a target enemy unit that is not attacking.",
        Damage(target, 3),
        targets=(Selector("an enemy unit that is not attacking", _is_enemy_at_home),),
        when=when.THE_ENEMY_HAS_DECLARED_ATTACKERS,
    ),
    price="illusion power",
    first_edition="new",
)

SLEIGHT_OF_HAND = unchanged(shared.SLEIGHT_OF_HAND)


def _is_enemy_unexhausted_unit(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and piece.seat != act.seat and not piece.exhaustion


_UNEXHAUSTED_PAIR = (MY_UNEXHAUSTED_UNIT, Selector("an unexhausted enemy unit", _is_enemy_unexhausted_unit))


def _can_exhaust_both(position: Position, act: Act) -> bool:
    return focus(position, act) >= 1 and all(casting.targetable(position, act, one) for one in _UNEXHAUSTED_PAIR)


SMALL_SACRIFICE = unchanged(
    retimed(
        shared.SMALL_SACRIFICE,
        If(
            _can_exhaust_both,
            May(
                "exhaust two units instead",
                WithTargets(_UNEXHAUSTED_PAIR, Exhaust(both_targets)),
                otherwise=shared.SACRIFICE,
            ),
            otherwise=shared.SACRIFICE,
        ),
    ),
    rulings="The enemy unit is still hit if the first damage destroys yours.",
    house_note="For Focus 1 you name both targets first, and Golden Veil then stops both tokens. Otherwise your unit "
    "is hit before the enemy is named.",
)

STORMWIND_SNIPER = RebornCard(
    "Stormwind Sniper",
    "ally",
    triggered(
        when.IT_ENTERS,
        "When it comes into play, you may deal 1 damage to a target Phoenixborn.",
        Damage(target, 1),
        targets=(A_PHOENIXBORN,),
        name="Ambush 1",
        optional=True,
    ),
    CONCEALED,
    price="main, ceremonial class, illusion class",
    attack=2,
    life=1,
    recover=1,
)

SUMMON_FALSE_DEMON = unchanged(shared.summon_false_demon(FALSE_DEMON))


def _focused_and_paid_with_a_wolf(position: Position, act: Act) -> bool:
    return focus(position, act) >= 1 and "illusion power" in act.paid


SUMMON_MASKED_WOLF = RebornCard(
    "Summon Masked Wolf",
    "ready spell",
    activated(
        "side, exhaust, illusion class",
        "Summon a Masked Wolf. Focus 1: if you paid with an illusion power face, you get one more side action in this "
        "turn.",
        Summon(MASKED_WOLF),
        If(_focused_and_paid_with_a_wolf, ExtraSideActions(1)),
    ),
    price="side, basic",
    unique_to=NOAH,
    rulings="You may pay with a power face although you have a class face.",
)

SUMMON_SLEEPING_WIDOWS = RebornCard(
    "Summon Sleeping Widows",
    "reaction spell",
    on_play(
        "Play it after one of your units is destroyed: summon two Sleeping Widows.",
        Summon(SLEEPING_WIDOW, times=2),
        when=when.MY_UNIT_WAS_DESTROYED,
    ),
    price="2 ceremonial class",
    rulings="The destroyed unit's slot is already free, but a destroyed Widow is not yet back in its pile.",
)

DECK = ReadyMade(
    "The Shadows of Viros",
    NOAH,
    dice={"ceremonial": 5, "illusion": 5},
    first_five=(RESUMMON, SMALL_SACRIFICE, SUMMON_FALSE_DEMON, SUMMON_MASKED_WOLF, SUMMON_SLEEPING_WIDOWS),
    others=(BOUND_SOUL, FADE_AWAY, SHADOW_STRIKE, SLEIGHT_OF_HAND, STORMWIND_SNIPER),
)
