"""Drills: rules questions that a game makes up from a seed, each answered by playing it through the engine."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from foxfire.core.chance import Chance
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState


class Choice(NamedTuple):
    """One answer on offer. `reply` is for a learner who gets it wrong: who picks it wrongly, or wrongly leaves it."""

    label: str
    is_right: bool
    reply: Ruling | None = None


class Question(NamedTuple):
    """A question about `state`, as `seat` sees it (None is open hands). `because` explains the right answer."""

    text: str
    state: AnyState | None
    choices: tuple[Choice, ...]
    because: tuple[Ruling, ...]
    several: bool = False
    """Whether the learner picks every right choice, however many there are."""
    seat: int | None = None


class Drill(NamedTuple):
    """One kind of question. `ask(chance, rule)` makes one that turns on `rule`, which is any of `rules`.

    Marks depend on what `ask` returns for a seed, so that never changes. A new drill, or a better one under a new
    name, joins with the next `generator` number.
    """

    name: str
    title: str
    rules: tuple[str, ...]
    ask: Callable[[Chance, str], Question]
    generator: int = 1


def since(before: AnyState, after: AnyState) -> tuple[Ruling, ...]:
    """The rulings that led from one state to a later one."""
    return after.history.log().since(len(before.history.log()))


def citing(rulings: Iterable[Ruling], *rules: str) -> Ruling:
    """The last ruling under the first of these rules that has any."""
    latest = {ruling.rule: ruling for ruling in rulings}
    return next(latest[rule] for rule in rules if rule in latest)
