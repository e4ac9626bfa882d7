"""The kinds of question that a step may ask. Each is made as one of the exercises that a lesson can use too."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.core.words import listed
from foxfire.teaching import exercises
from foxfire.teaching.exercises.asking import moves_to_end_trick, pick_event
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.exercises.choices import MOST_CHOICES
from foxfire.teaching.exercises.lines import MOST_LINES, Play, Setting
from foxfire.teaching.exercises.numbers import LONGEST_NUMBER
from foxfire.teaching.exercises.typed import NothingAsked
from foxfire.teaching.fields import as_number
from foxfire.teaching.studies.steps import LONGEST_WORDS, Step

LONGEST_QUESTION = 500


class Recipe(NamedTuple):
    """A call of one of `foxfire.teaching.exercises`' makers. A study makes the call, and a notebook spells it out."""

    maker: str
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    fields: Json
    """The question's part of the step's standard form."""
    moves_after: int = 0
    """How many of the game's later moves it tells of."""


class FindTheMove(Play):
    """With open hands, a wrong try is shown how it goes wrong, if the solver can tell."""

    def remark(self, steps: Sequence[Any]) -> str:
        from foxfire.teaching.studies.rivals import shortfall

        return shortfall(self.setting.state, steps[0], self.lines[0][0]) if self.setting.open_hands else ""


class Asked(NamedTuple):
    """A step with its question. One that asks nothing has no `recipe`."""

    step: Step
    recipe: Recipe | None
    exercise: Markable
    explanation: str
    spec: Json
    """The step in the one standard form that a link holds."""


def read_step(data: object) -> Asked:
    """The step that a dict describes. Fields that its kind of question does not use are passed over."""
    step = Step(data)
    kind = step.fields.text("ask", "")
    if not kind:
        reading = NothingAsked("", step.state, step.seat)
        reading.story = step.story()
        return Asked(step, None, reading, "", step.spec(0))
    if kind not in KINDS:
        raise FoxfireError(f"There is no kind of question {quoted(kind)}. Choose {listed(KINDS, 'or')}.")
    question = step.fields.text("question", "", LONGEST_QUESTION).strip()
    explanation = step.fields.text("explanation", "", LONGEST_WORDS).strip()
    recipe = KINDS[kind](step, question)
    exercise: Markable = getattr(exercises, recipe.maker)(*recipe.arguments, **recipe.keywords)
    if isinstance(exercise, Play):
        exercise = FindTheMove(exercise.question, exercise.setting, exercise.lines, rule=exercise.rule)
    exercise.story = step.story(explanation)
    optional = {"question": question, "explanation": explanation, "rule": exercise.rule}
    spec = step.spec(recipe.moves_after) | {"ask": kind} | recipe.fields
    return Asked(step, recipe, exercise, explanation, spec | {key: text for key, text in optional.items() if text})


def _winner(step: Step, question: str) -> Recipe:
    count = moves_to_end_trick(step.onward)
    keywords = {"question": question, "seat": step.seat}
    return Recipe("who_takes", (step.state, step.next_moves(count)), keywords, {}, count)


def _allowed(step: Step, question: str) -> Recipe:
    _show_mover(step)
    return Recipe("allowed", (step.state,), {"question": question, "open_hands": step.seat is None}, {})


def _next(step: Step, question: str) -> Recipe:
    event = pick_event(step.onward, step.seat, step.fields.get("event"))
    keywords = {"event": event.number, "question": question, "seat": step.seat}
    arguments = step.state, step.next_moves(event.moves)
    return Recipe("what_next", arguments, keywords, {"event": event.number}, event.moves)


def _move(step: Step, question: str) -> Recipe:
    mover = _show_mover(step)
    if not has_choice(step.state):
        raise FoxfireError(f"{NAMES[mover]} has no choice to make here. Go to another move.")
    moves = list(dict.fromkeys(str(step.state.read_move(move)) for move in step.fields.texts("moves", MOST_LINES)))
    if not moves:
        raise FoxfireError("Tick the move that the students are to find.")
    arguments = question or f"Find {NAMES[mover]}'s best move.", step.state, moves
    return Recipe("move", arguments, {"open_hands": step.seat is None, "rule": _rule(step)}, {"moves": moves})


def _choice(step: Step, question: str) -> Recipe:
    written = [option.strip() for option in step.fields.texts("options", MOST_CHOICES)]
    places = step.fields.entries("right", MOST_CHOICES)
    ticked = {written[as_number(place, "The place of a right option", 0, len(written) - 1)] for place in places}
    options = list(filter(None, written))
    right = [option for option in options if option in ticked]
    _need(question)
    if len(options) < 2 or len(set(options)) < len(options):
        raise FoxfireError("Write two or more options, all different.")
    if not right:
        raise FoxfireError("Tick the right option.")
    fields = {"options": options, "right": list(map(options.index, right))}
    return Recipe("choose", (question, options, right[0] if len(right) == 1 else right), _shown(step), fields)


def _number(step: Step, question: str) -> Recipe:
    number = step.fields.text("number", "", LONGEST_NUMBER).strip()
    _need(question)
    if not number:
        raise FoxfireError("Write the right number.")
    return Recipe("number", (question, number), _shown(step), {"number": number})


def _sentences(step: Step, question: str) -> Recipe:
    _need(question)
    return Recipe("sentences", (question,), {"position": step.state, "seat": step.seat}, {})


def has_choice(state: AnyState) -> bool:
    """Whether a table would ask for a move here, and not make it for the player."""
    return Setting(state).asks_learner(state)


def _need(question: str) -> None:
    if not question:
        raise FoxfireError("Write your question.")


def _rule(step: Step) -> str:
    rule = step.fields.text("rule", "")
    return rule and step.state.rule_set.rule(rule).id


def _shown(step: Step) -> dict[str, Any]:
    return {"position": step.state, "seat": step.seat, "rule": _rule(step)}


def _show_mover(step: Step) -> int:
    """A question about a player's moves shows that player's cards, whichever seat was asked for."""
    if step.state.to_act is None:
        raise FoxfireError("The game is over here, so there is no move to ask about. Go back a move.")
    step.seat = None if step.seat is None else step.state.to_act
    return step.state.to_act


KINDS: dict[str, Callable[[Step, str], Recipe]] = {
    "winner": _winner,
    "allowed": _allowed,
    "next": _next,
    "move": _move,
    "choice": _choice,
    "number": _number,
    "sentences": _sentences,
}
