"""Cards with a rank and a suit, and a deck that reads them as people type them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from foxfire.core import registry
from foxfire.core.errors import NotationError, quoted
from foxfire.core.house_rules import HouseRules
from foxfire.core.wording import Phrase
from foxfire.core.words import Card, Move, in_words, listed
from foxfire.tricks.power import CardPower

LONGEST_LIST = 2000


class SuitedCard(Card):
    """A card such as `9B`. A deck has one object for each card, and cards sort by suit, then rank."""

    rank: int
    suit: str
    suit_name: str
    power: CardPower
    character: str
    """The name of its power, or "" for a plain card."""
    order: int
    deck: "Deck[Any]"
    _moves: dict[str, Move]
    """The moves such as `swap 4K` that have been made of this card, by their verb. They are used again."""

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


class HandPhrase(Phrase):
    """A hand in a ruling. It equals its notation, "2B 9B 4K", and is shown as "2 and 9 of Bells; 4 of Keys"."""

    cards: Sequence[SuitedCard]

    @property
    def wording(self) -> str:
        suits = groupby(self.cards, attrgetter("suit_name"))
        return "; ".join(f"{listed(str(card.rank) for card in cards)} of {suit}" for suit, cards in suits)


def hand_phrase(hand: Sequence[SuitedCard]) -> HandPhrase:
    """A sorted hand, as the value of a ruling."""
    phrase = HandPhrase(" ".join(hand))
    phrase.cards = hand
    return phrase


def without(hand: tuple[C, ...], card: C) -> tuple[C, ...]:
    """A hand without this card."""
    return tuple([held for held in hand if held is not card])


def exchanged(hand: tuple[C, ...], out: C, new: C) -> tuple[C, ...]:
    """A hand with `new` in place of `out`."""
    return in_order((*without(hand, out), new))


class Deck(Generic[C]):
    """Every card of one rule set. `suits` maps a letter to its name, and `by_rank` has a power for each rank from 1 up.

    `settings` are the game's other rules that a variant may change. A variant's deck has its `house_rules`.
    """

    def __init__(
        self,
        kind: type[C],
        suits: Mapping[str, str],
        by_rank: Sequence[CardPower],
        settings: Any,
        house_rules: HouseRules | None,
    ) -> None:
        self.suits = suits
        self.settings = settings
        self.version = house_rules.key if house_rules else ""
        self.title = house_rules.name if house_rules else ""
        self.powers = tuple(power for power in by_rank if power.name)
        self.kinds: tuple[Any, ...] = tuple(
            power for power in self.powers if power.rank == self.ranks_of(power.name)[0]
        )
        """Each power once, on the lowest of its ranks."""
        self.has_home_made_powers = any(power.is_home_made for power in self.powers)
        self._top = len(by_rank)
        cards: list[C] = []
        for suit, suit_name in suits.items():
            for rank, power in enumerate(by_rank, 1):
                card = kind(f"{rank}{suit}")
                printed = vars(card)  # a card refuses every other way of setting its attributes
                printed.update(rank=rank, suit=suit, suit_name=suit_name, name=f"{rank} of {suit_name}")
                printed.update(power=power, character=power.name, order=len(cards), _moves={})
                printed.update(version=self.version, deck=self, settings=settings)
                cards.append(card)
        self.cards = tuple(cards)
        self.one_of_each_rank = self.cards[: self._top]
        named = [(card, card.character) for card in cards if len(self.ranks_of(card.character)) == 1]
        numbered = [(card, rank) for card in cards for rank in (str(card.rank), in_words(card.rank))]
        self._spellings = {text: card for card, rank in named + numbered for text in _spellings(card, rank)}

    def ranks_of(self, name: str) -> list[int]:
        """The ranks that have the power with this name."""
        return [power.rank for power in self.powers if power.name == name]

    def rank_list(self, name: str) -> str:
        """The same in words: "1 and 2"."""
        return listed(map(str, self.ranks_of(name)))

    def has(self, name: str) -> bool:
        """Whether the box's power with this name is on any card."""
        return any(power.name == name and not power.is_home_made for power in self.powers)

    @property
    def has_powers_on_odd_cards(self) -> bool:
        """Whether every odd card has a power and no even one does, as in the box."""
        return [power.rank for power in self.powers] == list(range(1, self._top + 1, 2))

    @property
    def power_list(self) -> str:
        """Each power with its rank: "Swan 1, Fox 3"."""
        return ", ".join(f"{power.name} {power.rank}" for power in self.powers)

    @property
    def which_have_powers(self) -> str:
        """A sentence that says which cards have powers."""
        if self.has_powers_on_odd_cards:
            return "The odd cards have powers."
        ranks = [f"{power.rank}s" for power in self.powers]
        return f"The {listed(ranks)} have powers." if ranks else "No card has a power."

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


def by_rank(powers: Iterable[CardPower], plain: type[CardPower], top: int) -> list[CardPower]:
    """A power for each rank from 1 to `top`: the one of `powers` that has that rank, or else a `plain` one."""
    placed = {power.rank: power for power in powers}
    return [placed.get(rank) or plain(rank) for rank in range(1, top + 1)]


def _spellings(card: SuitedCard, rank: str) -> list[str]:
    suits = [card.suit, card.suit_name, card.suit_name.removesuffix("s")]
    return [text.lower() for suit in suits for text in (f"{rank} {suit}", f"{suit} {rank}")]
