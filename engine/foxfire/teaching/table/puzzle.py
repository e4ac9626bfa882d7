"""A puzzle on the table. The learner plays South to the end of the round, and North always answers with best play."""

from collections.abc import Callable
from typing import Any, Self

from foxfire.coach import puzzle_book as puzzles
from foxfire.coach.hints import label_of
from foxfire.coach.puzzle_book import Refutation
from foxfire.core.bots import Bot
from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.coaching import Puzzle
from foxfire.core.hooks.table import Json
from foxfire.core.view import View
from foxfire.core.words import Move
from foxfire.teaching.table.session import Session

Moves = tuple[Move, ...]


class _BestPlay(Bot[Any]):
    """Plays whatever `best` gives. Unlike any other bot it sees every card, as the learner does."""

    def __init__(self, best: Callable[[], Move]) -> None:
        super().__init__(0)
        self._best = best

    def choose(self, view: View) -> Move:
        return self._best()


class PuzzleSession(Session):
    """Any move as good as the best is right. A wrong one is played all the same, so that its refutation can be seen."""

    def __init__(self, puzzle: Puzzle | str) -> None:
        self.puzzle = puzzle if isinstance(puzzle, Puzzle) else puzzles.puzzle(puzzle)
        self._analyst = puzzles.analyst_of(self.puzzle.state)
        self._refuted: dict[Moves, Refutation] = {}
        """Each wrong try, by all the moves up to and including it."""
        self._shown: Moves | None = None
        """The moves up to the position whose best move is being shown."""
        self._solved: tuple[object, Moves] = (None, ())
        self._was_shown = self._was_solved = self._is_theme_shown = False
        super().__init__(self.puzzle.state, opponent=_BestPlay(lambda: self._best_line()[0]))
        self.viewpoint = None

    @property
    def done(self) -> bool:
        """Whether it has been played to the end with no wrong move left standing, and with no move shown."""
        return self._was_solved

    @property
    def is_waiting(self) -> bool:
        """Whether North is to move. The puzzle ends with its round."""
        return super().is_waiting and not self._is_finished

    def changed(self, **changes: Any) -> Self:
        """A puzzle has one position and one opponent."""
        raise FoxfireError("A puzzle's position and opponent are fixed. To change them, use Table(puzzle.state).")

    def scene(self) -> Json:
        """The table's scene, with the puzzle's part."""
        scene, puzzle, slip, finished = super().scene(), self.puzzle, self._slip(), self._is_finished
        status = "wrong" if slip else "solving" if not finished else "shown" if self._was_shown else "solved"
        is_guided = (slip or self._shown == self.state.moves) and not (finished or self.is_waiting)
        move = self._best_line()[0] if is_guided else None
        themes = [f"{theme[0].upper()}{theme[1:]}: {self.game.themes.get(theme, '')}" for theme in puzzle.themes]
        scene["can"]["new"] = False
        if finished:
            scene |= {"controls": [], "prompt": "The round is over."}
        return scene | {
            "puzzle": {
                "id": puzzle.id,
                "grade": puzzle.grade,
                "goal": puzzle.goal,
                "status": status,
                "is_begun": self.state is not self.start,
                "themes": themes if self._is_theme_shown or (finished and not slip) else [],
                "refutation": slip and self._refuted[slip].text,
                "ending": self._analyst.summary(self.state.view(None)) if finished else None,
                "next": move and {"move": str(move), "label": label_of(self.game, self.state.view(0), move)},
            }
        }

    @property
    def _is_finished(self) -> bool:
        return not self._best_line()

    def _best_line(self) -> Moves:
        if self._solved[0] is not self.state:
            self._solved = (self.state, tuple(self._analyst.best_line(self.state)))
        return self._solved[1]

    def _slip(self) -> Moves | None:
        """The wrong try that play has followed from, if any."""
        moves = self.state.moves
        return next((wrong for wrong in self._refuted if moves[: len(wrong)] == wrong), None)

    def _act(self, intent: Json) -> None:
        match intent.get("do"):
            case "hint" if self._is_theme_shown or not self.puzzle.themes or self.state is not self.start:
                self._shown = self.state.moves
                self._was_shown |= not (self._is_finished or self._slip())
            case "hint":
                self._is_theme_shown = True
            case "new":
                raise FoxfireError("A puzzle has one position, and cannot start another game.")
            case "try again":
                while self._slip():
                    self.undo()
            case _:
                super()._act(intent)

    def _move(self, move: str, *, by_person: bool) -> None:
        if self._is_finished:
            self.undo()  # the session has just remembered this position, for a move that is not to be
            self._future.clear()
            raise FoxfireError("The puzzle ends with its round.")
        if by_person and not self._slip() and (wrong := puzzles.refutation(self.state, move)):
            self._refuted[(*self.state.moves, wrong.move)] = wrong
        super()._move(move, by_person=by_person)
        self._was_solved |= self._is_finished and not (self._slip() or self._was_shown)
