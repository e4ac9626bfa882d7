"""The loop that runs the game: take the next task, ask its question if it has one, and carry it out."""

from collections.abc import Callable

from foxfire.core.errors import FoxfireError
from foxfire.core.rules import GAME_STEP
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import Move
from foxfire.duel.flow.tasks import KINDS
from foxfire.duel.model.position import Position
from foxfire.duel.notation import moves

MOST_TASKS = 5_000
"""In one move. The cards in the box, and those of any variant, need far fewer."""


def advance(position: Position, watch: Callable[[Position], None] | None = None) -> Position:
    """Carry out tasks until one needs a decision, or the game is over. `watch` is shown the position between tasks."""
    tasks = 0
    while position.outcome is None:
        tasks += 1
        if tasks > MOST_TASKS:
            raise FoxfireError(f"These cards set each other off without end: one move took {MOST_TASKS:,} steps.")
        if watch:
            watch(position)
        task = position.stack[0]
        position.asked = task.ask(position)
        if position.asked:
            return position
        position.stack = position.stack[1:]
        task.run(position, None)
    position.asked = position.attack = None
    position.stack = position.hits = position.windows = ()
    return position


def answer(position: Position, move: Move, watch: Callable[[Position], None] | None = None) -> Position:
    """Give the waiting task a legal move, and play on."""
    assert position.asked
    task, position.stack = position.stack[0], position.stack[1:]
    task.run(position, position.asked.options[move])
    return advance(position, watch)


def refusal(position: Position, move: Move) -> Ruling:
    """Why a move is not among the answers."""
    assert position.asked
    question = position.asked.question
    form, names = moves.parts(position.card_set, move)
    doing, *forms = KINDS[question.kind]
    if form not in forms:
        return ruling(GAME_STEP, "That is not what is asked now: {0} is to {1}.", NAMES[question.seat], doing)
    specific = position.stack[0].refuse(position, form, names)
    found = specific or ruling(question.rule, "That is not one of the choices. {0}", question.why)
    return found._replace(rule=position.cited(found.rule))
