"""The coach's own tables: a puzzle, and a game with its review."""

from typing import Any

from foxfire.coach.reviews import Review
from foxfire.core.hooks.coaching import Puzzle
from foxfire.core.players import Player
from foxfire.core.state import AnyState
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.puzzle_coach import puzzle_session
from foxfire.teaching.table.session import Session
from foxfire_widgets.table import Table


class PuzzleTable(Table):
    """A puzzle, or its id such as "fox-1", to solve on the table. `done` turns true once it is solved unaided."""

    def __init__(self, puzzle: Puzzle | str, **traits: Any) -> None:
        self._open(puzzle_session(puzzle), traits)


class ReviewTable(Table):
    """A game, as a state or the text of a record, with the review of one seat's play open beneath it.

    The cell ends at once, and the review is worked out a little at a time under a progress bar. A decision is tried
    again against `opponent`. `review` is the `Review`, which `finish()` completes from Python.
    """

    def __init__(
        self, game: AnyState | str, opponent: Player | None = "expert", *, seat: int = 0, **traits: Any
    ) -> None:
        self.review = Review(game, seat)
        coach = GameCoach()
        session = Session(self.review.state, opponent=opponent, seat=seat, coach=coach)
        coach.open_review(session, self.review)
        self._open(session, traits)
