"""The rules that a variant may change, besides the powers."""

from typing import NamedTuple

MOST_POINTS = 30
FOLLOW = ("suit", "suit or trump", "free")
TWO_WITCHES = ("cancel", "first", "second")


class Settings(NamedTuple):
    """Every card and every view has those of its own rule set, as `settings`. The defaults are the box's."""

    points: tuple[int, ...] = (6, 6, 6, 6, 1, 2, 3, 6, 6, 6, 0, 0, 0, 0)
    """What a round scores, by the number of tricks."""
    follow: str = "suit"
    """Which cards may answer a lead: "suit", "suit or trump" or "free"."""
    two_witches: str = "cancel"
    """What two Witches in a trick do: "cancel", or the "first" or the "second" wins."""
