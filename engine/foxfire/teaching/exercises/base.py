"""What every kind of exercise has: a question, a hint, a solution, and a verdict on any answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from foxfire.core import registry
from foxfire.core.display import Drawable
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.state import AnyState, State
from foxfire.teaching.fields import as_list, as_text

LONGEST_TEXT = 2000
MOST_RULINGS = 200

Reply = Ruling | tuple[str, str] | str
"""What to tell a learner who gives some wrong answer: a ruling, a rule's id with a sentence, or a sentence alone."""
Reasons = AnyState | Ruling | Iterable[Ruling] | None


@dataclass(frozen=True, repr=False)
class Verdict(Drawable):
    """What became of an answer. It is true if the answer was right."""

    right: bool
    text: str
    replies: tuple[Ruling, ...] = ()
    """The rules at fault, applied to this very answer."""
    missed: tuple[str, ...] = ()
    """The ids of those rules."""
    state: AnyState | None = None
    """The position in which it went wrong, if that is not the exercise's own."""

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return "\n".join([self.text, *map(repr, self.replies)])


class Exercise(ABC):
    """One exercise. It never changes, and knows nothing of who is trying it."""

    kind: ClassVar[str]

    def __init__(self, question: str, hint: str, rule: str) -> None:
        self.question = as_text(question, "A question", LONGEST_TEXT)
        self.rule = registry.rule(rule).id if rule != "" else ""
        """The rule that it teaches, which is the one missed unless a reply names another."""
        self._hint = as_text(hint, "A hint", LONGEST_TEXT)

    @property
    def hint(self) -> str:
        """The author's hint, or else the statement of the rule."""
        return self._hint or (registry.rule(self.rule).statement if self.rule else "")

    @abstractmethod
    def check(self, answer: Any) -> Verdict:
        """The verdict on an answer, given as a program would give it."""

    @property
    @abstractmethod
    def solution(self) -> Any:
        """A right answer. For a function or a bot, that is its text."""

    @property
    def spec(self) -> Json:
        """The exercise as JSON, for a plain page or an assignment."""
        return {"kind": self.kind, "question": self.question, "hint": self._hint, "rule": self.rule}

    def _wrong(self, text: str, replies: Iterable[Ruling | None], state: AnyState | None = None) -> Verdict:
        """A verdict that names the rules of these replies, or else the exercise's own rule."""
        given = list(dict.fromkeys(each for each in replies if each))
        cited = tuple(each for each in given if each.rule)
        if self.rule and not cited:
            cited = (said(self.rule, registry.rule(self.rule).statement),)
        text = " ".join([text, *(each.text for each in given if not each.rule)])
        return Verdict(False, text, cited, tuple(dict.fromkeys(each.rule for each in cited)), state)

    def __repr__(self) -> str:
        return self.question


class Markable(Exercise):
    """An exercise whose answer is a list of *steps*, plain values that a hand-in can keep and marking can replay."""

    @abstractmethod
    def steps(self, answer: Any) -> list[Any]:
        """The steps of an answer that a program gives."""

    @abstractmethod
    def judge(self, steps: list[Any]) -> Verdict | None:
        """The verdict on these steps, or None while they are not yet a whole answer. Nonsense raises."""

    @property
    @abstractmethod
    def mistake(self) -> Any:
        """A wrong answer, or None if there is none to give."""

    def check(self, answer: Any) -> Verdict:
        verdict = self.judge(self.steps(answer))
        return Verdict(False, "That is not a whole answer yet.") if verdict is None else verdict


def said(rule: str, text: str) -> Ruling:
    """A ruling in ready-made words. Its rule is "" if it is an author's remark that cites none."""
    return ruling(rule, "{0}", text)


def read_reply(reply: object) -> Ruling:
    """A reply in any of its forms, or as JSON has it."""
    if isinstance(reply, Ruling):
        return reply
    if isinstance(reply, str):
        reply = ("", reply)
    if not isinstance(reply, tuple | list) or len(reply) != 2:
        raise FoxfireError(f'A reply is a ruling, a sentence, or ("RULE-ID", "a sentence"), not {quoted(reply)}.')
    return said(registry.rule(reply[0]).id if reply[0] != "" else "", as_text(reply[1], "A reply", LONGEST_TEXT))


def read_reasons(because: object) -> tuple[Ruling, ...]:
    """Rulings, from a state (its whole log), one ruling or several."""
    if because is None:
        return ()
    if isinstance(because, State):
        return because.log
    listed = [because] if isinstance(because, Ruling) else as_list(because, "`because`", MOST_RULINGS)
    reasons = tuple(map(read_reply, listed))
    if not all(each.rule for each in reasons):
        raise FoxfireError("`because` takes rulings: a state's log, or what why_not returned.")
    return reasons


def as_json(reply: Ruling) -> list[str]:
    """A ruling as `read_reply` reads it back."""
    return [reply.rule, reply.text]


def need_state(state: object) -> AnyState:
    """`state`, if it is one."""
    if not isinstance(state, State):
        raise FoxfireError(f"An exercise needs a state, such as fox.position(...), not {quoted(state)}.")
    return state
