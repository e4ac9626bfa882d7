"""One learner at one exercise: an attempt takes intents, such as "hint" or "play 9B", and gives the scene to draw."""

from typing import Any

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.drills import since
from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises import Exercise, Verdict
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.exercises.choices import Choose, named
from foxfire.teaching.exercises.lines import LONGEST_LINE, Play
from foxfire.teaching.exercises.stories import seen_by
from foxfire.teaching.exercises.typed import NothingAsked, Sentences, Typed
from foxfire.teaching.fields import Fields
from foxfire.teaching.table import pictures, scenes


class Attempt:
    """The first try is kept apart from later ones, and the solution shows only after it."""

    def __init__(self, exercise: Exercise, progress: object = None) -> None:
        fields = Fields(progress or {}, "an attempt")
        self.exercise = exercise
        self.first: list[Any] = fields.entries("first", LONGEST_LINE)
        self.again: list[Any] | None = None if fields.get("again") is None else fields.entries("again", LONGEST_LINE)
        self.hinted = fields.flag("hinted")
        self.revealed = fields.flag("revealed")
        self.ran: Verdict | None = None
        """The verdict on the code that was last checked, if the exercise is one to write."""

    @property
    def progress(self) -> Json:
        """What it takes to make this attempt again, as JSON."""
        return {"first": self.first, "again": self.again, "hinted": self.hinted, "revealed": self.revealed}

    @property
    def steps(self) -> list[Any]:
        """Those of the present try."""
        return self.first if self.again is None else self.again

    @property
    def verdict(self) -> Verdict | None:
        """On the present try, once it is whole."""
        return self.exercise.judge(self.steps) if isinstance(self.exercise, Markable) else self.ran

    @property
    def is_tried(self) -> bool:
        """Whether the first try is over."""
        exercise = self.exercise
        return (exercise.judge(self.first) if isinstance(exercise, Markable) else self.ran) is not None

    def answer(self, steps: list[Any]) -> None:
        """Make these the steps of the present try, or of a new one if that is over. Sentences have no tries."""
        if isinstance(self.exercise, Markable):
            self.exercise.judge(steps)
        if self.is_tried and not isinstance(self.exercise, Sentences | NothingAsked):
            self.again = steps
        else:
            self.first = steps

    def act(self, intent: object) -> None:
        """Do what a front end asks. What has stopped making sense, such as half of a double click, is ignored."""
        fields = Fields(intent, "an intent")
        match fields.get("do"):
            case "choose" if isinstance(self.exercise, Choose):
                if self.verdict is None:
                    self.answer(sorted(fields.entries("picked", LONGEST_LINE), key=str))
            case "play" if isinstance(self.exercise, Play):
                if self.verdict is None:
                    self._play(self.exercise, fields.text("move"))
            case "type" if isinstance(self.exercise, Typed):
                if self.verdict is None or not self.exercise.points:
                    self.answer([fields.text("text", longest=self.exercise.longest)])
            case "hint":
                self.hinted = True
            case "solution":
                self.revealed = self.is_tried
            case "retry":
                if self.is_tried:
                    self.again, self.revealed = [], False
            case unknown:
                raise FoxfireError(f"This exercise cannot do {quoted(unknown)}.")

    def scene(self, eyebrow: str = "Exercise") -> Json:
        """All there is to draw. The right answer is not in it until it has been found or asked for."""
        exercise, verdict = self.exercise, self.verdict
        is_open = self.revealed or (bool(verdict) and isinstance(exercise, Markable))
        scene: Json = blank_scene(eyebrow, exercise.question, verdict, exercise.rule_set) | {
            "hint": exercise.hint if self.hinted else "",
            "can": {
                "hint": bool(exercise.hint) and not self.hinted and not is_open,
                "solution": self.is_tried and not is_open,
                "retry": verdict is not None and not verdict and isinstance(exercise, Markable),
            },
        }
        if exercise.story:
            scene["story"] = exercise.story.scene(is_open and not isinstance(exercise, Sentences))
        if isinstance(exercise, Typed):
            return scene | _typed_scene(exercise, self.steps, self.revealed)
        if isinstance(exercise, Choose):
            return scene | _choice_scene(exercise, self.steps, is_open)
        if isinstance(exercise, Play):
            if verdict is not None:
                scene["verdict"]["remark"] = exercise.remark(self.steps)
            return scene | _play_scene(exercise, self.steps, self.revealed)
        solution = {"text": "One way to write it:", "code": exercise.solution}
        return scene | {
            "position": None,
            "note": "In an assignment, your teacher is told if you open the solution."
            if scene["can"]["solution"]
            else "",
            "solution": solution if is_open else None,
        }

    def _play(self, exercise: Play, text: str) -> None:
        state = exercise.replay(self.steps).state
        move = state.read_move(text)
        if exercise.setting.strict or state.why_not(move) is None:
            self.answer([*self.steps, str(move)])


