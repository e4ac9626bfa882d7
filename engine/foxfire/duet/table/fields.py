"""The questions that several of Duet's forms ask."""

from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Sheet
from foxfire.core.seats import NAMES, SEATS
from foxfire.duet.rules.levels import Board, fitting_levels
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import Path

LEVEL_NAMES = {1: "1, easiest", 2: "2", 3: "3, hardest"}


def boards_of(game: AnyGame | None) -> dict[int, Board]:
    """The board of each level that a rule set can play, or the box's for None."""
    return fitting_levels(game.house_rules.changes.get("board") if game and game.house_rules else None)


def ask_level(sheet: Sheet, game: AnyGame | None, usual: int = 1) -> int:
    """The difficulty."""
    return sheet.setting("level", "Level", {level: LEVEL_NAMES[level] for level in (*boards_of(game), usual)}, usual)


def ask_round(sheet: Sheet, rounds: int, usual: int, label: str = "Round") -> int:
    """The round's number."""
    return sheet.setting("round", label, {number: str(number) for number in range(1, rounds + 1)}, usual)


def ask_forest(sheet: Sheet, board: Board, usual: tuple[int, int]) -> Path:
    """The board with its forest tokens placed."""
    path = Path(board, board.gems)
    for end in SEATS:
        label = f"Forest tokens at {NAMES[end]}'s end"
        for _ in range(sheet.number(f"forest {end}", label, 0, path.stock, min(usual[end], path.stock))):
            path = path.covered(end)
    return path


def spaces(path: Path) -> dict[int, str]:
    """The open spaces, to choose from."""
    return {space: signed(space) for space in path.open}
