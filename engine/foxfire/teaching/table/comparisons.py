"""The scene of two positions side by side, under the same rules, under a variant, or under two editions."""

from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import NamedTuple

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame, Game
from foxfire.core.hooks.table import Json
from foxfire.core.rules import GAME_STEP
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState, State
from foxfire.teaching.table import both_ways, scenes

Side = AnyState | Sequence[AnyState | str]
"""A state, or a state and the moves to try from it."""
Rules = AnyGame | ModuleType | str
"""A rule set, or a game's module or name."""
USUAL_TITLES = ("As before", "With one change")
"""Two sides with different rules are named after those instead."""


class _Line(NamedTuple):
    state: AnyState
    moves: Sequence[str]
    is_repeated: bool = False
    """Whether the moves were written for other rules, so that these may not even have some of them."""
    obstacle: Ruling | None = None
    """Why a game that was played under other rules could not be repeated beyond `state`."""
    note: str = ""
    """How a line from the other edition had to be changed, or where it stops."""


def comparison(left: Side, right: Side | Rules | None = None, titles: Sequence[str] = USUAL_TITLES) -> Json:
    """Two positions, each with the rulings of its moves. Cards and rulings that only one side has are marked.

    If `right` is a `Game`, its side is `left` again under those rules. With no `right`, a variant's side is shown
    after the same under the rules that it changes, and any other side under both editions of its game.
    """
    lines = _lines(_read_side(left), right)
    games = [line.state.rule_set for line in lines]
    titles = _titles(*games) if titles is USUAL_TITLES else titles
    if isinstance(titles, str) or len(titles) != 2:
        raise FoxfireError(f"titles must be a pair, not {quoted(titles)}.")
    sides = [_side_scene(line, title) for line, title in zip(lines, titles, strict=True)]
    for side, other in (sides, sides[::-1]):
        elsewhere = set(_cards_in(other["position"]["board"]))
        same_game = side["position"]["game"] == other["position"]["game"] or _are_editions(*games)
        side["changed"] = sorted(set(_cards_in(side["position"]["board"])) - elsewhere) if same_game else []
        rules = {shown["rule"] for shown in other["rulings"]}
        texts = {shown["text"] for shown in other["rulings"]}
        for shown in side["rulings"]:
            shown["mark"] = "same" if shown["text"] in texts else "changed" if shown["rule"] in rules else "only"
    return {"kind": "compare", "sides": sides}


def _read_side(side: Side) -> _Line:
    state, *moves = side if isinstance(side, tuple | list) and side else (side,)
    if not isinstance(state, State):
        raise FoxfireError(f'Each side is a state, or a state and its moves: (state, "9B", "9K"). Not {quoted(side)}.')
    return _Line(state, [str(move) for move in moves])


def _lines(left: _Line, given: Side | Rules | None) -> tuple[_Line, _Line]:
    game = left.state.rule_set
    right = registry.game(given) if isinstance(given, str) else given.GAME if isinstance(given, ModuleType) else given
    if game.house_rules and right == game.base:
        return _under(game.base, left), left
    if isinstance(right, Game):
        return _in_both_editions(left, right) if _are_editions(game, right) else (left, _under(right, left))
    if right is not None:
        return left, _read_side(right)
    if game.editions:
        here, there = _in_both_editions(left, registry.game(game.editions.other))
        return (there, here) if game.editions.is_later else (here, there)
    if not left.state.rule_set.house_rules:
        raise FoxfireError("This position is not of a variant. Give a second position, or a variant to try it under.")
    return _under(left.state.rule_set.base, left), left


def _are_editions(one: AnyGame, other: AnyGame) -> bool:
    return bool(one.editions and other.editions and one.editions.other == other.name)


def _in_both_editions(line: _Line, there: AnyGame) -> tuple[_Line, _Line]:
    state, moves = both_ways.start_and_line(line.state, line.moves)
    carried = state.in_edition(there)
    repeated, note = both_ways.repeated(state, moves, carried)
    return _Line(state, moves), _Line(carried, repeated, is_repeated=True, note=note)


def _under(game: AnyGame, line: _Line) -> _Line:
    """The same deal and moves under other rules, as far as those allow."""
    start = line.state.history.start
    if game.name != line.state.game:
        raise FoxfireError(f"A position of {line.state.rule_set} cannot be played as {game}.")
    try:
        state = game.begin(start.kind, start.seed, start.options)
    except FoxfireError as error:
        raise FoxfireError(f"This position cannot be set up in {game}. {error}") from error
    for link in line.state.history.links(1):
        if state.to_act not in (link.seat, None):
            turn = ruling(GAME_STEP, "The two games part here: it is {0}'s turn.", NAMES[state.to_act])
            return _Line(state, (), obstacle=turn)
        if refusal := both_ways.refusal(state, str(link.move)):
            return _Line(state, (), obstacle=refusal)
        state = state.play(str(link.move))
    return _Line(state, line.moves, is_repeated=True)


def _titles(left: AnyGame, right: AnyGame) -> Sequence[str]:
    if left.editions and right.editions and _are_editions(left, right):
        return left.editions.label, right.editions.label
    if left == right or not (left.house_rules or right.house_rules):
        return USUAL_TITLES
    return [game.version if game.house_rules else "The game in the box" for game in (left, right)]


def _side_scene(line: _Line, title: str) -> Json:
    state, game = line.state, line.state.rule_set
    rulings = [] if line.moves else scenes.rulings(state.log, game)
    if line.obstacle:
        rulings.append(scenes.ruling(line.obstacle, game) | {"refused": True})
    for move in line.moves:
        if refusal := both_ways.refusal(state, move) if line.is_repeated else state.why_not(move):
            rulings.append(scenes.ruling(refusal, game) | {"refused": True})
        else:
            state = state.play(move)
            rulings += scenes.rulings(state.history.rulings, game)
    scene = {"title": str(title), "position": scenes.position(state.view(None)), "rulings": rulings}
    return scene | {"note": line.note} if line.note else scene


def _cards_in(board: object) -> Iterator[str]:
    """As plain text, since a variant's card does not equal the same card in the box."""
    if isinstance(board, dict):
        if isinstance(board.get("card"), str):
            yield str(board["card"])
        board = list(board.values())
    for part in board if isinstance(board, list) else ():
        yield from _cards_in(part)
