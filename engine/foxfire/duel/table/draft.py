"""A deck in the deck builder: its list, the edits that a tap makes to it, and what the picker draws."""

from collections import Counter
from collections.abc import Mapping

from foxfire.core import registry
from foxfire.core.checks import whole_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted, listed
from foxfire.duel import dice
from foxfire.duel.deckbuilding.deck import DECK_SIZE, DuelDeck, boxed_deck
from foxfire.duel.deckbuilding.decklist import DeckList
from foxfire.duel.model.card_set import CardSet, card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE
from foxfire.duel.table.faces import face

_SHELVES = {
    "ally": "Allies",
    "ready spell": "Ready spells",
    "action spell": "Action spells",
    "reaction spell": "Reactions",
    "alteration": "Alterations",
}


class Draft:
    """A deck list, a `Deck` or the key of a ready-made deck, read as far as it can be."""

    def __init__(self, card_set: CardSet, deck: object) -> None:
        self._card_set = card_set
        given = boxed_deck(card_set, deck) if isinstance(deck, str) and deck in card_set.decks else deck
        self._list = DeckList(card_set, str(given) if isinstance(given, DuelDeck) else given)
        if isinstance(given, DuelDeck):
            self._list.first_five = [pick for pick in map(card_set.find, given.first_five) if pick]
        self.text = self._list.written() if isinstance(given, DuelDeck) else str(given)
        self.title = self._list.name or "".join(f"{hero.split()[0]}'s deck" for hero in self._list.phoenixborn[:1])
        self.problems = self._list.problems()
        self.deck = None if self.problems else self._list.deck()

    def changed(self, intent: Mapping[str, object]) -> "Draft":
        """A tap writes the list out afresh, and keeps the lines that could not be read."""
        card_set = self._card_set
        edited, name = DeckList(card_set, self.text), str(intent.get("name"))
        match intent.get("do"):
            case "write":
                text = intent.get("text")
                return Draft(card_set, f"{text}\n" if isinstance(text, str) and text in card_set.decks else text)
            case "start":
                return Draft(card_set, card_set.deck_key(self._phoenixborn(name)))
            case "choose":
                edited.choose(self._phoenixborn(name))
            case "clear":
                edited.cards.clear()
                edited.first_five.clear()
            case "add" if name in dice.KINDS:
                edited.dice[name] += whole_number("by", intent.get("by"), -1, 1)
            case "add":
                edited.cards[card_set.card(name)] += whole_number("by", intent.get("by"), -1, 1)
                edited.first_five = [pick for pick in edited.first_five if pick != name or edited.cards[pick] > 0]
            case "pick" if name in edited.first_five:
                edited.first_five = [pick for pick in edited.first_five if pick != name]
            case "pick":
                if len(edited.first_five) == HAND_SIZE:
                    raise FoxfireError(f"The First Five is full. Take a card out of it to make room for {name}.")
                edited.first_five.append(card_set.card(name))
            case unknown:
                raise FoxfireError(f"A deck builder cannot do {quoted(unknown)}.")
        return Draft(card_set, edited.written())

    def why_of_other_edition(self, other: str) -> str:
        """What shows that the list was made for the edition called `other`, if anything does."""
        box = self._card_set.edition.other_box
        if cards := self._list.of_other_edition:
            return f"{listed(cards)} {'is' if len(cards) == 1 else 'are'} only in the {box}."
        for card, copies in self._list.conjurations.items():
            if copies != card.limit and copies == card_set_of(registry.game(other)).by_name[card.name].limit:
                return f"It has {counted(copies, 'copy', 'copies')} of {card}, as the {box} does."
        return ""

    def drawn(self) -> Json:
        """Every card that the deck holds or could hold, with its count."""
        card_set, held, chosen = self._card_set, self._list.cards, self._list.phoenixborn[:1]
        owners = (None, *(hero.name for hero in chosen))
        on_offer = [card for card in card_set.by_name.values() if held[card] or card.unique_to in owners]
        conjurations = Counter(card_set.conjurations_for((*chosen, *held)))
        five = self._list.first_five
        heroes = [deck.phoenixborn for deck in card_set.decks.values()]
        return {
            "faces": {card.name: face(card_set, card) for card in (*on_offer, *heroes, *conjurations)},
            "phoenixborn": [
                {"name": hero.name, "deck": card_set.own_deck(hero).name, "chosen": hero in chosen} for hero in heroes
            ],
            "dice": [{"name": kind, "count": self._list.dice[kind]} for kind in dice.KINDS],
            "shelves": [
                {
                    "title": title,
                    "cards": [{"name": card.name, "count": held[card]} for card in on_offer if card.kind == kind],
                }
                for kind, title in _SHELVES.items()
            ],
            "first_five": [{"name": card.name, "chosen": card in five} for card in sorted({*+held, *five})],
            "conjurations": [{"name": card.name, "count": count} for card, count in conjurations.items()],
            "totals": {
                "cards": {"have": held.total(), "need": DECK_SIZE},
                "dice": {"have": self._list.dice.total(), "need": dice.POOL_SIZE},
                "first_five": {"have": len(five), "need": HAND_SIZE},
            },
        }

    def _phoenixborn(self, name: str) -> DuelCard:
        card = self._card_set.card(name)
        if card.kind != "phoenixborn":
            raise FoxfireError(f"{card} is not a Phoenixborn.")
        return card
