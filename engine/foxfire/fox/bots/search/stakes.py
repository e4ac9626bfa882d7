"""What the tricks that are left are worth. The search keeps this in place of the players' trick counts."""

from foxfire.tricks.masks import Memo


class Stakes:
    """What the leader scores over the follower for taking 0, 1, 2... of the tricks left, Treasures aside.

    Get one from `STAKES`. It has one object for each list of margins, so positions whose trick counts differ, but can
    no longer change the score, share their results.
    """

    __slots__ = ("after", "best", "margins", "number", "ranges", "tricks_left", "worst")

    def __init__(self, margins: tuple[int, ...]) -> None:
        self.margins = margins
        self.tricks_left = len(margins) - 1
        self.worst, self.best = min(margins), max(margins)
        self.ranges: Memo[tuple[int, int], tuple[int, int]] = Memo(self._range)
        """The worst and the best margin, by the number of tricks that the leader and the follower are sure to take."""
        self.after: list[list[Stakes]] = []
        """The stakes of the next trick's leader: `after[leader_wins][leads_again]`."""
        if self.tricks_left:
            for rest in (margins[:-1], margins[1:]):
                for_opponent = tuple(-margin for margin in reversed(rest))
                self.after.append([STAKES[for_opponent], STAKES[rest]])
        self.number = len(STAKES)
        """Stands for these stakes in a key. It is taken last, since the lines above add to `STAKES`."""

    def _range(self, sure_tricks: tuple[int, int]) -> tuple[int, int]:
        for_leader, for_follower = sure_tricks
        possible = self.margins[for_leader : len(self.margins) - for_follower]
        return min(possible), max(possible)


STAKES = Memo(Stakes)
"""By the margins for 0, 1, 2... tricks."""
