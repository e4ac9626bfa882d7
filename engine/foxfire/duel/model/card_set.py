"""The cards, dice powers and ready-made decks of one rule set. Every position holds its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from foxfire.core.errors import FoxfireError, NotationError, quoted, suggestion
from foxfire.core.game import AnyGame
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.cards import DuelCard, changed
from foxfire.duel.model.edition import Edition
from foxfire.duel.model.events import Moment

MOST_COPIES = 3


class ReadyMade(NamedTuple):
    """A deck from the box: three copies each of ten cards, five of which are its suggested opening."""

    name: str
    phoenixborn: DuelCard
    dice: Mapping[str, int]
    first_five: tuple[DuelCard, ...]
    others: tuple[DuelCard, ...]

    @property
    def cards(self) -> tuple[DuelCard, ...]:
        """All thirty, sorted."""
        return tuple(sorted((*self.first_five, *self.others) * MOST_COPIES))

    @property
    def contents(self) -> list[DuelCard]:
        """One of each card that comes with it, sorted: the Phoenixborn, the ten, and the conjurations."""
        cards = (self.phoenixborn, *self.first_five, *self.others)
        return sorted({*cards, *(conjuration for card in cards for conjuration in card.summons)})


class CardSet(Sequence[DuelCard]):
    """One of each card, in the rule book's order. It never changes: `revised` makes another.

    `powers` has each kind of die's power, and `decks` the ready-made decks by their keys. The cards are played by the
    steps of `edition`, and `deck_type` is its `Deck`. With `is_first_release`, they are played by the rulings in
    `ashes/first_release.py`.
    """

    def __init__(
        self,
        cards: Iterable[DuelCard],
        powers: Mapping[str, Ability],
        decks: Mapping[str, ReadyMade],
        edition: Edition,
        deck_type: type[Any],
        *,
        is_first_release: bool = False,
    ) -> None:
        self.edition, self.deck_type, self.is_first_release = edition, deck_type, is_first_release
        self._cards = tuple(cards)
        self.by_name = MappingProxyType({card.name: card for card in sorted(self._cards)})
        self.powers = MappingProxyType(dict(powers))
        self.decks = MappingProxyType(dict(decks))
        self._deck_keys = {card.name: key for key, deck in decks.items() for card in deck.contents}
        self._spellings = {_plain(card.split()[0]): card for card in self._cards if card.kind == "phoenixborn"}
        self._spellings |= {_plain(card): card for card in self._cards}
        self._reactions: dict[Moment, list[DuelCard]] = {}
        for card in self.by_name.values():
            if card._play.when:
                self._reactions.setdefault(card._play.when.moment, []).append(card)

    def find(self, text: str) -> DuelCard | None:
        """The card that `text` names, if any."""
        return self._spellings.get(_plain(text))

    def card(self, text: str) -> DuelCard:
        """One card, from its name in any letter case, its key (`chant-of-revenge`) or a Phoenixborn's first name."""
        found = self.find(text) if isinstance(text, str) else None
        if found is None:
            near = suggestion(text, self.by_name) if isinstance(text, str) else ""
            if isinstance(text, str) and _plain(text) in map(_plain, self.edition.other_cards):
                near = f" It is in the {self.edition.other_box}."
            raise NotationError(f"{quoted(text)} is not a card of the {self.edition.box}.{near}")
        return found

    def reactions(self, moment: Moment) -> Sequence[DuelCard]:
        """The reaction spells that wait for a moment, sorted."""
        return self._reactions.get(moment, ())

    def conjurations_for(self, cards: Iterable[DuelCard]) -> tuple[DuelCard, ...]:
        """The full limit of every conjuration that these cards can summon."""
        summoned = {self.by_name[conjuration.name] for card in set(cards) for conjuration in card.summons}
        return tuple(conjuration for conjuration in sorted(summoned) for _ in range(conjuration.limit))

    def deck_key(self, card: DuelCard) -> str:
        """The key of the ready-made deck that a card comes with, or nothing."""
        return self._deck_keys.get(card.name, "")

    def own_deck(self, phoenixborn: DuelCard) -> ReadyMade:
        """The deck that a Phoenixborn comes with."""
        return self.decks[self.deck_key(phoenixborn)]

    def revised(self, version: str, cards: Iterable[DuelCard], swaps: Mapping[str, str] | None = None) -> CardSet:
        """The card set of the rule set called `version`. Each of `cards` replaces the card of its name, or is added.

        `swaps` maps the name of a card in a ready-made deck to that of the card which takes its place there.
        """
        by_name = {card.name: card for card in self._cards}
        by_name |= {card.name: changed(card, version=version) for card in cards}
        for card in by_name.values():
            if card.kind == "phoenixborn" and not self.deck_key(card):
                raise FoxfireError(f"{card} cannot be added: a Phoenixborn needs a ready-made deck.")
            for conjuration in card.summons:
                if conjuration.name not in by_name:
                    raise FoxfireError(f"{card} summons {conjuration}, so that must be added too.")
        in_decks = by_name | {old: by_name[new] for old, new in (swaps or {}).items()}
        decks = {
            key: deck._replace(
                phoenixborn=by_name[deck.phoenixborn.name],
                first_five=tuple(in_decks[card.name] for card in deck.first_five),
                others=tuple(in_decks[card.name] for card in deck.others),
            )
            for key, deck in self.decks.items()
        }
        later = CardSet(
            by_name.values(), self.powers, decks, self.edition, self.deck_type, is_first_release=self.is_first_release
        )
        later._deck_keys = self._deck_keys | later._deck_keys  # a card that was swapped out keeps its colour
        return later

    def __getitem__(self, index: Any) -> Any:
        return self._cards[index]

    def __len__(self) -> int:
        return len(self._cards)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def card_set_of(rule_set: AnyGame) -> CardSet:
    """The cards of a rule set of Ashes."""
    assert isinstance(rule_set.cards, CardSet)
    return rule_set.cards


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("-", " ").replace("_", " ").split())
