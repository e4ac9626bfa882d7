"""What a card is. The 78 cards themselves are in `decks/`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, Self

from foxfire.ashes.model.abilities import Ability, Selector, on_play
from foxfire.ashes.model.costs import cost
from foxfire.core import registry
from foxfire.core.words import Card

if TYPE_CHECKING:
    from foxfire.ashes.model.position import Piece, Position

Kind = Literal["phoenixborn", "ally", "conjuration", "action spell", "reaction spell", "ready spell", "alteration"]
Reborn = Literal["same", "changed", "absent"]
X = Callable[["Position", "Piece"], int]

_REBORN = {"same": "", "changed": "Ashes Reborn changed this card.", "absent": "Ashes Reborn dropped this card."}


class AshesCard(Card):
    """A card of Ashes. It equals its name.

    `attack`, `life` and `recover` are a unit's printed values, None for an X, or an alteration's bonuses.
    """

    game = "ashes"

    _facts: dict[str, Any]
    """The keywords that it was made with."""

    def __new__(cls, name: str, *_: Any, **facts: Any) -> AshesCard:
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
        reborn: Reborn = "same",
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
        self.unique_to, self.reborn, self.errata = unique_to, reborn, errata
        self.rulings, self.house_note, self.version = rulings, house_note, version
        self.key = re.sub(r"\W+", "-", name.lower())
        self.rule = f"ASH-CARD-{self.key.upper()}"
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

    @property
    def reborn_note(self) -> str:
        """A sentence for owners of Ashes Reborn, or nothing if the card is the same there."""
        return _REBORN[self.reborn]

    @property
    def summons(self) -> tuple[AshesCard, ...]:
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

    def _first(self, *timings: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.timing in timings), None)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.name, self.version)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


def changed(card: AshesCard, **facts: Any) -> AshesCard:
    """A card like this one but for some facts, such as `changed(IRON_RHINO, attack=3)`."""
    return AshesCard(card.name, card.kind, *card.abilities, **card._facts | facts)


def _unpickled(name: str, version: str) -> Card:
    card: Card = registry.game(AshesCard.game, version=version).read_card(name)
    return card
