"""A variant's cards, decks and rule book, from the keywords of `variant`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.house_rules import HouseRules, check_name
from foxfire.core.rules import Rule, RuleBook
from foxfire.duel.contents import rule_book
from foxfire.duel.model.card_set import CardSet, card_set_of
from foxfire.duel.variants import decks, names, numbers, reading
from foxfire.duel.variants.reading import Change

TOPIC = "House rules"


class Made(NamedTuple):
    """All in which a variant differs from the box."""

    house_rules: HouseRules
    card_set: CardSet
    rules: RuleBook
    usual_decks: list[str]
    """South's and North's, chosen so that a game has the changed cards in it."""


def make(base: AnyGame, name: str, keywords: Mapping[str, object], earlier: Mapping[str, Any]) -> Made:
    """The parts of the variant of `base` that `keywords` describe. They add to the `earlier` variant's cards."""
    check_name(name)
    for keyword in keywords:
        if keyword != "cards":
            raise FoxfireError(f"A variant of Ashes changes only 'cards', and has no {quoted(keyword)}.")
    box = card_set_of(base)
    changes = decks.with_summons(box, reading.read(box, _added_to(box, earlier, keywords.get("cards", {}))))
    swaps = decks.places(box, changes)

    stated = [_house_rule(change) for change in changes.values()]
    standard = {"cards": {card: change.standard for card, change in changes.items()}} if changes else {}
    house_rules = HouseRules(name, base.version, standard, tuple(rule.id for rule in stated))
    card_set = box.revised(house_rules.key, [change.card for change in changes.values()], swaps)
    for card, change in changes.items():
        if change.is_new:
            names.check_name(card_set, card_set.by_name[card])
    card_rules = {card.rule for card in box}
    general = [_still_true(rule, changes) for rule in base.rules.values() if rule.id not in card_rules]
    return Made(house_rules, card_set, rule_book([*stated, *general], card_set), _usual_decks(card_set, changes))


def _added_to(box: CardSet, earlier: Mapping[str, Any], cards: object) -> object:
    """Both variants' cards. Where both change one thing, the later has its way. `reading` refuses what is wrong."""
    if not (earlier and isinstance(cards, Mapping)):
        return cards
    merged, spelling = dict(earlier), {name.lower(): name for name in earlier}
    for given, entry in cards.items():
        name = spelling.get((box.find(given) or given).lower()) if isinstance(given, str) else None
        merged[name or given] = {**earlier[name], **entry} if name and isinstance(entry, Mapping) else entry
    return merged


def _house_rule(change: Change) -> Rule:
    return Rule(change.card.rule.replace("-CARD-", "-HOUSE-", 1), TOPIC, " ".join(change.sentences), "house")


def _still_true(rule: Rule, changes: Mapping[str, Change]) -> Rule:
    """A general rule that names a card says how the variant bears on that."""
    notes = []
    for change in changes.values():
        if change.original.name not in rule.statement:
            continue
        if change.is_new:
            notes.append(f"In this variant, {change.card} is like {change.original}.")
        elif change.standard.keys() & {*numbers.IN_TEXT, "without"}:
            notes.append(f"That is {change.card} as it is in the box. {' '.join(change.sentences)}")
    return replace(rule, statement=f"{rule.statement}\n\n{' '.join(notes)}") if notes else rule


def _usual_decks(card_set: CardSet, changes: Mapping[str, Change]) -> list[str]:
    """The player at a table is South, and gets a deck with a changed card."""
    changed = [key for key, deck in card_set.decks.items() if any(card.name in changes for card in deck.contents)]
    return list(dict.fromkeys([*changed, *card_set.decks]))[:2]
