"""How a computer player spends a turn: what each action would gain, and which dice it wishes it could turn."""

from typing import NamedTuple

from foxfire.core.words import Move
from foxfire.duel.bots import combat
from foxfire.duel.bots.advice import gain, is_for_attack
from foxfire.duel.bots.worth import CARD, DIE
from foxfire.duel.dice import Die, match
from foxfire.duel.effects.pools import TurnDice
from foxfire.duel.flow import paying
from foxfire.duel.flow.tasks import Options
from foxfire.duel.model import values
from foxfire.duel.model.costs import Cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position, minus

_REACTION = 5
"""What it is worth to keep the dice for a reaction in hand."""
_FIRST = 500
"""The score of what should come before everything else."""


class Wish(NamedTuple):
    """A die that is on too low a face to pay for `act`."""

    die: Die
    act: Act


def cost_of(position: Position, act: Act) -> Cost:
    """The cost with the fewest dice."""
    return min(paying.costs(position, act).values(), key=lambda cost: len(cost.dice))


def profit(position: Position, act: Act) -> int:
    """What an act gains, less the dice and the cards that it takes."""
    cost = cost_of(position, act)
    cards = cost.discard + (act.source is None and act.card is not None)
    return gain(position, act) - DIE * len(cost.dice) - CARD * cards


def in_prospect(position: Position, seat: int) -> list[Act]:
    """The cards that a seat might yet play or use in this round, whatever its dice show."""
    has_room, spells = values.has_room(position, seat), {spell.card for spell in position.spells(seat)}
    acts = [
        Act(seat, card._play, card)
        for card in dict.fromkeys(position.players[seat].hand)
        if (has_room or not card.is_unit)
        and (card.kind != "ready spell" or card in spells or len(spells) < position.phoenixborn(seat).card.spellboard)
    ]
    for piece in position.pieces.values():
        if piece.seat == seat and (ability := piece.card._use) and values.works(position, piece, ability):
            acts.append(Act(seat, ability, piece.card, piece))
    return acts


def wishes(position: Position, seat: int) -> list[Wish]:
    """Share out the active dice among the best plays, and list those that would have to be turned."""
    pool, found = position.players[seat].dice, []
    acts = [act for act in in_prospect(position, seat) if act.ability.cost.dice]
    if len(match(pool, tuple(sorted(_symbols(position, acts), key=lambda symbol: -symbol.rank))).unpaid) == 0:
        return []
    profits = [(_REACTION if act.ability.when else profit(position, act), act) for act in acts]
    spare = len(pool)
    for gained, act in sorted(profits, key=lambda play: -play[0] * 6 // (2 + len(play[1].ability.cost.dice))):
        symbols = cost_of(position, act).dice
        if gained < _REACTION or len(symbols) > spare:
            continue
        spent, unpaid = match(pool, tuple(symbol for symbol in symbols if symbol.kind))
        left, turned = minus(pool, *spent), []
        for symbol in unpaid:
            if die := next((spare_die for spare_die in left if spare_die.kind == symbol.kind), None):
                left = minus(left, die)
                turned.append(Wish(die, act))
        if len(turned) == len(unpaid):
            pool, spare = left, spare - len(symbols)
            found += turned
    return found


def _symbols(position: Position, acts: list[Act]) -> list[Die]:
    return [symbol for act in acts for symbol in cost_of(position, act).dice if symbol.kind]


def scores(position: Position, options: Options) -> dict[Move, int]:
    """Each action of a turn, by how soon it should be taken. Passing and ending the turn score 0."""
    seat, scored = position.turn, dict.fromkeys(options, 0)
    for move, act in options.items():
        if isinstance(act, Act):
            gained = profit(position, act)
            scored[move] = gained * 6 // (2 + len(cost_of(position, act).dice)) if gained > 0 else gained - 1
    _score_attacks(position, scored)
    attacks_next = str(max(scored, key=lambda move: scored[move] * _is_main(options[move]))).startswith("attack")
    turners = {Move("meditate"): 0} if "meditate" in options else {}
    for move, act in options.items():
        if isinstance(act, Act) and scored[move] > 0 and is_for_attack(act):
            scored[move] = _FIRST if attacks_next else -1
        elif isinstance(act, Act) and dice_turned(act):
            turners[move] = dice_turned(act)
    if turners:
        wished = len(wishes(position, seat))
        for move, dice in turners.items():
            is_useful = wished and (dice or can_spare_a_card(position, seat))
            scored[move] = _FIRST // 2 + dice if is_useful else -10 * CARD
    return scored


def dice_turned(act: Act) -> int:
    """How many dice an act turns to other faces, as meditating does."""
    return sum(effect.most for effect in act.ability.effects if isinstance(effect, TurnDice))


def _is_main(option: object) -> bool:
    return option.ability.cost.main if isinstance(option, Act) else option != "meditate"


def _score_attacks(position: Position, scored: dict[Move, int]) -> None:
    if "attack phoenixborn" in scored:
        mine, theirs = combat.unexhausted(position, position.turn), combat.unexhausted(position, 1 - position.turn)
        scored[Move("attack phoenixborn")] = combat.on_phoenixborn(position, mine, theirs).gain or -1
        if "attack unit" in scored:
            scored[Move("attack unit")] = combat.on_unit(position, mine, theirs).gain or -1


def hand_values(position: Position, seat: int) -> dict[str, int]:
    """What each card in hand is worth keeping, as things stand."""
    kinds = {die.kind for die in position.players[seat].dice} | set(position.players[seat].exhausted)
    kept: dict[str, int] = dict.fromkeys(position.players[seat].hand, -CARD)
    for act in in_prospect(position, seat):
        if (
            act.source is None
            and act.card
            and all(symbol.kind in kinds for symbol in act.card.cost.dice if symbol.kind)
        ):
            kept[act.card] = 2 * CARD if act.ability.when else profit(position, act) + CARD
    return kept


def can_spare_a_card(position: Position, seat: int) -> bool:
    """Whether there is a card that a meditation can spare."""
    return len(position.players[seat].pile) > 3 or min(hand_values(position, seat).values(), default=CARD) < CARD
