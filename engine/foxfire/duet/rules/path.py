"""The forest path: the tracker's move, the gems that it collects and the forest that closes in."""

from typing import NamedTuple

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES, with_seat
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duet.rules.levels import Board
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.sources import ARENA, GAME_RULES, summary_and

RULES = RuleBook("Moving and collecting")
_rule = RULES.topic("Moving and collecting")

DUET_GEM = _rule(
    "DUET-GEM",
    "Where the tracker stops, the team collects one gem if there is any. It is never more than one, and never from "
    "a space that was only crossed.",
    "community",
    "two sources",
    source=summary_and(ARENA, GAME_RULES),
)
DUET_ZERO = _rule(
    "DUET-ZERO",
    "A tracker that moves no spaces has stopped on its own space once more, and collects a gem there as usual.",
    "community",
    "two sources",
    source=summary_and(ARENA, GAME_RULES),
)
DUET_OFF_PATH = _rule(
    "DUET-OFF-PATH",
    "If a move is too long for the open path, by however much, put the tracker on the start and collect nothing. A "
    "forest token covers the last open space at the end that you ran off. To stop on that last space is safe.",
    "community",
    "two sources",
    source=summary_and(ARENA),
)
DUET_FOREST = _rule(
    "DUET-FOREST",
    "Forest stays for the whole game, and the path is that much shorter. Gems on a space that is covered move to "
    "the next space inward. They still have to be collected, even if they arrive beside the tracker.",
    "community",
    "two sources",
    source=summary_and(ARENA, GAME_RULES),
)

START = 0


class Path(NamedTuple):
    """The board as it stands. An end is named by the seat that sits there."""

    board: Board
    counts: tuple[int, ...]
    """The gems on each of the board's spaces."""
    forest: tuple[int, int] = (0, 0)
    tracker: int = START

    @property
    def gems(self) -> dict[int, int]:
        """Each space that has gems, with their number."""
        return {space: count for space, count in zip(self.board.spaces, self.counts, strict=True) if count}

    @property
    def gems_left(self) -> int:
        """How many gems are on the board."""
        return sum(self.counts)

    @property
    def stock(self) -> int:
        """The forest tokens not yet placed."""
        return self.board.tokens - sum(self.forest)

    @property
    def open(self) -> range:
        """The spaces that are not under forest."""
        return range(self.last_open(0), self.last_open(1) + 1)

    def last_open(self, end: int) -> int:
        """The outermost open space at one end."""
        return self.board.ends[end] - toward(end) * self.forest[end]

    def gems_on(self, space: int) -> int:
        """The number of gems beside a space."""
        return self.counts[space - self.board.ends[0]]

    def with_gems(self, space: int, more: int) -> "Path":
        """The path with `more` gems on a space, or fewer if it is negative."""
        counts = list(self.counts)
        counts[space - self.board.ends[0]] += more
        return self._replace(counts=tuple(counts))

    def covered(self, end: int) -> "Path":
        """The path with one more forest token at this end."""
        space = self.last_open(end)
        gems = self.gems_on(space)
        shifted = self.with_gems(space, -gems).with_gems(space - toward(end), gems)
        return shifted._replace(forest=with_seat(self.forest, end, self.forest[end] + 1))


def toward(seat: int) -> int:
    """The direction of a seat's end: -1 for South, +1 for North."""
    return 1 if seat else -1


def end_of(number: int) -> int:
    """The end that a space lies toward, or that a distance leads to."""
    return int(number > 0)


def place(space: int) -> str:
    """A space as it reads in a sentence."""
    return signed(space) if space else "the start"


def stop_on(path: Path, space: int, step: Step) -> Path:
    """End the tracker's move on an open space, and collect a gem if there is one."""
    gems = path.gems_on(space)
    if space == path.tracker:
        step.log(DUET_ZERO, "Staying put counts as stopping on {0} again.", place(space))
    path = path._replace(tracker=space)
    if not gems:
        step.log(DUET_GEM, "The tracker stops on {0}, where there is no gem.", place(space))
        return path
    taken = "its gem" if gems == 1 else f"one of its {gems} gems"
    template = "The tracker stops on {0}, and the team collects {1}. That leaves {2} on the board."
    step.log(DUET_GEM, template, place(space), taken, path.gems_left - 1 or "none")
    return path.with_gems(space, -1)


def fall_off(path: Path, end: int, step: Step) -> Path:
    """Run off one end, with a token in stock to pay for it."""
    template = "That is past {0}, the last open space at {1}'s end. The tracker goes back to the start, with no gem."
    step.log(DUET_OFF_PATH, template, place(path.last_open(end)), NAMES[end])
    return grow_forest(path._replace(tracker=START), end, step)


def grow_forest(path: Path, end: int, step: Step) -> Path:
    """Place a forest token from the stock."""
    space = path.last_open(end)
    gems, inward, left = path.gems_on(space), place(space - toward(end)), counted(path.stock - 1, "token")
    if gems:
        template = "Forest covers {0} and pushes {1} in to {2}. The stock is down to {3}."
        step.log(DUET_FOREST, template, place(space), counted(gems, "gem"), inward, left)
    else:
        step.log(DUET_FOREST, "Forest covers {0}. The stock is down to {1}.", place(space), left)
    return path.covered(end)
