"""A study: a title and some steps, which travel in a link or a file. Nothing in either is executed."""

import json
from collections.abc import Sequence

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.fields import Fields, as_list, as_text, parse
from foxfire.teaching.links import pack, unpack
from foxfire.teaching.studies.questions import Asked, read_step

KIND = "study"
FORMAT = 1
MOST_STEPS = 30
MOST_RECORD_LINES = 20_000
"""In all its different records together, since each line is a move to replay."""
LONGEST_FILE = 2_000_000
"""In characters."""


class Study:
    """Each of `steps` is a dict, as docs/formats.md describes."""

    def __init__(self, title: str, steps: Sequence[object]) -> None:
        self.title = " ".join(as_text(title, "A study's title", 120).split())
        listed = as_list(steps, "A study's list of steps", MOST_STEPS)
        if not self.title or not listed:
            raise FoxfireError("A study needs a title and at least one step.")
        records = (Fields(step, f"step {number}").get("record") for number, step in enumerate(listed, 1))
        lines = sum(len(game.splitlines()) for game in {record for record in records if isinstance(record, str)})
        if lines > MOST_RECORD_LINES:
            raise FoxfireError(f"A study's games have at most {MOST_RECORD_LINES:,} lines in all, not {lines:,}.")
        self.steps = tuple(_numbered_step(step, number) for number, step in enumerate(listed, 1))

    @property
    def exercises(self) -> tuple[Markable, ...]:
        """One for each step, even a step that asks nothing."""
        return tuple(step.exercise for step in self.steps)

    @property
    def game(self) -> str:
        """The name of its game, or "" if it has several."""
        first, *others = {asked.step.state.game for asked in self.steps}
        return "" if others else first

    @property
    def spec(self) -> Json:
        """The study as JSON."""
        return {"title": self.title, "steps": [step.spec for step in self.steps]}

    @property
    def link(self) -> str:
        """The text after the `#` of its address, which is study/index.html in any Foxfire site."""
        return pack(KIND, FORMAT, json.dumps(self.spec, ensure_ascii=False, separators=(",", ":")))

    def text(self) -> str:
        """The file, for a study that is too long for a link."""
        return json.dumps({"foxfire": KIND, "format": FORMAT, **self.spec}, ensure_ascii=False, indent=1) + "\n"

    def __repr__(self) -> str:
        lines = (f"{number}. {step.exercise.question or step.step.words}" for number, step in enumerate(self.steps, 1))
        return "\n".join([self.title, *lines])


def from_spec(spec: object) -> Study:
    """The study whose `spec` this is."""
    fields = Fields(spec, "a study")
    fields.only("title", "steps")
    return Study(fields.get("title"), fields.get("steps", ()))


def from_link(link: str) -> Study:
    """The study in a link, given whole or from its `#` on."""
    return from_spec(parse(unpack(KIND, FORMAT, link), "This study"))


def from_file(text: str) -> Study:
    """The study in the text of a file."""
    if isinstance(text, str) and len(text) > LONGEST_FILE:
        raise FoxfireError(f"A study's file has at most {LONGEST_FILE:,} characters.")
    data = parse(text, "This file") if isinstance(text, str) and '"foxfire"' in text else None
    if not isinstance(data, dict) or data.get("foxfire") != KIND:
        raise FoxfireError("This is not a Foxfire study, whose name ends in .foxfire-study.json.")
    if (version := Fields(data, "the file").number("format", 1, 10**9)) > FORMAT:
        raise FoxfireError(f"This study is in format {version}, and this Foxfire reads format {FORMAT}. Update it.")
    return from_spec({key: value for key, value in data.items() if key not in ("foxfire", "format")})


def _numbered_step(data: object, number: int) -> Asked:
    try:
        return read_step(data)
    except FoxfireError as error:
        raise FoxfireError(f"Step {number}: {error}") from error
