"""Exercises and drills, as notebook widgets."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

import traitlets

from foxfire.core.display import Illustration
from foxfire.core.hooks.table import Json
from foxfire.teaching import exercises
from foxfire.teaching.exercises import Verdict
from foxfire.teaching.exercises.attempts import Attempt, blank_scene
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.exercises.code import LONGEST_VERDICT, BotGames, Written
from foxfire.teaching.exercises.drills import Run
from foxfire.teaching.exercises.losses import costliest, game_line, losses_in
from foxfire_widgets.base import LiveWidget, SceneWidget, picture_data
from foxfire_widgets.progress import with_progress
from foxfire_widgets.sources import is_like, sources_of

P = ParamSpec("P")


class _PlainText(str):
    """Text that a notebook shows as it is, without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _as_widget(make: Callable[P, exercises.Exercise]) -> Callable[P, "Exercise"]:
    """Turn a function that makes an exercise into one that makes its widget."""

    @wraps(make)
    def maker(*arguments: P.args, **keywords: P.kwargs) -> "Exercise":
        return Exercise(make(*arguments, **keywords))

    return maker


class Exercise(LiveWidget):
    """A task with a check, a hint and a solution. Make one with `Exercise.choose` or one of the other makers.

    `right` says whether the latest answer was right, or is None before any, and can be observed. `games` holds the
    finished games of the bot that was last checked.
    """

    choose = staticmethod(_as_widget(exercises.choose))
    predict = staticmethod(_as_widget(exercises.predict))
    move = staticmethod(_as_widget(exercises.move))
    goal = staticmethod(_as_widget(exercises.goal))
    who_takes = staticmethod(_as_widget(exercises.who_takes))
    allowed = staticmethod(_as_widget(exercises.allowed))
    what_next = staticmethod(_as_widget(exercises.what_next))
    number = staticmethod(_as_widget(exercises.number))
    sentences = staticmethod(_as_widget(exercises.sentences))
    function = staticmethod(_as_widget(exercises.function))
    bot = staticmethod(_as_widget(exercises.bot))

    right = traitlets.Bool(None, allow_none=True)

    def __init__(self, exercise: exercises.Exercise, **traits: Any) -> None:
        self.exercise = exercise
        self.attempt = Attempt(exercise)
        self.games: tuple[Any, ...] = ()
        super().__init__(self._scene(), **traits)

    @property
    def spec(self) -> Json:
        """The exercise as JSON, for a plain page or an assignment."""
        return self.exercise.spec

    def check(self, answer: Any) -> Verdict:
        """The verdict on a choice, a move, a list of moves, a function or a bot. It is true if the answer is right."""
        exercise = self.exercise
        if isinstance(exercise, BotGames):
            verdict, self.games = exercise.play(answer, with_progress(exercise.deals.seeds, "Playing"))
        else:
            verdict = exercise.check(answer)
        if isinstance(exercise, Markable):
            self.attempt.revealed = False
            self.attempt.answer(exercise.steps(answer))
        else:
            self.attempt.ran = verdict
            self._hand_over(answer, verdict)
        self._update()
        return verdict

    def hint(self) -> str:
        """A push in the right direction."""
        self._act({"do": "hint"})
        return _PlainText(self.exercise.hint or "This exercise has no hint.")

    def solution(self) -> Any:
        """A right answer, which `check` accepts. For a function or a bot it is the text of one."""
        self._act({"do": "solution"})
        if isinstance(self.exercise, Markable):
            return self.exercise.solution
        self._report_solution()
        return _PlainText(self.exercise.solution)

    def _scene(self) -> Json:
        return self.attempt.scene()

    def _hand_over(self, answer: object, verdict: Verdict) -> None:
        """Tell the notebook's page of a check. It hears this whether or not the widget is on the screen."""
        sources = sources_of(answer, self.spec["name"])
        check = {
            "name": self.spec["name"],
            **sources._asdict(),
            "games": [list(map(str, state.moves)) for state in self.games],
            "check": "passed" if verdict else "failed",
            "verdict": "".join(char if char.isprintable() else " " for char in verdict.text[:LONGEST_VERDICT]),
            "is_like_solution": is_like(sources, self.exercise.solution),
        }
        self.send({"written": check})

    def _report_solution(self) -> None:
        self.send({"written": {"name": self.spec["name"], "saw_solution": True}})

    def _act(self, intent: object) -> None:
        self.attempt.act(intent)
        if self.attempt.revealed and isinstance(self.exercise, Written):
            self._report_solution()
        self._update()

    def _update(self) -> None:
        self._show(self._scene())
        verdict = self.attempt.verdict
        self.right = None if verdict is None else verdict.right


class Drills(LiveWidget):
    """Endless questions on a game's rules, which come back to those that you get wrong.

    `drill` is the name of one kind of question, such as "winner". `run` has the tally and the rules to ask again.
    """

    def __init__(self, game: str, drill: str | None = None, seed: int | None = None, **traits: Any) -> None:
        self.run = Run(game, drill, seed)
        super().__init__(self._scene(), **traits)

    def _scene(self) -> Json:
        return self.run.scene() | {"game": self.run.game.name}

    def _act(self, intent: object) -> None:
        self.run.act(intent)
        self._show(self._scene())


def illustrate_verdict(verdict: Verdict) -> Illustration:
    """How a notebook pictures a verdict. The coach looks at a bot's losses only now, since that takes a while."""
    if lost := losses_in(verdict.games):
        scene = {"kind": "losses", "verdict": verdict.text, "games": list(map(game_line, lost))}
        return picture_data(SceneWidget(scene | costliest(lost)))
    return picture_data(SceneWidget(blank_scene("", "", verdict)))
