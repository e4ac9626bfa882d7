"""The list of files that "Check this device" downloads, to find any that a school's filter blocks."""

import json
from collections.abc import Mapping
from pathlib import Path

from foxfire_lite.files import visible_files, write_tree
from foxfire_lite.pages.watch.watch import PAGE_WATCH
from foxfire_lite.runtime.pins import CORE, LIBRARY

NEEDED = "teach/files.json"


def write_needed_files(site: Path, paths: Mapping[str, str]) -> None:
    """Add the list to a site that has its pages. Each file is given with its size.

    Filters block by a file's name or type, so of Jupyter's hundreds of files only the largest of each type is listed.
    """
    sizes = {path.relative_to(site).as_posix(): path.stat().st_size for path in visible_files(site)}

    def under(*kinds: str) -> list[str]:
        return [name for name in sizes if name.startswith(tuple(paths[kind] for kind in kinds))]

    pyodide = [paths["runtime"] + name for name in CORE if name != LIBRARY]
    assignment = ["assignment/index.html", PAGE_WATCH, *pyodide, *under("assets", "boards", "engine", "stdlib")]
    jupyter = sorted((name for name in sizes if name.startswith("jupyter/")), key=sizes.__getitem__)
    largest = {Path(name).suffix: name for name in jupyter}
    samples = [largest[kind] for kind in (".js", ".json", ".ipynb", ".css") if kind in largest]
    notebooks = ["jupyter/notebooks/index.html", *under("runtime", "packages"), *samples]
    groups = {"assignment": assignment, "notebooks": [name for name in notebooks if name not in assignment]}
    listed = {group: {name: sizes[name] for name in names if name in sizes} for group, names in groups.items()}
    write_tree(site, {NEEDED: json.dumps(listed, separators=(",", ":")).encode()})
