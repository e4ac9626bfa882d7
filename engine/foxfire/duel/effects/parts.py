"""The effects inside an ability, for code that reads a card or rewrites one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from typing import Any

from foxfire.duel.effects.base import Effect


def fields_of(effect: Any) -> dict[str, Any]:
    """All that an effect was made with, by name."""
    return {field.name: getattr(effect, field.name) for field in fields(effect)}


def every_part(effects: Iterable[Effect]) -> Iterator[Effect]:
    """These effects, each followed by the effects inside it."""
    for effect in effects:
        yield effect
        yield from every_part(part for part in fields_of(effect).values() if isinstance(part, Effect))


def rewritten(effect: Any, changes: Callable[[Effect], dict[str, Any]]) -> Effect:
    """A copy of an effect in which it, and each effect inside it, has the fields that `changes` gives for it."""
    inner = {name: rewritten(part, changes) for name, part in fields_of(effect).items() if isinstance(part, Effect)}
    copy: Effect = replace(effect, **inner | changes(effect))
    return copy
