"""From the `cards` of a variant to the cards themselves. Anything that cannot be is refused with its cause.

Each change also comes back in one standard form, which can be read again, and in words for the rule book.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.words import listed
from foxfire.duel.effects.zones import Summon
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard, changed, renamed
from foxfire.duel.variants import borrowing, names, numbers, prices

MOST_CARDS = 20
MOST_ABILITIES = 4
"""That one card may borrow."""

_OF_A_NEW_CARD = ("like", "replaces", "summons")
_OF_ANY_CARD = ("without", "abilities")


@dataclass
class Change:
    """One changed or invented card."""

    card: DuelCard
    original: DuelCard
    """The card in the box that it is a version of, or is like."""
    standard: dict[str, Any] = field(default_factory=dict)
    sentences: list[str] = field(default_factory=list)

    @property
    def is_new(self) -> bool:
        """Whether the card is an invented one."""
        return self.card.name != self.original.name

    def note(self, key: str, value: object, sentence: str) -> None:
        """Record a part of the change, as data and in words."""
        self.standard[key] = value
        self.sentences.append(sentence)


def read(box: CardSet, cards: object) -> dict[str, Change]:
    """Every card that differs from the box, by name. `decks.py` deals with the key "replaces"."""
    reader = _Reader(box, _entries(box, cards))
    for name in list(reader.entries):
        reader.change(name)
    return {name: change for name, change in sorted(reader.changes.items()) if change.standard}


def _entries(box: CardSet, cards: object) -> dict[str, dict[str, Any]]:
    """What is said of each card, under the standard spelling of its name."""
    if not isinstance(cards, Mapping):
        raise FoxfireError(f"cards maps names to changes, as {{'Gilder': {{'life': 3}}}} does, not {quoted(cards)}.")
    if len(cards) > MOST_CARDS:
        raise FoxfireError(f"A variant changes at most {MOST_CARDS} cards, and this has {len(cards):,}.")
    entries: dict[str, dict[str, Any]] = {}
    for given, entry in cards.items():
        if not isinstance(given, str) or not isinstance(entry, Mapping):
            raise FoxfireError(f"{quoted(given)} must be a name with changes like {{'life': 3}}, not {quoted(entry)}.")
        known = box.find(given)
        if known and "like" in entry:
            raise FoxfireError(f"{quoted(given)} means {known}, which is in the box. A new card needs a new name.")
        if not known and "like" not in entry:
            near = suggestion(given, box.by_name)
            raise FoxfireError(f"There is no card {quoted(given)}.{near} To invent one, say which card it is 'like'.")
        name = known.name if known else names.read_name(given)
        if name.lower() in map(str.lower, entries):
            raise FoxfireError(f"{name} is named twice.")
        entries[name] = dict(entry)
    return dict(sorted(entries.items()))


class _Reader:
    """Makes each card once, and a new one after the new card that it is like."""

    def __init__(self, box: CardSet, entries: dict[str, dict[str, Any]]) -> None:
        self.box, self.entries = box, entries
        self.changes: dict[str, Change] = {}
        self._waiting: list[str] = []

    def change(self, name: str) -> Change:
        if name in self._waiting:
            raise FoxfireError(f"{listed(self._waiting)} cannot be made: follow 'like', and you go round in a circle.")
        if name not in self.changes:
            self._waiting.append(name)
            entry, known = self.entries[name], self.box.find(name)
            change = Change(known, known) if known else self._invented(name, entry)
            self._waiting.pop()
            try:
                _change_abilities(self.box, change, entry)
                _check_keys(change, entry)
                _change_costs(change, entry)
                _change_numbers(change, entry)
            except FoxfireError as error:
                raise FoxfireError(f"{name}: {error}") from None
            if "replaces" in entry:
                change.standard["replaces"] = entry["replaces"]
            self.changes[name] = change
        return self.changes[name]

    def _named(self, name: str, key: str) -> Change:
        """The card that one of a new card's keys names: another new one, or one as it is in the box."""
        given = self.entries[name][key]
        text = " ".join(given.lower().split()) if isinstance(given, str) else ""
        if known := self.box.find(text):
            return Change(known, known)
        for other in self.entries:
            if other.lower() == text:
                return self.change(other)
        near = suggestion(text, [*self.box.by_name, *self.entries])
        raise FoxfireError(f"{name}: its {key!r} is {quoted(given)}, and there is no such card.{near}")

    def _invented(self, name: str, entry: dict[str, Any]) -> Change:
        model = self._named(name, "like")
        if model.card.kind == "phoenixborn":
            raise FoxfireError(f"{name} cannot be a new Phoenixborn, which needs a deck. Change {model.card} instead.")
        change = Change(renamed(model.card, name), model.original)
        change.note("like", model.card.name, f"{name} is a new {model.card.kind}, like {model.card}.")
        if "summons" in entry:
            _change_summons(change, self._named(name, "summons").card)
        return change


