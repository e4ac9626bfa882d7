"""What an invented card may be called. Its name has to mean it, and nothing else, in every move and list."""

import re

from foxfire.core.errors import FoxfireError, quoted
from foxfire.duel.deckbuilding.entries import entries
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.notation import described, lists, moves

LONGEST = 32

_MOVES = (
    *(f"{verb} {{}}" for verb in ("play", "discard", "use", "target", "choose", "resolve")),
    "block {} with {}",
)


def read_name(given: str) -> str:
    """A new card's name, with single spaces and a capital letter."""
    name = " ".join(given.replace("\u2019", "'").split())
    is_words = len(name) <= LONGEST and re.fullmatch(r"[^\W\d_]+(?:[-' ][^\W\d_]+)*", name)
    if not is_words or name.upper().lower() != name.lower():
        raise FoxfireError(
            f"A new card's name is words of plain letters, {LONGEST} characters at most, not {quoted(given)}."
        )
    return name[0].upper() + name[1:]


def check_name(card_set: CardSet, card: DuelCard) -> None:
    """Refuse a new card whose name would be read as something else."""
    if twin := next((other for other in card_set if other is not card and other.rule == card.rule), None):
        raise FoxfireError(f"{card} and {twin} are too alike to tell apart. Choose another name.")
    if not _is_read_back(card_set, card):
        raise FoxfireError(f"{quoted(card.name)} would mean something else in a move or a list. Choose another name.")


def _is_read_back(card_set: CardSet, card: DuelCard) -> bool:
    try:
        for form in _MOVES:
            read_form, names = moves.parts(card_set, form.format(card, card))
            if read_form != form or any(name is not card for name in names):
                return False
        carrier = described.read(card_set, "units", f"{card} ({card})")
        is_in_play = carrier == described.Described(card, alterations=(described.Described(card),))
        is_in_a_list = [(entry.section, entry.name) for entry in entries(f"3x {card}")] == [("deck", card.name)]
        return is_in_play and is_in_a_list and lists.read("cards", f"2 {card}") == [card, card]
    except FoxfireError:
        return False
