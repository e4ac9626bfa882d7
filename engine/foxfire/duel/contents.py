"""A rule book: an edition's rules, and then a rule for each card."""

from collections.abc import Iterable

from foxfire.core.rules import Rule, RuleBook
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard

_CARD_TOPICS = {
    "phoenixborn": "Phoenixborn",
    "ally": "Allies",
    "conjuration": "Conjurations",
    "action spell": "Action spells",
    "reaction spell": "Reaction spells",
    "ready spell": "Ready spells",
    "alteration": "Alterations",
}


def rule_book(rules: Iterable[Rule], card_set: CardSet) -> RuleBook:
    """The book of a game that is played with these cards. Their rules replace those of any cards among `rules`."""
    general = [rule for rule in rules if rule.topic not in _CARD_TOPICS.values()]
    cards = [card._as_rule(topic) for kind, topic in _CARD_TOPICS.items() for card in card_set if card.kind == kind]
    return RuleBook.of([*general, *cards])


def cards_by_rule(card_set: CardSet) -> dict[str, list[DuelCard]]:
    """Each card has a rule of its own."""
    return {card.rule: [card] for card in card_set.by_name.values()}
