"""A line of play from one edition, tried in the other, which may ask other questions on the way."""

from collections.abc import Sequence

from foxfire.core.errors import EditionError, NotationError
from foxfire.core.labels import label_of
from foxfire.core.rules import GAME_STEP
from foxfire.core.rulings import Ruling, ruling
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


def refusal(state: AnyState, move: str) -> Ruling | None:
    """Why a move that was written for other rules is not legal. It may name a card that these do not have."""
    try:
        return state.why_not(move)
    except NotationError:
        return ruling(GAME_STEP, "These rules have no move “{0}”.", move)


def _fits(state: AnyState, move: str, seat: int | None) -> bool:
    return seat in (state.to_act, None) and refusal(state, move) is None


def _asks_something_else(state: AnyState, move: str, seat: int | None) -> bool:
    why = refusal(state, move)
    return seat != state.to_act or (why is not None and why.rule == GAME_STEP)


def _asked(state: AnyState) -> str:
    return state.rule_set.prompt(state.view(None))


def played_in_other_edition(state: AnyState) -> tuple[AnyState, str]:
    """A position's whole line in the other edition, or else the present position alone, and a note that says which."""
    start, moves = start_and_line(state, ())
    try:
        there = start.in_edition()
    except EditionError:
        if not moves:
            raise
        return state.in_edition(), "The moves that led here were not repeated, since their start is not legal in both."
    line, note = repeated(start, moves, there)
    for move in line:
        if why := refusal(there, move):
            note += f" {why.text}"
        else:
            there = there.play(move)
    return there, note or ("Your moves were played again under these rules." if moves else "")
