"""Rules as data: an id, a statement in our own words, and where it comes from."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, Self

from foxfire.core.display import Drawable
from foxfire.core.errors import FoxfireError

Authority = Literal["rulebook", "faq", "community", "derived", "house"]
Confidence = Literal["two sources", "one source", "conflict"]

_AUTHORITY = {
    "rulebook": "From the rulebook",
    "faq": "From the official FAQ",
    "community": "From players' sources",
    "derived": "Follows from other rules",
    "house": "Our house rule",
}
_CONFIDENCE = {"two sources": "two agree", "one source": "only one says so", "conflict": "they disagree"}


@dataclass(frozen=True, repr=False)
class Rule(Drawable):
    """One rule. `house_note` says which part of it, if any, is our own reading."""

    id: str
    topic: str
    statement: str
    authority: Authority
    confidence: Confidence | None = None
    source: str = ""
    house_note: str = ""
    author: str = field(default="", kw_only=True)
    """Who wrote it, for a house rule that is not ours."""
    doubt: str = field(default="", kw_only=True)
    """A few words for its caveat, if it rests on something weaker than its authority suggests."""
    is_carried_over: bool = field(default=False, kw_only=True)
    """Whether it restates an earlier edition's rule under the same id. The bare id still means the earlier one."""

    @property
    def basis(self) -> str:
        """The authority, in words."""
        if self.author:
            return f"A house rule by {self.author}"
        confidence = f": {_CONFIDENCE[self.confidence]}" if self.confidence else ""
        return _AUTHORITY[self.authority] + confidence + (f" ({self.source})" if self.source else "")

    @property
    def caveat(self) -> str:
        """A few words to show beside any ruling, if the rule is ours or weakly sourced."""
        if self.authority == "house":
            return f"house rule, {self.doubt}" if self.doubt else "house rule"
        doubts = []
        if self.authority == "community" and self.confidence != "two sources":
            doubts.append("sources differ" if self.confidence == "conflict" else "one source")
        if self.doubt:
            doubts.append(self.doubt)
        if self.house_note:
            doubts.append("partly house rule")
        return ", ".join(doubts)

    @property
    def with_doubt(self) -> str:
        """The statement, for a place that shows nothing else. A rule that rests on something weaker says so."""
        return f"{self.statement} ({self.caveat.capitalize()}.)" if self.doubt else self.statement

    def __repr__(self) -> str:
        ours = f" Our reading: {self.house_note}" if self.house_note else ""
        return f"{self.id}: {self.statement}{ours} [{self.basis}]"


class RuleBook(Mapping[str, Rule]):
    """A game's rules by id, in the order of its topics."""

    def __init__(self, *topics: str) -> None:
        self.topics = topics
        self._rules: dict[str, Rule] = {}

    @classmethod
    def of(cls, rules: Iterable[Rule]) -> Self:
        """A book of these rules. Its topics come in the order in which they are first met."""
        rules = list(rules)
        book = cls(*dict.fromkeys(rule.topic for rule in rules))
        for rule in rules:
            book._include(rule)
        return book

    def topic(self, topic: str) -> Callable[..., str]:
        """A function that adds a rule under `topic`: `add` without its first argument."""
        return partial(self.add, topic)

    def add(
        self,
        topic: str,
        id: str,
        statement: str,
        authority: Authority,
        confidence: Confidence | None = None,
        *,
        source: str = "",
        house_note: str = "",
    ) -> str:
        """Add a rule and return its id, for the code to cite."""
        self._include(Rule(id, topic, statement, authority, confidence, source, house_note))
        return id

    def _include(self, rule: Rule) -> None:
        if rule.id in self._rules:
            raise FoxfireError(f"{rule.id} is defined twice.")
        if rule.topic not in self.topics:
            raise FoxfireError(f"{rule.id}: its book has no topic {rule.topic!r}. Name the topics in RuleBook(...).")
        if rule.authority not in _AUTHORITY:
            raise FoxfireError(f"{rule.id}: the authority {rule.authority!r} is not one of {', '.join(_AUTHORITY)}.")
        if (rule.authority == "community") != (rule.confidence in _CONFIDENCE):
            raise FoxfireError(f"{rule.id}: a rule has a confidence exactly when its authority is 'community'.")
        self._rules[rule.id] = rule

    def __getitem__(self, id: str) -> Rule:
        return self._rules[id]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._rules, key=lambda id: self.topics.index(self._rules[id].topic)))

    def __len__(self) -> int:
        return len(self._rules)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.values()))

    def _repr_html_(self) -> str:
        from foxfire.core.rule_html import book_html

        return book_html(self)


GENERAL = RuleBook("Every game")
_rule = GENERAL.topic("Every game")

GAME_OVER = _rule("GAME-OVER", "Once a game has ended, nobody moves.", "derived")
GAME_STEP = _rule("GAME-STEP", "A game asks one player for one decision at a time, and waits for it.", "derived")
GAME_NOT_HELD = _rule("GAME-NOT-HELD", "You can only use a card that you have.", "derived")
