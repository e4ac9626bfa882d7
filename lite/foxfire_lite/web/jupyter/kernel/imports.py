"""Fetches a package of the site's when it is first imported, and says how to get one that the site lacks.

JupyterLite fetches only what a cell names in its own import statements. A learner's module, a magic such as
`%matplotlib`, or one package can import another too, and then there is no chance to `await`.
"""

import hashlib
import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import js
import pyodide_js
import pyodide_kernel
from micropip._compat._compat_in_pyodide import LOCKFILE_PACKAGES as PACKAGES
from pyodide._package_loader import get_install_dir, unpack_buffer
from pyodide.ffi import JsException


def load_packages_on_import() -> None:
    sys.meta_path.append(_SiteFinder())


class _SiteFinder:
    """It is asked last, so only for a module that Python could not find."""

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        packages = [package for package, entry in PACKAGES.items() if name in entry["imports"]]
        if not packages:
            return None
        for package in packages:
            _load(package, set())
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, [str(Path(get_install_dir("site"), *name.split(".")[:-1]))])


def _load(package: str, seen: set[str]) -> None:
    if package in seen or hasattr(pyodide_js.loadedPackages, package):
        return
    seen.add(package)
    entry = PACKAGES[package]
    for needed in entry["depends"]:
        _load(needed, seen)
    file, folder = entry["file_name"], get_install_dir(entry["install_dir"])
    unpack_buffer(_download(file, entry["sha256"]), filename=file, extract_dir=folder)
    setattr(pyodide_js.loadedPackages, package, "default channel")


def _download(file: str, sha256: str) -> Any:
    for past_the_cache in (False, True):  # The browser's cache may hold a bad copy.
        request = js.XMLHttpRequest.new()
        request.open("GET", urljoin(pyodide_js.lockfileBaseUrl, file), False)
        request.responseType = "arraybuffer"
        if past_the_cache:
            request.setRequestHeader("Cache-Control", "no-cache")
        try:
            request.send()
        except JsException:
            continue
        if request.status == 200 and hashlib.sha256(request.response.to_bytes()).hexdigest() == sha256:
            return js.Uint8Array.new(request.response)
    raise ImportError(
        f"{file.rpartition('/')[2]} did not arrive whole. Check the connection, and run the cell again. "
        "If the site has just been updated, save your work and reload the page."
    )


def explain_missing_modules() -> None:
    shell = pyodide_kernel.ipython_shell
    show = shell.showtraceback

    def show_with_advice(*args: Any, **options: Any) -> Any:
        error = sys.exception()
        if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
            error.__notes__ = getattr(error, "__notes__", None) or [_advice(error.name)]
        return show(*args, **options)

    shell.showtraceback = show_with_advice


def _advice(module: str) -> str:
    if module in sys.stdlib_module_names:
        return f"{module} is part of Python on a desktop, but it cannot work in a browser."
    known = [package for package, entry in PACKAGES.items() if module in entry.get("provides", ())]
    package = module if module in known or not known else known[0]
    install = (
        f"run this in a cell, which needs the internet:\n    %pip install {package}\n"
        f"Whoever builds the site can add it for everyone, with a line in packages.txt or with --packages {package}."
    )
    if known:
        return f"This site does not have {package}. To get it, {install}"
    own_file = f"If it is your own file, put {module}.py beside this notebook."
    return f"Check the spelling. {own_file}\nIf it is a package, {install}"
