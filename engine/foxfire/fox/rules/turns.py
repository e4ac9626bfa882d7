"""The order of play: what is asked next, what is allowed, and what a move sets going.

Every card has a `power`, which is asked at each point what it does there. `power.py` lists those hooks.
"""

from foxfire.core.rules import GAME_OVER, GAME_STEP, RuleBook
from foxfire.core.rulings import Outcome, Ruling, ruling
from foxfire.core.seats import NAMES, with_seat
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules import dealing, following, scoring, winner
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Position
from foxfire.tricks.cards import without
from foxfire.tricks.moves import CHOOSE, DEAL, KEEP, CardMove, Notation, not_held, unanswered
from foxfire.tricks.trick import Trick

RULES = RuleBook("A trick")
_rule = RULES.topic("A trick")

FOX_NEXT_LEAD = _rule("FOX-NEXT-LEAD", "The winner of a trick leads the next one, unless a Swan lost it.", "rulebook")
FOX_ORDER = _rule(
    "FOX-ORDER",
    "The leader plays, and finishes any Fox or Woodcutter. The follower does the same. Then the trick is judged, by "
    "the decree as it now lies; its winner scores any Treasures; and the next leader is settled.",
    "rulebook",
)

NOTATION = Notation(("swap", "discard"), (KEEP, DEAL), examples=("9B", "swap 4K", "keep", "discard 4K", "deal"))


def legal_moves(position: Position) -> tuple[Move, ...]:
    """What the seat to act may do."""
    seat = position.to_act
    assert seat is not None
    if position.asks == "deal":
        return (DEAL,)
    if position.question:
        return position.question.moves
    if position.asks != "card":
        return position.trick[-1].power.choices(position, seat)
    if not position.trick:
        return position.hands[seat]
    return following.allowed(position.hands[seat], position.trick[0], position.decree.suit)


def refusal(position: Position, seat: int, move: Move) -> Ruling:
    """Why an illegal move is illegal."""
    if position.asks == "deal":
        return ruling(GAME_STEP, "The round is over, and {0} has to deal the next one.", NAMES[seat])
    if position.question:
        return unanswered(seat, position.trick[-1], position.question)
    if position.asks != "card":
        if isinstance(move, CardMove) and move.verb == position.asks:
            return not_held(seat, move.card)
        return ruling(GAME_STEP, position.trick[-1].power.waiting_for, NAMES[seat])
    if not isinstance(move, FoxCard):
        return ruling(GAME_STEP, "{0} has to play a card now.", NAMES[seat])
    if move not in position.hands[seat]:
        return not_held(seat, move)
    return following.refusal(position, seat, move)


def apply(before: Position, move: Move, step: Step) -> Position:
    """The position after a legal move."""
    if before.asks == "deal":
        return dealing.deal_next(before.match, step)
    position, seat = before.copy(), before.to_act
    assert seat is not None
    position.ask(1 - seat, "card")  # unless a power or the end of the trick says otherwise
    if isinstance(move, FoxCard):
        _play_card(position, seat, move, step)
    else:
        card = position.trick[-1]
        card.power.when_chosen(Play(position, card, seat, step), before.choice_made(move))
        if position.asks != CHOOSE:
            position.question = None
    if position.asks == "card" and len(position.trick) == 2:
        _finish_trick(position, step)
    return position


def _play_card(position: Position, seat: int, card: FoxCard, step: Step) -> None:
    if not position.trick:
        following.log_lead(seat, card, step)
    elif position.trick[0].character:
        position.trick[0].power.log_answer(position, seat, card, step)
    else:
        following.log_answer(position, seat, card, step)
    position.set_hand(seat, without(position.hands[seat], card))
    position.trick = (*position.trick, card)
    if card.power.waiting_for and position.hands[seat]:
        template = f"The {{0}} is {card.power.article} {{1}}, which acts now, before the trick goes on."
        step.log(FOX_ORDER, template, card, card.character)
    if card.power.acts_when_played:
        card.power.when_played(Play(position, card, seat, step))


def _finish_trick(position: Position, step: Step) -> None:
    trick = winner.judge(position, step)
    position.trick = ()
    position.taken = (*position.taken, trick)
    position.tricks = with_seat(position.tricks, trick.winner, position.tricks[trick.winner] + 1)
    plays = []
    for card in trick.cards:
        if card.power.acts_after_trick:
            plays.append(Play(position, card, trick.seat_of(card), step, trick))
            card.power.after_trick(plays[-1])
    out_of_cards = not position.hands[0]
    ends_round = out_of_cards and not position.match.is_fragment
    position.leader = position.to_act = _next_leader(trick, plays, ends_round, step)
    if ends_round:
        scoring.score_round(position, step)
    elif out_of_cards:
        position.end(Outcome((), GAME_OVER, "Those were all the cards in this example."))


def _next_leader(trick: Trick[FoxCard], plays: list[Play], ends_round: bool, step: Step) -> int:
    """Who leads after this trick: the winner, unless a power says otherwise."""
    for play in plays:
        power, told = play.card.power, len(step.rulings)
        leader = power.next_leader(play)
        if leader is not None:
            if len(step.rulings) == told and not ends_round:  # The power has not said so itself.
                step.log(power.main_rule, "Because of the {0}, {1} leads next.", power.name, NAMES[leader])
            return leader
    if not ends_round:
        step.log(FOX_NEXT_LEAD, "As the winner, {0} leads next.", NAMES[trick.winner])
    return trick.winner
