"""A student's code for one item. Nothing is overwritten: each check or edit adds a version to a short history."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises.code import LONGEST_CODE, LONGEST_VERDICT, MOST_HELPERS
from foxfire.teaching.exercises.deals import LONGEST_GAME, MOST_DEALS
from foxfire.teaching.fields import Fields, as_text, as_texts, read_time

MOST_VERSIONS = 10
ROOM_FOR_EARLIER = 40_000
"""In characters, for an item's versions other than the one that counts and the latest."""


@dataclass(frozen=True)
class Code:
    """One version. Only its games can be tested by marking: the rest is the word of the student's notebook."""

    text: str = ""
    games: list[list[str]] = field(default_factory=list)
    helpers: list[str] = field(default_factory=list)
    """What it uses from other cells and files."""
    check: str = ""
    """ "passed", "failed", or "" if it has not been checked."""
    verdict: str = ""
    is_starter: bool = False
    """Whether it is the lesson's own cell, unchanged."""
    is_like_solution: bool = False
    time: str = ""
    revision: int = 0
    """One more than that of the version before. Code from a hand-in of format 1 has 0."""

    @staticmethod
    def read(fields: Fields) -> "Code":
        if (check := fields.text("check", "")) not in ("", "passed", "failed"):
            raise FoxfireError(f'A check is "passed" or "failed", not {quoted(check)}.')
        return Code(
            as_text(fields.get("text", ""), "The code", LONGEST_CODE),
            [as_texts(game, "The moves of a game", LONGEST_GAME) for game in fields.entries("games", MOST_DEALS)],
            [as_text(helper, "A helper", LONGEST_CODE) for helper in fields.entries("helpers", MOST_HELPERS)],
            check,
            fields.text("verdict", "", LONGEST_VERDICT),
            fields.flag("is_starter"),
            fields.flag("is_like_solution"),
            read_time(fields.get("time")),
            fields.number("revision", 0, 10**9, 0),
        )

    @property
    def has_passed(self) -> bool:
        """Format 1 has no checks, but only a bot that has passed has games."""
        return self.check == "passed" or bool(self.games)

    @property
    def status(self) -> str:
        return "passed" if self.has_passed else self.check

    def is_same(self, other: "Code") -> bool:
        """Whether they differ only in when they were written."""
        return replace(self, time="", revision=0) == replace(other, time="", revision=0)

    def as_json(self) -> Json:
        return {key: value for key, value in vars(self).items() if value}


@dataclass
class History:
    """The versions of one item's code, oldest first."""

    versions: list[Code] = field(default_factory=list)

    @property
    def latest(self) -> Code:
        """What the student carries on from."""
        return self.versions[-1] if self.versions else Code()

    @property
    def counted(self) -> Code:
        """What is marked: the last version that passed its check, or else the latest."""
        return next((code for code in reversed(self.versions) if code.has_passed), self.latest)

    def add(self, code: Code, now: str) -> None:
        """Add a version. One that was checked before `now`, and has waited since, keeps its own time."""
        latest = self.latest
        # The last version may come from a computer whose clock is ahead. This one follows it all the same.
        time = latest.time if latest.time > now else code.time or now
        self._take([replace(code, time=time, revision=min(latest.revision + 1, 10**9))])

    def type(self, text: str, now: str) -> None:
        """Add text that was typed on the assignment page. A run of typing makes one version."""
        latest = self.latest
        if text != latest.text:
            self.add(Code(text, helpers=latest.helpers), now)
            if latest.revision and not latest.check and latest in self.versions:
                self.versions.remove(latest)

    def merge(self, other: "History") -> None:
        self._take(other.versions)

    def dated(self, time: str) -> "History":
        """With this time for code from format 1, in which only the whole file had one."""
        return History([code if code.time or code.revision else replace(code, time=time) for code in self.versions])

    def _take(self, news: Iterable[Code]) -> None:
        kept: list[Code] = []
        for code in sorted([*news, *self.versions], key=lambda code: (code.time, code.revision)):
            twin = next((other for other in kept if other.is_same(code)), None)
            # A time from format 1 may be that of a later answer, so there the earlier of two is nearer the truth.
            if twin is None or code.revision:
                kept = [*(other for other in kept if other is not twin), code]
        self.versions = kept
        self._trim()

    def _trim(self) -> None:
        """Drop the earlier versions for which there is no room: failed checks first, and the oldest first."""
        earlier = [code for code in self.versions[:-1] if code is not self.counted]
        for code in sorted(earlier, key=lambda code: code.check != "failed"):
            size = len(json.dumps([other.as_json() for other in earlier]))
            if len(self.versions) <= MOST_VERSIONS and size <= ROOM_FOR_EARLIER:
                return
            earlier.remove(code)
            self.versions.remove(code)
