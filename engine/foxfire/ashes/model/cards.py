"""What a card is, how one is declared, and how its name is read. The 78 cards themselves are in `decks/`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from foxfire.ashes.book import CARD_TOPICS, RULES
from foxfire.ashes.model.abilities import Ability, Sort, on_play
from foxfire.ashes.model.costs import cost
from foxfire.core.errors import NotationError, quoted, suggestion
from foxfire.core.words import Card

if TYPE_CHECKING:
    from foxfire.ashes.model.position import Layout, Piece

Kind = Literal["phoenixborn", "ally", "conjuration", "action spell", "reaction spell", "ready spell", "alteration"]
Reborn = Literal["same", "changed", "absent"]
X = Callable[["Layout", "Piece"], int]

_KINDS = ("phoenixborn", "ally", "conjuration", "action spell", "reaction spell", "ready spell", "alteration")
_REBORN = {"same": "", "changed": "Ashes Reborn changed this card.", "absent": "Ashes Reborn dropped this card."}

CARDS: dict[str, AshesCard] = {}
"""Every card by its name."""
POWERS: dict[str, Ability] = {}
"""Each kind of die's power."""
_SPELLINGS: dict[str, AshesCard] = {}


class AshesCard(Card):
    """A card of Ashes. It equals its name.

    `attack`, `life` and `recover` are a unit's printed values, None for an X, or an alteration's bonuses.
    """

    game = "ashes"

    def __new__(cls, name: str, *_: Any, **__: Any) -> AshesCard:
        return super().__new__(cls, name)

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
        hosts: Sort | None = None,
        becomes_ally: bool = False,
        reborn: Reborn = "same",
        errata: bool = False,
        rulings: str = "",
        house_note: str = "",
    ) -> None:
        self.name, self.kind, self.abilities, self.cost = name, kind, abilities, cost(price)
        self.attack: int | None = attack if isinstance(attack, int) else None
        self.life: int | None = life if isinstance(life, int) else None
        self._attack_x: X | None = None if isinstance(attack, int) else attack
        self._life_x: X | None = None if isinstance(life, int) else life
        self.recover, self.battlefield, self.spellboard, self.limit = recover, battlefield, spellboard, limit
        self.unique_to, self.reborn, self.errata = unique_to, reborn, errata
        self.rulings, self.house_note = rulings, house_note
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
        """The conjurations that it can bring into play."""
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
        return card, (self.name,)


def declare(name: str, kind: Kind, *abilities: Ability, **facts: Any) -> AshesCard:
    """Add a card to the set, and its rule to the book."""
    new = CARDS[name] = _SPELLINGS[_plain(name)] = AshesCard(name, kind, *abilities, **facts)
    if kind == "phoenixborn":
        _SPELLINGS[_plain(name.split()[0])] = new
    printed = "\n".join(filter(None, (f"{name}. {new.summary}", new.text, new.reborn_note)))
    statement = f"{printed}\n\n{new.rulings}" if new.rulings else printed
    topic = CARD_TOPICS[_KINDS.index(kind)]
    if new.errata:
        RULES.add(topic, new.rule, statement, "faq", source="errata, p. 1", house_note=new.house_note)
    else:
        source = "the card; ashes.live" + ("; rulings from the FAQ" if new.rulings else "")
        RULES.add(topic, new.rule, statement, "community", "two sources", source=source, house_note=new.house_note)
    return new


def find(text: str) -> AshesCard | None:
    """The card that `text` names, if any."""
    return _SPELLINGS.get(_plain(text))


def card(text: str) -> AshesCard:
    """One card, from its name in any letter case, its key (`chant-of-revenge`) or a Phoenixborn's first name."""
    found = find(text) if isinstance(text, str) else None
    if found is None:
        near = suggestion(text, CARDS) if isinstance(text, str) else ""
        raise NotationError(f"{quoted(text)} is not a card of the first-edition core set.{near}")
    return found


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").replace("_", " ").split())
