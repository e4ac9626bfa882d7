"""Records: a whole game as readable text, and back. The format is described in docs/formats.md."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, RecordError, quoted
from foxfire.core.game import AnyGame, Game
from foxfire.core.house_rules import LONGEST_CHANGES, only_in_python
from foxfire.core.seats import NAMES
from foxfire.core.state import NEW_GAME, POSITION, AnyState, SetUp
from foxfire.core.step import Written

FIRST_FORMAT = 1
"""Written for a game under the first release's rules."""
NAMED_RULES_FORMAT = 2
"""Written for any other rule set, which it names on a `rules:` line."""
LONGEST_RECORD = 5_000_000
DEEPEST_OPTION = 10
MOST_LINES_A_MOVE = 1000
"""Of options and chance, between one move and the next."""

IN_PYTHON = "in Python"
"""Stands for the changes of a variant that is not made of data."""

_TITLE = re.compile(r"foxfire record, format ([0-9]{1,9})", re.IGNORECASE)
_LINE_THAT_SAYS_SOMETHING = re.compile(r"^[^\S\n]*+[^#\s].*", re.MULTILINE)
_SEAT = {name.lower(): seat for seat, name in enumerate(NAMES)}


def write(state: AnyState) -> str:
    """The record of a game."""
    start = state.history.start
    version = start.rule_set.version if start.rule_set else ""
    lines = [f"Foxfire record, format {NAMED_RULES_FORMAT if version else FIRST_FORMAT}", f"game: {state.game}"]
    if version:
        lines.append(f"rules: {version}")
    if start.rule_set and (house_rules := start.rule_set.house_rules):
        if house_rules.based_on:
            lines.append(f"base: {house_rules.based_on}")
        lines.append(f"changes: {house_rules.text if house_rules.is_data else IN_PYTHON}")
    lines.append(f"start: {start.kind}")
    lines += [f"option {name}: {json.dumps(value)}" for name, value in start.options.items()]
    lines.append(f"seed: {start.seed}")
    for link in state.history.links():
        if link.seat is not None:
            lines.append(f"{NAMES[link.seat]}: {link.move}")
        lines += [f"chance {luck.label}: {', '.join(luck.result)}".rstrip() for luck in link.luck]
    return "\n".join(lines) + "\n"


def load(text: str, *, game: AnyGame | None = None) -> AnyState:
    """The state at the end of a record. Every move is checked again, and nothing in the text is executed.

    It is played under the rules that it was written under. If those have a part in Python, pass them as `game`.
    """
    if game is not None and not isinstance(game, Game):
        raise FoxfireError(f"game must be a Game, such as fox.GAME, not {quoted(game)}.")
    header, moves = _read(text)
    state = _start(header, _rule_set(header, game))
    for move in moves:
        if move.seat is not None and state.to_act not in (move.seat, None):
            raise RecordError(move.line, f"it is not {NAMES[move.seat]}'s turn.")
        try:
            state = state._after(move.text, move.luck)
        except RecordError:
            raise
        except FoxfireError as error:
            raise RecordError(move.line, str(error)) from error
    return state


def retell(text: str) -> Iterator[str]:
    """A record told move by move, with its rulings: the lines of `foxfire replay`."""
    state = load(text)
    yield str(state.rule_set) if state.rule_set.house_rules else state.rule_set.title
    yield from (f"    {rule.statement} [{rule.id}]" for rule in state.rule_set.changes)
    for number, link in enumerate(state.history.links()):
        if link.seat is not None:
            yield f"{number}. {NAMES[link.seat]}: {link.move}"
        for ruling in link.rulings:
            caveat = state.rule_set.rule(ruling.rule).caveat
            secret = "" if ruling.seen_by is None else f"(Only {NAMES[ruling.seen_by]} knows.) "
            yield f"    {secret}{ruling.text} [{ruling.rule}{', ' + caveat if caveat else ''}]"
    yield ""
    yield str(state)


@dataclass
class _Header:
    """What stands before the first move. `fields` and `options` keep the line of each value."""

    line: int
    format: int
    fields: dict[str, tuple[int, str]] = field(default_factory=dict)
    options: dict[str, tuple[int, str]] = field(default_factory=dict)
    luck: list[Written] = field(default_factory=list)

    def need(self, key: str) -> tuple[int, str]:
        if key not in self.fields:
            raise RecordError(self.line, f"the '{key}:' line is missing.")
        return self.fields[key]


