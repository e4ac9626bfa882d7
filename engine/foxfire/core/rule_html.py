"""A rule book and a variant as plain HTML, which a notebook shows with no widget."""

from collections.abc import Iterable

from foxfire.core.display import escape
from foxfire.core.game import AnyGame
from foxfire.core.rules import Rule, RuleBook


def book_html(book: RuleBook) -> str:
    """The house rules, and then each topic folded under its name."""
    house_rules = [rule for rule in book.values() if rule.authority == "house"]
    parts = [f"<details open><summary>House rules</summary>{_list(house_rules)}</details>"] if house_rules else []
    for topic in book.topics:
        if rules := [rule for rule in book.values() if rule.topic == topic]:
            parts.append(f"<details><summary>{escape(topic)} ({len(rules)})</summary>{_list(rules)}</details>")
    return "".join(parts)


def variant_html(variant: AnyGame) -> str:
    """Its name, and what it changes."""
    heading = f"<p><strong>{escape(variant.version)}</strong>, a variant of {escape(repr(variant.base))}</p>"
    return heading + (_list(variant.changes) if variant.changes else "<p>It changes nothing.</p>")


def _list(rules: Iterable[Rule]) -> str:
    return f"<ul>{''.join(map(_item, rules))}</ul>"


def _item(rule: Rule) -> str:
    ours = f" Our reading: {rule.house_note}" if rule.house_note else ""
    return f"<li>{escape(rule.statement + ours)} <small>{escape(f'{rule.id}. {rule.basis}.')}</small></li>"
