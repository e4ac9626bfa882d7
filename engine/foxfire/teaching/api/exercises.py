"""Exercises and drills. The page keeps the `progress` of each, and passes it back with the next intent."""

from collections.abc import Sequence

from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises import from_spec
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.exercises.drills import Run, drills_of


def act_on_exercise(spec: object, progress: object = None, intent: object = None) -> Json:
    """An exercise after an intent."""
    attempt = Attempt(from_spec(spec), progress)
    if intent is not None:
        attempt.act(intent)
    return {"scene": attempt.scene(), "progress": attempt.progress}


def act_on_drills(
    game: str, drill: str = "", progress: object = None, intent: object = None, rules: Sequence[str] = ()
) -> Json:
    """A run of drills after an intent, with the drills that its game offers."""
    run = Run(game, drill, rules=rules) if progress is None else Run.resumed(game, drill, progress, rules=rules)
    if intent is not None:
        run.act(intent)
    offered = [{"name": offer.name, "title": offer.title} for offer in drills_of(run.game)]
    return {"scene": run.scene(), "progress": run.progress, "drills": offered}
