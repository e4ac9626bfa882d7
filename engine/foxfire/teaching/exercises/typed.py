"""Exercises that are answered by typing: a number, or a few sentences for a teacher to read."""

from fractions import Fraction
from typing import Any

from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.state import AnyState
from foxfire.teaching.exercises.base import LONGEST_TEXT, Markable, Verdict, need_state
from foxfire.teaching.exercises.numbers import LONGEST_NUMBER, is_right, read_answer
from foxfire.teaching.fields import as_list, as_text


class Typed(Markable):
    """Its one step is the text that was typed. `state` is shown with it, as `seat` sees it."""

    longest = LONGEST_TEXT

    def __init__(
        self, question: str, state: AnyState | None, seat: int | None, *, hint: str = "", rule: str = ""
    ) -> None:
        self.state = None if state is None else need_state(state)
        self.seat = None if seat is None else seat_number("seat", seat)
        super().__init__(question, hint, rule, rule_set=state.rule_set if state else None)

    def steps(self, answer: Any) -> list[str]:
        return [str(answer)]

    def in_words(self, steps: list[Any]) -> str:
        return "".join(as_text(step, "An answer", self.longest) for step in as_list(steps, "An answer", 1)).strip()

    @property
    def spec(self) -> Json:
        return super().spec | {"record": self.state and self.state.record(), "seat": self.seat}


class Number(Typed):
    """A number to work out."""

    kind = "number"
    longest = LONGEST_NUMBER

    def __init__(
        self, question: str, answer: str, state: AnyState | None, seat: int | None, *, hint: str = "", rule: str = ""
    ) -> None:
        super().__init__(question, state, seat, hint=hint, rule=rule)
        self._text, self._answer = answer.strip(), read_answer(answer)

    @property
    def solution(self) -> str:
        return self._text

    @property
    def mistake(self) -> str:
        return str(int(abs(self._answer.value)) + 2)

    def steps(self, answer: Any) -> list[str]:
        return [_as_typed(answer)]

    def judge(self, steps: list[Any]) -> Verdict | None:
        if not (typed := self.in_words(steps)):
            return None
        return Verdict(True, "Right.") if is_right(typed, self._answer) else self._wrong("Not quite.", ())

    @property
    def spec(self) -> Json:
        return super().spec | {"answer": self._text}


class Sentences(Typed):
    """Words for a teacher to read. The engine gives no points for them, and their writer may go on changing them."""

    kind = "sentences"
    points = 0

    @property
    def solution(self) -> str:
        return "Any answer is kept for the teacher to read."

    @property
    def mistake(self) -> str:
        return "I do not know."

    def judge(self, steps: list[Any]) -> Verdict | None:
        return Verdict(True, "Your answer is saved.") if self.in_words(steps) else None


class NothingAsked(Typed):
    """A study's step with no question. It is done once the student has gone on from it."""

    kind = "reading"
    points = 0
    solution = mistake = "read"

    def judge(self, steps: list[Any]) -> Verdict | None:
        return Verdict(True, "") if self.in_words(steps) else None


def number(
    question: str,
    answer: str | float | Fraction,
    *,
    position: AnyState | None = None,
    seat: int | None = None,
    hint: str = "",
    rule: str = "",
) -> Number:
    """Type a number. 0.25, 1/4 and 25% are one answer, and it may be rounded to two figures or more."""
    return Number(question, _as_typed(answer), position, seat, hint=hint, rule=rule)


def sentences(
    question: str, *, position: AnyState | None = None, seat: int | None = None, hint: str = "", rule: str = ""
) -> Sentences:
    """Write a few sentences. An assignment keeps them for the teacher to read."""
    return Sentences(question, position, seat, hint=hint, rule=rule)


def _as_typed(number: object) -> str:
    """A program's number as a person would type it. A float that is a simple fraction is written as one."""
    if isinstance(number, float):
        if not abs(number) < 1e15:
            raise FoxfireError(f"A number to type has at most 15 digits, and {number} does not.")
        decimal = f"{number:.15f}".rstrip("0").rstrip(".")
        return decimal if len(decimal) < 10 else str(Fraction(number).limit_denominator(10**9))
    return str(number)
