"""What the powers of trick-taking games share: a rank, a name, and rules that are worded for that rank."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import Template
from typing import ClassVar, TypeVar

from foxfire.core.checks import whole_number
from foxfire.core.rules import Rule, RuleBook


class CardPower:
    """A power, placed on the cards of one rank: `Swan(1)`. Each game's `Power` adds its hooks.

    Its rules and summary have gaps for the rank, so that they stay true on any other: `$rank` is "11", `$a_rank` is
    "an 11", and `$A_rank` begins a sentence.
    """

    name: ClassVar[str] = ""
    """Empty for a plain card."""
    summary: ClassVar[str] = ""
    """The line that is printed on the card."""
    rules: ClassVar[RuleBook] = RuleBook()
    main_rule: ClassVar[str] = ""
    """The id of the rule that the rule book pictures the cards beside."""
    # What other powers, and the referee, may know of this one without naming it.
    changes_decree: ClassVar[bool] = False
    may_count_as_trump: ClassVar[bool] = False

    def __init__(self, rank: int) -> None:
        self.rank = whole_number("A power's rank", rank, 1)

    @property
    def a_rank(self) -> str:
        """The rank with its article: "a 9", "an 11"."""
        return f"an {self.rank}" if self.rank in (8, 11) else f"a {self.rank}"

    def worded(self, text: str, **more_gaps: str) -> str:
        """`text` with its gaps filled."""
        gaps = {"rank": self.rank, "a_rank": self.a_rank, "A_rank": self.a_rank.capitalize()}
        return Template(text).substitute(gaps, **more_gaps)

    def gaps(self, powers: Sequence["CardPower"]) -> dict[str, str]:
        """Any further gaps in this power's rules. `powers` are all those of the deck."""
        return {}

    def stated_rules(self, powers: Sequence["CardPower"]) -> list[Rule]:
        """This power's rules as the rule book states them."""
        gaps = self.gaps(powers)
        return [replace(rule, statement=self.worded(rule.statement, **gaps)) for rule in self.rules.values()]

    def __repr__(self) -> str:
        return f"{self.name or 'No power'} ({self.rank})"


P = TypeVar("P", bound=CardPower)


def distinct(first: P, second: P) -> tuple[P, ...]:
    """The powers of a trick's two cards, each once. A plain card adds none."""
    if first is second or not second.name:
        return (first,) if first.name else ()
    return (first, second) if first.name else (second,)


def filled(rules: RuleBook, **gaps: str) -> list[Rule]:
    """The rules of a book, with the gaps in their statements filled."""
    return [replace(rule, statement=Template(rule.statement).substitute(gaps)) for rule in rules.values()]


def rule_book(
    before: Sequence[str], powers: Sequence[CardPower], after: Sequence[str], common: Iterable[Rule]
) -> RuleBook:
    """A book with the topics `before`, a topic for each power, and the topics `after`.

    A `common` rule may have a power's name as its topic. In a deck without that power it goes under the last topic
    of `before`.
    """
    topics = {name: name for name in before}
    topics |= {power.name: f"{power.name} ({power.rank})" for power in powers}
    topics |= {name: name for name in after}
    own = [replace(rule, topic=power.name) for power in powers for rule in power.stated_rules(powers)]
    rules = [replace(rule, topic=topics.get(rule.topic, before[-1])) for rule in (*own, *common)]
    order = list(topics.values())
    return RuleBook.of(sorted(rules, key=lambda rule: order.index(rule.topic)))
