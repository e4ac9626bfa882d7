"""The scripts, styles and icons that the site publishes.

They keep their paths from the top of this package, so a relative import means the same here and in the built site.
"""

from functools import cache

from foxfire_lite.files import PACKAGE, Files, visible_files
from foxfire_lite.rendering.games import drawn_games
from foxfire_widgets.bundle import bundle
from foxfire_widgets.imports import find_imports

_FOLDERS = ("pages", "web")
_SUFFIXES = (".js", ".css", ".svg", ".png", ".txt")
"""The same folders hold Python and templates, which are not published. A .txt file is a library's licence."""


def assets() -> Files:
    """The contents of the site's `assets/<hash>/`."""
    paths = [path for folder in _FOLDERS for path in visible_files(PACKAGE / folder)]
    return {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths if path.suffix in _SUFFIXES}


def boards() -> Files:
    """The contents of `boards/<hash>/`: the front end for each game alone, and `all.js` for a mix of games."""
    names = [game.name for game in drawn_games()]
    return {"all.js": bundle(names).encode(), **{f"{name}.js": bundle([name]).encode() for name in names}}


def imported_by(script: str) -> list[str]:
    """All that a script imports, however indirectly, so that its page can ask for those files at once."""
    modules = [script]
    for module in modules:  # The list grows as it is read.
        modules += [imported for imported in _direct_imports(module) if imported not in modules]
    return modules[1:]


@cache
def _direct_imports(script: str) -> list[str]:
    path = PACKAGE / script
    imports = find_imports(path.read_text(encoding="utf-8"))
    return [found.file(path).relative_to(PACKAGE).as_posix() for found in imports if not found.is_dynamic]
