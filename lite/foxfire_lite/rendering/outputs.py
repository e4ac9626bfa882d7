"""What a lesson's code shows, in the forms that a plain page can draw."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from IPython.core.pylabtools import print_figure
from IPython.display import DisplayObject, Image

from foxfire import State, View
from foxfire.core.hooks.table import Json
from foxfire.core.rules import Rule
from foxfire.core.words import Card, Cards
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.rule_sets import has_python_rules
from foxfire.teaching.table.frames import record_frames
from foxfire.teaching.table.pictures import picture
from foxfire.teaching.table.specs import spec_of
from foxfire_lite.lessons.running import Result
from foxfire_lite.rendering.editions import family_of
from foxfire_lite.rendering.prose import block_html
from foxfire_lite.rendering.safe_html import safe_html
from foxfire_widgets import Compare, DeckBuilder, DeckGrid, Exercise, Picture, Predict, Table
from foxfire_widgets.base import games_in

_INLINE = re.compile(r"<(?:audio|script|style|iframe|video)\b", re.IGNORECASE)
"""What a plain page cannot have, and without which the rest would mislead."""


@dataclass(frozen=True)
class Exhibit:
    """One thing that a cell shows."""

    kind: Literal["table", "scene", "exercise", "rule", "html", "text", "notebook"]
    """A "notebook" exhibit is something that only Jupyter can draw."""
    value: Any = None
    """A table's spec, a scene, an exercise's spec and scene, a `Rule`, HTML or text."""
    usual_board: str = "all"
    """The front end for a scene that shows nothing of any game. Its page has loaded this one anyway."""

    @property
    def is_drawn(self) -> bool:
        """Whether the front end draws it."""
        return self.kind in ("table", "scene", "exercise")

    @property
    def is_prediction(self) -> bool:
        return self.kind == "scene" and self.value["kind"] == "predict"

    @cached_property
    def board(self) -> str:
        """The front end that draws it: a game's own, or "all"."""
        games = set(games_in(self.value["scene"] if self.kind == "exercise" else self.value))
        if self.kind == "scene" and games <= {edition.game.name for edition in family_of(self.usual_board)}:
            return self.usual_board  # It has every edition's board, so the page need not download another.
        return "all" if len(games) > 1 else next(iter(games), self.usual_board)

    @cached_property
    def frames(self) -> list[Json]:
        return record_frames(self.value) if self.kind == "table" else []

    @cached_property
    def rulings(self) -> list[Json]:
        """The rulings and refusals along a table's line, each once."""
        scenes = [frame["scene"] for frame in self.frames]
        rulings = (ruling for scene in scenes for ruling in (*scene["rulings"], scene["refusal"]) if ruling)
        return list({ruling["text"]: ruling for ruling in rulings}.values())

    def data(self) -> Json:
        """What `showExhibit` in exhibits.js takes."""
        value = self.value | {"frames": _packed(self.frames)} if self.kind == "table" else self.value
        return {"kind": self.kind, "board": self.board, "value": value}


def exhibits_of(result: Result, usual_board: str = "all") -> list[Exhibit]:
    printed = [Exhibit("text", result.printed.rstrip())] if result.printed.strip() else []
    return printed + [replace(shown, usual_board=usual_board) for value in result.values for shown in _exhibits(value)]


def _exhibits(value: Any) -> Iterator[Exhibit]:
    if isinstance(value, Table):
        spec = spec_of(value.session)
        yield Exhibit("table", spec) if spec else Exhibit("notebook")
    elif isinstance(value, Predict | Compare | Picture | DeckBuilder | DeckGrid):
        yield Exhibit("scene", value.scene)
    elif isinstance(value, Exercise) and has_python_rules(value.exercise.rule_set):
        yield Exhibit("notebook")
    elif isinstance(value, Exercise):
        yield Exhibit("exercise", {"spec": value.spec, "scene": Attempt(value.exercise).scene()})
    elif isinstance(value, State | View | Card | Cards):
        yield Exhibit("scene", picture(value))
    elif isinstance(value, Rule):
        yield Exhibit("rule", value)
    elif isinstance(value, type):
        yield Exhibit("text", repr(value))
    elif isinstance(value, Exception):
        yield Exhibit("text", f"{type(value).__name__}: {value}")
    elif hasattr(value, "model_id"):
        yield from _widget(value)
    elif hasattr(value, "savefig") and (png := print_figure(value)):  # A chart of Matplotlib's.
        yield Exhibit("html", _html_of(Image(png)))
    elif html := _html_of(value):
        yield Exhibit("html", str(html))
    elif repr(value) == object.__repr__(value) or isinstance(value, DisplayObject):
        yield Exhibit("notebook")
    else:
        yield Exhibit("text", repr(value))


def _html_of(value: object) -> str:
    """The richest of the forms that a value offers Jupyter, if a plain page can have it."""

    def form(name: str) -> Any:
        given = getattr(value, f"_repr_{name}_", str)()
        return given[0] if isinstance(given, tuple) else given  # It may come with metadata.

    if html := form("html"):
        return "" if _INLINE.search(html) else safe_html(html)
    if markdown := form("markdown") or form("latex"):
        return block_html(markdown)
    for name, kind in (("svg", "svg+xml"), ("png", "png"), ("jpeg", "jpeg")):
        if picture := form(name):
            data = picture.encode() if name == "svg" else picture
            encoded = data if isinstance(data, str) else b64encode(data).decode()
            return safe_html(f'<img alt="" src="data:image/{kind};base64,{encoded}">')
    return ""


def _widget(widget: Any) -> list[Exhibit]:
    """The children of an ipywidgets box, if a plain page can draw them all. Half of a box would mislead."""
    exhibits = [exhibit for child in getattr(widget, "children", ()) for exhibit in _exhibits(child)]
    return exhibits if exhibits and all(exhibit.is_drawn for exhibit in exhibits) else [Exhibit("notebook")]


def recorded_table(spec: Json) -> Json:
    """A table's spec with the frames of its line, as `showTable` in table-host.js takes it."""
    return {**spec, "frames": _packed(record_frames(spec))}


def _packed(frames: list[Json]) -> list[Json]:
    """The first frame, then only how each differs from the one before. recording.js unpacks them."""
    return [frames[0], *(_change(before, after) for before, after in pairwise(frames))]


def _change(old: Any, new: Any) -> Any:
    """How `new` differs from `old`: a dict of changes by key or index if their shapes match, or else `[new]`."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {str(key): _change(old[key], new[key]) for key in new if old[key] != new[key]}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return _change(dict(enumerate(old)), dict(enumerate(new)))
    return [new]
