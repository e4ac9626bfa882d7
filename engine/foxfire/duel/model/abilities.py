"""The parts of a card's text: what it costs, when it works, what it targets and what it does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from foxfire.duel.model.costs import Cost, cost

if TYPE_CHECKING:
    from foxfire.duel.effects.base import Effect
    from foxfire.duel.model.events import Act, Moment
    from foxfire.duel.model.position import Piece, Position

Timing = Literal["played", "activated", "free", "triggered", "static", "respark"]


class When(NamedTuple):
    """A trigger: the moment that it waits for, and what must be true then."""

    moment: Moment
    holds: Callable[[Position, Act], bool]


class Selector(NamedTuple):
    """What an effect may target or choose, in words and as a test. A Phoenixborn stands for its player."""

    words: str
    fits: Callable[[Position, Act, Piece], bool]
    optional: bool = False
    is_player: bool = False
    optional_if: Callable[[Position, Act], bool] | None = None
    """When it may go without, although it does not say "may"."""

    @property
    def or_none(self) -> Selector:
        """The same selector, for a part that says "may"."""
        return self._replace(optional=True)


class Need(NamedTuple):
    """What must be true for an ability to be used at all, and the refusal, with a gap for its card, when it is not."""

    holds: Callable[[Position, Act], bool]
    rule: str
    refusal: str


class OtherCost(NamedTuple):
    """Another whole cost for an ability, open from this much focus."""

    name: str
    cost: Cost
    focus: int = 0


@dataclass(frozen=True, repr=False)
class Ability:
    """One paragraph of a card, or a dice power."""

    timing: Timing
    name: str
    text: str
    effects: tuple[Effect, ...] = ()
    cost: Cost = Cost()  # noqa: RUF009
    targets: tuple[Selector, ...] = ()
    when: When | None = None
    optional: bool = False
    inexhaustible: bool = False
    other_cost: OtherCost | None = None
    focus_discount: bool = False
    """Each level of focus takes one die off the cost."""
    needs_status: bool = False
    needs: Need | None = None
    granted: bool = False
    """An alteration gives it to its unit."""
    removes: Callable[[Ability], bool] | None = None
    """Which of its unit's abilities an alteration takes away."""
    rule: str = ""
    """The rule that it cites, if not its card's."""
    is_sum: bool = False
    """It is several numbered abilities of one name, added up."""

    @property
    def _numbered(self) -> tuple[str, int]:
        """Its name and its number, as ("Spiked Skin", 2). The number is 0 if it has none."""
        words, _, last = self.name.rpartition(" ")
        return (words, int(last)) if last.isdecimal() else (self.name, 0)

    def adds_up_with(self, other: Ability) -> bool:
        """Whether both are numbered abilities of one name, which wait for the same event."""
        (name, number), (other_name, other_number) = self._numbered, other._numbered
        return bool(number and other_number) and name == other_name and self.when == other.when

    def plus(self, other: Ability) -> Ability:
        """The one ability that two such abilities make: Spiked Skin 2 twice is Spiked Skin 4."""
        name, number = self._numbered
        effects = tuple(mine.plus(theirs) for mine, theirs in zip(self.effects, other.effects, strict=True))
        return replace(self, name=f"{name} {number + other._numbered[1]}", effects=effects, is_sum=True)

    def __repr__(self) -> str:
        notes = [str(self.cost)] if self.cost != Cost() and self.timing != "played" else []
        notes += ["inexhaustible"] if self.inexhaustible else []
        terms = "; ".join(notes)
        head = f"{self.name} ({terms})" if self.name and terms else self.name or terms.capitalize()
        return f"{head}: {self.text}" if head else self.text


def on_play(text: str, *effects: Effect, **more: Any) -> Ability:
    """What a spell does when it is played. A reaction spell has a `when`."""
    return Ability("played", "", text, effects, **more)


def activated(price: str, text: str, *effects: Effect, name: str = "", **more: Any) -> Ability:
    """An ability that its controller uses in their turn. It is free if it costs no action."""
    paid = cost(price)
    return Ability("activated" if paid.main or paid.side else "free", name, text, effects, paid, **more)


def triggered(when: When, text: str, *effects: Effect, name: str = "", price: str = "", **more: Any) -> Ability:
    """An ability that answers an event. One with a cost is optional."""
    more.setdefault("optional", bool(price))
    return Ability("triggered", name, text, effects, cost(price), when=when, **more)


def static(text: str, *, name: str = "", **more: Any) -> Ability:
    """Text that is simply true while it works."""
    return Ability("static", name, text, **more)


def respark(price: str) -> Ability:
    """The way back to hand for an alteration."""
    text = "If this would be discarded from play, its owner may pay to take it into hand instead."
    return Ability("respark", "Respark", text, cost=cost(price), optional=True, inexhaustible=True)


UNIT_GUARD = static("It may guard a unit that is attacked.", name="Unit Guard")
BATTLE_ADVANTAGE = static("In a battle, it hits before units without this ability.", name="Battle Advantage")
BYPASS = static("It cannot be blocked or guarded against.", name="Bypass")
MAGIC_GUARD = static("An opponent's spells cannot affect it.", name="Magic Guard", inexhaustible=True)
SPELL_GUARD = static("An opponent's spells cannot affect this spell.", name="Spell Guard", inexhaustible=True)
RUNS_OUT = static("Discard it when it has no status token left.", inexhaustible=True)
