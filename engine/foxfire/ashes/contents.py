"""The rule book of a rule set: the game's rules, and then a rule for each card."""

from foxfire.ashes import book
from foxfire.ashes.model.card_set import CardSet
from foxfire.ashes.model.cards import AshesCard
from foxfire.core.rules import Rule, RuleBook

_CARD_TOPICS = {
    "phoenixborn": "Phoenixborn",
    "ally": "Allies",
    "conjuration": "Conjurations",
    "action spell": "Action spells",
    "reaction spell": "Reaction spells",
    "ready spell": "Ready spells",
    "alteration": "Alterations",
}


def rule_book(card_set: CardSet) -> RuleBook:
    """Every rule of a game that is played with these cards."""
    card_rules = [_rule_of(card) for kind in _CARD_TOPICS for card in card_set if card.kind == kind]
    return RuleBook.of([*book.RULES.values(), *card_rules])


def _rule_of(card: AshesCard) -> Rule:
    printed = "\n".join(filter(None, (f"{card}. {card.summary}", card.text, card.reborn_note)))
    statement = f"{printed}\n\n{card.rulings}" if card.rulings else printed
    topic, note = _CARD_TOPICS[card.kind], card.house_note
    if card.version:  # the sources speak only for the card in the box
        return Rule(card.rule, topic, statement, "house", house_note=note)
    if card.errata:
        return Rule(card.rule, topic, statement, "faq", source="errata, p. 1", house_note=note)
    source = "the card; ashes.live" + ("; rulings from the FAQ" if card.rulings else "")
    return Rule(card.rule, topic, statement, "community", "two sources", source=source, house_note=note)
