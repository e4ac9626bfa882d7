"""A smallest position for each rule, with the moves that show it."""

from foxfire.core.game import Example
from foxfire.fox.state import FoxState, new_game, position


def examples() -> list[Example]:
    """Between them, the examples show every rule."""
    return [
        _show("DECK DEAL DECREE FIRST-LEAD INFO LENGTH", new_game(1), ""),
        _show("LEAD WINNER NEXT-LEAD", position(("4B 6K", "10B 2M"), "8M"), "4B, 10B"),
        _show("FOLLOW", position(("10B 6K", "4B 2M"), "8M"), "10B, 2M, 4B"),
        _show("VOID", position(("2B 6K", "10K 2M"), "8M"), "2B, 10K"),
        _show("SWAN", position(("1B 4K", "6B 2M"), "8M"), "1B, 6B"),
        _show("SWAN-WINS", position(("10B 4K", "1M 6K"), "8M"), "10B, 1M"),
        _show("SWAN-TWO", position(("1B 4K", "1K 2M"), "8M"), "1B, 1K"),
        _show("SWAN-LAST ROUND DEALER", position(("1B", "6B"), "8M", tricks=(7, 5)), "1B, 6B, deal"),
        _show("ORDER FOX FOX-NOW", position(("10B 4M", "3K 6K"), "8M"), "10B, 3K, swap 6K"),
        _show("DECREE-INERT", position(("3B 7K", "6B 2M"), "8M"), "3B, swap 7K, 6B"),
        _show("FOX-TWO", position(("3B 4B", "3K 6K"), "8M"), "3B, swap 4B, 3K, swap 6K"),
        _show("FOX-LAST", position(("10B", "3K"), "8M", tricks=(7, 5)), "10B, 3K"),
        _show("WOOD WOOD-PILE", position(("5B 2K", "6B 4M"), "8M", pile="10K"), "5B, discard 2K, 6B"),
        _show("WOOD-SAME", position(("5B 10K", "6B 4M"), "8M", pile="2K"), "5B, discard 2K, 6B"),
        _show("WOOD-TWO", position(("5B 2K", "5K 4M"), "8M", pile="10K 6M"), "5B, discard 2K, 5K, discard 4M"),
        _show("WOOD-LAST", position(("5B", "6B"), "8M", tricks=(7, 5)), "5B, 6B"),
        _show("NO-REVOKE", position(("4B 2K", "5K 4M"), "8M", pile="10B"), "4B, 5K, discard 4M"),
        _show("TREASURE", position(("7B 2K", "10B 4M"), "8M"), "7B, 10B"),
        _show("TREASURE-KEEP SCORE", position(("10B", "7B"), "8M", tricks=(9, 3)), "10B, 7B"),
        _show("WITCH WITCH-RANK", position(("9B 2K", "10B 4M"), "8M"), "9B, 10B"),
        _show("WITCH-SUIT", position(("8M 2B", "9K 2M"), "6M"), "8M, 9K, 2M"),
        _show("WITCH-TWO", position(("9B 4K", "9K 2M"), "8M"), "9B, 9K"),
        _show("WITCH-DECREE", position(("9B 4M", "3K 6K"), "8M"), "9B, 3K, swap 6K"),
        _show("MONARCH MONARCH-CHOICE", position(("11B 2K 4K", "1B 4B 8B"), "8M"), "11B, 4B, 1B"),
        _show("MONARCH-VOID", position(("11B 4K", "6K 2M"), "8M"), "11B, 2M"),
        _show("MONARCH-FOLLOWED", position(("4B 4K", "11B 2M"), "8M"), "4B, 11B"),
        _show("MONARCH-POWERS", position(("11B 4K", "4B 9B"), "8M"), "11B, 9B"),
        _show("END", position(("7B 2K", "4B 6K"), "8M", tricks=(4, 7), scores=(20, 18)), "7B, 4B, 2K, 6K"),
        _show("TIE", position(("10B", "4B"), "8M", tricks=(6, 6), scores=(15, 18)), "10B, 4B"),
        _show("TIE-AGAIN", position(("10B", "4B"), "8M", tricks=(6, 6), scores=(15, 18), treasures=(0, 3)), "10B, 4B"),
    ]


def _show(rules: str, state: FoxState, line: str) -> Example:
    return Example(tuple(f"FOX-{rule}" for rule in rules.split()), state, tuple(filter(None, line.split(", "))))
