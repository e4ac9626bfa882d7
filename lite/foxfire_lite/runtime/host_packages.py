"""The build runs lessons in this computer's Python, so that needs the packages which the site's Python was given."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from sysconfig import get_platform
from unittest.mock import patch

from foxfire_lite.errors import SiteError
from foxfire_lite.files import write_tree
from foxfire_lite.runtime.cache import cached, note, run
from foxfire_lite.runtime.download import PIP
from foxfire_lite.runtime.extras import Extras
from foxfire_lite.runtime.wheels import unzipped

_INLINE = "module://matplotlib_inline.backend_inline"
"""As in a notebook. Matplotlib would otherwise open a window for each chart, and wait until it was closed."""


@contextmanager
def importable(extras: Extras, imported: set[str]) -> Iterator[None]:
    """Let this process import the packages, from the cache. One that is installed here already is used as it is.

    Of those that were left out of the site, this tries only the ones whose modules are in `imported`.
    """
    pure = [package for package in extras.packages.values() if package.is_pure]
    compiled = {
        name: package.entry["version"]
        for name, package in extras.packages.items()
        if not package.is_pure and package.entry["package_type"] == "package" and _lacks(package.entry["imports"])
    }

    def unpack(folder: Path) -> None:
        for package in pure:
            write_tree(folder, unzipped(package.data))

    folders = [cached("unpacked", [package.entry["sha256"] for package in pure], unpack)] if pure else []
    if compiled:
        try:
            folders.append(_installed([f"{name}=={version}" for name, version in compiled.items()]))
        except SiteError:  # Not every version is published for every Python.
            folders.append(_installed(list(compiled)))
    for name, modules in extras.left_out.items():
        if imported.intersection(modules) and _lacks(modules):
            with suppress(SiteError):  # The lessons that need it are then left out.
                folders.append(_installed([name]))
    with patch.object(sys, "path", [*sys.path, *map(str, folders)]), patch.dict(os.environ, MPLBACKEND=_INLINE):
        yield


def _lacks(modules: list[str]) -> bool:
    return not all(find_spec(module.partition(".")[0]) for module in modules)


def _installed(requirements: list[str]) -> Path:
    names = ", ".join(requirements)

    def install(folder: Path) -> None:
        note(f"Installing {names} for this computer, to run the lessons (once)...")
        command = [*PIP, "install", "--quiet", "--retries=2", "--only-binary=:all:", f"--target={folder}"]
        run([*command, *requirements], f"The lessons cannot be run, because pip could not install {names}:")

    return cached("installed", (requirements, sys.implementation.cache_tag, get_platform()), install)
