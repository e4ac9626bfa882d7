"""What the expert discards in the Prepare phase: all that the casual player would, and the cards that clog its hand."""

from foxfire.core.words import Move
from foxfire.duel.bots import heuristics, turns
from foxfire.duel.bots.worth import CARD
from foxfire.duel.dice import match, showing
from foxfire.duel.effects import triggers
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE, Position, minus
from foxfire.duel.notation.moves import DONE, move

MOST_REACTIONS = 2
"""How many are worth holding, when only one can be played in a turn."""

_ABOUT_MY_UNITS = (
    triggers.MY_UNIT_IS_DESTROYED,
    triggers.MY_UNIT_WAS_DESTROYED,
    triggers.I_AM_DEALT_DAMAGE_WITH_A_UNIT,
    triggers.I_AM_HIT_WHILE_GUARDING,
    triggers.MY_UNIT_IS_TARGETED_BY_THE_ENEMY,
    triggers.I_WOULD_BE_DEALT_DAMAGE_WITH_A_UNIT,
)


def next_discard(position: Position) -> Move:
    """One more card to discard, or `done`."""
    assert position.asked
    seat, usual = position.asked.question.seat, heuristics.usual_move(position)
    if usual != DONE or position.round == 1 or not can_replace_a_card(position, seat):
        return usual
    held, kept = _held(position, seat), turns.hand_values(position, seat)
    reactions = [card for card in held if card.kind == "reaction spell"]
    spare = [card for card in reactions if what_it_lacks(position, seat, card)]
    if not spare and len(reactions) > MOST_REACTIONS:
        spare = sorted(reactions, key=lambda card: (-reactions.count(card), -len(card.cost.dice)))
    if not spare and len(held) >= HAND_SIZE:  # Nothing would be drawn: a card that gains nothing makes room.
        spare = [card for card in held if kept[card] <= CARD]
    return move("discard", spare[0]) if spare else DONE


def can_replace_a_card(position: Position, seat: int) -> bool:
    """Whether the draw pile could still fill the hand after one more discard."""
    return len(position.players[seat].pile) > HAND_SIZE - len(_held(position, seat))


def what_it_lacks(position: Position, seat: int, reaction: DuelCard) -> str:
    """What a reaction spell needs and its holder has no prospect of, such as "a unit of yours". Otherwise nothing."""
    player = position.players[seat]
    kinds = (*(die.kind for die in player.dice), *player.exhausted)
    if match(tuple(showing(kind, "power") for kind in kinds), reaction.cost.dice).unpaid:
        return "dice that you do not have"
    cards = (*_held(position, seat), *(piece.card for piece in position.pieces.values() if piece.seat == seat))
    has_units = any(card.is_unit or (card.summons and card.kind == "ready spell") for card in cards)
    return "a unit of yours" if reaction._play.when in _ABOUT_MY_UNITS and not has_units else ""


def _held(position: Position, seat: int) -> tuple[DuelCard, ...]:
    return minus(position.players[seat].hand, *position.players[seat].picked)
