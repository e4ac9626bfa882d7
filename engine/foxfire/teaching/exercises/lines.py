"""Exercises that are answered on the table: the learner's moves must keep to one of the winning lines."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.drills import since
from foxfire.core.hooks.table import Json
from foxfire.core.labels import label_of
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState
from foxfire.teaching.exercises.base import Markable, Verdict, as_json
from foxfire.teaching.fields import as_texts

LONGEST_LINE = 60
MOST_LINES = 500

Line = tuple[str, ...]


class Setting(NamedTuple):
    """Where a table exercise starts, and who the learner is there."""

    state: AnyState
    both: bool = False
    """Whether the learner plays both seats, and not only the one that is first to act."""
    open_hands: bool = True
    strict: bool = False
    """Whether trying a forbidden move is a wrong answer. If so, the table does not show which moves are."""

    def asks_learner(self, state: AnyState) -> bool:
        """Whether the next move from `state` is the learner's to make."""
        game = state.rule_set
        if state.is_over or game.automatic(state.view(state.to_act)):
            return False
        return self.both or state.to_act == self.state.to_act or game.is_shared(state.public_view())


class Played(NamedTuple):
    """Where some of the learner's moves have led. `rulings` are those from the last of them on."""

    state: AnyState
    rulings: tuple[Ruling, ...]
    verdict: Verdict | None


class Play(Markable):
    """A move to make or a goal to reach. Its steps are the learner's own moves.

    `lines` has every way to succeed, with the other seat's defence. Each of `refutations` leaves those lines by a
    move of the learner's, and goes on to the other seat's answer.
    """

    kind = "play"

    def __init__(
        self,
        question: str,
        setting: Setting,
        lines: Iterable[Line],
        refutations: Iterable[Line] = (),
        replies: Mapping[str, Ruling] | None = None,
        *,
        hint: str = "",
        rule: str = "",
    ) -> None:
        super().__init__(question, hint, rule, rule_set=setting.state.rule_set)
        self.setting = setting
        self.lines = tuple(lines)
        self._refutations = tuple(refutations)
        self._replies = dict(replies or {})
        self._next_move = {line[:end]: line[end] for line in reversed(self.lines) for end in range(len(line))}
        if not self.lines or not all(self.lines):
            raise FoxfireError(f"No move does what {quoted(question)} asks.")
        setting.state.play(*self.lines[0])
        if self.judge([]) is not None:
            raise FoxfireError(f"{quoted(question)} leaves the learner no move to make.")

    @property
    def solution(self) -> list[str]:
        return [move for state, move in self._along(self.lines[0]) if self.setting.asks_learner(state)]

    @property
    def mistake(self) -> list[str] | None:
        solution = self.solution
        for end in range(len(solution)):
            state = self.replay(solution[:end]).state
            offered = [control.move for control in state.rule_set.controls(state.view(state.to_act))]
            for move in (*state.legal_moves(), *(offered if self.setting.strict else ())):
                verdict = self.judge([*solution[:end], move])
                if verdict is not None and not verdict.right:
                    return [*solution[:end], str(move)]
        return None

    def steps(self, answer: Any) -> list[str]:
        return as_texts([answer] if isinstance(answer, str) else answer, "The moves", LONGEST_LINE)

    def judge(self, steps: list[Any]) -> Verdict | None:
        return self.replay(steps).verdict

    def in_words(self, steps: list[Any]) -> str:
        states = (self.replay(steps[:done]).state for done in range(len(steps)))
        made = ((state, move) for state, move in zip(states, steps, strict=True) if not state.is_over)
        return ", then ".join(label_of(state.view(state.to_act), state.read_move(move)) for state, move in made)

    def right_answers(self) -> list[str]:
        single_moves = [self.in_words(list(line)) for line in self.lines if len(line) == 1]
        return single_moves or super().right_answers()

    def replay(self, steps: Sequence[Any]) -> Played:
        """Play the learner's moves, and the other seat's. Any that come after the verdict are passed over."""
        state, path = self._answered(self.setting.state, ())
        before = self.setting.state
        for text in as_texts(steps, "The moves", LONGEST_LINE):
            if path in self.lines:
                break
            move = state.read_move(text)
            if refusal := state.why_not(move):
                return Played(state, (), self._wrong("That move is not allowed.", [self._replies.get(move), refusal]))
            before, state, path = state, state.play(move), (*path, str(move))
            if path not in self._next_move and path not in self.lines:
                answer = next((line[len(path) :] for line in self._refutations if line[: len(path)] == path), ())
                state = state.play(*answer)
                text = "Not that one." if len(self.lines[0]) == 1 else "After that move the goal is out of reach."
                return Played(state, since(before, state), self._wrong(text, [self._replies.get(move)]))
            state, path = self._answered(state, path)
        return Played(state, since(before, state), Verdict(True, "Right.") if path in self.lines else None)

    def remark(self, steps: Sequence[Any]) -> str:
        """More to say of a finished try, which takes too long to work out when only its mark is wanted."""
        return ""

    def solution_labels(self) -> list[str]:
        """The learner's moves in the solution, as the table words them."""
        return [
            label_of(state.view(state.to_act), state.read_move(move))
            for state, move in self._along(self.lines[0])
            if self.setting.asks_learner(state)
        ]

    @property
    def spec(self) -> Json:
        return super().spec | {
            **self.setting._asdict(),
            "state": self.setting.state.record(),
            "lines": [list(line) for line in self.lines],
            "refutations": [list(line) for line in self._refutations],
            "replies": [[move, as_json(reply)] for move, reply in self._replies.items()],
        }

    def _answered(self, state: AnyState, path: Line) -> tuple[AnyState, Line]:
        """Go on along the lines until the learner has a move to make, or has succeeded."""
        while path not in self.lines and not self.setting.asks_learner(state):
            move = self._next_move[path]
            state, path = state.play(move), (*path, move)
        return state, path

    def _along(self, line: Line) -> Iterable[tuple[AnyState, str]]:
        state = self.setting.state
        for move in line:
            yield state, move
            state = state.play(move)
