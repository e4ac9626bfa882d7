"""Making a power that somebody wrote ready for a deck: its name, its rank and its rules."""

import re
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from inspect import isfunction, signature
from textwrap import shorten
from typing import Any

from foxfire.core.errors import PowerError, quoted, suggestion
from foxfire.core.rules import Rule, RuleBook
from foxfire.tricks.cards import Deck
from foxfire.tricks.power import CardPower
from foxfire.tricks.variants.guard import RESULTS, Guard

LONGEST_NAME = 20
LONGEST_STATEMENT = 1000
LONGEST_SUMMARY = 64
UNNAMED_AUTHOR = "this variant's author"


def made_ready(written: Any, rank: int, box: Deck[Any]) -> CardPower:
    """A guarded copy of a class or an instance, on this rank. What was written stays as it is."""
    power: CardPower = _made(written, rank) if isinstance(written, type) else copy(written)
    kind = type(power)
    plain = next(base for base in kind.__mro__ if CardPower in base.__bases__)
    power.rank, power.is_home_made = rank, True
    vars(power)["name"] = power.name or kind.__name__
    if not isinstance(power.name, str) or not re.fullmatch(rf"[^\W\d_][\w '-]{{0,{LONGEST_NAME - 1}}}", power.name):
        raise PowerError(
            f"The `name` of {kind.__name__} is printed on its cards, so it is a word or two, of at most {LONGEST_NAME} "
            f"letters, and not {quoted(power.name)}."
        )
    _check_hooks(power, plain)
    rename = _renaming(power, box)
    new_ids = _state_rules(power, box, rename)
    for hook in filter(power.has_hook, RESULTS):
        setattr(power, hook, Guard(power, hook, new_ids, rename))
    return power


def _made(kind: type[CardPower], rank: int) -> Any:
    """A class with an `__init__` of its own is given the rank only if it asks for one."""
    try:
        return kind(rank=rank) if "rank" in signature(kind).parameters else kind()
    except Exception as error:
        raise PowerError(
            f"{kind.__name__} could not be made: {error}. Make one yourself, as in {{{rank}: {kind.__name__}(...)}}."
        ) from error


def _check_hooks(power: CardPower, plain: type) -> None:
    """A misspelt hook would never fire, and its author would not know why."""
    hooks = [hook for hook in vars(plain) if hook in RESULTS]
    methods = {name: item for name, item in vars(type(power)).items() if isfunction(item)}
    used = {name for method in methods.values() for name in method.__code__.co_names}
    for name, method in methods.items():
        if name in hooks:
            wanted = list(signature(getattr(plain, name)).parameters)
            try:
                signature(method).bind(*wanted)
            except TypeError:
                raise PowerError(f"The {power.name} must begin its hook `def {name}({', '.join(wanted)}):`.") from None
            continue
        is_a_helper = name.startswith("_") or name in used or hasattr(plain, name)
        near = suggestion(name, hooks)
        if not is_a_helper and (near or "play" in signature(method).parameters):
            raise PowerError(f"The {power.name} has {name}(), which is not a hook and would never be called.{near}")


def _renaming(power: CardPower, box: Deck[Any]) -> Callable[[str], str]:
    """A copy or a subclass of a power in the box has that power's sentences. This puts its own name in them."""
    original = next((old for old in box.powers if old.main_rule == power.main_rule), None)
    if original is None:
        return str
    names = {original.plural: power.plural, original.name: power.name}
    names[f"{original.article} {original.name}"] = f"{power.article} {power.name}"
    return lambda text: re.sub(rf"\b({'|'.join(names)})\b", lambda found: names[found[0]], text)


def _state_rules(power: Any, box: Deck[Any], rename: Callable[[str], str]) -> dict[str, str]:
    """Give the power a book of its own rules. Return their ids by those that its code cites, as a copy's may."""
    main = "-".join([box.cards[0].game, "own", *re.findall(r"[^\W_]+", power.name)]).upper()
    author = _text(power, "author") or UNNAMED_AUTHOR
    statement = _text(power, "statement")
    if not statement and power.main_rule not in power.rules:
        raise PowerError(f'The {power.name} needs a `statement` of its rule, such as "If you lose with $a_rank, ...".')
    new_ids = {id: f"{main}-{number}" for number, id in enumerate(power.rules, 1)} | {power.main_rule: main}
    statements = {new_ids[id]: rename(rule.statement) for id, rule in power.rules.items()}
    if statement:
        statements[main] = statement
    if isinstance(waiting := power.waiting_for, str):
        power.waiting_for = rename(waiting)
    else:
        power.waiting_for = {question: rename(reason) for question, reason in waiting.items()}
    power.own_statement, power.main_rule = statement, main
    power.rules = RuleBook.of(Rule(id, power.name, text, "house", author=author) for id, text in statements.items())
    vars(power)["summary"] = shorten(
        _text(power, "summary") or power.worded(statements[main]), LONGEST_SUMMARY, placeholder="…"
    )
    return new_ids


def _text(power: CardPower, field: str) -> str:
    """A field is text, with `{rank}` or `$rank` for the rank, or a method that returns it."""
    text = getattr(power, field)
    if callable(text):
        try:
            text = text(power.rank) if signature(text).parameters else text()
        except Exception as error:
            raise PowerError(f"The {power.name}'s {field}() raised {type(error).__name__}: {error}") from error
    if not isinstance(text, str) or len(text) > LONGEST_STATEMENT:
        raise PowerError(
            f"The {power.name}'s `{field}` is text of at most {LONGEST_STATEMENT:,} characters, not {quoted(text)}."
        )
    return " ".join(text.replace("${rank}", "{rank}").replace("{rank}", "${rank}").split())


def with_every_rank(rule: Rule, deck: Deck[Any]) -> Rule:
    """A home-made power on several ranks may be another on each, so its `statement` is made for each."""
    powers = [power for power in deck.powers if power.main_rule == rule.id and power.own_statement]
    statements = dict.fromkeys(power.worded(power.own_statement) for power in powers)
    return replace(rule, statement=" ".join(statements)) if powers else rule
