"""The rule book's topics and sources. Each rule is stated in the module that applies it.

Duet's own rulebook was not to hand, so no rule here claims its authority. docs/duet.md has the sources' addresses.
"""

from foxfire.core.rules import RuleBook

RULES = RuleBook(
    "Cards and the deal",
    "The board",
    "A trick",
    "Moving and collecting",
    "Musician (1)",
    "Foxes (3)",
    "Gazelle (5)",
    "Gift (7)",
    "Royal Heir (9)",
    "Between rounds",
    "Winning and losing",
    "Talking and looking",
)

SUMMARY = "martin-pouls's summary of the rulebook"
PUBLISHER = "Foxtrot Games"
ARENA = "Board Game Arena"
CARD_LIST = "EAHYoder's card and board data"
GAME_RULES = "gamerules.com"
ULTRA = "UltraBoardGames"
ZATU = "Zatu Games"
REVIEW = "a review"


def summary_and(*others: str) -> str:
    """The main source, and those that agree with it."""
    return "; ".join((SUMMARY, *others))
