"""The form that sets up a new game: a deck for each seat."""

from collections.abc import Iterable
from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.drafts import DeckQuestion
from foxfire.core.hooks.forms import Sheet
from foxfire.core.seats import NAMES
from foxfire.duel.deckbuilding.deck import DuelDeck, boxed_deck
from foxfire.duel.deckbuilding.decklist import DeckError, legal_deck
from foxfire.duel.model.card_set import CardSet

DECK_QUESTIONS = tuple(DeckQuestion(name.lower(), "list", f"{name.lower()} list") for name in NAMES)


def options(card_set: CardSet, sheet: Sheet, usual_decks: Iterable[str] = ()) -> dict[str, Any]:
    """The arguments of `new_game`: for each seat, a deck from the box or a list of the player's own.

    The seats begin with `usual_decks`, or else with the first two in the box.
    """
    boxed = {key: f"{deck.phoenixborn.split()[0]}: {deck.name}" for key, deck in card_set.decks.items()}
    choices, texts = [], []
    for name, question, usual in zip(NAMES, DECK_QUESTIONS, usual_decks or card_set.decks, strict=False):
        offered = boxed | {question.own: "A deck list of my own"}
        choices.append(sheet.setting(question.choice, f"{name}'s deck", offered, usual, look="list"))
        label = f"{name}'s deck list: change this one, or paste your own"
        usual_list = str(boxed_deck(card_set, usual))
        texts.append(sheet.text(question.text, label, usual_list) if choices[-1] == question.own else "")
    decks: list[DuelDeck | str] = []
    problems = []
    for name, choice, text in zip(NAMES, choices, texts, strict=True):
        try:
            decks.append(choice if choice in boxed else legal_deck(card_set, text))
        except DeckError as error:
            problems += [f"{name}'s deck: {problem!r}" for problem in error.problems]
    if problems:
        raise FoxfireError("\n\n".join(problems))
    return {"decks": tuple(decks)}
