"""Reading JSON that anyone may have written: each value is checked, and a refusal says where it was."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from foxfire.core.errors import FoxfireError, quoted, suggestion

DEEPEST = 20

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?\Z)', re.DOTALL)
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]{1,6})?Z")
# Word's soft line break, page break, non-breaking hyphen and optional hyphen.
_FROM_WORD = str.maketrans({"\x0b": "\n", "\x0c": "\n", "\x1e": "-", "\x1f": ""})


def parse(text: str, what: str) -> object:
    """The value of JSON text. Its depth is measured first, since a browser's Python has little stack to spare."""
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise FoxfireError(f"{what} is nested more than {DEEPEST} deep.")
    try:
        return json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise FoxfireError(f"{what} is damaged or cut short, at line {error.lineno}.") from error
    except ValueError as error:
        raise FoxfireError(f"{what} holds a number that is far too long.") from error


def as_text(value: object, what: str, longest: int = 200) -> str:
    """`value`, if it is printable text that is short enough."""
    if not isinstance(value, str):
        raise FoxfireError(f"{what} must be text, not {quoted(value)}.")
    value = value.translate(_FROM_WORD)
    if odd := _NOT_TEXT.search(value):
        raise FoxfireError(f"{what} must be text, but character {odd.end():,} is the control code {quoted(odd[0])}.")
    if len(value) > longest:
        raise FoxfireError(f"{what} has at most {longest:,} characters, not {len(value):,}.")
    return str(value)


def as_number(value: object, what: str, least: int, most: int) -> int:
    """`value`, if it is a whole number in range."""
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise FoxfireError(f"{what} must be a whole number from {least} to {most:,}, not {quoted(value)}.")
    return value


def as_list(value: object, what: str, longest: int) -> list[Any]:
    """`value`, if it is a list that is short enough."""
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        raise FoxfireError(f"{what} must be a list, not {quoted(value)}.")
    if len(value) > longest:
        raise FoxfireError(f"{what} has at most {longest:,} entries, not {len(value):,}.")
    return list(value)


def as_texts(value: object, what: str, most: int) -> list[str]:
    """`value`, if it is a list of short texts."""
    return [as_text(text, f"Each of {what[0].lower()}{what[1:]}") for text in as_list(value, what, most)]


def read_time(time: object) -> str:
    """A time as a browser writes it, or "" for anything else."""
    return time if isinstance(time, str) and _TIME.fullmatch(time) else ""


class Fields:
    """A JSON object, whose keys may be in any letter case. `what` names it in messages, as in "item 3"."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, Mapping):
            raise FoxfireError(f"Expected {what} as an object with named fields, not {quoted(data)}.")
        self.what = what
        self._data = {str(key).lower(): value for key, value in data.items() if value is not None}

    def only(self, *keys: str) -> None:
        """Refuse any other key: a misspelt one would otherwise be passed over in silence."""
        for key in self._data:
            if key not in keys:
                raise FoxfireError(f"There is no field {quoted(key)} in {self.what}.{suggestion(key, keys)}")

    def get(self, key: str, default: Any = None) -> Any:
        return self._data.get(key, default)

    def text(self, key: str, default: str | None = None, longest: int = 200) -> str:
        return as_text(self.get(key, default), self._name(key), longest)

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        return as_number(self.get(key, default), self._name(key), least, most)

    def flag(self, key: str) -> bool:
        value = self.get(key, False)
        if not isinstance(value, bool):
            raise FoxfireError(f"{self._name(key)} must be true or false, not {quoted(value)}.")
        return value

    def entries(self, key: str, most: int) -> list[Any]:
        return as_list(self.get(key, ()), self._name(key), most)

    def texts(self, key: str, most: int) -> list[str]:
        return as_texts(self.get(key, ()), self._name(key), most)

    def _name(self, key: str) -> str:
        return f"The '{key}' of {self.what}"
