"""The board between two tricks. Many lines of play reach the same board, so each is made and scored only once."""

from functools import cached_property

from foxfire.core.step import Step
from foxfire.duet.bots.search import evaluation
from foxfire.duet.bots.search.tables import RESULTS
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.path import START, Path, end_of
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.rules.rounds import coverable, refill

_DISTANCES = range(-6, 7)
"""Every move that a trick can make: two cards have at most six paws."""
_HOPELESS = 1e-9
"""Scales down the chance of a game that cannot be won. It is not 0, so that the expert still plays for gems."""


class BoardState:
    """A path, with `round_tricks` tricks still to play in `round`."""

    def __init__(
        self, path: Path, round: int, round_tricks: int, cache: "Cache | None" = None, *, lost: bool = False
    ) -> None:
        self.path, self.round, self.round_tricks = path, round, round_tricks
        self.cache = {} if cache is None else cache
        """Every board that this search has reached. The boards share it."""
        self.gems = path.gems_left
        self.lost = lost
        """Whether the tracker has left the path with no token in stock."""
        self.is_over = lost or not round_tricks or not self.gems
        """Whether this round is over."""
        self.tricks_left = round_tricks + HAND_SIZE * (ROUNDS - round)
        """The tricks left in the whole game."""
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
            return BoardState(path, self.round, self.round_tricks - 1, self.cache, lost=True)
        key = (path.counts, path.forest, space, self.round_tricks - 1)
        if key not in self.cache:
            path = Path(path.board, path.counts, path.forest, space)
            self.cache[key] = BoardState(path, self.round, self.round_tricks - 1, self.cache)
        return self.cache[key]

    @cached_property
    def is_defeat(self) -> bool:
        """Whether the game ends here, and is lost."""
        needs_token = self.path.board.round_needs_token and not self.path.stock
        return self.lost or (bool(self.gems) and not self.round_tricks and (self.round == ROUNDS or needs_token))

    @cached_property
    def score(self) -> float:
        """How well the team stands, whatever its cards."""
        if self.is_defeat or not self.gems:
            return evaluation.LOST if self.gems else evaluation.WON
        if not self.round_tricks:
            return self.next_round().score
        return evaluation.board_score(self.path, self.round, self.tricks_left)

    @cached_property
    def result_scores(self) -> list[float]:
        """For each of `RESULTS`, the score after the winner's best choice."""
        scores = {distance: self.after(distance).score for distance in _DISTANCES}
        return [max(map(scores.__getitem__, choices)) for _, choices in RESULTS]

    def next_round(self) -> "BoardState":
        """From the end of a round to the start of the next: the refill, and forest at the better end."""
        path = refill(self.path, 1, Step(0, 0, ()))
        paths = [path.covered(end) for end in coverable(path)] if path.stock else [path]
        return max((BoardState(path, self.round + 1, HAND_SIZE) for path in paths), key=lambda board: board.score)

    def chance(self, hands: tuple[int, int] | None = None) -> float:
        """The chance of winning from here with these hands, or with hands that are yet to be dealt."""
        if self.is_defeat or not self.gems:
            return float(not self.gems)
        for_hands = 0.0 if hands is None or not self.round_tricks else evaluation.hands_score(hands, self.round_tricks)
        chance = evaluation.win_chance(self.score + for_hands, self.tricks_left)
        return chance if self.gems <= self.tricks_left else chance * _HOPELESS


Cache = dict[tuple[tuple[int, ...], tuple[int, int], int, int], BoardState]
"""By the gems, the forest, the tracker and the tricks left in the round."""
