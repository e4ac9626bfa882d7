"""The study page. It keeps the draft and a student's progress, and passes back what each call needs."""

from foxfire.core import registry
from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.fields import as_text
from foxfire.teaching.links import LinkError
from foxfire.teaching.links import from_link as game_in
from foxfire.teaching.studies import drafts, paper, rivals
from foxfire.teaching.studies.notebook import notebook_of
from foxfire.teaching.studies.questions import read_step
from foxfire.teaching.studies.steps import Step
from foxfire.teaching.studies.study import from_file, from_link, from_spec


def new_step(link: str = "", game: str = "") -> Json:
    """A step at the end of the game in a link, or else at the start of a fresh game."""
    state = game_in(link) if link else registry.game(game).new_game()
    return drafts.with_game({}, state.record())


def edit(step: Json, ask: str | None = None, at: int | None = None, record: str | None = None) -> Json:
    """A step after any one of these changes, and what the editor shows of it."""
    if ask is not None:
        step = drafts.asking(step, ask)
    elif at is not None:
        step = drafts.moved_to(step, at)
    elif record is not None:
        step = drafts.with_game(step, record)
    return {"step": step, "shown": drafts.describe(step)}


def advise(step: object) -> Json:
    """Whether some other move is as good as the one to find."""
    read = Step(step)
    is_warning, text = rivals.advice(read.state, read_step(step).spec["moves"], read.seat is None)
    return {"is_warning": is_warning, "text": text}


def make(spec: object) -> Json:
    """A draft's link and file. The link is None if the study is too long for one."""
    study = from_spec(spec)
    try:
        link = study.link
    except LinkError:
        link = None
    return {"link": link, "file": study.text()}


def open_link(link: str) -> Json:
    """The study in a link."""
    return from_link(link).spec


def open_file(text: str) -> Json:
    """The study in a file."""
    return from_file(text).spec


def act(step: object, eyebrow: str, progress: object = None, intent: object = None) -> Json:
    """One step as a student has it, after an intent. `result` is that of the first try."""
    exercise = read_step(step).exercise
    attempt = Attempt(exercise, progress)
    if intent is not None:
        attempt.act(intent)
    scene = attempt.scene(as_text(eyebrow, "The eyebrow"))
    first_try = {"result": exercise.result(attempt.first), "answer": exercise.in_words(attempt.first)}
    return {"scene": scene, "progress": attempt.progress, **first_try}


def worksheet(spec: object) -> list[Json]:
    """A study's steps for paper, with their key."""
    return paper.tasks_of(from_spec(spec))


def notebook(spec: object) -> str:
    """A study as a lesson notebook."""
    return notebook_of(from_spec(spec))
