"""Where a variant's new cards go in the ready-made decks, so that a game with no deck list has them."""

from collections.abc import Mapping
from typing import Any

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.variants import reading
from foxfire.duel.variants.reading import Change


def with_summons(box: CardSet, changes: dict[str, Change]) -> dict[str, Change]:
    """The changes, with a new spell for each new conjuration that nothing summons. It takes over any "replaces"."""
    entries: dict[str, dict[str, Any]] = {name: dict(change.standard) for name, change in changes.items()}
    summoned = {unit.name for change in changes.values() for unit in change.card.summons}
    for name, change in changes.items():
        if not change.is_new or change.card.kind != "conjuration":
            continue
        place = {"replaces": entries[name].pop("replaces")} if "replaces" in entries[name] else {}
        if name not in summoned:
            spell = entries.setdefault(f"Summon {name}", {"like": _summoner(box, change.original).name, **place})
            spell["summons"] = name
        elif place:
            raise FoxfireError(f"{name} is in no deck. Give its 'replaces' to the card that summons it.")
    is_complete = entries == {name: change.standard for name, change in changes.items()}
    return changes if is_complete else reading.read(box, entries)


def _summoner(box: CardSet, unit: DuelCard) -> DuelCard:
    return next(card for card in box if unit in card.summons)


def deck_cards(box: CardSet) -> list[DuelCard]:
    """The cards that a new one can replace."""
    return [card for deck in box.decks.values() for card in sorted((*deck.first_five, *deck.others))]


def places(box: CardSet, changes: Mapping[str, Change]) -> dict[str, str]:
    """By the name of each card that leaves its ready-made deck, the new card there. Each change notes its place."""
    new = [change for change in changes.values() if change.is_new and change.card.kind != "conjuration"]
    taken: dict[str, str] = {}
    for change in sorted(new, key=lambda change: "replaces" not in change.standard):
        name, is_given = change.card.name, "replaces" in change.standard
        old = _given_place(box, change) if is_given else _usual_place(box, change, [*taken, *changes])
        if old is None:
            change.note("replaces", None, "It is in no ready-made deck.")
            continue
        if old.name in taken:
            raise FoxfireError(f"{taken[old.name]} and {name} cannot both replace {old}.")
        taken[old.name] = name
        owner = box.decks[box.deck_key(old)].phoenixborn.split()[0]
        change.note("replaces", old.name, f"It takes the place of {old} in {owner}'s deck.")
    return taken


def _given_place(box: CardSet, change: Change) -> DuelCard | None:
    given = change.standard.pop("replaces")
    if given is None:
        return None
    old = box.find(given) if isinstance(given, str) else None
    if old is not None and old.kind == "conjuration" and change.card.summons:
        return _summoner(box, old)
    if old not in deck_cards(box):
        near = "" if old else suggestion(str(given) if isinstance(given, str) else "", deck_cards(box))
        raise FoxfireError(f"{change.card} can replace only one of a ready-made deck's 30, not {quoted(given)}.{near}")
    return old


def _usual_place(box: CardSet, change: Change, kept: list[str]) -> DuelCard | None:
    """That of the card that it is like, or else another in that deck. A card that some text counts on stays."""
    deck = box.decks[box.deck_key(change.original)]
    texts = "\n".join(card.text for card in box)
    spare = (change.original, *deck.others, *deck.first_five)
    return next((card for card in spare if card.name not in kept and card.name not in texts), None)
