"""Finding raw notation, such as `9B` or `move -3`, in what a player is shown."""

import re

NOTATION = re.compile(
    r"\b(?:1[01]|[1-9])[BKMDRS]\b"  # a card of Fox or Duet
    r"|\b(?i:move [-+]\d|move 0(?! spaces)|ask [01]\b|cover [-+](?!\d))"  # Duet's other moves
    r"|\b(?:[Aa]ttack (?:phoenixborn|unit)\b|[Dd]iscard top\b|[Dd]iscard spell [A-Z])"  # Ashes
)
FOR_THE_PROGRAM = {
    *("move", "moves", "pile_moves", "off", "card", "cards", "drawn", "gift", "changed"),
    *("record", "usual", "state", "line", "lines", "refutations"),
}
"""The keys of a scene whose text a front end sends back or looks up, and never shows."""


def notation_in(shown):
    """Each text in a scene, or in lists of scenes and texts, that has notation in it."""
    if isinstance(shown, str):
        return [shown] if NOTATION.search(shown) else []
    if isinstance(shown, dict):
        shown = [part for key, part in shown.items() if key not in FOR_THE_PROGRAM]
    return [text for part in shown for text in notation_in(part)] if isinstance(shown, list | tuple) else []
