"""The order of play: what is asked next, what is allowed, and what a move sets going."""

from foxfire.core.rules import GAME_OVER, GAME_STEP
from foxfire.core.rulings import Outcome, Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.fox.cards import FOX, MOVES, WOODCUTTER, FoxCard
from foxfire.fox.rules import dealing, exchanges, following, rewards, scoring, witch
from foxfire.fox.rules.book import RULES
from foxfire.fox.rules.position import Layout
from foxfire.tricks.moves import DEAL, KEEP, CardMove, not_held

FOX_ORDER = RULES.add(
    "A trick",
    "FOX-ORDER",
    "The leader plays, and finishes any Fox or Woodcutter. The follower does the same. Then the trick is judged, by "
    "the decree as it now lies; its winner scores any Treasures; and the next leader is settled.",
    "rulebook",
)

_WAITING_FOR = {
    "card": "{0} has to play a card now.",
    "swap": "{0} has played a Fox, and first has to swap a card for the decree or keep the decree as it is.",
    "discard": "{0} has played a Woodcutter, and first has to discard a card.",
    "deal": "The round is over, and {0} has to deal the next one.",
}


def legal_moves(at: Layout) -> tuple[Move, ...]:
    """What the seat to act may do."""
    assert at.to_act is not None
    hand = at.hands[at.to_act]
    if at.asks == "card":
        return following.answers(hand, at.trick[0]) if at.trick else hand
    if at.asks == "swap":
        return (*MOVES.each("swap", hand), KEEP)
    if at.asks == "discard":
        return MOVES.each("discard", hand)
    return (DEAL,)


def refusal(at: Layout, seat: int, move: Move) -> Ruling:
    """Why an illegal move is illegal."""
    if isinstance(move, CardMove) and move.verb == at.asks:
        return not_held(seat, move.card)
    if isinstance(move, FoxCard) and at.asks == "card":
        if move not in at.hands[seat]:
            return not_held(seat, move)
        return following.refusal(seat, at.hands[seat], at.trick[0], move, at.decree.suit)
    return ruling(GAME_STEP, _WAITING_FOR[at.asks], NAMES[seat])


def apply(at: Layout, move: Move, step: Step) -> Layout:
    """Carry out a legal move."""
    seat = at.to_act
    assert seat is not None
    if isinstance(move, FoxCard):
        return _play_card(at, seat, move, step)
    if isinstance(move, CardMove):
        exchange = exchanges.swap if move.verb == "swap" else exchanges.discard
        return _carry_on(exchange(at, seat, move.card, step), step)
    if move == KEEP:
        return _carry_on(exchanges.keep(at, seat, step), step)
    return dealing.deal_next(at.match, step)


def _play_card(at: Layout, seat: int, card: FoxCard, step: Step) -> Layout:
    hand = at.hands[seat]
    if at.trick:
        following.log_answer(seat, hand, at.trick[0], card, step)
    else:
        following.log_lead(seat, card, step)
    at = at.with_card_played(seat, card)
    if card.rank in (FOX, WOODCUTTER):
        if len(hand) > 1:
            step.log(FOX_ORDER, "The {0} is a {1}, which acts now, before the trick goes on.", card, card.character)
        at = (exchanges.start_fox if card.rank == FOX else exchanges.start_woodcutter)(at, seat, step)
    if at.asks == "card" and len(at.trick) == 2:
        return _finish_trick(at, step)
    return at


def _carry_on(at: Layout, step: Step) -> Layout:
    """A Fox or Woodcutter is done: the follower plays, or the trick is judged."""
    return _finish_trick(at, step) if len(at.trick) == 2 else at._replace(asks="card", to_act=1 - at.leader)


def _finish_trick(at: Layout, step: Step) -> Layout:
    trick = witch.judge(at.leader, at.trick[0], at.trick[1], at.decree, step)
    match = rewards.collect_treasures(at.match, trick, step)
    out_of_cards = not at.hands[0]
    leader = rewards.next_leader(trick, out_of_cards and not match.is_fragment, step)
    at = at.with_trick_taken(trick, match, leader)
    if not out_of_cards:
        return at
    if not match.is_fragment:
        return scoring.score_round(at, step)
    outcome = Outcome((), GAME_OVER, "Those were all the cards in this example.")
    return at._replace(match=match._replace(outcome=outcome), asks="nothing", to_act=None)
