"""Joins the front end's small files into the single module that anywidget loads. No Node is needed.

The files are ordinary ES modules that keep to two forms, `import { a, b } from "./file.js";` and `export` before a
function or a const. A `.css` or `.svg` file with a module's name is bundled with that module.
"""

import json
import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from foxfire import FoxfireError
from foxfire.core import registry
from foxfire.core.game import AnyGame
from foxfire_widgets.imports import find_imports

HERE = Path(__file__).resolve().parent

_EXPORT = re.compile(r"^export ((?:async )?function|const) (\w+)", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*(?:/\*(?:[^*]|\*(?!/))*\*/|//.*)\n", re.MULTILINE)
_TYPE_CAST = re.compile(r"/\*\* @type .*? \*/ ")

_added_boards: dict[str, Path] = {}


def add_board(game: str, module: str | Path) -> None:
    """Draw a game from outside Foxfire with this JavaScript file. It imports ours as "foxfire/front/dom.js"."""
    _added_boards[game] = Path(module).resolve()
    _bundle.cache_clear()


def bundle(games: Iterable[str]) -> str:
    """One ES module that draws these games. It exports `mount` and `parts` for plain pages, and anywidget's default."""
    return _bundle(tuple(sorted(set(games))))


@cache
def _bundle(games: tuple[str, ...]) -> str:
    linker, editions = _Linker(), _editions_among(games)
    games = tuple(sorted({*games, *(game.name for both in editions for game in both)}))
    front = linker.add(HERE / "front" / "main.js")
    boards = ", ".join(f"{json.dumps(game)}: {linker.add(_board_file(game))}" for game in games)
    assets = json.dumps({"styles": linker.companions(".css"), "sprites": linker.companions(".svg")})
    return "\n".join(
        [
            *linker.code,
            f"const boards = {{ {boards} }};",
            *(_card_versions(*both) for both in editions),
            f"const front = {front}.frontEnd(boards, {assets});",
            "export const mount = front.mount;",
            "export const parts = front.parts;",
            "export default { render: front.render };",
        ]
    )


def _editions_among(games: Iterable[str]) -> list[tuple[AnyGame, AnyGame]]:
    """Both editions of each game that has two. They are bundled together, since a deck may move between them."""
    ours = [registry.game(name) for name in games if name not in _added_boards and has_board(name)]
    return list(dict.fromkeys(game.both_editions for game in ours if game.editions))


def _card_versions(first: AnyGame, later: AnyGame) -> str:
    """Tell the board how each card differs between editions. Then a pop-up can show that with no Python running."""
    every = map(later.card_versions, sorted({card.name for card in (*first.cards, *later.cards)}))
    drawn = {
        versions.card.name: versions.drawn() if versions.change == "changed" or versions.errata else versions.change
        for versions in every
    }
    return f"boards[{json.dumps(later.name)}].learnVersions({json.dumps(drawn, separators=(',', ':'))});"


def card_bundle(games: Iterable[str]) -> str:
    """A small module for a page that draws only cards. It exports `cards`, with the `cards.js` beside each board."""
    linker = _Linker()
    front = linker.add(HERE / "front" / "install.js")
    cards = ", ".join(f"{json.dumps(game)}: {linker.add(_board_file(game).with_name('cards.js'))}" for game in games)
    assets = json.dumps({"styles": linker.companions(".css"), "sprites": linker.companions(".svg")})
    return "\n".join([*linker.code, f"{front}.install({assets});", f"export const cards = {{ {cards} }};"])


def joined_folder(module: Path) -> str:
    """A module with those of its folder that it needs, as one without comments. It imports any others as before."""
    linker = _FolderLinker(module.parent)
    name = linker.add(module)
    exports = ", ".join(export for _, export in _EXPORT.findall(_read(module)))
    return _TYPE_CAST.sub("", "\n".join([*linker.code, f"export const {{ {exports} }} = {name};"]))


def has_board(game: str) -> bool:
    """Whether there is a module to draw this game."""
    return board_path(game).is_file()


def board_path(game: str) -> Path:
    """Where the module that draws this game is, or would be."""
    return _added_boards.get(game, HERE / "boards" / game / "board.js")


def _board_file(game: str) -> Path:
    if not has_board(game):
        raise FoxfireError(f"The game {game!r} has no board to draw it. Name its JavaScript file with add_board.")
    return board_path(game)


class _Linker:
    """Turns each module into a constant that holds its exports, after those that it imports."""

    def __init__(self) -> None:
        self.code: list[str] = []
        self._names: dict[Path, str] = {}
        self._in_progress: list[Path] = []

    def add(self, path: Path) -> str:
        """Link a module, once, and return the name of its constant."""
        if path in self._in_progress:
            raise FoxfireError(f"{path.name} imports itself, by way of {self._in_progress[-1].name}.")
        if path not in self._names:
            self._in_progress.append(path)
            source = self._with_imports_linked(path)
            exports = ", ".join(name for _, name in _EXPORT.findall(source))
            source = _EXPORT.sub(r"\1 \2", source)
            if stray := re.search(r"^(?:import|export)\b.*", source, re.MULTILINE):
                raise FoxfireError(f"{path.name} has an import or export that cannot be bundled: {stray[0]}")
            self._names[self._in_progress.pop()] = name = f"module{len(self._names)}"
            self.code.append(f"const {name} = (() => {{\n{source}\nreturn {{ {exports} }};\n}})();")
        return self._names[path]

    def companions(self, suffix: str) -> list[str]:
        """The text of the files of one kind that are named after the linked modules."""
        return [_read(path.with_suffix(suffix)) for path in self._names if path.with_suffix(suffix).is_file()]

    def _with_imports_linked(self, path: Path) -> str:
        """A module's source, in which each import of names takes them from the other module's constant."""
        source = _read(path)
        for found in find_imports(source):
            if found.names is not None:
                names = found.names.replace(" as ", ": ")
                source = source.replace(found.text, f"const {{{names}}} = {self.add(found.file(path))};", 1)
        return source


class _FolderLinker(_Linker):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder

    def add(self, path: Path) -> str:
        if path.parent != self._folder and path not in self._names:
            self._names[path] = name = f"module{len(self._names)}"
            address = Path(os.path.relpath(path, self._folder)).as_posix()
            self.code.append(f'import * as {name} from "./{address}";')
        return super().add(path)


def _read(path: Path) -> str:
    """A file without its comment lines and indentation: the bundle is sent again with every widget."""
    return re.sub(r"^\s+", "", _COMMENT.sub("", path.read_text(encoding="utf-8")), flags=re.MULTILINE)
