"""A card's two versions, part by part, with the words that differ marked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby

from foxfire.core import registry
from foxfire.core.game import AnyGame
from foxfire.core.hooks.editions import CardVersions, Row, Words
from foxfire.core.words import listed
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.table import faces

_ORDER = ("Type", "Cost", "Parallel cost", "Attack", "Life", "Recover", "Limit", "Battlefield", "Spellboard")
_LEAST_ALIKE = 0.4
"""Two texts with a smaller share of their words in common are marked whole, since scattered marks would not help."""


def card_versions(game: AnyGame, name: str) -> CardVersions:
    """The card of this name in `game` and in its other edition, the first edition's first."""
    first, later = game.both_editions
    assert first.editions and later.editions
    old, new = (card_set_of(edition).find(name) if isinstance(name, str) else None for edition in (first, later))
    card = new or old or card_set_of(game).card(name)
    name = card.name
    rows, titles = _rows(old, new), (first.editions.label, later.editions.label)
    if old is None:
        return CardVersions(card, "new", f"{name} is new in {later.editions.in_words}.", titles, rows)
    if new is None:
        return CardVersions(card, "gone", f"{name} is not in the {card_set_of(later).edition.box}.", titles, rows)
    errata = _errata(later, name)
    if errata:
        titles = (titles[0], errata.titles[new.errata])
    if not any(row.is_changed for row in rows):
        return CardVersions(card, "same", f"{name} is the same in both editions.", titles, rows, errata)
    summary = f"{later.editions.label} changed {name}: {_what_differs(rows)}."
    return CardVersions(card, "changed", summary, titles, rows, errata)


def _errata(later: AnyGame, name: str) -> CardVersions | None:
    assert later.editions
    printed = card_set_of(registry.game(later.name, version=later.editions.as_printed)).card(name)
    rewritten = card_set_of(registry.game(later.name)).card(name)
    rows = _rows(printed, rewritten)
    if not any(row.is_changed for row in rows):
        return None
    titles = (f"{later.editions.label}, as printed", f"{later.editions.label}, with errata")
    summary = f"Errata changed {name} after the box was printed: {_what_differs(rows)}."
    return CardVersions(rewritten, "changed", summary, titles, rows)


def _what_differs(rows: list[Row]) -> str:
    parts = ("text" if row.label in ("Text", "Ability") else row.label.lower() for row in rows if row.is_changed)
    return f"its {listed(list(dict.fromkeys(parts)))}"


def _rows(old: DuelCard | None, new: DuelCard | None) -> list[Row]:
    before, after = _numbers(old), _numbers(new)
    parts = [(label, before.get(label, ""), after.get(label, "")) for label in _ORDER if label in before | after]
    for pair in _paired(list(old.abilities if old else ()), list(new.abilities if new else ())):
        label = "Ability" if any(ability and ability.name for ability in pair) else "Text"
        was, now = (str(ability) if ability else "" for ability in pair)
        parts.append((label, was, now))
    return [Row(label, *_marked(was, now)) for label, was, now in parts]


def _numbers(card: DuelCard | None) -> dict[str, str]:
    if card is None:
        return {}
    cost = {"Cost": str(card.cost)} if faces.cost(card.cost) else {}
    if card.parallel:
        cost["Parallel cost"] = "{1} may pay for {0}".format(*card.parallel)
    values = {name.capitalize(): value for name, value in faces.values(card).items()}
    return {"Type": card.kind.capitalize(), **cost, **values}


def _paired(old: list[Ability], new: list[Ability]) -> Iterator[tuple[Ability | None, Ability | None]]:
    """Each ability beside the one that took its place: that of the same name, or else the most like it."""
    partners: dict[int, int] = {}
    pairs = [(_likeness(was, now), i, j) for i, was in enumerate(old) for j, now in enumerate(new)]
    for likeness, i, j in sorted(pairs, key=lambda pair: -pair[0]):
        if likeness >= 0 and i not in partners and j not in partners.values():
            partners[i] = j
    for i, was in enumerate(old):
        yield was, new[partners[i]] if i in partners else None
    yield from ((None, now) for j, now in enumerate(new) if j not in partners.values())


def _likeness(old: Ability, new: Ability) -> float:
    """It is below 0 for two that have nothing to do with each other."""
    ratio = SequenceMatcher(None, _split(str(replace(old, name=""))), _split(str(replace(new, name="")))).ratio()
    if old._numbered[0] == new._numbered[0]:
        return 1 + ratio
    return ratio if old.name and new.name and ratio > _LEAST_ALIKE else -1


def _marked(old: str, new: str) -> tuple[list[Words], list[Words]]:
    was, now = _split(old), _split(new)
    matcher = SequenceMatcher(None, [word.strip() for word in was], [word.strip() for word in now], autojunk=False)
    shared = matcher.get_matching_blocks()
    if matcher.ratio() < _LEAST_ALIKE:
        shared = [block for block in shared if block.a == block.b == 0]  # such as the ability's name
    kept_old = {block.a + step for block in shared for step in range(block.size)}
    kept_new = {block.b + step for block in shared for step in range(block.size)}
    return _runs(was, kept_old), _runs(now, kept_new)


def _split(text: str) -> list[str]:
    """Words and punctuation, each with the space before it."""
    return re.findall(r" ?(?:[\w+'-]+|\S)", text)


def _runs(words: list[str], kept: set[int]) -> list[Words]:
    runs = groupby(enumerate(words), key=lambda numbered: numbered[0] not in kept)
    return [Words("".join(word for _, word in run), is_marked) for is_marked, run in runs]
