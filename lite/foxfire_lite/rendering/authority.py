"""The rules that an answer cites, and how far they can be trusted."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import foxfire
from foxfire.core.rules import Rule

_SHORT_SOURCE = 24


class Citation(NamedTuple):
    """Rules that rest on the same authority."""

    basis: str
    caveat: str
    rules: list[Rule]


def known_rules(ids: Iterable[str]) -> list[Rule]:
    """The rules with these ids. A teacher's answer may cite something else, such as a page of a book."""
    rules = []
    for each in ids:
        with suppress(foxfire.FoxfireError):
            rules.append(foxfire.rule(each))
    return rules


def caveats(ids: Iterable[str]) -> str:
    """What to show beside an answer that rests on these rules, if any is ours or weakly sourced."""
    return ", ".join(dict.fromkeys(part for rule in known_rules(ids) for part in rule.caveat.split(", ") if part))


def cited(ids: Iterable[str]) -> list[Citation]:
    """Rules by their authority, in a few words. A long list of sources is left to the rule itself."""
    groups: dict[tuple[str, str], list[Rule]] = {}
    for rule in known_rules(ids):
        basis = rule.basis.removesuffix(f" ({rule.source})") if len(rule.source) > _SHORT_SOURCE else rule.basis
        groups.setdefault((basis, rule.caveat), []).append(rule)
    return [Citation(basis, caveat, rules) for (basis, caveat), rules in groups.items()]
