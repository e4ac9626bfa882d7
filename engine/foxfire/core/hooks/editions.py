"""What a game with two editions offers: a position played under both, and a card's two versions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from foxfire.core.display import Drawable
from foxfire.core.words import Card

if TYPE_CHECKING:
    from foxfire.core.game import AnyGame


class Editions(NamedTuple):
    """How one edition reaches the other. It holds the other's name, so that neither has to import the other."""

    label: str
    """This edition's short name, for a heading: "First edition"."""
    in_words: str
    """The same inside a sentence: "the first edition"."""
    other: str
    """The other edition's game name."""
    is_later: bool
    carry: Callable[[Any, AnyGame], Any]
    """From a state and a rule set of the other edition, the same position there. Raises `EditionError`."""
    card_versions: Callable[[AnyGame, str], CardVersions]
    """From this edition's rule set and the name of a card of either edition."""
    as_printed: str = ""
    """If errata have rewritten some cards, the version of the rule set that has them as they were printed."""


class Words(NamedTuple):
    """Some of a card's words, and whether its other version lacks them."""

    text: str
    is_marked: bool = False


class Row(NamedTuple):
    """One part of a card, such as its cost or an ability, in both versions. A version that lacks it has no words."""

    label: str
    old: Sequence[Words]
    new: Sequence[Words]

    @property
    def is_changed(self) -> bool:
        """Whether the two versions differ in it."""
        return any(words.is_marked for words in (*self.old, *self.new))


@dataclass(frozen=True, repr=False)
class CardVersions(Drawable):
    """A card's two versions, part by part, with what differs marked."""

    card: Card
    """The newer version, if there is one."""
    change: Literal["same", "changed", "new", "gone"]
    summary: str
    titles: tuple[str, str]
    """Of the older version and of the newer."""
    rows: Sequence[Row]
    errata: CardVersions | None = None
    """If errata have rewritten it, the card as it was printed beside the card as it is now."""

    @property
    def differences(self) -> list[str]:
        """A line for each part that differs: "Attack: 4 → 3"."""
        return [f"{row.label}: {_plain(row.old)} → {_plain(row.new)}" for row in self.rows if row.is_changed]

    def drawn(self) -> dict[str, Any]:
        """As JSON, for a board. A row is its label and two cells, and a cell's runs are unmarked and marked in turn."""
        rows = [[row.label, _alternating(row.old), _alternating(row.new)] for row in self.rows]
        errata = self.errata and self.errata.drawn()
        return {"change": self.change, "summary": self.summary, "titles": self.titles, "rows": rows, "errata": errata}

    def __repr__(self) -> str:
        lines = self.differences if self.change == "changed" else []
        return "\n".join([self.summary, *lines, *([repr(self.errata)] if self.errata else [])])


def _plain(cell: Sequence[Words]) -> str:
    return "".join(words.text for words in cell) or "(none)"


def _alternating(cell: Sequence[Words]) -> list[str]:
    texts = [words.text for words in cell]
    return ["", *texts] if cell and cell[0].is_marked else texts
