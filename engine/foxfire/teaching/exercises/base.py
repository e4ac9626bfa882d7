"""What every kind of exercise has: a question, a hint, a solution, and a verdict on any answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from foxfire.core.display import Drawable
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.state import AnyState, State
from foxfire.core.words import spoken
from foxfire.teaching.exercises.stories import Story
from foxfire.teaching.fields import as_list, as_text
from foxfire.teaching.rule_sets import find_rule

LONGEST_TEXT = 2000
MOST_RULINGS = 200
_VERBATIM = "{0}"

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
    games: tuple[AnyState, ...] = field(default=(), kw_only=True)
    """A bot's finished games."""

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return "\n".join([self.text, *map(repr, self.replies)])


class Exercise(ABC):
    """One exercise. It never changes, and knows nothing of who is trying it."""

    kind: ClassVar[str]
    story: Story | None = None
    """What leads up to it, if it is a step of a study."""

    def __init__(self, question: str, hint: str, rule: str, *, rule_set: AnyGame | None = None) -> None:
        self.rule_set = rule_set
        """The rules that it is asked under, or None if it has no position or game."""
        self.question = as_text(question, "A question", LONGEST_TEXT)
        self.rule = find_rule(rule, rule_set).id if rule != "" else ""
        """The rule that it teaches, which is the one missed unless a reply names another."""
        self._hint = as_text(hint, "A hint", LONGEST_TEXT)

    @property
    def hint(self) -> str:
        """The author's hint, or else the statement of the rule."""
        return self._hint or (find_rule(self.rule, self.rule_set).with_doubt if self.rule else "")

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
        given = list(dict.fromkeys(reply for reply in replies if reply))
        cited = tuple(reply for reply in given if reply.rule)
        if self.rule and not cited:
            cited = (verbatim(self.rule, find_rule(self.rule, self.rule_set).statement),)
        text = " ".join([text, *(reply.text for reply in given if not reply.rule)])
        return Verdict(False, text, cited, tuple(dict.fromkeys(reply.rule for reply in cited)), state)

    def __repr__(self) -> str:
        return self.question


class Markable(Exercise):
    """An exercise whose answer is a list of *steps*, plain values that a hand-in can keep and marking can replay."""

    points: ClassVar[int] = 1
    """What a right answer earns. It is 0 where the engine has nothing to judge."""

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

    @abstractmethod
    def in_words(self, steps: list[Any]) -> str:
        """An answer as a person would read it."""

    def right_answers(self) -> list[str]:
        """The solution in words, and any others that a key should list."""
        return [self.in_words(self.steps(self.solution))]

    def result(self, steps: list[Any]) -> bool | Literal["done"] | None:
        """Whether these steps are right, or "done" if there are no points for them, or None if they are not whole."""
        verdict = self.judge(steps)
        return None if verdict is None else verdict.right if self.points else "done"

    def check(self, answer: Any) -> Verdict:
        verdict = self.judge(self.steps(answer))
        return Verdict(False, "That is not a whole answer yet.") if verdict is None else verdict


def verbatim(rule: str, text: str) -> Ruling:
    """A ruling that is already a sentence. Its rule is "" if it is an author's remark that cites none."""
    return ruling(rule, _VERBATIM, text)


def read_reply(reply: object, game: AnyGame | None) -> Ruling:
    """A reply in any of its forms, or as JSON has it."""
    if isinstance(reply, Ruling):
        return reply
    if isinstance(reply, str):
        reply = ("", reply)
    if not isinstance(reply, tuple | list) or len(reply) != 2:
        raise FoxfireError(f'A reply is a ruling, a sentence, or ("RULE-ID", "a sentence"), not {quoted(reply)}.')
    rule, text = reply
    return verbatim(find_rule(rule, game).id if rule != "" else "", as_text(text, "A reply", LONGEST_TEXT))


def read_reasons(because: object, game: AnyGame | None) -> tuple[Ruling, ...]:
    """Rulings, from a state (its whole log), one ruling or several."""
    if because is None:
        return ()
    if isinstance(because, State):
        return because.log
    listed = [because] if isinstance(because, Ruling) else as_list(because, "`because`", MOST_RULINGS)
    reasons = tuple(read_reply(reason, game) for reason in listed)
    if not all(reason.rule for reason in reasons):
        raise FoxfireError("`because` takes rulings: a state's log, or what why_not returned.")
    return reasons


def as_json(reply: Ruling) -> list[str]:
    """A ruling as `read_reply` reads it back.

    A sentence that was read from a link is written again as it came, even if that ruling has since been reworded.
    The assignment's id, and so every student's questions, depend on it.
    """
    return [reply.rule, spoken(reply.values[0]) if reply.template == _VERBATIM else reply.text]


def need_state(state: object) -> AnyState:
    """`state`, if it is one."""
    if not isinstance(state, State):
        raise FoxfireError(f"An exercise needs a state, such as fox.position(...), not {quoted(state)}.")
    return state
