"""Cards with a rank and a suit, and a deck that reads them as people type them."""

import re
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from foxfire.core import registry
from foxfire.core.errors import NotationError, quoted
from foxfire.core.words import Card, listed

LONGEST_LIST = 2000


class SuitedCard(Card):
    """A card such as `9B`. There is one object for each card, and cards sort by suit, then rank."""

    rank: int
    suit: str
    suit_name: str
    character: str
    """The name of its power, or "" for a plain card."""
    order: int

    def __lt__(self, other: str) -> bool:
        return self.order < other.order if isinstance(other, SuitedCard) else NotImplemented

    def __gt__(self, other: str) -> bool:
        return self.order > other.order if isinstance(other, SuitedCard) else NotImplemented

    def __le__(self, other: str) -> bool:
        return self.order <= other.order if isinstance(other, SuitedCard) else NotImplemented

    def __ge__(self, other: str) -> bool:
        return self.order >= other.order if isinstance(other, SuitedCard) else NotImplemented

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return _card_of, (self.game, self.version, str(self))

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _card_of(game: str, version: str, notation: str) -> Card:
    card: Card = registry.game(game, version=version).read_card(notation)
    return card


C = TypeVar("C", bound=SuitedCard)

_order = attrgetter("order")


def in_order(cards: Iterable[C]) -> tuple[C, ...]:
    """Cards sorted as a hand."""
    return tuple(sorted(cards, key=_order))


def without(hand: tuple[C, ...], card: C) -> tuple[C, ...]:
    """A hand, less one of its cards."""
    place = 0
    while hand[place] is not card:  # much quicker than `index`, which compares the cards' text
        place += 1
    return hand[:place] + hand[place + 1 :]


def exchanged(hand: tuple[C, ...], out: C, new: C) -> tuple[C, ...]:
    """A hand with `new` in place of `out`."""
    return in_order((*without(hand, out), new))


class Deck(Generic[C]):
    """Every card of a game. `suits` maps a letter to its name, and `characters` a rank to the name of its power."""

    def __init__(self, kind: type[C], suits: Mapping[str, str], top: int, characters: Mapping[int, str]) -> None:
        self.suits = suits
        self._top = top
        cards: list[C] = []
        self._spellings: dict[str, C] = {}
        for suit, suit_name in suits.items():
            for rank in range(1, top + 1):
                card = kind(f"{rank}{suit}")
                character = characters.get(rank, "")
                vars(card).update(rank=rank, suit=suit, suit_name=suit_name, character=character, order=len(cards))
                vars(card).update(name=f"{rank} of {suit_name}")
                cards.append(card)
                self._spellings |= dict.fromkeys(_spellings(card), card)
        self.cards = tuple(cards)

    def card(self, text: str) -> C:
        """One card, from `9B`, `9b`, `B9`, `9 Bells`, `9 of bells` or `Witch of Bells`."""
        found = self._find(text) if isinstance(text, str) else None
        if found is None:
            suits = listed((f"{letter} ({name})" for letter, name in self.suits.items()), "or")
            raise NotationError(
                f"{quoted(text)} is not a card. Write a rank from 1 to {self._top} and then a suit: {suits}."
            )
        return found

    def several(self, text: str | Iterable[str]) -> tuple[C, ...]:
        """Cards in the order given: a list, or text such as `9B 4K` or `Witch of Bells, 4 of Keys`."""
        if not isinstance(text, str):
            if isinstance(text, bytes | Mapping) or not isinstance(text, Iterable):
                raise NotationError(f"Cards are text or a list, not {quoted(text)}.")
            return tuple(map(self.card, text))
        if len(text) > LONGEST_LIST:
            raise NotationError(f"A list of cards has at most {LONGEST_LIST:,} characters.")
        return tuple(card for part in re.split(r"[,;\n]", text) for card in self._run(part))

    def _run(self, text: str) -> list[C]:
        """One card in any spelling, or short ones with spaces between."""
        if whole := self._find(text):
            return [whole]
        words = text.split()
        if any(word.isalpha() for word in words) and len(words) > 3:
            raise NotationError(f"{quoted(text.strip())} is not a card. Long names need commas between the cards.")
        return [self.card(text.strip() if word.isalpha() or word.isdigit() else word) for word in words]

    def _find(self, text: str) -> C | None:
        words = re.findall(r"[0-9]+|[a-z]+|\S", text[:100].lower()) if len(text.strip()) <= 100 else []
        return self._spellings.get(" ".join(word for word in words if word not in ("the", "of")))


def _spellings(card: SuitedCard) -> list[str]:
    numbers = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
    ranks = [str(card.rank), *numbers[card.rank - 1 : card.rank], *filter(None, [card.character])]
    suits = [card.suit, card.suit_name, card.suit_name.removesuffix("s")]
    return [text.lower() for rank in ranks for suit in suits for text in (f"{rank} {suit}", f"{suit} {rank}")]
