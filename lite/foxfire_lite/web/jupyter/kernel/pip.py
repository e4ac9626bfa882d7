"""`%pip install`, however it is typed, with a word on what happened.

JupyterLite's own knows only the `%` form, says nothing when it works, and silently skips a line with an option that it
does not know, such as `-U`.
"""

import re
import shlex
from importlib import metadata
from pathlib import Path

import piplite
import piplite.cli
import pyodide_js
import pyodide_kernel
from micropip._compat._compat_in_pyodide import LOCKFILE_PACKAGES as PACKAGES

_PIP = re.compile(r"(\s*)[%!](?:(?:python3?|\{sys\.executable\}) -m )?pip3?\b(.*)")
_BARE_PIP = re.compile(r"pip3? (install|list)\b")
_CHANGES_NOTHING = re.compile(r"-[Uq]+|--(upgrade|user|quiet|no-cache-dir)")


class PipError(Exception):
    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def take_over_pip() -> None:
    pyodide_kernel.kernel_instance.lite_transform_manager.line_transforms = [_transform]


async def _transform(lines: list[str]) -> list[str]:
    if _BARE_PIP.match(lines[0]):
        lines = [f"%{line}" if _BARE_PIP.match(line) else line for line in lines]
    call = "{0}await __import__('foxfire_kernel').pip.run({1!r})\n"
    return [call.format(*found.groups()) if (found := _PIP.match(line)) else line for line in lines]


async def run(arguments: str) -> None:
    words = [word for word in shlex.split(arguments, comments=True) if not _CHANGES_NOTHING.fullmatch(word)]
    if words in (["list"], ["freeze"]):
        on_site = {name: entry["version"] for name, entry in PACKAGES.items() if entry["imports"]}
        print(*(f"{name}=={version}" for name, version in sorted((on_site | _installed()).items())), sep="\n")
        return
    action, options = await piplite.cli.get_action_kwargs(words)
    if action != "install" or not options["requirements"]:
        raise PipError("Here pip can do `%pip install NAME`, `%pip install -r FILE` and `%pip list`.")
    before = _installed()
    try:
        await piplite.install(**{**options, "requirements": list(map(_address, options["requirements"]))})
        _check_arrived(options["requirements"])
    except Exception as error:  # A filter may answer with anything, and micropip fails in as many ways.
        raise PipError(
            f"Could not install {', '.join(options['requirements'])}. Check its spelling, and that this computer can "
            "reach the internet: a school's filter may block it. A package must be pure Python, or built for Pyodide.\n"
            f"The cause: {str(error).partition(chr(10))[0]}"
        ) from None
    if new := [f"{name} {version}" for name, version in _installed().items() if before.get(name) != version]:
        print(f"Installed {', '.join(sorted(new))}. After a restart or a reload, run this cell again.")
    else:
        print("Already installed.")


def _address(requirement: str) -> str:
    """micropip would take the name of an uploaded wheel for an address on the web."""
    path = Path(requirement)
    return f"emfs:{path.resolve()}" if path.suffix == ".whl" and path.is_file() else requirement


def _installed() -> dict[str, str]:
    return {_canonical(package.name): package.version for package in metadata.distributions()}


def _check_arrived(requirements: list[str]) -> None:
    """Pyodide only logs a package of its lock file that it could not download."""
    names = [_canonical(re.split(r"[^\w.-]", requirement)[0]) for requirement in requirements]
    installed = _installed()
    for name in names:  # The list grows as it is read.
        if hasattr(pyodide_js.loadedPackages, name):
            names += [needed for needed in PACKAGES.get(name, {}).get("depends", ()) if needed not in names]
        elif name in PACKAGES and name not in installed:
            raise OSError(f"{PACKAGES[name]['file_name']} could not be downloaded.")


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
