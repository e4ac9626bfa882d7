"""What a card is. Each edition has its own subclass, and its cards in `decks/`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, TypeVar

from foxfire.core import registry
from foxfire.core.rules import Rule
from foxfire.core.words import Card
from foxfire.duel.model.abilities import Ability, Selector, on_play
from foxfire.duel.model.costs import cost

if TYPE_CHECKING:
    from foxfire.duel.model.position import Piece, Position

Kind = Literal["phoenixborn", "ally", "conjuration", "action spell", "reaction spell", "ready spell", "alteration"]
Parallel = tuple[str, str] | None
X = Callable[["Position", "Piece"], int]


class DuelCard(Card):
    """A card of Ashes. It equals its name.

    `attack`, `life` and `recover` are a unit's printed values, None for an X, or an alteration's bonuses.
    """

    _rule_prefix: ClassVar[str] = "ASH-CARD-"
    _only_of_this_card: ClassVar[tuple[str, ...]] = ("unique_to", "errata", "rulings", "house_note")
    """The keywords that a new card does not take from the card that it is like."""

    parallel: Parallel = None
    """A symbol of one of its costs, and the expansion's symbol that may be paid in its place."""

    _facts: dict[str, Any]
    """The keywords that it was made with."""

    def __new__(cls, name: str, *_: Any, **facts: Any) -> Self:
        card = super().__new__(cls, name)
        card._facts = facts
        return card

    def __init__(
        self,
        name: str,
        kind: Kind,
        *abilities: Ability,
        price: str = "",
        attack: int | X = 0,
        life: int | X = 0,
        recover: int = 0,
        battlefield: int = 0,
        spellboard: int = 0,
        limit: int = 0,
        unique_to: str | None = None,
        hosts: Selector | None = None,
        becomes_ally: bool = False,
        errata: bool = False,
        rulings: str = "",
        house_note: str = "",
        version: str = "",
    ) -> None:
        self.name, self.kind, self.abilities, self.cost = name, kind, abilities, cost(price)
        self.attack: int | None = attack if isinstance(attack, int) else None
        self.life: int | None = life if isinstance(life, int) else None
        self._attack_x: X | None = None if isinstance(attack, int) else attack
        self._life_x: X | None = None if isinstance(life, int) else life
        self.recover, self.battlefield, self.spellboard, self.limit = recover, battlefield, spellboard, limit
        self.unique_to, self.errata = unique_to, errata
        self.rulings, self.house_note, self.version = rulings, house_note, version
        self.key = re.sub(r"\W+", "-", name.lower())
        self.rule = self._rule_prefix + self.key.upper()
        self.is_spell = kind not in ("phoenixborn", "ally", "conjuration")
        self.is_unit = kind in ("ally", "conjuration") or becomes_ally
        """Whether it is a unit while in play."""
        self._hosts = hosts
        self._play = replace(self._first("played") or on_play(""), cost=self.cost)
        self._use = self._first("activated", "free")
        self._respark = self._first("respark")
        self._triggers = tuple(ability for ability in abilities if ability.timing == "triggered")

    @property
    def text(self) -> str:
        """What the card does, in our own words: a line for each ability."""
        return "\n".join(map(str, self.abilities))

    @cached_property
    def summons(self) -> tuple[DuelCard, ...]:
        """The conjurations that it can bring into play. A game summons its own rule set's cards of these names."""
        return tuple(card for ability in self.abilities for effect in ability.effects for card in effect.summons())

    @property
    def summary(self) -> str:
        """Its kind, cost and numbers."""
        attack, life = ("X" if value is None else value for value in (self.attack, self.life))
        parts = [self.kind.capitalize() + (f", for {self.unique_to} only" if self.unique_to else "")]
        if self.kind == "phoenixborn":
            parts.append(f"Life {life}, battlefield {self.battlefield}, spellboard {self.spellboard}")
        else:
            parts.append(f"Limit {self.limit}" if self.limit else f"Cost: {self.cost}")
        if self.is_unit:
            parts.append(f"Attack {attack}, life {life}, recover {self.recover}")
        elif self.kind == "alteration":
            bonuses = {"attack": self.attack, "life": self.life, "recover": self.recover}
            parts.append(", ".join(f"+{value} {name}" for name, value in bonuses.items() if value))
        return " ".join(f"{part}." for part in parts if part)

    @classmethod
    def _printing(cls, card: DuelCard, **facts: Any) -> Self:
        """This edition's printing of a card, with some more facts, such as its rulings."""
        return cls(card.name, card.kind, *card.abilities, **card._facts | facts)

    def _as_rule(self, topic: str) -> Rule:
        """The card as its edition's rule book states it."""
        raise NotImplementedError

    def _edition_note(self) -> str:
        """A sentence for those who own the other edition, or nothing."""
        return ""

    def _statement(self) -> str:
        printed = "\n".join(filter(None, (f"{self}. {self.summary}", self.text, self._edition_note())))
        return f"{printed}\n\n{self.rulings}" if self.rulings else printed

    def _first(self, *timings: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.timing in timings), None)

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(self):  # Every game has this very card, and a player's own code can reach it from a view.
            raise AttributeError("A card cannot be changed.")
        super().__setattr__(name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.game, self.name, self.version)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


C = TypeVar("C", bound=DuelCard)


def changed(card: C, *, abilities: Iterable[Ability] | None = None, **facts: Any) -> C:
    """A card like this one but for some facts, such as `changed(IRON_RHINO, attack=3)`."""
    return type(card)(
        card.name, card.kind, *(card.abilities if abilities is None else abilities), **card._facts | facts
    )


def renamed(card: C, name: str) -> C:
    """A new card that plays like this one. Any Phoenixborn may have it, and no source speaks of it."""
    facts = {key: fact for key, fact in card._facts.items() if key not in card._only_of_this_card}
    return type(card)(name, card.kind, *card.abilities, **facts)


def _unpickled(game: str, name: str, version: str) -> Card:
    card: Card = registry.game(game, version=version).read_card(name)
    return card
