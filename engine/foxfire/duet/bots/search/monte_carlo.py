"""Judging moves without seeing the partner's hand: guess it many times, and try every move on each guess.

Work is counted in steps, so that a seeded move is the same on every machine. To change what a guess costs is
therefore to change seeded games.
"""

from collections.abc import Iterator, Sequence

from foxfire.core.budget import Budget, read_work
from foxfire.core.chance import Chance, pick_seed
from foxfire.core.errors import FoxfireError
from foxfire.core.words import Move
from foxfire.duet.bots.expert import USUAL_WORK
from foxfire.duet.bots.search.board_states import BoardState
from foxfire.duet.bots.search.certainty import SureWins
from foxfire.duet.bots.search.determinization import partner_hands, unseen_cards
from foxfire.duet.bots.search.position import Position, from_view
from foxfire.duet.bots.search.rollouts import greedy_move, rollout
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.knowledge import has_unseen_gift
from foxfire.duet.rules.moves import COVER
from foxfire.duet.view import DuetView
from foxfire.tricks.elimination import drop_worst
from foxfire.tricks.masks import mask_of
from foxfire.tricks.rule_sets import check_box_powers

_ROLLOUT_DEPTH = 3
"""The tricks that a rollout plays before the board is judged."""
_SHORT_ENDING = 5
"""With so few tricks left, it plays out the round."""
_OPEN_ENDING = 3
"""With so few, and both hands face up, there is nothing to guess, and every line is tried."""
_MOST_GUESSES = {1: 60, 2: 300, 3: 600}
"""By the tricks left: the few hands that fit a short ending have all come up by then."""
_COST_OF_DELAY = 1e-4
"""Taken off a sure win for each trick that it needs, since a quicker win scores more."""


def _trials(view: DuetView, moves: list[int], budget: Budget, chance: Chance) -> Iterator[list[float]]:
    """For one guess after another, the chance of winning after each of `moves`, which the caller may shorten."""
    public, unseen = from_view(view), mask_of(unseen_cards(view))
    seat, board = public.to_act, public.board
    mine = public.hands[seat]
    depth = board.round_tricks if board.round_tricks <= _SHORT_ENDING else _ROLLOUT_DEPTH
    gives_second = has_unseen_gift(view)  # That gift has to be guessed too.
    if all(hand is not None for hand in view.hands) and board.round_tricks <= _OPEN_ENDING:
        yield [_best_win_chance(public.play(move), board.round_tricks) for move in moves]
        return
    for guesses, hand in enumerate(partner_hands(view, chance), 1):
        theirs, boards_before = mask_of(hand), len(board.cache)
        position, undealt = public._replace(hands=(theirs, mine) if seat else (mine, theirs)), unseen & ~theirs
        if gives_second:
            position = position._replace(gift=greedy_move(position._replace(to_act=1 - seat), undealt))
        ends = (rollout(position.play(move), undealt, board.round_tricks - depth) for move in moves)
        chances = [_win_chance(end, board.round_tricks) for end in ends]
        new_boards = len(board.cache) - boards_before
        budget.spend(1 + len(moves) * depth + new_boards)
        yield chances
        if budget.is_spent or guesses == _MOST_GUESSES.get(board.round_tricks):
            return


def _win_chance(end: Position, tricks_at_start: int) -> float:
    """The chance of winning from the end of a line that started with `tricks_at_start` tricks left in the round."""
    board = end.board
    return board.chance(end.hands) if board.gems else 1 - _COST_OF_DELAY * (tricks_at_start - board.round_tricks - 1)


def _best_win_chance(position: Position, tricks_at_start: int) -> float:
    """The same after the best line to the end of the round, found by trying them all."""
    if position.board.is_over:
        return _win_chance(position, tricks_at_start)
    return max(_best_win_chance(position.play(move), tricks_at_start) for move in position.moves())


def _between_rounds(view: DuetView) -> dict[Move, float]:
    paths = {move: view.path.covered(COVER.index(move)) if move in COVER else view.path for move in view.legal_moves()}
    return {move: BoardState(path, view.round + 1, HAND_SIZE).chance() for move, path in paths.items()}


def best_move(view: DuetView, budget: Budget, chance: Chance) -> Move:
    """A sure win, or else the best chance of winning. As the budget runs down, the worst moves drop out."""
    check_box_powers(view.decree)
    if view.asks in ("cover", "deal"):
        chances = _between_rounds(view)
        return max(chances, key=chances.__getitem__)
    position = from_view(view)
    moves = _moves(view)
    totals = dict.fromkeys(moves, 0.0)
    for trial in _trials(view, moves, budget, chance):
        for move, value in zip(moves, trial, strict=True):
            totals[move] += value
        drop_worst(moves, totals, budget)
    likeliest, sure_wins = position.notation(max(moves, key=totals.__getitem__)), SureWins(view)
    by_promise = (position.notation(move) for move in sorted(totals, key=lambda move: -totals[move]))
    return next((move for move in (likeliest, *by_promise) if move in sure_wins), likeliest)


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
    trials = trials_of(view, view.legal_moves(), budget, chance)
    return {move: sum(chances) / len(chances) for move, chances in trials.items()}


def trials_of(view: DuetView, moves: Sequence[Move], budget: Budget, chance: Chance) -> dict[Move, list[float]]:
    """For each of these moves but `resign`, the chance of winning on one guess after another. It is for mid-round."""
    position = from_view(view)
    numbers = [number for number in _moves(view) if position.notation(number) in moves]
    trials = _trials(view, numbers, budget, chance)
    return {position.notation(number): chances for number, *chances in zip(numbers, *trials, strict=True)}
