"""What makes a rule set a variant: its name, the rules that it starts from, and what it changes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from foxfire.core.errors import FoxfireError, quoted

LONGEST_NAME = 60
LONGEST_CHANGES = 4_000
"""In characters of JSON."""


def check_name(name: str) -> None:
    """Refuse a name that would not come back the same from a line of a record."""
    is_one_line = isinstance(name, str) and name.isprintable() and name == " ".join(name.split())
    if not is_one_line or not 0 < len(name) <= LONGEST_NAME:
        raise FoxfireError(
            f"A rule set's name is 1 to {LONGEST_NAME} characters, with single spaces between its words, "
            f"not {quoted(name)}."
        )


@dataclass(frozen=True, eq=False)
class HouseRules:
    """A variant's description. `based_on` is the version of the rule set that it changes.

    `changes` are the keywords of `variant()`, in one standard form. They are JSON values, except for any part that is
    written in Python, such as a power.
    """

    name: str
    based_on: str
    changes: Mapping[str, Any]
    rule_ids: tuple[str, ...] = ()
    """For each change, the id of the house rule that states it."""

    def __post_init__(self) -> None:
        check_name(self.name)
        if len(self.text) > LONGEST_CHANGES:
            raise FoxfireError(f"A variant's changes take at most {LONGEST_CHANGES:,} characters. Make fewer.")

    @property
    def is_data(self) -> bool:
        """Whether it has no part in Python, so that a record or a link can hold all of it."""
        try:
            json.dumps(self.changes)
        except TypeError:
            return False
        return True

    @property
    def text(self) -> str:
        """The changes as one line of JSON. A part in Python is only told apart from other parts."""
        return json.dumps(self.changes, default=lambda part: f"Python object {id(part)}")

    @property
    def key(self) -> str:
        """A text that no other variant of the game has. It is the `version` of the variant's own cards.

        For a variant made of data, `registry.game(name, version=key)` makes the variant again.
        """
        return json.dumps([self.name, self.based_on, self.changes if self.is_data else self.text])


def is_key(version: str) -> bool:
    """Whether a rule set's version, or a card's, is the key of a variant."""
    return version.startswith('["')


def read_key(key: str) -> tuple[str, str, dict[str, Any]]:
    """The name, the base and the changes in a key that may come from anyone."""
    try:
        name, based_on, changes = json.loads(key[: 2 * LONGEST_CHANGES])
    except (ValueError, TypeError, RecursionError):
        raise FoxfireError(f"{quoted(key)} does not describe a variant.") from None
    if isinstance(changes, str):
        raise FoxfireError(only_in_python(name))
    if not isinstance(based_on, str) or not isinstance(changes, dict):
        raise FoxfireError(f"{quoted(key)} does not describe a variant.")
    return name, based_on, changes


def only_in_python(name: object) -> str:
    """Why a variant with a part in Python cannot be opened from a record or a link."""
    return (
        f"The variant {quoted(name)} has a rule written in Python, which no record or link can hold. "
        "Open it in the notebook that defines it, with foxfire.load(text, game=your_variant)."
    )
