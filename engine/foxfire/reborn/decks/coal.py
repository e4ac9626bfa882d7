"""The Iron Men: Coal Roarkwin's deck."""

from foxfire.duel.cards import coal as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Both, Choose, ChooseNumber
from foxfire.duel.effects.harm import Damage, Prevent
from foxfire.duel.effects.subjects import A_PHOENIXBORN, A_UNIT, chosen, its_status, itself, opponent, target, that_many
from foxfire.duel.effects.tokens import AddStatus
from foxfire.duel.effects.zones import Draw
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Need, Selector, activated, on_play, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.reborn import book
from foxfire.reborn.cards import RebornCard, unchanged
from foxfire.reborn.effects.subjects import MY_UNEXHAUSTED_UNIT, UNIT_BUT_THE_CHOSEN, chosen_attack
from foxfire.reborn.effects.units import RemoveStatus, WoundOrExhaust
from foxfire.reborn.keywords import ALERT, CONCEALED, GIGANTIC


def _can_be_slashed(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit or (piece.card.kind == "phoenixborn" and not position.units(piece.seat))


def _enemy_is_all_concealed(position: Position, act: Act) -> bool:
    """Then Slash can be aimed at that player, and find no target."""
    enemies = position.units(1 - act.seat)
    return bool(enemies) and all(values.has(position, unit, CONCEALED) for unit in enemies)


COAL = RebornCard(
    "Coal Roarkwin",
    "phoenixborn",
    activated(
        "side, discard",
        "1 damage to a target unit, or to the target Phoenixborn of a player who has no unit.",
        Damage(target, 1),
        targets=(
            Selector("a unit (or a Phoenixborn that has none)", _can_be_slashed, optional_if=_enemy_is_all_concealed),
        ),
        name="Slash",
    ),
    life=15,
    battlefield=6,
    spellboard=4,
    rulings="It can be used in every turn. A lone Concealed unit keeps it from both that unit and its Phoenixborn.",
)

IRON_RHINO = RebornCard(
    "Iron Rhino",
    "conjuration",
    GIGANTIC,
    triggered(
        when.ITS_ATTACK_DESTROYED_A_UNIT,
        "After its attack destroys an enemy unit, 2 damage to the enemy Phoenixborn.",
        Damage(opponent, 2),
        name="Overkill 2",
    ),
    attack=7,
    life=4,
    limit=1,
    rulings="Overkill is always 2, whatever the excess, and is not attack damage.",
)


def _is_another_unit(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and piece not in itself(position, act)


ANCHORNAUT = RebornCard(
    "Anchornaut",
    "ally",
    triggered(
        when.IT_ENTERS,
        "When it comes into play, you may deal 1 damage to another target unit.",
        Damage(target, 1),
        targets=(Selector("another unit", _is_another_unit),),
        name="Throw 1",
        optional=True,
    ),
    price="main, basic",
    attack=0,
    life=1,
    recover=1,
)


def _has_status(position: Position, act: Act) -> bool:
    return its_status(position, act) > 0


CHANT_OF_REVENGE = RebornCard(
    "Chant of Revenge",
    "ready spell",
    triggered(
        when.MY_ALLY_WAS_DESTROYED_WHILE_IT_HAS_NO_STATUS,
        "After one of your allies is destroyed, this gets a status token if it has none.",
        AddStatus(itself),
    ),
    activated(
        "side, exhaust",
        "Spend a status token from it: 1 damage to a target Phoenixborn.",
        RemoveStatus(itself),
        Damage(target, 1),
        targets=(A_PHOENIXBORN,),
        needs=Need(_has_status, book.IDLE.id, "{0} has no status token to spend."),
    ),
    price="side, ceremonial class",
    rulings="Conjurations do not charge it, and it gains nothing while exhausted. Each copy has its own token.",
)

CLOSE_COMBAT = RebornCard(
    "Close Combat",
    "action spell",
    on_play(
        "Choose one of your unexhausted units. It deals its attack as damage to another target unit, and then gets a "
        "wound or an exhaustion token.",
        Choose(MY_UNEXHAUSTED_UNIT, Both(Damage(target, chosen_attack), WoundOrExhaust(chosen))),
        targets=(UNIT_BUT_THE_CHOSEN,),
    ),
    price="main, natural power",
    first_edition="new",
    rulings="It is not an attack. Your unit gets its token even with no target, but not after Golden Veil.",
    house_note="You choose the token, and the target may be your own.",
)


def _all_of_it(position: Position, act: Act) -> int:
    return act.trigger.amount


def _is_the_attacker(position: Position, act: Act, piece: Piece) -> bool:
    return act.event is not None and piece.id in act.event.cause.units


COVER = RebornCard(
    "Cover",
    "reaction spell",
    on_play(
        "Play it when your guarding Phoenixborn is dealt attack damage: prevent all of it, and deal 1 damage to the "
        "target attacker.",
        Prevent(_all_of_it),
        Damage(target, 1),
        targets=(Selector("the attacker", _is_the_attacker),),
        when=when.I_AM_HIT_WHILE_GUARDING,
    ),
    price="natural power",
    first_edition="new",
    rulings="It never answers an attack on the Phoenixborn. The guard for the round is still spent.",
    house_note="Against a Concealed attacker, it prevents the damage and deals none.",
)


def _cards_short_of_two(position: Position, act: Act) -> int:
    return max(0, 2 - len(position.players[act.seat].hand))


EXPAND_ENERGY = RebornCard(
    "Expand Energy",
    "action spell",
    on_play("Draw until you hold two cards.", Draw(_cards_short_of_two)),
    price="main, basic",
    rulings="It has left your hand by the time that you count.",
)

HAMMER_KNIGHT = RebornCard(
    "Hammer Knight",
    "ally",
    triggered(
        when.ITS_ATTACK_DESTROYED_A_UNIT,
        "After its attack destroys an enemy unit, you may deal 1 damage to a target unit.",
        Damage(target, 1),
        targets=(A_UNIT,),
        name="Aftershock 1",
        optional=True,
    ),
    ALERT,
    price="main, ceremonial power, natural class, basic",
    attack=3,
    life=4,
    recover=2,
    rulings="A counter never sets off Aftershock. A Knight that dies in the same battle still has it.",
)

IRON_WORKER = RebornCard(
    "Iron Worker",
    "ally",
    triggered(
        when.THE_HANDS_ARE_REFILLED,
        "After you refill your hand in the Prepare phase, you may draw up to 2 more cards.",
        ChooseNumber("more cards to draw", 0, 2, Draw(that_many)),
        name="Overtime 2",
        optional=True,
        inexhaustible=True,
    ),
    price="main, 2 basic",
    attack=2,
    life=2,
    recover=1,
    rulings="Each Worker counts, and missing these cards causes no fatigue.",
)

ONE_HUNDRED_BLADES = unchanged(
    shared.ONE_HUNDRED_BLADES,
    unique_to=COAL,
    rulings="The enemy units are listed only once the first damage is settled.",
)

STRENGTHEN = unchanged(shared.STRENGTHEN)

SUMMON_IRON_RHINO = unchanged(shared.summon_iron_rhino(IRON_RHINO))

DECK = ReadyMade(
    "The Iron Men",
    COAL,
    dice={"ceremonial": 5, "natural": 5},
    first_five=(ANCHORNAUT, CHANT_OF_REVENGE, HAMMER_KNIGHT, IRON_WORKER, STRENGTHEN),
    others=(CLOSE_COMBAT, COVER, EXPAND_ENERGY, ONE_HUNDRED_BLADES, SUMMON_IRON_RHINO),
)