def blank_scene(eyebrow: str, question: str, verdict: Verdict | None = None, game: AnyGame | None = None) -> Json:
    """The scene of a question and a verdict, with nothing to press."""
    scene: Json = {"kind": "exercise", "eyebrow": eyebrow, "question": question, "note": "", "hint": "", "can": {}}
    scene |= {"position": None, "choices": [], "several": False, "rulings": [], "solution": None, "verdict": None}
    if verdict is not None:
        replies = scenes.rulings(verdict.replies, verdict.state.rule_set if verdict.state else game)
        scene["verdict"] = {"right": verdict.right, "text": verdict.text, "replies": replies}
        scene["position"] = verdict.state and pictures.picture(verdict.state)
    return scene


def _choice_scene(exercise: Choose, picked: list[Any], is_open: bool) -> Json:
    asked = exercise.asked
    shown = asked.state.view(asked.seat) if asked.state else exercise.cards
    choices = [
        {"label": label, "picked": place in picked, "right": is_right if is_open or place in picked else None}
        for place, (label, is_right, _) in enumerate(asked.choices)
    ]
    right = named(choice for choice in asked.choices if choice.is_right)
    return {
        "position": pictures.picture(shown) if shown else None,
        "choices": choices,
        "several": asked.several,
        "solution": {"text": f"The answer: {right.removesuffix('.')}.", "code": ""} if is_open else None,
        "rulings": scenes.rulings(asked.because if is_open else (), exercise.rule_set),
    }


def _typed_scene(exercise: Typed, steps: list[Any], revealed: bool) -> Json:
    scene: Json = {"position": exercise.state and pictures.picture(exercise.state.view(exercise.seat))}
    if not isinstance(exercise, NothingAsked):
        scene["typing"] = {"kind": exercise.kind, "text": exercise.in_words(steps), "longest": exercise.longest}
    if not exercise.points:
        return scene | {"verdict": None}
    return scene | {"solution": {"text": f"The answer: {exercise.solution}.", "code": ""} if revealed else None}


def _play_scene(exercise: Play, steps: list[Any], revealed: bool) -> Json:
    setting = exercise.setting
    state, rulings, verdict = exercise.replay(exercise.solution if revealed else steps)
    game, seat = state.rule_set, None if setting.open_hands else setting.state.to_act
    view = state.view(seat)
    controls = []
    if verdict is None:
        mover = state.view(state.to_act)
        shortcuts = [shortcut.name for shortcut in game.shortcuts(mover)]
        controls = [control for control in scenes.controls(state, mover) if control["move"] not in shortcuts]
        if setting.strict:
            controls = [control | {"refusal": None, "warning": ""} for control in controls]
    position: Json = scenes.position(view) | {"controls": controls, "prompt": game.prompt(view) if controls else ""}
    if not setting.both and setting.state.to_act is not None:
        position["players"][setting.state.to_act]["role"] = "you"
    rulings = since(setting.state, state) if revealed else rulings
    return {
        "position": position,
        "rulings": scenes.rulings(seen_by(seat, rulings), game),
        "solution": {"text": f"The answer: {'. '.join(exercise.solution_labels())}.", "code": ""} if revealed else None,
    }
