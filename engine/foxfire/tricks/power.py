"""What the powers of trick-taking games share: a rank, a name, and rules that are worded for that rank."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import Template
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from foxfire.core.rules import Rule, RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import listed

if TYPE_CHECKING:
    from foxfire.tricks.cards import Deck, SuitedCard


class CardPower:
    """A power, placed on the cards of one rank: `Swan(1)`. Each game's `Power` adds its hooks.

    Its texts have gaps for the rank, so that they stay true on any other: `$rank` is "11", `$a_rank` is "an 11",
    `$A_rank` begins a sentence, and `$ranks` is "11s".
    """

    name: str = ""
    """Empty for a plain card."""
    statement: str = ""
    """The power's rule, in a sentence or two. A power with several rules has `rules` and `main_rule` instead."""
    summary: str = ""
    """The line that is printed on the card. Without it, the statement is."""
    author: str = ""
    """Who invented it. The rule book says so."""
    rules: ClassVar[RuleBook] = RuleBook()
    main_rule: str = ""
    """The id of the rule that the rule book pictures the cards beside."""
    rank: int = 0
    # What other powers, and the referee, may know of this one without naming it.
    changes_decree: bool = False
    may_count_as_trump: bool = False
    is_home_made: bool = False
    """Whether it is somebody's own, and not one from the box."""
    own_statement: str = ""
    """A home-made power's `statement` as text, however it was written."""
    # These are set from the hooks that it has, so that the order of play need not call the others.
    acts_when_played: bool = False
    acts_after_trick: bool = False

    def __init__(self, rank: int = 0) -> None:
        self.rank = rank

    def is_on(self, card: SuitedCard | None) -> bool:
        """Whether `card` has this power too, on this rank or another."""
        return card is not None and card.character == self.name

    def has_hook(self, hook: str) -> bool:
        """Whether this power does anything of its own at that hook."""
        return sum(hook in vars(kind) for kind in type(self).__mro__) > 1

    # The rest is wording.

    @property
    def article(self) -> str:
        """What goes before its name: "a" or "an"."""
        return "an" if self.name[:1].upper() in "AEIOU" else "a"

    @property
    def plural(self) -> str:
        """Its name for several cards: "Witches"."""
        if self.name.endswith("s"):
            return self.name
        return self.name + ("es" if self.name.endswith(("x", "sh", "tch")) else "s")

    @property
    def a_rank(self) -> str:
        """The rank with its article: "a 9", "an 11"."""
        return f"an {self.rank}" if self.rank in (8, 11) else f"a {self.rank}"

    def worded(self, text: str, **more_gaps: str) -> str:
        """`text` with its gaps filled."""
        gaps = {"rank": self.rank, "ranks": f"{self.rank}s", "a_rank": self.a_rank, "A_rank": self.a_rank.capitalize()}
        return Template(text).safe_substitute(gaps | more_gaps)

    def summary_in(self, deck: Deck[Any]) -> str:
        """The line on the card, as it is true of this deck."""
        return self.worded(self.summary)

    def gaps(self, deck: Deck[Any]) -> dict[str, str]:
        """Any further gaps in this power's rules."""
        return {}

    def stated_rules(self, deck: Deck[Any]) -> list[Rule]:
        """This power's rules as the rule book states them. On several ranks, its cards are called by its name."""
        gaps, ranks = self.gaps(deck), deck.ranks_of(self.name)
        if len(ranks) > 1:
            one = f"{self.name} card" if self.plural == self.name else self.name
            many = f"{one}s" if self.plural == self.name else self.plural
            a_rank, which = f"{self.article} {one}", listed(map(str, ranks), "or")
            gaps = {"rank": one, "ranks": many, "a_rank": a_rank, "A_rank": f"A{a_rank[1:]}"} | gaps
        rules = {id: replace(rule, statement=self.worded(rule.statement, **gaps)) for id, rule in self.rules.items()}
        if len(ranks) > 1 and (main := rules.get(self.main_rule)):
            rules[main.id] = replace(main, statement=f"{main.statement} Each {which} is {a_rank}.")
        return list(rules.values())

    def refuse_by_name(self, seat: int, led: SuitedCard, allowed: tuple[SuitedCard, ...]) -> Ruling:
        """The refusal of an answer that this power, which was led, does not allow."""
        names = [card.name for card in allowed]
        template = f"The {{1}} is {self.article} {{2}}, so {{0}} may answer only with the {{3}}."
        return ruling(self.main_rule, template, NAMES[seat], led, self.name, listed(names, "or"))

    def log_by_name(self, seat: int, card: SuitedCard, step: Step) -> None:
        """Tell of an answer that this power, which was led, allows."""
        step.log(self.main_rule, "{0} answers the {1} with the {2}.", NAMES[seat], self.name, card)

    def __repr__(self) -> str:
        return f"{self.name or 'No power'} ({self.rank})"


P = TypeVar("P", bound=CardPower)


def distinct(first: P, second: P) -> tuple[P, ...]:
    """The powers of a trick's two cards, each once. A plain card adds none."""
    if first.name == second.name or not second.name:
        return (first,) if first.name else ()
    return (first, second) if first.name else (second,)


def filled(rules: RuleBook, **gaps: str) -> list[Rule]:
    """The rules of a book, with the gaps in their statements filled."""
    return [replace(rule, statement=Template(rule.statement).substitute(gaps)) for rule in rules.values()]


def rule_book(before: Sequence[str], deck: Deck[Any], after: Sequence[str], common: Iterable[Rule]) -> RuleBook:
    """A book with the topics `before`, a topic for each power, and the topics `after`.

    A `common` rule may have a power's name as its topic. In a deck without that power it goes under the last topic
    of `before`.
    """
    topics = {name: name for name in before}
    topics |= {power.name: f"{power.name} ({deck.rank_list(power.name)})" for power in deck.kinds}
    topics |= {name: name for name in after}
    own = [replace(rule, topic=power.name) for power in deck.kinds for rule in power.stated_rules(deck)]
    rules = [replace(rule, topic=topics.get(rule.topic, before[-1])) for rule in (*own, *common)]
    order = list(topics.values())
    return RuleBook.of(sorted(rules, key=lambda rule: order.index(rule.topic)))
