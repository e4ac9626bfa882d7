"""A puzzle on the table. The learner plays South to the end of the round, and North always answers with best play."""

from collections.abc import Callable
from typing import Any

from foxfire.coach import puzzle_book
from foxfire.coach.puzzle_book import Refutation
from foxfire.core.bots import Bot
from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.coaching import Puzzle
from foxfire.core.hooks.table import Json
from foxfire.core.labels import label_of
from foxfire.core.state import AnyState
from foxfire.core.view import View
from foxfire.core.words import Move
from foxfire.teaching.table.coach import Coach
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.undo import Moment, UndoStack

Moves = tuple[Move, ...]


def puzzle_session(puzzle: Puzzle | str) -> Session:
    """A table with open hands for a puzzle, or for its id such as "fox-1"."""
    coach = PuzzleCoach(puzzle if isinstance(puzzle, Puzzle) else puzzle_book.puzzle(puzzle))
    north = _BestPlay(lambda: coach.best_line(session.state)[0])
    session: Session = Session(coach.puzzle.state, opponent=north, coach=coach)
    session.look(None)
    return session


class _BestPlay(Bot[Any]):
    """Plays whatever `best` gives. Unlike any other bot it sees every card, as the learner does."""

    def __init__(self, best: Callable[[], Move]) -> None:
        super().__init__(0)
        self._best = best

    def choose(self, view: View) -> Move:
        return self._best()


class PuzzleCoach(Coach):
    """Any move as good as the best is right. A wrong one is played all the same, so that its refutation can be seen.

    Once a move has been shown, the try does not count. Only starting again, after its end, begins another.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._analyst = puzzle_book.analyst_of(puzzle.state)
        self._refutations: dict[Moves, Refutation | None] = {}
        """For each try, by all the moves up to and including it. None is for a right one."""
        self._hinted_after: object = None
        """The moves up to the position whose best move is being shown, as a list."""
        self._last_search: tuple[AnyState | None, Moves] = (None, ())
        self._is_theme_shown = self._was_move_shown = self._was_solved = False

    def best_line(self, state: AnyState) -> Moves:
        """Best play by both, to the end of the round."""
        if self._last_search[0] is not state:
            self._last_search = (state, tuple(self._analyst.best_line(state)))
        return self._last_search[1]

    def act(self, session: Session, intent: Json) -> bool:
        match intent.get("do"):
            case "hint":
                self._give_hint(session)
            case "new":
                raise FoxfireError("A puzzle has one position, and cannot start another game.")
            case "try again":
                while self._refutation(session.state):
                    session.undo()
            case "restart" if self._status(session) in ("solved", "shown"):
                self._start_again(session)
            case _:
                return False
        return True

    def add_to_scene(self, session: Session, scene: Json) -> Json:
        puzzle, state = self.puzzle, session.state
        refutation, has_ended = self._refutation(state), self.has_ended_play(session)
        is_guided = (refutation or self._hinted_after == list(state.moves)) and not (has_ended or session.is_waiting)
        move = self.best_line(state)[0] if is_guided else None
        themes = [f"{theme[0].upper()}{theme[1:]}: {session.game.themes.get(theme, '')}" for theme in puzzle.themes]
        scene["can"]["new"] = False
        if has_ended:
            scene |= {"controls": [], "prompt": "The round is over."}
        return scene | {
            "puzzle": {
                "id": puzzle.id,
                "grade": puzzle.grade,
                "goal": puzzle.goal,
                "status": self._status(session),
                "was_move_shown": self._was_move_shown,
                "is_begun": state is not session.start,
                "themes": themes if self._is_theme_shown or (has_ended and not refutation) else [],
                "refutation": refutation.text.splitlines() if refutation else [],
                "ending": self._analyst.summary(state.view(None)) if has_ended else None,
                "next": move and {"move": str(move), "label": label_of(state.view(0), move)},
            }
        }

    def before_move(self, session: Session, move: str) -> None:
        if self.has_ended_play(session):
            raise FoxfireError("The puzzle ends with its round.")

    def after_move(self, session: Session) -> None:
        self._was_solved |= self._status(session) == "solved"

    def has_ended_play(self, session: Session) -> bool:
        """A puzzle ends with its round."""
        return not self.best_line(session.state)

    def is_done(self, session: Session) -> bool:
        """Whether it has been played to the end with no wrong move left standing, and with no move shown."""
        return self._was_solved

    def snapshot(self) -> Json:
        return {
            "theme_shown": self._is_theme_shown,
            "move_shown": self._was_move_shown,
            "solved": self._was_solved,
            "hinted_after": self._hinted_after,
        }

    def restore(self, session: Session, snapshot: object) -> None:
        stack, start = session.undo_stack, self.puzzle.state.record()
        moments = (*stack.earlier(), stack.now, *stack.later())
        if not isinstance(snapshot, dict) or not all(moment.state.record().startswith(start) for moment in moments):
            self._start_again(session)
            return
        self._is_theme_shown = snapshot.get("theme_shown") is True
        self._was_move_shown = snapshot.get("move_shown") is not False
        self._was_solved = snapshot.get("solved") is True
        self._hinted_after = snapshot.get("hinted_after")

    def for_another_table(self) -> Coach:
        raise FoxfireError("A puzzle's position and opponent are fixed. To change them, use Table(puzzle.state).")

    def _start_again(self, session: Session) -> None:
        """Undo and redo are emptied, since they would play the last try's moves."""
        session.undo_stack = UndoStack(Moment.opening(session.start))
        self._is_theme_shown = self._was_move_shown = False
        self._hinted_after = None

    def _give_hint(self, session: Session) -> None:
        """The first hint names the puzzle's themes. Any other shows the best move."""
        if self.puzzle.themes and not self._is_theme_shown and session.state is session.start:
            self._is_theme_shown = True
        else:
            self._hinted_after = list(session.state.moves)
            self._was_move_shown |= self._status(session) == "solving"

    def _status(self, session: Session) -> str:
        if self._refutation(session.state):
            return "wrong"
        if not self.has_ended_play(session):
            return "solving"
        return "shown" if self._was_move_shown else "solved"

    def _refutation(self, state: AnyState) -> Refutation | None:
        """Of the wrong try that play has followed from, if there is one."""
        moves, before = state.moves, self.puzzle.state
        for count in range(len(before.moves) + 1, len(moves) + 1):
            tried = moves[:count]
            if tried not in self._refutations:
                is_choice = before.to_act == 0 and len(before.legal_moves()) > 1
                self._refutations[tried] = puzzle_book.refutation(before, tried[-1]) if is_choice else None
            if refutation := self._refutations[tried]:
                return refutation
            before = before.play(tried[-1])
        return None
