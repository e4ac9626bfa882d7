"""The Iron Men: Coal Roarkwin's deck."""

from foxfire.ashes.cards import AshesCard, unchanged
from foxfire.duel.cards import coal as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import ChooseNumber
from foxfire.duel.effects.harm import Damage, DamageFoes, Prevent, Wound
from foxfire.duel.effects.pools import RollDie
from foxfire.duel.effects.subjects import (
    A_UNIT,
    ANY_HOST,
    UNIT_OR_PHOENIXBORN,
    its_status,
    itself,
    target,
    that_many,
)
from foxfire.duel.effects.tokens import AddStatus, ExtraSideActions, SpendStatus
from foxfire.duel.model.abilities import RUNS_OUT, Selector, activated, on_play, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position


def _can_be_slashed(position: Position, act: Act, piece: Piece) -> bool:
    enemy = 1 - act.seat
    return piece.card.is_unit or (piece == position.phoenixborn(enemy) and not position.units(enemy))


COAL = AshesCard(
    "Coal Roarkwin",
    "phoenixborn",
    activated(
        "side, discard",
        "1 damage to a target unit or, if your opponent has no unit, to their Phoenixborn.",
        Damage(target, 1),
        targets=(Selector("a unit (or an enemy Phoenixborn that has none)", _can_be_slashed),),
        name="Slash",
    ),
    life=15,
    battlefield=6,
    spellboard=5,
    reborn="changed",
)

IRON_RHINO = AshesCard("Iron Rhino", "conjuration", attack=5, life=4, limit=5, reborn="changed")

ANCHORNAUT = AshesCard(
    "Anchornaut",
    "ally",
    activated(
        "exhaust",
        "In your turn, and for no action: 1 damage to a target unit.",
        Damage(target, 1),
        targets=(A_UNIT,),
        name="Throw 1",
    ),
    price="main, basic",
    attack=0,
    life=1,
    recover=1,
    reborn="changed",
    rulings="It may throw after both actions and between the steps of an attack, but not while anything is resolving.",
)

CHANT_OF_REVENGE = AshesCard(
    "Chant of Revenge",
    "ready spell",
    triggered(
        when.MY_UNIT_IS_DESTROYED,
        "When one of your units is destroyed, you may deal 1 damage to a target unit or Phoenixborn.",
        Damage(target, 1),
        targets=(UNIT_OR_PHOENIXBORN,),
        price="exhaust",
    ),
    price="main, ceremonial class",
    reborn="changed",
    rulings="It works at the end of the round too, and then stays exhausted through the next.",
)

EXPAND_ENERGY = AshesCard(
    "Expand Energy",
    "ready spell",
    activated("main, exhaust", "Roll one of your exhausted dice into your active pool.", RollDie()),
    price="main, ceremonial power",
    reborn="changed",
)

HAMMER_KNIGHT = AshesCard(
    "Hammer Knight",
    "ally",
    triggered(
        when.IT_HITS,
        "When it deals attack or counter damage, you may put 1 wound on a target unit.",
        Wound(target, 1),
        targets=(A_UNIT,),
        name="Aftershock 1",
        optional=True,
    ),
    price="main, ceremonial power, natural class, basic",
    attack=4,
    life=3,
    recover=1,
    reborn="changed",
    rulings="Aftershock comes before the damage is received. A Knight that dies in a battle still has it, unless the "
    "other side hit first with Battle Advantage (sources differ: see ASH-NESTED-BATTLE).",
    house_note="A counter that is shared out sets off Aftershock for each unit that it hits.",
)

IRON_WORKER = AshesCard(
    "Iron Worker",
    "ally",
    triggered(
        when.IT_ENTERS,
        "It gets a status token when it comes into play.",
        AddStatus(itself),
        name="Resourceful 1",
        inexhaustible=True,
    ),
    triggered(
        when.THE_TURNS_BEGIN,
        "It gets another as each Player Turns phase begins.",
        AddStatus(itself),
        name="Resourceful 1",
        inexhaustible=True,
    ),
    activated(
        "",
        "In your turn, spend its status tokens: each buys one more side action in that turn.",
        ChooseNumber("status tokens to spend", 1, its_status, SpendStatus(ExtraSideActions(that_many))),
        name="Overtime",
        needs_status=True,
        inexhaustible=True,
    ),
    price="main, 2 basic",
    attack=2,
    life=2,
    recover=1,
    reborn="changed",
)

ONE_HUNDRED_BLADES = unchanged(shared.ONE_HUNDRED_BLADES, unique_to=COAL)

PROTECT = AshesCard(
    "Protect",
    "ready spell",
    on_play("It comes into play with 3 status tokens.", AddStatus(itself, 3), inexhaustible=True),
    RUNS_OUT,
    triggered(
        when.MY_UNIT_WOULD_RECEIVE_DAMAGE,
        "When one of your units is about to receive damage, you may spend these tokens to prevent 1 each.",
        ChooseNumber("status tokens to spend", 1, its_status, SpendStatus(Prevent(that_many))),
        optional=True,
    ),
    price="main, ceremonial class, natural class",
    reborn="absent",
)

SPIKED_ARMOR = AshesCard(
    "Spiked Armor",
    "alteration",
    triggered(
        when.IT_IS_HIT_BY_A_UNIT,
        "When its unit is dealt attack or counter damage, 2 damage to each unit attacking or countering it.",
        DamageFoes(2),
        name="Spiked Skin 2",
        granted=True,
        inexhaustible=True,
    ),
    price="main, natural class, basic",
    life=2,
    hosts=ANY_HOST,
    reborn="absent",
    errata=True,
    rulings="Redirected damage sets it off, but the unit that dealt it is attacking something else, and is not hit. "
    "Two on one unit are one hit of 4. As first printed, the 2 damage came at the same moment as the hit.",
    house_note="A unit stops attacking when its own fight is over.",
)


STRENGTHEN = unchanged(shared.STRENGTHEN)

SUMMON_IRON_RHINO = unchanged(shared.summon_iron_rhino(IRON_RHINO))

DECK = ReadyMade(
    "The Iron Men",
    COAL,
    dice={"ceremonial": 5, "natural": 5},
    first_five=(ANCHORNAUT, EXPAND_ENERGY, HAMMER_KNIGHT, IRON_WORKER, SUMMON_IRON_RHINO),
    others=(CHANT_OF_REVENGE, ONE_HUNDRED_BLADES, PROTECT, SPIKED_ARMOR, STRENGTHEN),
)