@dataclass
class _Move:
    line: int
    seat: int | None
    text: str
    luck: list[Written] = field(default_factory=list)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that say something, with their spacing tidied."""
    if not isinstance(text, str):
        raise RecordError(1, f"a record is text, not {type(text).__name__}.")
    if len(text) > LONGEST_RECORD:
        raise RecordError(1, f"a record has at most {LONGEST_RECORD:,} characters.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    number, counted = 1, 0
    for line in _LINE_THAT_SAYS_SOMETHING.finditer(text):
        number += text.count("\n", counted, line.start())
        counted = line.start()
        yield number, " ".join(line[0].split())


def _format(line: int, title: str) -> int:
    found = _TITLE.fullmatch(title)
    if found is None:
        raise RecordError(line, f"a record begins 'Foxfire record, format {FIRST_FORMAT}', not {quoted(title)}.")
    if int(found[1]) not in (FIRST_FORMAT, NAMED_RULES_FORMAT):
        known = f"formats {FIRST_FORMAT} and {NAMED_RULES_FORMAT}"
        raise RecordError(line, f"this is format {found[1]}, and this Foxfire reads {known}. Update it.")
    return int(found[1])


def _read(text: str) -> tuple[_Header, Iterator[_Move]]:
    """The moves are read as they are played, so that a long record with an early fault is refused at once."""
    lines = _lines(text)
    first, title = next(lines, (1, ""))
    header = _Header(first, _format(first, title))
    moves = _moves(lines, header)
    opening = list(islice(moves, 1000))  # This completes the header, and finds a line of it that is out of place.
    return header, chain(opening, moves)


def _moves(lines: Iterator[tuple[int, str]], header: _Header) -> Iterator[_Move]:
    """Each move with the chance that follows it. What comes before the first is put in the header."""
    move: _Move | None = None
    for number, line in lines:
        if len(move.luck if move else header.luck) + len(header.options) > MOST_LINES_A_MOVE:
            raise RecordError(number, f"at most {MOST_LINES_A_MOVE:,} lines of options and chance come together.")
        key, colon, value = (part.strip() for part in line.partition(":"))
        word, _, name = key.lower().partition(" ")
        if colon and word == "chance":
            items = tuple(item.strip() for item in value.split(",")) if value else ()
            (move or header).luck.append(Written(number, name, items))
        elif colon and word in ("game", "rules", "base", "changes", "start", "seed", "option"):
            place, entry = (header.options, name) if word == "option" else (header.fields, word)
            if move or entry in place:
                raise RecordError(number, f"{quoted(key)} belongs once, before the first move.")
            place[entry] = (number, value)
        else:
            if move:
                yield move
            seat = _SEAT.get(key.lower()) if colon else None
            move = _Move(number, seat, line if seat is None else value)
    if move:
        yield move


def _rule_set(header: _Header, offered: AnyGame | None) -> AnyGame:
    """The rule set that a record names: the one on offer if it has that name, and otherwise a registered one."""
    line, name = header.need("game")
    version = ""
    if header.format == NAMED_RULES_FORMAT:
        line, version = header.need("rules")
    for key in ("rules", "base", "changes"):
        if key in header.fields and header.format == FIRST_FORMAT:
            raise RecordError(header.fields[key][0], f"a record that names its rules is format {NAMED_RULES_FORMAT}.")
    line, changes = header.fields.get("changes", (line, None))
    if changes is not None and changes.lower() != IN_PYTHON.lower():
        base = header.fields["base"][1] if "base" in header.fields else ""
        version = json.dumps([version, base, _changes(line, changes)])
    elif offered and (offered.name, offered.version.lower()) == (name.lower(), version.lower()):
        return offered
    elif changes is not None:
        raise RecordError(line, only_in_python(version))
    try:
        found = registry.game(name, version=version)
    except FoxfireError as error:
        raise RecordError(line, str(error)) from error
    return offered if offered and offered == found else found


def _changes(line: int, text: str) -> dict[str, Any]:
    """A variant's keywords. What is inside them keeps its capitals, since it may name a new card."""
    if len(text) > LONGEST_CHANGES:
        raise RecordError(line, f"a variant's changes take at most {LONGEST_CHANGES:,} characters.")
    changes = _json(line, text, lowers_keys=False)
    if not isinstance(changes, dict):
        raise RecordError(line, f'{quoted(text)} is not a set of changes such as {{"follow": "free"}}.')
    return {keyword.lower(): value for keyword, value in changes.items()}


def _start(header: _Header, rule_set: AnyGame) -> AnyState:
    line, seed = header.need("seed")
    if not re.fullmatch(r"[0-9]{1,1000}", seed):
        raise RecordError(line, f"a seed is a whole number from 0 up, not {quoted(seed)}.")
    line, kind = header.need("start")
    kind = kind.lower()
    if kind not in rule_set._set_ups:
        raise RecordError(line, f"a game starts from '{NEW_GAME}' or '{POSITION}', not {quoted(kind)}.")
    try:
        options = _options(header, rule_set._set_ups[kind])
        state: AnyState = rule_set.state._begin(kind, int(seed), options, header.luck, rule_set)
        return state
    except RecordError:
        raise
    except FoxfireError as error:
        raise RecordError(line, str(error)) from error


def _options(header: _Header, set_up: SetUp) -> dict[str, Any]:
    """The header's options, held against the keyword arguments that the game's set-up takes."""
    from inspect import Parameter, signature

    parameters = signature(set_up).parameters.values()
    known = {parameter.name: parameter for parameter in parameters if parameter.kind is Parameter.KEYWORD_ONLY}
    for name, (line, _) in header.options.items():
        if name not in known:
            raise RecordError(line, f"there is no option {quoted(name)}. The options are: {', '.join(known)}.")
    for name, parameter in known.items():
        if parameter.default is Parameter.empty and name not in header.options:
            raise RecordError(header.need("start")[0], f"the 'option {name}:' line is missing.")
    return {name: _json(line, text) for name, (line, text) in header.options.items()}


def _json(line: int, text: str, *, lowers_keys: bool = True) -> Any:
    for spelling in (text, text.lower()):  # a record in capitals has NULL for null
        try:
            value = json.loads(spelling)
            tidy = _tidy(value, line, DEEPEST_OPTION)
            return tidy if lowers_keys else value
        except RecordError:
            raise
        except (ValueError, RecursionError):
            continue
    raise RecordError(line, f'{quoted(text)} is not a value such as 21, "9B 4K" or [0, 0].')


def _tidy(value: Any, line: int, depth: int) -> Any:
    """A JSON value with its keys in lower case."""
    if depth < 0:
        raise RecordError(line, f"an option is nested at most {DEEPEST_OPTION} deep.")
    if isinstance(value, dict):
        return {key.lower(): _tidy(item, line, depth - 1) for key, item in value.items()}
    return [_tidy(item, line, depth - 1) for item in value] if isinstance(value, list) else value
