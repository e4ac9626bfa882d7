"""Going back over a game: every state that it passed through, and its moves tried on another start."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from foxfire.core.game import AnyGame
from foxfire.core.history import History
from foxfire.core.hooks.forms import Sheet
from foxfire.core.labels import label_of
from foxfire.core.state import AnyState
from foxfire.core.step import Step, Written
from foxfire.core.words import counted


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


def say_how_far_back(sheet: Sheet, old: Sequence[AnyState]) -> None:
    """Tell a person that the form is about the first of these states, while the table shows the last."""
    if len(old) > 1:
        text = f"This form shows the position before {_last_moves(old)}. After a change, play is repeated from there."
        sheet.remark("how far back", text)


def play_again(
    sheet: Sheet, old: Sequence[AnyState], start: AnyState, adapt: Callable[[Any, Any, str], str | None]
) -> None:
    """Put `start` on the sheet, after as many as it allows of the moves that led through `old`, and say so.

    `adapt` is given the old state, the new one and the old move. It gives the new move, or None if there is none.
    """
    state, made, obstacle, is_adapted = start, 0, None, False
    for before, after in pairwise(old):
        move = adapt(before, state, str(after.history.move))
        if obstacle := _obstacle(before, state, move):
            break
        is_adapted |= move != after.history.move
        state, made = state.play(str(move)), made + 1
    sheet.state = state
    if made:
        which = f"{made} of {_last_moves(old)}" if obstacle else _last_moves(old)
        swapped = ", with each new card in the old one's place" if is_adapted else ""
        guess = f"The table has repeated {which}{swapped}. That is a guess: to play otherwise, use Undo."
        sheet.notes.append(f"{guess} {obstacle}" if obstacle else guess)
    elif obstacle:
        sheet.notes.append(f"The table could not repeat {_last_moves(old)}. {obstacle}")


def _obstacle(old: AnyState, new: AnyState, move: str | None) -> str | None:
    if move is None:
        return "The next one needs a card that is no longer there."
    if new.is_over:
        return "The game now ends sooner."
    if new.to_act != old.to_act:
        return "The other player now has to act first."
    refusal = new.why_not(move)
    return refusal and f"“{label_of(new.view(new.to_act), new.read_move(move))}” no longer fits. {refusal.text}"


def _last_moves(old: Sequence[AnyState]) -> str:
    return "the last move" if len(old) == 2 else f"the last {counted(len(old) - 1, 'move')}"


def _luck(link: History) -> list[Written]:
    return [Written(0, luck.label, luck.result) for luck in link.luck]
