"""The rule book of a deck. Each rule is stated in the file that applies it, and gathered here."""

from foxfire.core.rules import RuleBook
from foxfire.duet.cards import RULES as DECK_RULES
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules import combining, dealing, distance, ending, following, levels, path, rounds, turns
from foxfire.tricks import power
from foxfire.tricks.cards import Deck

BEFORE_POWERS = ("Cards and the deal", "The board", "A trick", "Moving and collecting")
AFTER_POWERS = ("Between rounds", "Winning and losing", "Talking and looking")


def rule_book(deck: Deck[DuetCard]) -> RuleBook:
    """Every rule, worded for the powers of this deck."""
    which_powers = deck.which_have_powers
    if deck.powers:
        which_powers = f"{which_powers.removesuffix('.')}: {deck.power_list}."
    common = power.filled(DECK_RULES, powers=which_powers) + combining.stated_rules(deck)
    for book in (levels.RULES, path.RULES, distance.RULES, dealing.RULES, following.RULES, turns.RULES):
        common += book.values()
    common += [*rounds.RULES.values(), *ending.RULES.values()]
    return power.rule_book(BEFORE_POWERS, deck, AFTER_POWERS, common)
