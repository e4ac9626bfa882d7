"""Where the rules come from.

Duet's own rulebook was not to hand, so no rule here claims its authority. docs/sources.md has the sources' addresses.
"""

SUMMARY = "martin-pouls's summary of the rulebook"
PUBLISHER = "Foxtrot Games"
ARENA = "Board Game Arena"
CARD_LIST = "EAHYoder's card and board data"
GAME_RULES = "gamerules.com"
ULTRA = "UltraBoardGames"
ZATU = "Zatu Games"
REVIEW = "a review"
POWER_DETAILS = f"{SUMMARY}; {PUBLISHER} confirms the power, without the details"


def summary_and(*others: str) -> str:
    """The main source, and those that agree with it."""
    return "; ".join((SUMMARY, *others))
