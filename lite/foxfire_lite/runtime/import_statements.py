"""What a file of Python imports.

Statements are found by pattern, since the Python that builds the site may be too old to parse the browser's.
"""

import re
from functools import cache

_COMMENT_OR_LONG_TEXT = re.compile(r'#.*|(?s:""".*?""")|\r')
_IMPORT = re.compile(r"^[ \t]*(?:from (\.*)([\w.]*) )?import (\([^)]*\)|(?:[^\n\\]|\\\n)*)", re.MULTILINE)
_NOT_RUN_ON_IMPORT = re.compile(
    r"""^(\ *)(?:(?:async\ )?def\ |if\ (?:typing\.)?TYPE_CHECKING|if\ __name__\ ==).*
        (?:\n+\1[\ )].*)*  # and each line that is indented further, or closes the parameters""",
    re.MULTILINE | re.VERBOSE,
)


def module_of(file: str) -> str:
    return re.sub(r"(/__init__)?\.pyc?$", "", file).replace("/", ".")


@cache
def imported(file: str, source: bytes, *, in_functions: bool) -> frozenset[str]:
    """The modules that importing a file imports, among other names. With `in_functions`, all that it may ever."""
    code = _COMMENT_OR_LONG_TEXT.sub("", source.decode(errors="replace"))
    folders = file.split("/")[:-1]
    found = set()
    for dots, origin, names in _IMPORT.findall(code if in_functions else _NOT_RUN_ON_IMPORT.sub("", code)):
        start = folders[: len(folders) - len(dots) + 1] if dots else []
        package = ".".join(filter(None, [*start, origin]))
        found.add(package)
        found.update(f"{package}.{name}".strip(".") for name in re.findall(r"[\w.]+", re.sub(r"\bas \w+", "", names)))
    return frozenset(found)
