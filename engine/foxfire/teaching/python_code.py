"""A game as readable Python that makes the same state again.

The code is written from a state, so its record has been checked. Every value in it is a literal, and every name is the
game's own or that of an argument of its set-up. Nothing that came in a link can therefore become code.
"""

import re
import sys
from collections.abc import Callable, Iterable
from inspect import signature
from typing import Any

from foxfire.core import registry
from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.core.state import NEW_GAME, AnyState
from foxfire.teaching.links import check_shareable, from_link

WIDTH = 88
INDENT = "    "


def as_python(state: AnyState) -> str:
    """Code that imports what it needs, and leaves this game in the variable `state`."""
    check_shareable(state)
    start = state.history.start
    imports, name, source = _source(state.rule_set)
    function = "new_game" if start.kind == NEW_GAME else "position"
    begin = getattr(source, function)
    arguments = {key: _with_tuples(value) for key, value in start.options.items()} | {"seed": start.seed}
    first = _attempt(begin, arguments)
    if first is None or _attempt(first.play, {}, state.moves) != state:
        note = "# This game's shuffles or rolls were written into its record, and do not come from a seed."
        return f"import foxfire\n\n{note}\nstate = {call_of('foxfire.load', [literal(state.record(), INDENT)])}"
    for key in reversed(list(arguments)):
        fewer = {other: value for other, value in arguments.items() if other != key}
        if key == "seed" and start.kind == NEW_GAME:
            continue  # Without it, every run would deal afresh.
        if _is_optional(state.rule_set, start.kind, key) and _attempt(begin, fewer) == first:
            arguments = fewer
    keywords = [f"{key}={literal(value, INDENT)}" for key, value in arguments.items()]
    lines = [imports, "", f"state = {call_of(f'{name}.{function}', keywords)}"]
    if state.moves:
        lines.append(f"state = {call_of('state.play', _packed(map(literal, state.moves)))}")
    return "\n".join(lines)


def cell_for(link: str, example: str) -> str:
    """The code of a link's game. For a bad link it is the code `example`, and a line that prints the fault."""
    try:
        return as_python(from_link(link))
    except FoxfireError as fault:
        return f"{example}\nprint({literal(f'{fault} The table below is only an example.')})"


def _source(rule_set: AnyGame) -> tuple[str, str, Any]:
    """The code that leads to a rule set's `position` and `new_game`, the code for their owner, and that owner."""
    name = rule_set.name
    if rule_set.house_rules:
        imports, base, _ = _source(rule_set.base)
        arguments = [literal(rule_set.version)]
        arguments += [
            f"{key}={literal(_as_typed(value), INDENT)}" for key, value in rule_set.house_rules.changes.items()
        ]
        return f"{imports}\n\nvariant = {call_of(f'{base}.variant', arguments, 'variant')}", "variant", rule_set
    for imports, module in ((f"from foxfire import {name}", f"foxfire.{name}"), (f"import {name}", name)):
        if getattr(sys.modules.get(module), "GAME", None) is rule_set:
            return imports, name, sys.modules[module]
    code = f"foxfire.game({literal(name)}, version={literal(rule_set.version)})"
    return "import foxfire", code, registry.game(name, version=rule_set.version)


def _is_optional(rule_set: AnyGame, kind: str, key: str) -> bool:
    parameter = signature(rule_set._set_ups[kind]).parameters.get(key)
    return parameter is None or parameter.default is not parameter.empty


def _attempt(make: Callable[..., AnyState], keywords: dict[str, Any], moves: Iterable[str] = ()) -> AnyState | None:
    try:
        return make(*moves, **keywords)
    except FoxfireError:
        return None


def _with_tuples(value: Any) -> Any:
    """An option as a person would write it, with tuples where its record has lists."""
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return tuple(map(_with_tuples, value)) if isinstance(value, list | tuple) else value


def _as_typed(change: Any) -> Any:
    """A variant's change as a person would write it, with numbers as keys where JSON has their digits."""
    if isinstance(change, dict):
        return {
            int(key) if re.fullmatch("0|-?[1-9][0-9]?", key) else key: _with_tuples(item)
            for key, item in change.items()
        }
    return _with_tuples(change)


def literal(value: object, indent: str = "") -> str:
    """One of JSON's values, or a tuple of them. A long one goes over several lines."""
    inner = indent + INDENT
    if isinstance(value, str):
        lines = [_quoted(line) for line in str(value).splitlines(keepends=True)] or ['""']
        return f"\n{indent}".join(lines)
    if isinstance(value, dict):
        return _bracketed("{}", [f"{literal(key)}: {literal(item, inner)}" for key, item in value.items()], indent)
    if isinstance(value, tuple):
        items = [literal(item, inner) for item in value]
        return f"({items[0]},)" if len(items) == 1 else _bracketed("()", items, indent)
    if isinstance(value, list):
        return _bracketed("[]", [literal(item, inner) for item in value], indent)
    if value is None or isinstance(value, int):
        return repr(value)
    raise FoxfireError(f"An option of the type {type(value).__name__} cannot be written as Python.")


def _quoted(text: str) -> str:
    return repr(text) if '"' in text or "'" in text else f'"{repr(text)[1:-1]}"'


def call_of(function: str, arguments: list[str], variable: str = "state") -> str:
    """A call, laid out to stand after `variable =`."""
    return function + _bracketed("()", arguments, "", len(f"{variable} = {function}"))


def _bracketed(brackets: str, items: list[str], indent: str, taken: int = 20) -> str:
    """Items between brackets: on one line if they fit after the columns that are `taken`, or else one to a line."""
    line = brackets[0] + ", ".join(items) + brackets[1]
    if "\n" not in line and taken + len(line) <= WIDTH:
        return line
    return brackets[0] + "".join(f"\n{indent}{INDENT}{item}," for item in items) + f"\n{indent}{brackets[1]}"


def _packed(items: Iterable[str]) -> list[str]:
    """Short items, as many to a line as fit."""
    lines: list[str] = []
    for item in items:
        if lines and len(f"{INDENT}{lines[-1]}, {item},") <= WIDTH:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines
