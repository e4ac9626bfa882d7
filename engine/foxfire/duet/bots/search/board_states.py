"""The board between two tricks. Many lines of play meet in one board, so all that is known of it is worked out once."""

from functools import cached_property

from foxfire.core.step import Step
from foxfire.duet.bots.search import evaluation
from foxfire.duet.bots.search.tables import RESULTS
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.path import START, Path, end_of
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.rules.rounds import coverable, refill


class BoardState:
    """A path, with `left` tricks to play in `round`. `known` has the other spots of the same search."""

    def __init__(self, path: Path, round: int, left: int, known: "Known | None" = None, *, lost: bool = False) -> None:
        self.path, self.round, self.left = path, round, left
        self.known = {} if known is None else known
        self.gems = path.gems_left
        self.lost = lost
        """Whether the tracker has left the path with no token in stock."""
        self.is_over = lost or not left or not self.gems
        """Whether this round is over."""
        self.tricks_left = left + HAND_SIZE * (ROUNDS - round)
        self._next: dict[int, BoardState] = {}

    def after(self, distance: int) -> "BoardState":
        """Where a trick that moves the tracker by `distance` leads."""
        if distance not in self._next:
            self._next[distance] = self._moved(distance)
        return self._next[distance]

    def _moved(self, distance: int) -> "BoardState":
        path = self.path
        space = path.tracker + distance
        if space in path.open:
            path = path.with_gems(space, -1) if path.gems_on(space) else path
        elif path.stock:
            path, space = path.covered(end_of(distance)), START
        else:
            return BoardState(path, self.round, self.left - 1, self.known, lost=True)
        key = (path.counts, path.forest, space, self.left - 1)
        if key not in self.known:
            path = Path(path.board, path.counts, path.forest, space)
            self.known[key] = BoardState(path, self.round, self.left - 1, self.known)
        return self.known[key]

    @cached_property
    def is_defeat(self) -> bool:
        """Whether the game ends here, and is lost."""
        needs_token = self.path.board.round_needs_token and not self.path.stock
        return self.lost or (bool(self.gems) and not self.left and (self.round == ROUNDS or needs_token))

    @cached_property
    def slack(self) -> float:
        """How well the team stands, whatever its cards."""
        if self.is_defeat or not self.gems:
            return evaluation.LOST if self.gems else evaluation.WON
        if not self.left:
            return self.next_round().slack
        return evaluation.slack(self.path, self.round, self.tricks_left)

    @cached_property
    def result_slacks(self) -> list[float]:
        """For each of `RESULTS`, the slack after the winner's best choice."""
        slacks = [self.after(distance).slack for distance in (*range(7), *range(-6, 0))]
        return [max(map(slacks.__getitem__, choices)) for _, choices in RESULTS]

    def next_round(self) -> "BoardState":
        """From the end of a round to the start of the next: the refill, and forest at the better end."""
        path = refill(self.path, 1, Step(0, 0, ()))
        paths = [path.covered(end) for end in coverable(path)] if path.stock else [path]
        return max((BoardState(each, self.round + 1, HAND_SIZE) for each in paths), key=lambda board: board.slack)

    def chance(self, hands: tuple[int, int] | None = None) -> float:
        """The chance of winning from here with these hands, or with hands that are yet to be dealt."""
        if self.is_defeat or not self.gems:
            return float(not self.gems)
        held = 0.0 if hands is None or not self.left else evaluation.holding(hands, self.left)
        chance = evaluation.chance(self.slack + held, self.tricks_left)
        return chance if self.gems <= self.tricks_left else chance * _FORLORN


_FORLORN = 1e-9
"""A game that cannot be won is still played for its gems."""

Known = dict[tuple[tuple[int, ...], tuple[int, int], int, int], BoardState]
