"""Ashes as it was first released, with three rulings that have since been corrected.

Old records and assignments are replayed under it. The course of play differs only where it asks
`card_set.is_first_release`, once for each ruling.
"""

from dataclasses import replace

from foxfire.ashes.contents import GAME_RULES
from foxfire.ashes.decks import CORE_SET
from foxfire.core.rules import RuleBook
from foxfire.duel.contents import rule_book
from foxfire.duel.model.card_set import CardSet

CARD_SET = CardSet(
    CORE_SET, CORE_SET.powers, CORE_SET.decks, CORE_SET.edition, CORE_SET.deck_type, is_first_release=True
)

OLD_RULINGS = {
    "ASH-CARD-SPIKED-ARMOR": "Spiked Skin hits the unit that dealt the damage, even if the damage was redirected.",
    "ASH-NESTED-BATTLE": "A Hammer Knight has no Aftershock if the hit that kills it is settled first.",
    "ASH-MANDATORY": "Two Spiked Armors on one unit are two hits of 2.",
}
"""How each is played here, under the id of the rule that says otherwise."""


def rules() -> RuleBook:
    """The rule book, in which a corrected rule adds how it is played here."""
    book = dict(rule_book(GAME_RULES, CARD_SET))
    for id, old in OLD_RULINGS.items():
        book[id] = replace(book[id], statement=f"{book[id].statement}\n\nThis game keeps an earlier ruling. {old}")
    return RuleBook.of(book.values())
