"""A few moves with every ruling that they bring, checked word for word, and again with the seats changed round.

In a story, a line at the margin is a move. The indented lines under it are its rulings, or its refusal: the rule's id
without the game, then `(South)` or `(North)` if only that seat is told, then the text with cards in notation.
"""

import re
from textwrap import dedent

from foxfire.core.seats import NAMES
from foxfire.core.words import listed

_OPPOSITES = [("South", "North"), ("ask 0", "ask 1"), ("+", "-")]
_OPPOSITE = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}


def mirrored(text):
    return re.sub(r"South|North|ask [01]|(?<= )[+-](?=\d|$)", lambda found: _OPPOSITE[found[0]], text, flags=re.M)


def written(ruling):
    """A ruling as a story has it."""
    text = re.sub(r"(\d+) of ([A-Z])[a-z]+", r"\1\2", ruling.text).replace("\N{MINUS SIGN}", "-")
    secret = "" if ruling.seen_by is None else f"({NAMES[ruling.seen_by]}) "
    return f"{ruling.rule.partition('-')[2]} {secret}{text}"


def check(state, story, *, is_mirrored):
    """A move with no rulings under it is played unchecked. In the mirror, order is not checked: South is told first."""
    story = dedent(mirrored(story) if is_mirrored else story)
    for move, lines in re.findall(r"^(\S.*)\n((?: +\S.*\n)*)", story, flags=re.M):
        refusal, before = state.why_not(move), len(state.log)
        state = state if refusal and lines else state.play(move)
        told = [written(each) for each in ([refusal] if refusal else state.log[before:])]
        expected = [line.strip() for line in lines.splitlines()] or told
        if is_mirrored:
            told, expected = (
                sorted(sorted(re.findall(r"[\w+-]+", line)) for line in each) for each in (told, expected)
            )
        assert told == expected, f"after {move}: {told}, not {expected}"
    return state


def by_suit(hand):
    """A hand as `written` gives it: "2 and 9B; 4K"."""
    suits = dict.fromkeys(card.suit for card in hand)
    return "; ".join(listed(str(card.rank) for card in hand if card.suit == suit) + suit for suit in suits)
