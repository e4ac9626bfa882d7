"""A position for paper: plain text, which photocopies well, with each card's name in place of its notation."""

import re

from foxfire.core.errors import FoxfireError
from foxfire.core.view import View


def spelled_out(view: View) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is a card's name."""

    def piece(word: str) -> tuple[str, bool]:
        try:
            card = view.rule_set.read_card(word)
        except FoxfireError:
            return word, False
        return (card.name, True) if card == word else (word, False)

    return list(map(piece, re.split(r"(\w+)", str(view))))
