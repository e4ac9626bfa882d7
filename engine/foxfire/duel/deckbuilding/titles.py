"""Telling the title of a deck list from its first cards. A title may name a card, and a card may be misspelt."""

import re
from itertools import groupby

from foxfire.duel import dice
from foxfire.duel.deckbuilding.deck import DECK_SIZE
from foxfire.duel.deckbuilding.entries import Entry, copies_in
from foxfire.duel.deckbuilding.spelling import card_meant, in_other_edition, is_dice, is_phoenixborn
from foxfire.duel.model.card_set import CardSet

Row = list[Entry]
"""The entries of one line."""

_TIMES = re.compile(r"[0-9] ?x\b|\bx ?[0-9]", re.IGNORECASE)
_VERSION = re.compile(r" [0-9]+\.[0-9]+$")


def with_title(card_set: CardSet, found: list[Entry]) -> list[Entry]:
    """The entries, with the first line of words above the cards made the deck's name, and any further ones asides."""
    asides = [entry for entry in found if entry.section == "aside"]
    listed = (entry for entry in found if entry.section != "aside")
    rows = [list(row) for _, row in groupby(listed, lambda entry: entry.line)]
    words = _lines_of_words(card_set, rows)
    body = [entry for row in rows if row not in words for entry in row]
    is_named = any(entry.section == "name" for entry, *others in rows if not others)
    if words and not is_named:
        title = words.pop(0)
        body.insert(0, Entry(title[0].line, "name", re.sub(r"(?i)^deck ?: *", "", title[0].whole_line)))
        if not any(entry.section != "name" and is_phoenixborn(card_set, entry) for entry in body):
            # Then "Coal 2.0" also says whose deck it is.
            named = (entry for entry in title if card_set.find(entry.name) and is_phoenixborn(card_set, entry))
            body += [entry._replace(section="phoenixborn") for entry in named]
    return [*body, *(Entry(row[0].line, "aside", row[0].whole_line) for row in words), *asides]


def _lines_of_words(card_set: CardSet, rows: list[Row]) -> list[Row]:
    """Those at the very top, and those among the Phoenixborn and the dice. Next to the cards, one may be a card."""
    words: list[Row] = []
    for index, row in enumerate(rows):
        below = rows[index + 1 :]
        is_clear_of_cards = len(words) == index or (bool(below) and not _is_card(card_set, below[0][-1]))
        if (is_clear_of_cards and _is_prose(card_set, row, below)) or (index == 0 and _is_title(card_set, row, below)):
            words.append(row)
        elif _cards_in(card_set, [row]):
            break
    return words


def _is_prose(card_set: CardSet, row: Row, below: list[Row]) -> bool:
    """Whether a line is mostly words that name nothing, with no number that could count cards or dice."""
    items = _items(row)
    if not items or any(_has_count(card_set, entry) for entry in items):
        return False
    if below and _is_bare_card(card_set, below[0][0]) and _completes_the_deck(card_set, items, below):
        return False  # a list that has a line for each copy, and lacks just this one
    names = [entry for entry in items if entry.copies in (None, 1) and _is_recognised(card_set, entry)]
    return len(names) <= len(items) / 2


def _is_title(card_set: CardSet, row: Row, below: list[Row]) -> bool:
    """Whether a first line that could be cards, as "Hammer Knights" or "3 Little Pigs" could, is a title."""
    items, line = _items(row), row[0].whole_line
    below = [other for other in below if not _is_prose(card_set, other, [])]
    is_counted_card = any(_has_count(card_set, entry) and _is_recognised(card_set, entry) for entry in items)
    if row[0].section == "phoenixborn" and ":" not in line and not card_meant(card_set, row[0]):
        return any(is_phoenixborn(card_set, entry) for other in below for entry in other)  # "Phoenixborn rising"
    if not items or not below or (is_counted_card and not _VERSION.search(line)):
        return False
    following = below[0][-1]
    if following.section == "phoenixborn":  # ashes.live puts a title here
        is_misspelt = not all(card_set.find(entry.name) for entry in items)
        return not (is_misspelt and _completes_the_deck(card_set, items, below))
    if _TIMES.search(line):
        return False
    if len(row) > 1 and row[0].section == "name" and _cards_in(card_set, [items]) == 0:
        return False  # "The Iron Men: Coal Roarkwin"
    if len(items) == 1 and items[0].copies is None and not _is_card(card_set, items[0]):
        return False  # a Phoenixborn or a die, on a line of its own
    return _cards_in(card_set, below) == DECK_SIZE and not _is_card(card_set, following)


def _items(row: Row) -> Row:
    """What a line names, apart from a label before a colon. Nothing, if it stands under a heading such as "Dice"."""
    items = [entry for entry in row if entry.section != "name"]
    return items if all(entry.section == "deck" for entry in items) else []


def _is_recognised(card_set: CardSet, entry: Entry) -> bool:
    return bool(card_meant(card_set, entry) or in_other_edition(card_set, entry.name)) or is_dice(card_set, entry)


def _has_count(card_set: CardSet, entry: Entry) -> bool:
    """A number beside a Phoenixborn is no count, and nor is the year in "Worlds 2016"."""
    if entry.copies is None or is_phoenixborn(card_set, entry):
        return False
    return _is_recognised(card_set, entry) or 0 < entry.copies <= dice.POOL_SIZE


def _is_card(card_set: CardSet, entry: Entry) -> bool:
    """Whether it would be one of the 30."""
    card = card_set.find(entry.name)
    is_other = is_dice(card_set, entry) or is_phoenixborn(card_set, entry) or bool(card and card.limit)
    return not is_other and (entry.section == "deck" or (bool(card) and entry.section in ("dice", "conjurations")))


def _is_bare_card(card_set: CardSet, entry: Entry) -> bool:
    return entry.copies is None and bool(card_set.find(entry.name)) and _is_card(card_set, entry)


def _cards_in(card_set: CardSet, rows: list[Row]) -> int:
    return copies_in(entry for row in rows for entry in row if _is_card(card_set, entry))


def _completes_the_deck(card_set: CardSet, items: Row, below: list[Row]) -> bool:
    return _cards_in(card_set, below) < _cards_in(card_set, [items, *below]) == DECK_SIZE
