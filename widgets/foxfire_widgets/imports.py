"""Finds the imports of a JavaScript module, for the bundler and for the site's builder."""

import re
from dataclasses import dataclass
from pathlib import Path

WIDGETS = Path(__file__).resolve().parent
OWN_PREFIX = "foxfire/"
"""An import that starts with this names a file of this package, as "foxfire/front/dom.js" does."""

_IMPORT = re.compile(
    r"""
      /\*\*.*?\*/ | ^[ \t]*//[^\n]*  # A comment is matched only to be skipped, since JSDoc imports types.
    | ^(?P<keyword>import|export) \s*
       (?: (?P<names>[\w$\s,*]* (?:\{[^}]*\})?) \s* \bfrom \s* )?
       ["'](?P<target>[^"'\n]+)["'] ;?
    | \bimport\( \s* ["'](?P<dynamic_target>[^"'\n]+)["'] ,? \s* \)
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Import:
    """One place where a module names another."""

    text: str
    """The whole statement or call, which may run over several lines."""
    target: str
    """What stands between the quotes, such as "../dom.js"."""
    names: str | None
    """What stands between the braces of `import { a, b as c } from`. It is None for any other form."""
    is_dynamic: bool
    """Whether it is a call of `import()`, which loads the module only when the call is reached."""

    def file(self, importer: Path) -> Path:
        """The file that is meant, given the file in which the import stands."""
        if self.target.startswith(OWN_PREFIX):
            return WIDGETS / self.target.removeprefix(OWN_PREFIX)
        return (importer.parent / self.target).resolve()


def find_imports(source: str) -> list[Import]:
    """A module's imports and re-exports, in order. One whose target is computed cannot be found."""
    imports = []
    for found in _IMPORT.finditer(source):
        if target := found["target"] or found["dynamic_target"]:
            braces = re.fullmatch(r"\{([^}]*)\}", found["names"] or "")
            names = braces[1] if braces and found["keyword"] == "import" else None
            imports.append(Import(found[0], target, names, is_dynamic=not found["keyword"]))
    return imports
