"""The rule book of a deck. Each rule is stated in the file that applies it, and gathered here."""

from foxfire.core.rules import RuleBook
from foxfire.fox.cards import RULES as DECK_RULES
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules import dealing, following, scoring, turns, winner
from foxfire.tricks import power
from foxfire.tricks.cards import Deck


def rule_book(deck: Deck[FoxCard]) -> RuleBook:
    """Every rule, worded for the powers of this deck."""
    common = power.filled(DECK_RULES, powers=_which_powers(deck))
    for book in (dealing.RULES, scoring.RULES, winner.RULES, following.RULES, turns.RULES):
        common += book.values()
    return power.rule_book(("Cards and the deal", "A trick"), deck, ("Scoring and the end",), common)


def _which_powers(deck: Deck[FoxCard]) -> str:
    if deck.has_powers_on_odd_cards:
        return f"Every odd card has a power, whatever its suit: {deck.power_list}. Even cards have none."
    if deck.powers:
        return f"Some cards have a power, whatever their suit: {deck.power_list}. The others have none."
    return deck.which_have_powers
