"""A plain page starts with only the base of the engine. Its games and libraries are *parts*, downloaded when imported.

Python cannot wait for a download. So importing an absent part stops the call with `MissingPart`, and the page's worker
downloads that part and makes the call again. The build says what the parts are: see runtime/slim_python.py.
"""

import json
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec
from zipimport import zipimporter


class MissingPart(BaseException):
    """Its argument is the part's name. It is no `Exception`, so that no code takes it for a failure and carries on."""


class Parts:
    """Finds the modules that Python's own finders do not."""

    def __init__(self, index: str) -> None:
        self._part_with = {module: name for name, part in json.loads(index).items() for module in part["has"]}
        self._archives: dict[str, str] = {}

    def install(self) -> None:
        sys.meta_path.append(self)
        # As one of the engine's folders too, so that the registry lists the games that have not arrived.
        sys.path_importer_cache["<parts>"] = self
        import_module("foxfire").__path__.append("<parts>")

    def add(self, name: str, archive: str) -> None:
        """Take a part that has arrived, as the path of its zip file."""
        self._archives[name] = archive

    def find_spec(self, module: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for archive in self._archives.values():
            if spec := zipimporter("/".join([archive, *module.split(".")[:-1]])).find_spec(module):
                return spec
        part = self._part_with.get(module)
        if part and part not in self._archives:
            raise MissingPart(part)
        return None

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        """For `pkgutil`: the packages at the top of the engine."""
        for module in self._part_with:
            package, _, name = module.rpartition(".")
            if package == "foxfire":
                yield prefix + name, True
