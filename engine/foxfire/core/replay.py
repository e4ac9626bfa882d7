"""Going back over a game: every state that it passed through, and its moves tried on another start."""

from collections.abc import Iterable
from itertools import pairwise

from foxfire.core.errors import NotationError
from foxfire.core.game import AnyGame
from foxfire.core.history import History
from foxfire.core.hooks.forms import Sheet
from foxfire.core.labels import label_of
from foxfire.core.state import AnyState
from foxfire.core.step import Step, Written


def states_of(state: AnyState) -> list[AnyState]:
    """The start, then the state after each move, with the luck that the game really had."""
    first, *rest = state.history.links()
    start = first.start
    states = [type(state)._begin(start.kind, start.seed, start.options, _luck(first), start.rule_set)]
    for link in rest:
        states.append(states[-1]._after(str(link.move), _luck(link)))
    return states


def in_slow_motion(game: AnyGame, state: AnyState, since: int) -> list[AnyState]:
    """For each ruling of the log from `since` on, the game as it stood just after it, even in the middle of a move.

    These states are only to be looked at.
    """
    states = states_of(state)
    logged = len(states[0].log)
    snapshots = [states[0]] * (logged - since)
    for before, after in pairwise(states):
        if logged + len(after.history.rulings) > since:
            snapshots += _snapshots(game, before, after)[max(since - logged, 0) :]
        logged += len(after.history.rulings)
    return snapshots


def _snapshots(game: AnyGame, before: AnyState, after: AnyState) -> list[AnyState]:
    past, link = before.history, after.history
    step = Step(past.start.seed, past.events, _luck(link))
    snapshots: list[AnyState] = []

    def keep(position: object) -> None:
        snapshot = type(after)(position, History(past.start, past, link.seat, link.move, step.rulings, step.luck))
        snapshots.extend([snapshot] * (len(step.rulings) - len(snapshots)))

    if game.unfold and link.move:
        game.unfold(before._position, link.move, step, keep)
    return snapshots + [after] * (len(link.rulings) - len(snapshots))


def play_again(sheet: Sheet, start: AnyState, moves: Iterable[str]) -> None:
    """Put `start` on the sheet, after as many of `moves` as it allows."""
    sheet.state = start
    for move in moves:
        try:
            refusal = sheet.state.why_not(move)
        except NotationError:  # it names something that is no longer there
            sheet.notes.append(f"The earlier moves were made again as far as “{move}”, which no longer fits.")
            return
        if refusal:
            label = label_of(sheet.state.view(sheet.state.to_act), sheet.state.read_move(move))
            sheet.notes.append(f"The earlier moves were made again as far as “{label}”. {refusal.text}")
            return
        sheet.state = sheet.state.play(move)


def _luck(link: History) -> list[Written]:
    return [Written(0, luck.label, luck.result) for luck in link.luck]
