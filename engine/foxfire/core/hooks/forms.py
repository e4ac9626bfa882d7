"""Forms: how a game asks a person about a situation, with no screen in sight.

A form is a function that is handed a `Sheet` with the answers so far. It asks for each value as it needs it, so later
questions can depend on earlier answers, and it writes its verdict on the sheet. A page draws the fields it asked for.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from foxfire.core.errors import FoxfireError
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState
from foxfire.core.words import Card

T = TypeVar("T")
C = TypeVar("C", bound=Card)

LONGEST_TEXT = 10_000


class Sheet:
    """One filling-in of a form. An answer that is missing, or is not among those offered, gives way to the default."""

    def __init__(self, answers: Mapping[str, object], base: AnyState | None = None) -> None:
        self._answers = answers
        self.base = base
        """The game to start from, for a form that edits one."""
        self.sections: list[dict[str, Any]] = []
        self.verdict: list[str] = []
        """The result in a few short sentences, the main one first."""
        self.rulings: list[Ruling] = []
        self.refusals: list[Ruling] = []
        self.notes: list[str] = []
        """What the verdict assumes."""
        self.state: AnyState | None = None
        """The situation as a game, to be played on or shared."""
        self.is_changed = False
        """Whether any answer so far differs from its default."""
        self.section("")

    def section(self, title: str, *, folded: bool = False) -> dict[str, Any]:
        """Begin a group of fields, and return it. A folded one shows only its title until it is opened."""
        self._section: dict[str, Any] = {"name": title, "title": title, "folded": folded, "fields": []}
        self.sections.append(self._section)
        return self._section

    def go_back_to(self, section: dict[str, Any]) -> None:
        """Add the next fields to an earlier group."""
        self._section = section

    def given(self, name: str) -> object:
        """An answer as it came, unchecked, or None. This asks nothing."""
        return self._answers.get(name)

    def blank_copy(self) -> "Sheet":
        """Another sheet with the same answers, for a form that has to look ahead."""
        return Sheet(self._answers, self.base)

    def remark(self, name: str, text: str) -> None:
        """A sentence among the fields."""
        self._add("remark", name, text, None, None)

    def action(
        self,
        name: str,
        label: str,
        undo: str,
        *,
        renames: Mapping[str, str | None] | None = None,
        base: AnyState | None = None,
    ) -> None:
        """A button that changes many answers at once. `undo` labels the button that takes it back.

        It moves answers to other fields, and drops those renamed to None. Or it starts afresh from another `base`.
        """
        self._add("action", name, label, None, None, undo=undo, renames=renames or {}, base=base and base.record())

    def choice(
        self, name: str, label: str, options: Mapping[T, str], default: T | None = None, *, look: str = "buttons"
    ) -> T | None:
        """One of `options`, which maps values to labels. `look` is "buttons", "list", or "emblems" for pictures."""
        value = _among(self._answers.get(name), options, default)
        self._add(
            look, name, label, value, default, options=[{"value": key, "label": text} for key, text in options.items()]
        )
        return value

    def setting(self, name: str, label: str, options: Mapping[T, str], default: T, *, look: str = "buttons") -> T:
        """A choice that always has an answer."""
        value = self.choice(name, label, options, default, look=look)
        return default if value is None else value

    def card(self, name: str, label: str, rows: Sequence[Sequence[C]], default: C | None = None) -> C | None:
        """One card, picked by its picture from `rows`."""
        value = _among(self._answers.get(name), [card for row in rows for card in row], default)
        self._add("card", name, label, value, default, rows=rows)
        return value

    def cards(self, name: str, label: str, rows: Sequence[Sequence[C]], default: Sequence[C] = ()) -> list[C]:
        """Any number of different cards."""
        given, deck = self._answers.get(name), [card for row in rows for card in row]
        value = [card for card in deck if card in given] if isinstance(given, list) else list(default)
        self._add("cards", name, label, value, list(default), rows=rows)
        return value

    def number(self, name: str, label: str, least: int, most: int, default: int) -> int:
        """A whole number, stepped up and down. One that is out of range is brought to the nearer end."""
        given = self._answers.get(name)
        value = min(max(given, least), most) if type(given) is int else default
        self._add("number", name, label, value, default, least=least, most=most)
        return value

    def share_out(self, labels: Mapping[str, str], total: int, defaults: Sequence[int]) -> list[int]:
        """A number for each name in `labels`. None can be stepped up once together they reach `total`."""
        values = [self.number(*field, 0, total, usual) for field, usual in zip(labels.items(), defaults, strict=True)]
        for field in self._section["fields"][-len(values) :]:
            field["most"] = field["value"] + max(total - sum(values), 0)
        return values

    def flag(self, name: str, label: str, default: bool = False) -> bool:
        """Yes or no."""
        value = bool(_among(self._answers.get(name), (False, True), default))
        self._add("flag", name, label, value, default)
        return value

    def text(self, name: str, label: str, default: str = "", *, lines: int = 6) -> str:
        """Some lines that are typed or pasted. The box shows so many `lines`."""
        given = self._answers.get(name)
        value = given if isinstance(given, str) else default
        self._add("text", name, label, value[:LONGEST_TEXT], default, lines=lines)
        if len(value) > LONGEST_TEXT:
            raise FoxfireError(f"“{label}” takes at most {LONGEST_TEXT:,} characters, and this has {len(value):,}.")
        return value

    def _add(self, kind: str, name: str, label: str, value: object, default: object, **details: object) -> None:
        self.is_changed |= value != default
        self._section["fields"].append({"kind": kind, "name": name, "label": label, "value": value, **details})


class Form(NamedTuple):
    """One of a game's forms in the referee."""

    name: str
    title: str
    fill: Callable[[Sheet], None]
    edits: bool = False
    """Whether it changes `sheet.base`, and has its state played out on a table."""
    recorded: tuple[str, ...] = ()
    """Fields whose every combination is judged when the site is built, so that it shows without Python."""
    lasting: bool = False
    """Whether the browser keeps its answers from one visit to the next, as a score pad needs."""


def _among(answer: object, options: Iterable[T], default: T | None) -> T | None:
    return next((option for option in options if option == answer), default)
