"""The order of play: what is asked next, what is allowed, and what a move sets going."""

from foxfire.core.rules import GAME_STEP
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES, SEATS, with_seat
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import FOXES, GIFT, DuetCard
from foxfire.duet.rules import distance, ending, exchanges, following, rounds
from foxfire.duet.rules.book import RULES, SUMMARY
from foxfire.duet.rules.dealing import DUET_LEAD
from foxfire.duet.rules.moves import ASK, COVER, MOVES, RESIGN, distance_of, move_by
from foxfire.duet.rules.path import end_of, fall_off, stop_on
from foxfire.duet.rules.position import Layout
from foxfire.tricks.cards import without
from foxfire.tricks.moves import DEAL, KEEP, CardMove, not_held
from foxfire.tricks.trick import Trick, log_winner

DUET_ORDER = RULES.add(
    "A trick",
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
    "ask": "{0} has played the Foxes, and first has to choose who may swap.",
    "swap": "{0} first has to swap a card for the decree, or keep the decree as it is.",
    "give": "A Gift has been played, and {0} first has to choose a card to give.",
    "move": "{0} took the trick, and first has to choose the tracker's move.",
    "cover": "The round is over, and the team has to choose an end for the forest to cover.",
    "deal": "The round is over, and {0} has to deal the next one.",
}


def legal_moves(at: Layout, seat: int) -> tuple[Move, ...]:
    """What `seat`, who is to act, may do."""
    hand = at.hands[seat]
    match at.asks:
        case "card" if at.trick:
            return following.answers(hand, at.trick[0])
        case "card":
            return (*hand, RESIGN) if ending.may_resign(at) else hand
        case "ask":
            return tuple(ASK[each] for each in SEATS if at.hands[each])
        case "swap":
            return (*MOVES.each("swap", hand), KEEP)
        case "give":
            return MOVES.each("give", hand)
        case "move":
            return tuple(map(move_by, distance.distances(at.trick[0], at.trick[1], seat)))
        case "cover":
            return tuple(COVER[end] for end in rounds.coverable(at.path))
    return (DEAL,)


def refusal(at: Layout, seat: int, move: Move) -> Ruling:
    """Why an illegal move is illegal."""
    match at.asks:
        case "card" if isinstance(move, DuetCard):
            if move not in at.hands[seat]:
                return not_held(seat, move)
            return following.refusal(seat, at.hands[seat], at.trick[0], move)
        case "card" if move == RESIGN:
            return ending.refuse_resigning(at)
        case "swap" | "give" if isinstance(move, CardMove) and move.verb == at.asks:
            return not_held(seat, move.card)
        case "ask" if move in ASK:
            return exchanges.empty_handed(ASK.index(move))
        case "move" if move.startswith("move"):
            return distance.refusal(at.trick[0], at.trick[1], seat, distance_of(move))
        case "cover" if move in COVER:
            return rounds.refuse_cover(at.path, COVER.index(move))
    return ruling(GAME_STEP, _WAITING_FOR[at.asks], NAMES[seat])


def apply(at: Layout, seat: int, move: Move, step: Step) -> Layout:
    """Carry out a legal move."""
    if isinstance(move, DuetCard):
        return _play_card(at, seat, move, step)
    if isinstance(move, CardMove):
        if move.verb == "swap":
            return _carry_on(exchanges.swap(at, seat, move.card, step), step)
        if at.gift is None:
            return exchanges.choose_gift(at, seat, move.card, step)
        return _carry_on(exchanges.exchange_gifts(at, with_seat((at.gift, at.gift), seat, move.card), step), step)
    match at.asks:
        case "card":
            return ending.resign(at, step)
        case "ask":
            return exchanges.ask(at, seat, ASK.index(move), step)
        case "swap":
            return _carry_on(exchanges.keep(at, seat, step), step)
        case "move":
            return _move_tracker(at, seat, distance_of(move), step)
        case "cover":
            return rounds.cover(at, COVER.index(move), step)
    return rounds.deal_next(at, step)


def _play_card(at: Layout, seat: int, card: DuetCard, step: Step) -> Layout:
    hand = at.hands[seat]
    if at.trick:
        following.log_answer(seat, hand, at.trick[0], card, step)
    else:
        following.log_lead(seat, card, step)
    at = at._replace(hands=with_seat(at.hands, seat, without(hand, card)), trick=(*at.trick, card))
    if card in at.known[seat]:
        at = at._replace(known=with_seat(at.known, seat, without(at.known[seat], card)))
    if card.rank in (FOXES, GIFT):
        at = (exchanges.start_foxes if card.rank == FOXES else exchanges.start_gift)(at, seat, step)
    if at.asks == "card":
        return _carry_on(at, step)
    step.log(DUET_ORDER, "The {0} is the {1}: that power is settled before the trick goes on.", card, card.character)
    return at


def _carry_on(at: Layout, step: Step) -> Layout:
    """A card and its power are done: the partner answers, or the trick is judged."""
    if len(at.trick) == 1:
        return at._replace(asks="card", to_act=1 - at.leader)
    led, answer = at.trick
    winner = distance.winner_of(at.leader, led, answer, at.decree.suit)
    best, other = (led, answer) if winner == at.leader else (answer, led)
    log_winner(step, distance.DUET_WINNER, winner, best, other, at.decree)
    distance.log_options(led, answer, winner, step)
    options = distance.distances(led, answer, winner)
    if len(options) > 1:
        return at._replace(asks="move", to_act=winner)
    return _move_tracker(at, winner, options[0], step)


def _move_tracker(at: Layout, winner: int, spaces: int, step: Step) -> Layout:
    led, answer = at.trick
    distance.log_move(led, answer, winner, spaces, step)
    taken = (*at.taken, Trick(at.leader, (led, answer), winner, at.decree.suit))
    at = at._replace(trick=(), taken=taken, leader=winner, to_act=winner, asks="card")
    path = at.path
    if path.tracker + spaces in path.open:
        at = at._replace(path=stop_on(path, path.tracker + spaces, step))
    elif path.stock:
        at = at._replace(path=fall_off(path, end_of(spaces), step))
    else:
        return ending.lose_the_way(at, end_of(spaces), step)

    if not at.path.gems_left:
        return ending.win(at, step)
    if not at.hands[0]:
        return rounds.end_round(at, step)
    rounds.note_first_trick(at, step)
    step.log(DUET_LEAD, "{0} took the trick, and leads the next.", NAMES[winner])
    return at
