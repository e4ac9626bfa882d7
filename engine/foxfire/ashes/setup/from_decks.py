"""A new game: two decks, and the choice of the First Five."""

from collections.abc import Mapping
from typing import Any

from foxfire.ashes import book
from foxfire.ashes.deckbuilding.deck import Deck
from foxfire.ashes.decks import DECKS
from foxfire.ashes.flow import entering, opening, rounds, tasks
from foxfire.ashes.model.costs import tallied
from foxfire.ashes.model.position import Layout, Player
from foxfire.ashes.notation import lists
from foxfire.core.checks import pair
from foxfire.core.errors import PositionError, quoted
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import listed


def fresh(step: Step, *, decks: Any = ("aradel", "coal")) -> tuple[Layout, dict[str, Any]]:
    """Put both Phoenixborn into play, and ask South for a First Five."""
    both = [_deck(seat, given) for seat, given in enumerate(pair("decks", decks))]
    south, north = (Player(pile=deck.cards, exhausted=deck.dice, conjurations=deck.conjurations) for deck in both)
    at = Layout((south, north), step=step)
    for seat, deck in enumerate(both):
        phoenixborn, who = entering.put(at, deck.phoenixborn, seat, seat).card, NAMES[seat]
        numbers = phoenixborn.life, phoenixborn.battlefield, phoenixborn.spellboard
        at.log(book.PHOENIXBORN, "{0} is {1}: life {2}, battlefield {3}, spellboard {4}.", who, phoenixborn, *numbers)
        at.log(book.DICEPOOL, "{0} brings {1} dice.", who, tallied(deck.dice))
    at.log(book.DECK, "Each deck has 30 cards.")
    at.log(
        book.CONJPILE, "South has {0} conjurations, and North {1}.", len(south.conjurations), len(north.conjurations)
    )
    at.log(book.SETUP, "Only the Phoenixborn are in play, and all the dice begin exhausted.")
    at.push(*map(opening.FirstFive, SEATS), opening.TakeUp(), rounds.Prepare(1))
    return tasks.advance(at), {"decks": [_option(deck) for deck in both]}


def _deck(seat: int, given: object) -> Deck:
    if isinstance(given, str) and given.strip().lower() in DECKS:
        return DECKS[given.strip().lower()]
    if isinstance(given, Mapping) and set(given) == {"phoenixborn", "cards", "dice"}:
        given = Deck(**given)
    if not isinstance(given, Deck):
        raise PositionError(f"A deck is an ashes.Deck or one of {listed(map(repr, DECKS), 'or')}, not {quoted(given)}.")
    if problems := given.problems():
        raise PositionError(f"{NAMES[seat]}'s deck is not legal. {' '.join(map(repr, problems))}")
    return given


def _option(deck: Deck) -> str | dict[str, str]:
    in_full = {"phoenixborn": str(deck.phoenixborn), "cards": lists.write(deck.cards), "dice": lists.write(deck.dice)}
    return next((key for key, boxed in DECKS.items() if boxed == deck), in_full)
