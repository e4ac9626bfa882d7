"""A line of play from one edition, tried in the other, which may ask other questions on the way."""

from collections.abc import Sequence

from foxfire.core.errors import NotationError
from foxfire.core.labels import label_of
from foxfire.core.rules import GAME_STEP
from foxfire.core.seats import NAMES
from foxfire.core.state import POSITION, AnyState


def start_and_line(state: AnyState, moves: Sequence[str]) -> tuple[AnyState, Sequence[str]]:
    """A position that was set up and then played on is a line too, unless it comes with moves to try."""
    start = state.history.start
    if moves or start.kind != POSITION:
        return state, moves
    return state.rule_set.begin(start.kind, start.seed, start.options), state.moves


def repeated(here: AnyState, moves: Sequence[str], there: AnyState) -> tuple[list[str], str]:
    """The moves to try `there`, and a note if they stop short. The last of them is then the one that is refused.

    A question with only one answer is answered where only that edition asks it, and skipped where only this one does.
    """
    line: list[str] = []
    for number, move in enumerate(moves, 1):
        is_refused = here.why_not(move) is not None
        while len(there.legal_moves()) == 1 and _asks_something_else(there, move, here.to_act):
            line.append(there.legal_moves()[0])
            there = there.play(line[-1])
        if _fits(there, move, here.to_act):
            line.append(move)
            there = there.play(move)
        elif is_refused:  # in both editions, and each gives its own reason
            line.append(move)
        elif len(here.legal_moves()) > 1:
            label = label_of(here.view(here.to_act), here.read_move(move))
            stop = f"The line stops at move {number} of {len(moves)}, “{label}”"
            if there.to_act is None:
                return line, f"{stop}: the game is already over."
            if there.to_act != here.to_act:
                return line, f"{stop}: here {NAMES[there.to_act]} decides first. {_asked(there)}"
            return [*line, move], f"{stop}, which is not legal here."
        here = here if is_refused else here.play(move)
    is_open = line and there.to_act is not None and not there.rule_set.is_settled(there.view(None))
    return line, f"The line ends with a question still open. {_asked(there)}" if is_open else ""


def _fits(state: AnyState, move: str, seat: int | None) -> bool:
    try:
        return seat in (state.to_act, None) and state.why_not(move) is None
    except NotationError:  # it names a card that this edition does not have
        return False


def _asks_something_else(state: AnyState, move: str, seat: int | None) -> bool:
    try:
        refusal = state.why_not(move)
    except NotationError:
        return False
    return seat != state.to_act or (refusal is not None and refusal.rule == GAME_STEP)


def _asked(state: AnyState) -> str:
    return state.rule_set.prompt(state.view(None))
