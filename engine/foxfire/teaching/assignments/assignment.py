"""An assignment: a title and some items, all of which travel in its link."""

import json
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from foxfire.core.chance import Chance
from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.teaching.assignments.items import read_item
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.fields import Fields, as_list, as_number, as_text, parse
from foxfire.teaching.links import pack, unpack
from foxfire.teaching.rule_sets import GENERATOR, generator_for

KIND = "assignment"
FORMAT = 1
MOST_ITEMS = 40
MOST_POINTS = 200
ROOM_FOR_GAMES = 4_800_000
"""The bytes of a hand-in that the moves of its games may take."""


class Assignment:
    """Work for a class. Another `seed` gives everybody other questions, and `note` is shown to the students."""

    def __init__(
        self, title: str, items: Sequence[object], *, note: str = "", seed: int = 0, generator: int | None = None
    ) -> None:
        self.title = " ".join(as_text(title, "The title", 120).split())
        self.note = as_text(note, "The note", 2000).strip()
        self.seed = as_number(seed, "The seed", 0, 10**12)
        number = GENERATOR if generator is None else as_number(generator, "The generator", 1, 10**9)
        if number > GENERATOR:
            raise FoxfireError(
                f"This assignment's questions come from generator {number}, and this Foxfire has generator "
                f"{GENERATOR}. Reload the page, or update Foxfire."
            )
        listed = as_list(items, "An assignment's list of items", MOST_ITEMS)
        self.items = tuple(read_item(item, f"item {place}", number) for place, item in enumerate(listed, 1))
        self.generator = generator or generator_for({name for item in self.items for name in item.games})
        if not self.title or not self.items:
            raise FoxfireError("An assignment needs a title and at least one item.")
        if self.out_of > MOST_POINTS:
            raise FoxfireError(f"An assignment has at most {MOST_POINTS} questions, and this has {self.out_of}.")
        sizes = [item.deals.game.long_game_bytes for item in self.items if item.deals for _ in item.deals.seeds]
        if generator is None and sum(sizes) > ROOM_FOR_GAMES:  # One that is already in a link names its generator.
            most = len(sizes) * ROOM_FOR_GAMES // sum(sizes)
            raise FoxfireError(f"A hand-in has room for {most} of these deals, and this assignment has {len(sizes)}.")
        self._text = _compact(self.spec)
        self.id = sha256(self._text.encode()).hexdigest()[:8]
        """A fingerprint of all of it: change anything, and it is another assignment."""

    @property
    def out_of(self) -> int:
        """The highest score."""
        return sum(item.out_of for item in self.items)

    @property
    def spec(self) -> Json:
        """The assignment as JSON."""
        heading = {"title": self.title, "note": self.note, "seed": self.seed, "generator": self.generator}
        return heading | {"items": [item.spec for item in self.items]}

    @property
    def link(self) -> str:
        """The text after the `#` of its address, which is assignment/index.html in any Foxfire site."""
        return pack(KIND, FORMAT, self._text)

    def exercises(self, item: int, student: str) -> tuple[Markable, ...]:
        """The questions of one item for the student who is known by this text."""
        return _drawn(self, item, student)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Assignment) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        lines = [f"{place}. {item.title} ({item.out_of})" for place, item in enumerate(self.items, 1)]
        return "\n".join([f"{self.title}, out of {self.out_of}", *lines])


def from_link(link: str) -> Assignment:
    """The assignment in a link, given whole or from its `#` on. Nothing in it is executed."""
    return _from_text(unpack(KIND, FORMAT, link))


def from_spec(spec: object) -> Assignment:
    """The assignment whose `spec` this is."""
    return _from_text(_compact(spec))


def from_draft(spec: object) -> Assignment:
    """A new assignment, from a spec that need not name a generator."""
    return _from_text(_compact(spec), None)


@lru_cache(maxsize=8)  # Every hand-in of a class holds the same one.
def _from_text(text: str, usual_generator: int | None = 1) -> Assignment:
    fields = Fields(parse(text, "The assignment"), "an assignment")
    fields.only("title", "note", "seed", "generator", "items")
    seed, generator = fields.get("seed", 0), fields.get("generator", usual_generator)
    return Assignment(
        fields.get("title"), fields.get("items", ()), note=fields.get("note", ""), seed=seed, generator=generator
    )


@lru_cache(maxsize=MOST_ITEMS)
def _drawn(assignment: Assignment, item: int, student: str) -> tuple[Markable, ...]:
    return tuple(assignment.items[item].exercises(*chances(assignment.id, item, student)))


def chances(id: str, item: int, student: str) -> tuple[Chance, Chance]:
    """What an item of the assignment with this id is drawn from: everybody's chance, and this student's own."""
    return Chance(_seed(id), item), Chance(_seed(f"{id} {student}"), item)


def _compact(spec: object) -> str:
    return json.dumps(spec, sort_keys=True, separators=(",", ":"))


def _seed(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:8], "big")
