"""A student's slip. The page holds it as JSON, and passes it with each call."""

from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises import losses
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.feedback import slips
from foxfire.teaching.feedback.slip_scenes import shown


def open_link(link: str) -> object:
    return slips.data_in(link)


def show(slip: object, is_paper: bool = False) -> Json:
    return shown(slips.read(slip), is_paper)


def costliest(slip: object, bot: int, looked_at: int = losses.FIRST_LOOK) -> Json:
    """The costliest decisions in the first so many of a bot's losses."""
    scene = losses.costliest(slips.read(slip).bots[bot].losses, looked_at)
    return {"kind": "losses", "games": [], **scene}


def try_again(slip: object, mistake: int, progress: object = None, intent: object = None) -> Json:
    """A question that was missed, after an intent."""
    attempt = Attempt(slips.read(slip).mistakes[mistake].exercise, progress)
    if intent is not None:
        attempt.act(intent)
    return {"scene": attempt.scene("Once more"), "progress": attempt.progress}