def _change_summons(change: Change, unit: DuelCard) -> None:
    card = change.card
    if not card.summons:
        raise FoxfireError(f"{card} cannot summon {unit}, because the card that it is like summons nothing.")
    if unit.kind != "conjuration":
        raise FoxfireError(f"{card} cannot summon {unit}, which is not a conjuration.")
    old = card.summons[0].name
    if old == unit.name:
        return
    abilities = list(card.abilities)
    wordings = {rf"\ban? {old}\b": f"{'an' if unit[0] in 'AEIOU' else 'a'} {unit}", rf"\b{old}s\b": f"{unit}s"}
    for phrase, words in wordings.items():
        abilities = [
            numbers.reworded(text, re.compile(phrase), words, {Summon: {"card": unit}}) if text.effects else text
            for text in abilities
        ]
    change.card = changed(card, abilities=abilities)
    change.note("summons", unit.name, f"It summons {unit}.")


def _change_abilities(box: CardSet, change: Change, entry: dict[str, Any]) -> None:
    own = borrowing.names_on(change.card)
    if lost := _ability_names(entry, "without", own, "It"):
        for name in lost:
            change.card = borrowing.without(change.card, name)
        change.note("without", lost, f"{_subject(change)} does not have {listed(lost, 'or')}.")
    if "abilities" not in entry:
        return
    lenders = borrowing.lenders(box)
    if gained := _ability_names(entry, "abilities", list(lenders), "The box"):
        for name in gained:
            change.card = borrowing.with_ability(change.card, name, lenders[name])
        change.note("abilities", gained, f"{_subject(change)} also has {listed(gained)}.")


def _ability_names(entry: dict[str, Any], key: str, known: list[str], whose: str) -> list[str]:
    given = entry.get(key, ())
    items = [given] if isinstance(given, str) else given
    if not isinstance(items, list | tuple) or len(items) > MOST_ABILITIES:
        raise FoxfireError(f"{key} is a list of at most {MOST_ABILITIES} abilities' names, not {quoted(given)}.")
    return sorted({borrowing.read_name(item, known, whose) for item in items})


def _check_keys(change: Change, entry: dict[str, Any]) -> None:
    card = change.card
    keys = [*numbers.numbers_of(card), *prices.costs_of(card), *_OF_ANY_CARD, *_OF_A_NEW_CARD * change.is_new]
    for key in entry:
        if key not in keys:
            raise FoxfireError(f"It has no {quoted(key)} to change. It takes {listed(map(repr, keys))}.")


def _change_costs(change: Change, entry: dict[str, Any]) -> None:
    for key, usual in prices.costs_of(change.card).items():
        if key in entry and (price := prices.read_cost(key, entry[key], usual)) != usual:
            ability = prices.priced_ability(change.card)
            what = "to play" if key == prices.COST else f"for {ability.name}" if ability and ability.name else "to use"
            change.card = prices.with_cost(change.card, key, price)
            change.note(key, prices.written(price), f"{_subject(change)} costs “{price}” {what}, not “{usual}”.")


def _change_numbers(change: Change, entry: dict[str, Any]) -> None:
    for key, number in numbers.numbers_of(change.card).items():
        given = entry.get(key)
        if key in entry and not (type(given) is int and number.least <= given <= number.most):
            raise FoxfireError(f"{key} is a whole number from {number.least} to {number.most}, not {quoted(given)}.")
        if given is not None and given != number.value:
            change.card = numbers.with_number(change.card, key, given)
            says = numbers.IN_TEXT[key].says if key in numbers.IN_TEXT else f"has {number.label.lower()} {{}}".format
            usual = "X" if number.value is None else number.value
            change.note(key, given, f"{_subject(change)} {says(given)}, not {usual}.")


def _subject(change: Change) -> str:
    return "It" if change.sentences else change.card.name
