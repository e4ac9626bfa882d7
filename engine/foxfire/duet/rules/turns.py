"""The order of play: what is asked next, what is allowed, and what a move sets going.

Every card has a `power`, which is asked at each point what it does there. `power.py` lists those hooks.
"""

from foxfire.core.rules import GAME_STEP, RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules import combining, distance, ending, following, rounds
from foxfire.duet.rules.dealing import DUET_LEAD
from foxfire.duet.rules.moves import COVER, RESIGN, distance_of, move_by
from foxfire.duet.rules.path import end_of, fall_off, stop_on
from foxfire.duet.rules.play import Play
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.sources import SUMMARY
from foxfire.tricks.moves import DEAL, CardMove, not_held, unanswered
from foxfire.tricks.power import distinct
from foxfire.tricks.trick import Trick, log_winner

RULES = RuleBook("A trick")
_rule = RULES.topic("A trick")

DUET_ORDER = _rule(
    "DUET-ORDER",
    "The leader plays, and any Foxes or Gift are settled. The partner plays, and again they are settled. The decree "
    "that now lies there decides the trick. Its winner makes any Musician or Gazelle choice and moves the tracker, "
    "which collects a gem or leaves the path.",
    "community",
    "one source",
    source=SUMMARY,
)

_WAITING_FOR = {
    "card": "{0} has to play a card now.",
    "move": "{0} took the trick, and first has to choose the tracker's move.",
    "cover": "The round is over, and the team has to choose an end for the forest to cover.",
    "deal": "The round is over, and {0} has to deal the next one.",
}
"""The game's own questions. Any other is put by the power of the card just played."""


def legal_moves(position: Position, seat: int) -> tuple[Move, ...]:
    """What `seat`, who is to act, may do."""
    hand, trick = position.hands[seat], position.trick
    match position.asks:
        case "card" if trick:
            return trick[0].power.answers(hand, trick[0])
        case "card":
            return (*hand, RESIGN) if ending.may_resign(position) else hand
        case "move":
            return tuple(map(move_by, distance.distances(trick[0], trick[1], seat)))
        case "cover":
            return tuple(COVER[end] for end in rounds.coverable(position.path))
        case "deal":
            return (DEAL,)
    if position.question:
        return position.question.moves
    return trick[-1].power.choices(position, seat)


def refusal(position: Position, seat: int, move: Move) -> Ruling:
    """Why an illegal move is illegal."""
    match position.asks:
        case "card" if isinstance(move, DuetCard):
            if move not in position.hands[seat]:
                return not_held(seat, move)
            led = position.trick[0]
            if led.power.is_home_made and led.power.has_hook("answers"):
                return led.power.refuse_by_name(seat, led, led.power.answers(position.hands[seat], led))
            return move.power.refuse_answer(position, seat, move)
        case "card" if move == RESIGN:
            return ending.refuse_resigning(position)
        case "move" if move.startswith("move"):
            return distance.refusal(position.trick[0], position.trick[1], seat, distance_of(move))
        case "cover" if move in COVER:
            return rounds.refuse_cover(position.path, COVER.index(move))
        case asks if asks in _WAITING_FOR:
            return ruling(GAME_STEP, _WAITING_FOR[asks], NAMES[seat])
    if position.question:
        return unanswered(seat, position.trick[-1], position.question)
    if isinstance(move, CardMove) and move.verb == position.asks:
        return not_held(seat, move.card)
    power = position.trick[-1].power
    return power.refuse_choice(position, move) or ruling(GAME_STEP, power.waiting_for[position.asks], NAMES[seat])


def apply(before: Position, seat: int, move: Move, step: Step) -> Position:
    """The position after a legal move."""
    position = before.copy()
    position.asks = "card"  # unless the move leads to another question
    match before.asks:
        case "card" if isinstance(move, DuetCard):
            _play_card(position, seat, move, step)
            _carry_on(position, step)
        case "card":
            ending.resign(position, step)
        case "move":
            _move_tracker(position, seat, distance_of(move), step)
        case "cover":
            rounds.cover(position, COVER.index(move), step)
        case "deal":
            return rounds.deal_next(position, step)
        case _:
            card = position.trick[-1]
            card.power.when_chosen(Play(position, card, seat, step), before.choice_made(move))
            _carry_on(position, step)
    return position


def _play_card(position: Position, seat: int, card: DuetCard, step: Step) -> None:
    if position.trick:
        position.trick[0].power.log_answer(position, seat, card, step)
    else:
        following.log_lead(seat, card, step)
    position.play_card(seat, card)
    if card.power.acts_when_played:
        card.power.when_played(Play(position, card, seat, step))
    if position.asks != "card":
        template = "The {0} is the {1}: that power is settled before the trick goes on."
        step.log(DUET_ORDER, template, card, card.character)


def _carry_on(position: Position, step: Step) -> None:
    """Once no power has a question open, the partner answers or the trick is judged."""
    if position.asks != "card":
        return
    position.question = None
    if not position.path.gems_left:  # a home-made power has collected the last
        ending.win(position, step)
    elif len(position.trick) == 1:
        position.ask(1 - position.leader, "card")
    else:
        _judge(position, step)


def _judge(position: Position, step: Step) -> None:
    """Find the trick's winner, who moves the tracker at once unless there is a choice."""
    led, answer = position.trick
    winner = distance.winner_of(position.leader, led, answer, position.decree.suit)
    won, lost = (led, answer) if winner == position.leader else (answer, led)
    log_winner(step, distance.DUET_WINNER, winner, won, lost, position.decree)
    distance.log_paws(led, answer, step)
    if combining.both_steer(led, answer):
        combining.log_choice(led, answer, winner, step)
    else:
        for power in distinct(led.power, answer.power):
            power.log_choice(led, answer, winner, step)
    options = distance.distances(led, answer, winner)
    if len(options) > 1:
        position.ask(winner, "move")
    else:
        _move_tracker(position, winner, options[0], step)


def _move_tracker(position: Position, winner: int, spaces: int, step: Step) -> None:
    led, answer = position.trick
    distance.log_move(led, answer, winner, spaces, step)
    position.taken = (*position.taken, Trick(position.leader, (led, answer), winner, position.decree.suit))
    position.trick = ()
    position.leader = position.to_act = winner
    path = position.path
    if path.tracker + spaces in path.open:
        position.path = stop_on(path, path.tracker + spaces, step)
    elif path.stock:
        position.path = fall_off(path, end_of(spaces), step)
    else:
        ending.lose_the_way(position, end_of(spaces), step)
        return

    for card in (led, answer):
        if card.power.acts_after_trick and position.path.gems_left:
            trick = position.taken[-1]
            card.power.after_trick(Play(position, card, trick.seat_of(card), step, trick))
    if not position.path.gems_left:
        ending.win(position, step)
    elif not position.hands[0]:
        rounds.end_round(position, step)
    else:
        rounds.note_first_trick(position, step)
        step.log(DUET_LEAD, "{0} took the trick, and leads the next.", NAMES[winner])
