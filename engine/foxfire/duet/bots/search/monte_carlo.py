"""Judging moves without seeing the partner's hand: guess it many times, and try every move on each guess."""

from collections.abc import Iterator

from foxfire.core.budget import Budget, read_work
from foxfire.core.chance import Chance, pick_seed
from foxfire.core.errors import FoxfireError
from foxfire.core.words import Move
from foxfire.duet.bots.search.board_states import BoardState
from foxfire.duet.bots.search.determinization import partner_hands, unseen_cards
from foxfire.duet.bots.search.position import Position, from_view
from foxfire.duet.bots.search.rollouts import quick_move, rollout
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.moves import COVER
from foxfire.duet.view import DuetView
from foxfire.tricks.masks import mask_of
from foxfire.tricks.rule_sets import check_box_powers

USUAL_WORK = 10_000
"""A step is about what it takes to play out one trick."""

AHEAD = 3
"""The tricks that a rollout plays before the board is judged."""
TO_THE_END = 5
"""With so few tricks left, it plays out the round."""
OPEN_ENDING = 3
"""With so few, and both hands face up, there is nothing to guess, and every line is tried."""
_MOST_GUESSES = (0, 60, 300, 600)
"""By the tricks left: the few hands that fit a short ending have all come up by then."""
_SOONER = 1e-4
"""Of two sure wins the quicker is better, since it scores more."""


def _trials(view: DuetView, moves: list[int], budget: Budget, chance: Chance) -> Iterator[list[float]]:
    """For one guess after another, the chance of winning after each of `moves`, which the caller may thin out."""
    public, unseen = from_view(view), mask_of(unseen_cards(view))
    seat, board = public.to_act, public.board
    mine, stop = public.hands[seat], 0 if board.left <= TO_THE_END else board.left - AHEAD
    gives_second = view.asks == "give" and view.gift is None and (seat == view.leader) == (len(view.trick) == 2)
    if all(hand is not None for hand in view.hands) and board.left <= OPEN_ENDING:
        yield [_best_chance(public.play(move), board.left) for move in moves]
        return
    for guesses, hand in enumerate(partner_hands(view, chance), 1):
        theirs, spots = mask_of(hand), len(board.known)
        at, out = public._replace(hands=(theirs, mine) if seat else (mine, theirs)), unseen & ~theirs
        if gives_second:
            at = at._replace(gift=quick_move(at._replace(to_act=1 - seat), out))
        chances = [_chance(rollout(at.play(move), out, stop), board.left) for move in moves]
        budget.spend(1 + len(moves) * (board.left - stop) + len(board.known) - spots)
        yield chances
        if budget.is_spent or (board.left < len(_MOST_GUESSES) and guesses >= _MOST_GUESSES[board.left]):
            return


def _chance(end: Position, began: int) -> float:
    board = end.board
    return board.chance(end.hands) if board.gems else 1 - _SOONER * (began - board.left - 1)


def _best_chance(at: Position, began: int) -> float:
    return _chance(at, began) if at.board.is_over else max(_best_chance(at.play(move), began) for move in at.moves())


def _between_rounds(view: DuetView) -> dict[Move, float]:
    paths = {move: view.path.covered(COVER.index(move)) if move in COVER else view.path for move in view.legal_moves()}
    return {move: BoardState(path, view.round + 1, HAND_SIZE).chance() for move, path in paths.items()}


def best_move(view: DuetView, budget: Budget, chance: Chance) -> Move:
    """The move with the best chance of winning the game. As the budget runs down, the worst moves drop out."""
    check_box_powers(view.decree)
    if view.asks in ("cover", "deal"):
        chances = _between_rounds(view)
        return max(chances, key=chances.__getitem__)
    at = from_view(view)
    moves = _moves(view)
    totals = dict.fromkeys(moves, 0.0)
    for trial in _trials(view, moves, budget, chance):
        for move, value in zip(moves, trial, strict=True):
            totals[move] += value
        while len(moves) > max(2, len(totals) * (1.25 - 1.5 * budget.used)):
            moves.remove(min(moves, key=totals.__getitem__))
    return at.notation(max(moves, key=totals.__getitem__))


def _moves(view: DuetView) -> list[int]:
    """The legal moves as numbers. The Foxes may choose a partner whose hand is hidden."""
    if view.asks == "ask":
        return [seat for seat, size in enumerate(view.hand_sizes) if size]
    return list(from_view(view).moves())


def estimate(view: DuetView, seed: int | None = 0, *, work: int | None = None) -> dict[Move, float]:
    """For each legal move but `resign`, the team's chance of winning the game, from 0 to 1. Only the view is used."""
    if not isinstance(view, DuetView):
        raise FoxfireError("An estimate needs a Duet view, so that it cannot peek: pass state.view(state.to_act).")
    check_box_powers(view.decree)
    budget, chance = Budget(read_work(work, USUAL_WORK)), Chance(pick_seed(seed))
    if view.asks in ("cover", "deal") or not view.legal_moves():
        return _between_rounds(view)
    at, moves = from_view(view), _moves(view)
    trials = list(_trials(view, moves, budget, chance))
    return {at.notation(move): sum(chances) / len(trials) for move, *chances in zip(moves, *trials, strict=True)}
