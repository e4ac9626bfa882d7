"""What a name in a deck list stands for, even if it is misspelt."""

from foxfire.duel import dice
from foxfire.duel.deckbuilding.entries import Entry
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard

_LATER_DICE = ("divine", "sympathy", "time", "astral", "artifice")
"""Kinds of dice that came with expansions, and with Ascendancy."""
_NEARNESS = 0.8


def kind_of_dice(name: str) -> str | None:
    """The kind that "Natural dice" or "nature" names."""
    kind = name.lower().removesuffix(" dice").removesuffix(" die")
    kind = "natural" if kind == "nature" else kind
    return kind if kind in (*dice.KINDS, *_LATER_DICE) else None


def nearest(card_set: CardSet, name: str) -> str | None:
    """The card or the kind of dice whose name is nearly this."""
    from difflib import get_close_matches  # slow to import, and wanted only after a mistake

    first_names = {deck.phoenixborn.split()[0]: deck.phoenixborn for deck in card_set.decks.values()}
    names = (*card_set.by_name, *first_names, *dice.KINDS)
    spelling = {known.lower(): str(first_names.get(known, known)) for known in names}
    near = get_close_matches(name.lower()[:40], spelling, n=1, cutoff=_NEARNESS)
    return spelling[near[0]] if near else None


def in_other_edition(card_set: CardSet, name: str) -> str | None:
    """The card of this name that only the other edition has."""
    return next((card for card in card_set.edition.other_cards if card.lower() == name.lower()), None)


def card_meant(card_set: CardSet, entry: Entry) -> DuelCard | None:
    """The card that an entry names, or nearly names."""
    return card_set.find(entry.name) or card_set.find(nearest(card_set, entry.name) or "")


def is_dice(card_set: CardSet, entry: Entry) -> bool:
    """Whether it names a kind of dice, or nearly does."""
    return not card_set.find(entry.name) and (
        bool(kind_of_dice(entry.name)) or nearest(card_set, entry.name) in dice.KINDS
    )


def is_phoenixborn(card_set: CardSet, entry: Entry) -> bool:
    """Whether it names a Phoenixborn, nearly does, or is an unknown name in a Phoenixborn's place."""
    card = card_meant(card_set, entry)
    return card.kind == "phoenixborn" if card else entry.section == "phoenixborn" and not is_dice(card_set, entry)
