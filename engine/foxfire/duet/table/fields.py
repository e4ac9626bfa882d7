"""The questions that several of Duet's forms ask."""

from foxfire.core.hooks.forms import Sheet
from foxfire.core.seats import NAMES, SEATS
from foxfire.duet.rules.levels import Board
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import ROUNDS

LEVEL_NAMES = {1: "1, easiest", 2: "2", 3: "3, hardest"}


def ask_level(sheet: Sheet, usual: int = 1) -> int:
    """The difficulty."""
    return sheet.setting("level", "Level", LEVEL_NAMES, usual)


def ask_round(sheet: Sheet, usual: int, label: str = "Round") -> int:
    """The round's number."""
    return sheet.setting("round", label, {number: str(number) for number in range(1, ROUNDS + 1)}, usual)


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
