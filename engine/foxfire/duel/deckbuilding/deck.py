"""A deck, and the rules for building one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.duel import book, dice
from foxfire.duel.model.card_set import MOST_COPIES, CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import Pile
from foxfire.duel.notation import lists

DECK_SIZE = 30

Listed = str | Sequence[str] | Mapping[str, int]


DECK = Rule(
    "ASH-DECK",
    book.ON_SET_UP,
    "A deck is a Phoenixborn and exactly 30 cards, with no more than 3 of one name. A card that is unique to a "
    "Phoenixborn goes in no other's deck.",
    "community",
    "two sources",
    source="ARR 10.0; reviews",
)
DICEPOOL = Rule(
    "ASH-DICEPOOL",
    book.ON_SET_UP,
    "You bring exactly 10 dice, of whichever kinds you like.",
    "community",
    "two sources",
    source="ARR 10.0; reviews",
)
CONJPILE = Rule(
    "ASH-CONJPILE",
    book.ON_SET_UP,
    "Conjurations do not count toward the 30. Keep a face-down pile of every conjuration that your cards can summon, "
    "each with as many copies as its limit.",
    "community",
    "two sources",
    source="ARR 5.2.6, 10.0; FAQ pp. 8, 14",
)


@dataclass(frozen=True, init=False, repr=False)
class DuelDeck:
    """A Phoenixborn, cards and dice. Each edition's `Deck` makes one from the names of its own cards.

    It may be unfinished or illegal: `problems()` says how. A game takes only a deck that has none.
    """

    phoenixborn: DuelCard
    cards: Pile
    dice: tuple[str, ...]
    name: str = field(compare=False)
    first_five: Pile = field(compare=False)
    """A suggested opening hand, if it has one."""
    conjurations: Pile = field(init=False, compare=False)
    """The conjuration pile that goes with it."""
    _is_ready_made: bool = field(default=False, init=False, compare=False)

    def _read(
        self, card_set: CardSet, phoenixborn: str, cards: Listed, dice: Listed, name: str, first_five: Listed
    ) -> None:
        hero = card_set.card(phoenixborn)
        held = tuple(sorted(map(card_set.card, lists.read("cards", cards))))
        self.__dict__.update(
            phoenixborn=hero,
            cards=held,
            dice=_kinds(dice),
            name=name,
            first_five=tuple(sorted(map(card_set.card, lists.read("first_five", first_five)))),
            conjurations=card_set.conjurations_for((hero, *held)),
        )

    def problems(self) -> tuple[Ruling, ...]:
        """Every rule of deck building that it breaks."""
        found = []
        if self.phoenixborn.kind != "phoenixborn":
            found.append(ruling(DECK, "{0} is not a Phoenixborn.", self.phoenixborn))
        if len(self.cards) != DECK_SIZE:
            found.append(ruling(DECK, "A deck has {0} cards, and this has {1}.", DECK_SIZE, len(self.cards)))
        for held, copies in Counter(self.cards).items():
            found += self._problems_with(held, copies)
        if len(self.dice) != dice.POOL_SIZE:
            found.append(ruling(DICEPOOL, "A deck has {0} dice, and this has {1}.", dice.POOL_SIZE, len(self.dice)))
        return tuple(found)

    def _problems_with(self, card: DuelCard, copies: int) -> Iterable[Ruling]:
        if card.kind == "conjuration":
            yield ruling(CONJPILE, "{0} is a conjuration: it goes in a pile of its own, not among the 30.", card)
        elif card.kind == "phoenixborn":
            yield ruling(DECK, "{0} is a Phoenixborn, and does not go among the 30 cards.", card)
        elif copies > MOST_COPIES:
            yield ruling(DECK, "There are {0} copies of {1}, and the limit is {2}.", copies, card, MOST_COPIES)
        if card.unique_to not in (None, self.phoenixborn.name) and card.kind != "conjuration":
            yield ruling(DECK, "{0} is unique to {1}, so {2} cannot have it.", card, card.unique_to, self.phoenixborn)

    def __repr__(self) -> str:
        head = f"{self.name}: {self.phoenixborn}" if self.name else self.phoenixborn
        lines = [head, f"Dice: {lists.write(self.dice)}", f"Cards ({len(self.cards)}):"]
        lines += [f"{copies}x {card}" for card, copies in Counter(self.cards).items()]
        return "\n".join(lines)


def _kinds(given: Listed) -> tuple[str, ...]:
    return tuple(sorted(map(dice.kind, lists.read("dice", given))))


def deck_of(
    card_set: CardSet, phoenixborn: str, cards: Listed, dice: Listed, *, name: str = "", first_five: Listed = ""
) -> DuelDeck:
    """Like `Deck(...)`, but with the cards of any card set."""
    deck: DuelDeck = object.__new__(card_set.deck_type)
    deck._read(card_set, phoenixborn, cards, dice, name, first_five)
    return deck


@lru_cache(maxsize=64)
def boxed_deck(card_set: CardSet, key: str) -> DuelDeck:
    """The ready-made deck with this key."""
    boxed = card_set.decks[key]
    deck = deck_of(card_set, boxed.phoenixborn, boxed.cards, boxed.dice, name=boxed.name, first_five=boxed.first_five)
    deck.__dict__.update(_is_ready_made=True)
    return deck
