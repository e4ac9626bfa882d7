"""The rule lab's form for Fox."""

from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted
from foxfire.fox.box import PACK
from foxfire.fox.rules.scoring import POINTS, STANDINGS
from foxfire.fox.settings import MOST_POINTS
from foxfire.tricks.switches import ask_numbers, ask_powers, without_each_power

_FOLLOW = {"suit": "Follow suit", "suit or trump": "Follow suit, or else trump", "free": "Play any card"}
_TWO_WITCHES = {"cancel": "They cancel", "first": "The first wins", "second": "The second wins"}

WHAT_IFS: dict[str, Json] = without_each_power(PACK) | {
    "FOX-DECK": {"power 2": "swan"},
    "FOX-FOLLOW": {"follow": "free"},
    "FOX-VOID": {"follow": "suit or trump"},
    "FOX-NEXT-LEAD": {"power 1": "none"},
    "FOX-WITCH-TWO": {"two witches": "second"},
    "FOX-MONARCH-VOID": {"follow": "suit or trump"},
    "FOX-SCORE": {f"points {tricks}": 6 for tricks in range(10, 14)},
}


def switches(sheet: Sheet) -> Json:
    """The keywords of `variant`, for what is to be changed."""
    follow = sheet.setting("follow", "To answer a lead", _FOLLOW, "suit")
    two_witches = sheet.setting("two witches", "Two Witches in one trick", _TWO_WITCHES, "cancel")
    powers = ask_powers(sheet, PACK)
    sheet.section("Change what tricks score", folded=True)
    labels = {tricks: f"Points for {counted(tricks, 'trick')} ({name})" for tricks, name in enumerate(STANDINGS)}
    changes = {
        "points": ask_numbers(sheet, "points", labels, POINTS, MOST_POINTS),
        "powers": powers,
        "two_witches": two_witches != "cancel" and two_witches,
        "follow": follow != "suit" and follow,
    }
    return {keyword: change for keyword, change in changes.items() if change}
