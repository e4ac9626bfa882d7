"""A new game: two decks, and the choice of the First Five."""

from collections.abc import Mapping
from typing import Any

from foxfire.core.checks import pair
from foxfire.core.errors import PositionError, quoted
from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import listed
from foxfire.duel import book
from foxfire.duel.deckbuilding.deck import CONJPILE, DECK, DICEPOOL, DuelDeck, boxed_deck, deck_of
from foxfire.duel.flow import entering, loop, opening
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.costs import tallied
from foxfire.duel.model.position import HAND_SIZE, Pile, Player, Position
from foxfire.duel.notation import lists

SETUP = Rule(
    "ASH-SETUP",
    book.ON_SET_UP,
    "You begin with only your Phoenixborn in play, and all your dice exhausted.",
    "community",
    "two sources",
    source="ARR 3.0; a review",
)


def set_up(card_set: CardSet, step: Step, *, decks: Any = ("aradel", "coal")) -> tuple[Position, dict[str, Any]]:
    """Put both Phoenixborn into play, and ask South for a First Five."""
    both = [_deck(card_set, seat, given) for seat, given in enumerate(pair("decks", decks))]
    fives = [_own_five(card_set, given, deck) for given, deck in zip(pair("decks", decks), both, strict=True)]
    south, north = (
        Player(pile=deck.cards, exhausted=deck.dice, conjurations=deck.conjurations, first_five=five)
        for deck, five in zip(both, fives, strict=True)
    )
    position = Position(card_set, (south, north), step=step)
    for seat, deck in enumerate(both):
        phoenixborn, who = entering.put(position, deck.phoenixborn, seat, seat).card, NAMES[seat]
        numbers = phoenixborn.life, phoenixborn.battlefield, phoenixborn.spellboard
        position.log(
            book.PHOENIXBORN, "{0} is {1}: life {2}, battlefield {3}, spellboard {4}.", who, phoenixborn, *numbers
        )
        position.log(DICEPOOL, "{0} brings {1} dice.", who, tallied(deck.dice))
    position.log(DECK, "Each deck has 30 cards.")
    position.log(
        CONJPILE, "South has {0} conjurations, and North {1}.", len(south.conjurations), len(north.conjurations)
    )
    position.log(SETUP, "Only the Phoenixborn are in play, and all the dice begin exhausted.")
    position.edition.introduce(position)
    position.push(*map(opening.FirstFive, SEATS), opening.TakeFirstFives(), position.edition.prepare(1))
    return loop.advance(position), {
        "decks": [_option(card_set, deck, five) for deck, five in zip(both, fives, strict=True)]
    }


def _deck(card_set: CardSet, seat: int, given: object) -> DuelDeck:
    if isinstance(given, str) and given.strip().lower() in card_set.decks:
        return boxed_deck(card_set, given.strip().lower())
    if isinstance(given, Mapping) and set(given) - {"first_five"} == {"phoenixborn", "cards", "dice"}:
        deck = deck_of(card_set, **given)
    elif isinstance(given, DuelDeck):  # it may have been built under other rules, so its names are read again
        deck = deck_of(card_set, given.phoenixborn, given.cards, given.dice)
    else:
        keys = listed(map(repr, card_set.decks), "or")
        raise PositionError(f"A deck is {card_set.edition.a_deck} or one of {keys}, not {quoted(given)}.")
    if problems := deck.problems():
        raise PositionError(f"{NAMES[seat]}'s deck is not legal. {' '.join(map(repr, problems))}")
    return deck


def _own_five(card_set: CardSet, given: object, deck: DuelDeck) -> Pile:
    """The First Five that a player's own deck names, if that is a legal one.

    A ready-made deck has none, and nor has any deck under the first release's rules, whose records do not hold it.
    """
    if card_set.is_first_release or isinstance(given, str) or (isinstance(given, DuelDeck) and given._is_ready_made):
        return ()
    names = given.first_five if isinstance(given, DuelDeck) else deck.first_five
    five = tuple(card for card in dict.fromkeys(deck.cards) if card.name in map(str, names))
    return five if len(five) == len(names) == HAND_SIZE else ()


def _option(card_set: CardSet, deck: DuelDeck, five: Pile) -> str | dict[str, str]:
    """A deck as a record writes it: by its key if it is a ready-made one, and otherwise in full."""
    key = card_set.deck_key(deck.phoenixborn)
    if deck == boxed_deck(card_set, key) and not five:
        return key
    option = {"phoenixborn": str(deck.phoenixborn), "cards": lists.write(deck.cards), "dice": lists.write(deck.dice)}
    return option | {"first_five": lists.write(five)} if five else option
