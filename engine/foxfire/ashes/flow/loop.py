"""The loop that runs the game: take the next task, ask its question if it has one, and carry it out."""

from collections.abc import Callable

from foxfire.ashes.flow import timing
from foxfire.ashes.flow.tasks import KINDS
from foxfire.ashes.flow.windows import Window
from foxfire.ashes.model.position import Layout
from foxfire.ashes.notation import moves
from foxfire.core.rules import GAME_STEP
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import Move


def advance(at: Layout, watch: Callable[[Layout], None] | None = None) -> Layout:
    """Carry out tasks until one needs a decision, or the game is over. `watch` is shown the layout between tasks."""
    while at.outcome is None:
        if watch:
            watch(at)
        task = at.stack[0]
        at.asked = task.ask(at)
        if at.asked:
            return at
        at.stack = at.stack[1:]
        if isinstance(task, Window):
            timing.open_window(at, task)
        else:
            task.run(at, None)
    at.asked, at.stack, at.hits, at.windows, at.attack = None, (), (), (), None
    return at


def answer(at: Layout, move: Move, watch: Callable[[Layout], None] | None = None) -> Layout:
    """Give the waiting task a legal move, and play on."""
    assert at.asked
    task, at.stack = at.stack[0], at.stack[1:]
    task.run(at, at.asked.options[move])
    return advance(at, watch)


def refusal(at: Layout, move: Move) -> Ruling:
    """Why a move is not among the answers."""
    assert at.asked
    question = at.asked.question
    form, names = moves.parts(at.card_set, move)
    doing, *forms = KINDS[question.kind]
    if form not in forms:
        return ruling(GAME_STEP, "That is not what is asked now: {0} is to {1}.", NAMES[question.seat], doing)
    specific = at.stack[0].refuse(at, form, names)
    return specific or ruling(question.rule, "That is not one of the choices. {0}", question.why)
