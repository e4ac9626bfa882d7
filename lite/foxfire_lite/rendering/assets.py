"""The scripts, styles and icons that the site publishes.

They keep their paths from the top of this package, so a relative import means the same here and in the built site.
One file of the widgets' is published with them, so that pages and boards build elements in the same way.
"""

import json
import posixpath
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from foxfire_lite.files import PACKAGE, Files, read_tree, sha256, visible_files
from foxfire_lite.rendering.games import drawn_games
from foxfire_widgets.bundle import bundle, card_bundle, joined_folder
from foxfire_widgets.imports import OWN_PREFIX, WIDGETS, find_imports

_FOLDERS = ("pages", "web")
_SUFFIXES = (".js", ".css", ".svg", ".png", ".txt")
"""The same folders hold Python and templates, which are not published. A .txt file is a library's licence."""
_DOM = "foxfire/front/dom.js"
"""As web/lib/dom.js imports it. A browser follows only relative imports, so the build rewrites that one."""
_JOINED = ("pages/search/situations/reader.js",)
"""Each is published as one file with the other scripts of its folder, to keep the search box's download small."""


@cache
def assets() -> Files:
    """The contents of the site's `assets/<hash>/`."""
    paths = [path for folder in _FOLDERS for path in visible_files(PACKAGE / folder)]
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths if path.suffix in _SUFFIXES}
    files[_DOM] = (WIDGETS / _DOM.removeprefix(OWN_PREFIX)).read_bytes()
    files["web/lib/dom.js"] = files["web/lib/dom.js"].replace(f'"{_DOM}"'.encode(), f'"../../{_DOM}"'.encode())
    for script in _JOINED:
        for part in (PACKAGE / script).parent.glob("*.js"):
            del files[part.relative_to(PACKAGE).as_posix()]
        files[script] = joined_folder(PACKAGE / script).encode()
    return files


def checksums(site: Path, folders: Iterable[str]) -> Files:
    """The script that has the size and hash of each file in these folders, to take the place of the empty one."""
    listed = {
        folder + name: {"size": len(data), "sha256": sha256(data)}
        for folder in folders
        for name, data in read_tree(site / folder).items()
    }
    return {"web/python/checksums.js": f"export const CHECKSUMS = {json.dumps(listed)};\n".encode()}


def boards() -> Files:
    """The contents of `boards/<hash>/`: the front end for each game alone, `all.js` for a mix, and just the cards."""
    names = [game.name for game in drawn_games()]
    cards = card_bundle(game.name for game in drawn_games() if game.situations)
    scripts = {"all": bundle(names), "all-cards": cards, **{name: bundle([name]) for name in names}}
    return {f"{name}.js": script.encode() for name, script in scripts.items()}


def imported_by(script: str) -> list[str]:
    """All that a script imports, however indirectly, so that its page can ask for those files at once."""
    modules = [script]
    for module in modules:  # The list grows as it is read.
        modules += [imported for imported in _direct_imports(module) if imported not in modules]
    return modules[1:]


@cache
def _direct_imports(script: str) -> list[str]:
    targets = [found.target for found in find_imports(assets()[script].decode()) if not found.is_dynamic]
    return [posixpath.normpath(posixpath.join(posixpath.dirname(script), target)) for target in targets]
