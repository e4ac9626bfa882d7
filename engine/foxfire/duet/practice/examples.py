"""A smallest position for each rule, with the moves that show it."""

from foxfire.core.game import Example
from foxfire.duet.state import DuetState, new_game, position


def examples() -> list[Example]:
    """Between them, the examples show every rule."""
    full_hands = ("2D 4D 6D 8D 10D 2R 4R 6R 8R 10R 2S", "1D 3D 5D 7D 9D 1R 3R 5R 7R 9R 4S")
    return [
        _show("DECK PATH BOARD-A LEVELS DEAL DEALER TALK", new_game(1), ""),
        _show("BOARD-B", new_game(1, level=2), ""),
        _show("LEAD WINNER PAWS MOVE GEM", position(("4D 6R", "8D 4R"), "6S"), "4D, 8D"),
        _show("FOLLOW", position(("8D 6R", "4D 4S"), "6S"), "8D, 4S, 4D"),
        _show("INFO", position(full_hands, "6S"), "4D, 9D"),
        _show("ZERO", position(("9D 6R", "9R 4S"), "6S", tracker=3), "9D, 9R"),
        _show("OFF-PATH FOREST", position(("2D 6R", "10D 4R"), "6S"), "2D, 10D"),
        _show("MUSICIAN", position(("8D 6R", "1D 4R"), "6S"), "8D, 1D, move +2"),
        _show("MUSICIAN-TWO", position(("1D 6R", "1R 4S"), "6S", tracker=2), "1D, 1R"),
        _show("ORDER FOXES", position(("8D 4S", "3R 6R"), "6S"), "8D, 3R, ask 1, swap 6R"),
        _show("FOXES-FOLLOW", position(("3D 6R", "8D 4R"), "6S"), "3D, ask 1, swap 8D, 4R"),
        _show("FOXES-TWO", position(("3D 4D", "3R 6R"), "6S"), "3D, ask 0, swap 4D, 3R, ask 1, swap 6R"),
        _show("FOXES-LAST", position(("3D", "8D"), "6S"), "3D, ask 0, ask 1, swap 8D, 6S"),
        _show("GAZELLE", position(("10R 6D", "5R 4D"), "6S"), "10R, 5R, move -3"),
        _show("GAZELLE-TWO", position(("5R 6R", "5D 4D"), "6S", tracker=-3), "5R, 5D, move 0"),
        _show("COMBINE", position(("5R 6D", "1R 4D"), "6S"), "5R, 1R, move +1"),
        _show("GIFT GIFT-FOLLOW", position(("7D 8D", "4R 6R"), "6S"), "7D, give 8D, give 4R, 6R, 8D"),
        _show(
            "GIFT-TWO",
            position(("7D 4R 6R", "7R 2S 8S"), "6S"),
            "7D, give 4R, give 2S, 7R, give 8S, give 6R",
        ),
        _show("GIFT-LAST", position(("7D", "8D"), "6S"), "7D, 8D"),
        _show("HEIR", position(("9D 6R", "8D 4S"), "6S"), "9D, 4S"),
        _show(
            "ROUNDS REFILL SUPPLY ROUND-FOREST NEW-ROUND TRACKER-STAYS",
            position(("4D", "8D"), "6S", gems={-3: 1, 3: 1, 5: 1}),
            "4D, 8D, cover +, deal",
        ),
        _show("REFILL-COVERED", position(("8D", "4D"), "6S", gems={1: 1}, forest=(0, 2)), "8D, 4D"),
        _show("ROUND-NO-TOKEN", position(("8D", "4D"), "6S", gems={1: 1}, forest=(2, 2)), "8D, 4D, deal"),
        _show("WIN SCORE", position(("4D 6R", "8D 4R"), "6S", round=2, gems={3: 1}, forest=(1, 0)), "4D, 8D"),
        _show("LOST", position(("6D 6R", "8D 4R"), "6S", round=2, gems={1: 2}, forest=(2, 2)), "6D, 8D"),
        _show("TIME", position(("4D", "8D"), "6S", round=3, gems={2: 1}, forest=(1, 1)), "4D, 8D"),
        _show("RESIGN", position(("4D 6R", "8D 4R"), "6S", round=3, gems={2: 3}, forest=(1, 1)), "resign"),
    ]


def _show(rules: str, state: DuetState, line: str) -> Example:
    return Example(tuple(f"DUET-{rule}" for rule in rules.split()), state, tuple(filter(None, line.split(", "))))
