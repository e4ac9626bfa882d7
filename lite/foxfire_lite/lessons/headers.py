"""The YAML header of a lesson in Markdown."""

import re
from typing import Any

import yaml

from foxfire import FoxfireError

LONGEST_HEADER = 100_000
HEADER = re.compile(r"\A(?:#!.*\n)?\s*(?:<!--.*\n\s*)?---[ \t]*\n((?s:.*?))^---[ \t]*$(?:\s*-->)?", re.MULTILINE)

_SETTINGS = ("order", "plan", "asked", "also", "differs")


def read_yaml(text: str) -> Any:
    """Aliases may repeat one another until a few lines fill the memory, so they are counted first."""
    waiting = [yaml.compose(text, yaml.SafeLoader)] if len(text) <= LONGEST_HEADER else []
    size = 0 if waiting else len(text)
    while waiting and size <= LONGEST_HEADER:
        node = waiting.pop()
        size += 1 + len(node.value if node else "")
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            waiting += [part for pair in node.value for part in pair]
    if size > LONGEST_HEADER:
        raise FoxfireError(f"a header is at most {LONGEST_HEADER:,} characters, with its YAML aliases written out.")
    return yaml.safe_load(text)


def settings_in(header: Any) -> dict[str, Any]:
    """What is under `jupyter:` and `foxfire:`. Either of those lines may have been left out."""
    if not isinstance(header, dict):
        return {}
    parts = {str(name).lower(): value for name, value in header.items()}
    if not isinstance(parts.get("foxfire") or {}, dict):
        raise FoxfireError(f"under `foxfire:` in the header, give any of {', '.join(_SETTINGS)}.")
    loose = {name: parts[name] for name in _SETTINGS if name in parts}
    return {**loose, **(parts.get("foxfire") or {}), **settings_in(parts.get("jupyter"))}
