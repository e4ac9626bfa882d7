"""Putting a variant together: its house rules, the rest of its book, and its `Game`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.house_rules import HouseRules
from foxfire.core.rules import Rule, RuleBook
from foxfire.tricks.aid import cards_by_rule
from foxfire.tricks.cards import Deck
from foxfire.tricks.variants.home_made import with_every_rank
from foxfire.tricks.variants.reading import merged

TOPIC = "House rules"
POWERS_COME_FIRST = " A card's power may say otherwise."


def house_rule(game: str, subject: str, statement: str, author: str = "") -> Rule:
    """The rule that states one change."""
    return Rule(f"{game}-HOUSE-{subject}".upper(), TOPIC, statement, "house", author=author)


def power_changes(ranks: Iterable[int], box: Deck[Any], powers: Iterable[Any]) -> list[Rule]:
    """A house rule for each rank whose power has changed."""
    by_rank = {power.rank: power for power in powers}
    rules = []
    for rank in ranks:
        old, new, author = box.cards[rank - 1].power, by_rank.get(rank), ""
        if new is None:
            statement = f"The {rank}s are plain cards, not {old.plural}."
        else:
            statement = f"The {rank}s are {new.plural}" + (f", not {old.plural}." if old.name else ".")
        if new and new.is_home_made:
            statement += f" {new.worded(new.own_statement or new.summary)}"
            author = new.rules[new.main_rule].author
        rules.append(house_rule(box.cards[0].game, f"RANK-{rank}", statement, author))
    return rules


def variant_book(
    box: RuleBook, deck: Deck[Any], changes: list[Rule], rules: RuleBook, restated: Mapping[str, str | None]
) -> RuleBook:
    """The `changes`, and then the `rules` with some `restated`, or left out for None.

    A rule that reads otherwise than in the box is a house rule, since no source says it so.
    """
    book = list(changes)
    for rule in rules.values():
        statement = restated.get(rule.id, rule.statement)
        if rule.author:
            book.append(with_every_rank(rule, deck))
        elif rule.id in box and statement == box[rule.id].statement:
            book.append(rule)
        elif statement is not None:
            book.append(replace(rule, statement=statement, authority="house", confidence=None, source=""))
    return RuleBook.of(book)


def variant_of(
    box: AnyGame, house_rules: HouseRules, deck: Deck[Any], words: Mapping[str, str | None], **fields: Any
) -> AnyGame:
    """`box` with house rules. What was written for the box's own cards is left out, since it would be untrue."""

    def vary(name: str, /, **changes: Any) -> AnyGame:
        return box.variant(name, **merged(house_rules.changes, changes))

    def under_these_rules(fill: Callable[..., Any]) -> Callable[[Sheet], Any]:
        return lambda sheet: fill(sheet, variant)

    if not deck.has_powers_on_odd_cards:
        words = {"power": "What some cards do, besides having a suit and a rank." if deck.powers else None, **words}
    # Only a whole position can be judged without knowing what a home-made power will do.
    forms: list[Form] = [form for form in box.forms if form.edits or not deck.has_home_made_powers]
    if house_rules.rule_ids:
        fields["aid"] = {TOPIC: house_rules.rule_ids, **fields["aid"]}
    if deck.version:
        fields |= {"judge": None, "analyst": None}
    variant: AnyGame = box.revised(
        house_rules.name,
        house_rules=house_rules,
        vary=vary,
        cards=deck.cards,
        read_card=deck.card,
        cards_by_rule=partial(cards_by_rule, deck),
        words={word: meaning for word, meaning in {**box.words, **words}.items() if meaning},
        forms=[form._replace(fill=under_these_rules(form.fill), recorded=()) for form in forms],
        options=under_these_rules(box.options),
        examples=tuple,
        drills=tuple,
        puzzles=tuple,
        themes={},
        **fields,
    )
    return variant
