"""The rule lab's form for Duet."""

from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.table import Json
from foxfire.duet.box import PACK
from foxfire.duet.cards import PAWS
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.settings import MOST_PAWS, MOST_ROUNDS
from foxfire.tricks.switches import ask_numbers, ask_powers, without_each_power

_AS_THE_LEVEL = "usual"
_TOKENS: dict[str | int, str] = {_AS_THE_LEVEL: "As the level says", **{count: str(count) for count in range(5)}}

WHAT_IFS: dict[str, Json] = without_each_power(PACK) | {
    "DUET-DECK": {"power 2": "musician"},
    "DUET-PAWS": {"paws 2": 1, "paws 10": 1},
    "DUET-FOLLOW": {"power 9": "none"},
    "DUET-COMBINE": {"power 5": "none"},
    "DUET-ROUNDS": {"rounds": 4},
    "DUET-TIME": {"rounds": 4},
    "DUET-LEVELS": {"tokens": 2},
    "DUET-REFILL": {"refill": False},
    "DUET-REFILL-COVERED": {"refill covered": False},
    "DUET-ROUND-NO-TOKEN": {"round needs token": True},
}


def switches(sheet: Sheet) -> Json:
    """The keywords of `variant`, for what is to be changed."""
    counts = {count: str(count) for count in range(2, MOST_ROUNDS + 1)}
    rounds = sheet.setting("rounds", "Rounds in a game", counts, ROUNDS)
    powers = ask_powers(sheet, PACK)
    sheet.section("Change the paws", folded=True)
    labels = {rank: f"Paws on the {rank}s" for rank in PAWS}
    paws = ask_numbers(sheet, "paws", labels, tuple(PAWS.values()), MOST_PAWS)
    changes = {"powers": powers, "paws": paws, "rounds": rounds != ROUNDS and rounds, "board": _ask_board(sheet)}
    return {keyword: change for keyword, change in changes.items() if change}


def _ask_board(sheet: Sheet) -> Json:
    sheet.section("Change the forest and the gems", folded=True)
    board: Json = {}
    if not sheet.flag("refill", "New gems arrive between rounds", True):
        board["plus"] = []
    if (tokens := sheet.setting("tokens", "Forest tokens", _TOKENS, _AS_THE_LEVEL, look="list")) != _AS_THE_LEVEL:
        board["tokens"] = tokens
    if not sheet.flag("refill covered", "A plus mark under forest still brings a gem", True):
        board["refill_covered"] = False
    if sheet.flag("round needs token", "Having no forest token between rounds loses the game"):
        board["round_needs_token"] = True
    return board
