"""The rule lab's form: pick a card or two and step their numbers, or invent a card."""

from typing import Any

from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.table import Json
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.variants import borrowing, decks, numbers, prices

MOST_CHANGED = 4

_ACTIONS = {"main": "Main action", "side": "Side action"}
_USUAL_NAME = "Ember Hound"


def switches(box: CardSet, sheet: Sheet) -> Json:
    """The keywords of `variant`. A card's fields bear its name, so that another card does not inherit the answers."""
    cards: dict[str, Any] = {}
    for place in range(1, MOST_CHANGED + 1):
        sheet.section(
            "Change a card" if place == 1 else f"Change card {place}", folded=place > 1 and not _is_picked(sheet, place)
        )
        offered = [card for card in box.by_name.values() if card.name not in cards]
        if card := _pick(sheet, box, f"card {place}", "Card", offered, "Choose a card"):
            cards[card.name] = _fields(sheet, box, card, card.name)
        elif not _is_picked(sheet, place + 1):
            break
    sheet.section("Invent a card", folded=not sheet.given("like"))
    name = sheet.text("card name", "Called", _USUAL_NAME, lines=1).strip() or _USUAL_NAME
    models = [card for card in box.by_name.values() if card.kind != "phoenixborn"]
    if model := _pick(sheet, box, "like", "Like", models, "Choose a card to start from"):
        new = {"like": model.name, **_fields(sheet, box, model, f"new {model}")}
        label = "Its summon takes the place of" if model.kind == "conjuration" else "It takes the place of"
        if old := _pick(sheet, box, "replaces", label, sorted(decks.deck_cards(box)), "The card that it is like"):
            new["replaces"] = old.name
        cards[name] = new
    cards = {name: entry for name, entry in cards.items() if entry}
    return {"cards": cards} if cards else {}


def _is_picked(sheet: Sheet, place: int) -> bool:
    return bool(sheet.given(f"card {place}"))


def _pick(sheet: Sheet, box: CardSet, name: str, label: str, cards: list[DuelCard], none: str) -> DuelCard | None:
    options = {card.name: f"{card} ({box.deck_key(card).title()}'s {card.kind})" for card in cards}
    options |= {card.name: f"{card} (Phoenixborn)" for card in cards if card.kind == "phoenixborn"}
    return box.by_name.get(sheet.setting(name, label, {"": none} | options, "", look="list"))


def _fields(sheet: Sheet, box: CardSet, card: DuelCard, prefix: str) -> dict[str, Any]:
    """Ask about one card, and return what differs from the box."""
    sheet.remark(f"{prefix} text", f"In the box: {card.summary} {' '.join(card.text.splitlines())}".strip())
    entry: dict[str, Any] = {}
    in_box, card = card, _ask_abilities(sheet.blank_copy(), box, card, prefix, {})  # they bring numbers of their own
    for key, number in numbers.numbers_of(card).items():
        if number.value is not None:
            value = sheet.number(f"{prefix} {key}", number.label, number.least, number.most, number.value)
            entry |= {key: value} if value != number.value else {}
    for key, usual in prices.costs_of(card).items():
        verb = "play" if key == prices.COST else "use"
        least = prices.fewest_dice(key, usual)
        count = sheet.number(f"{prefix} {key}", f"Dice to {verb} it", least, POOL_SIZE, len(usual.dice))
        price = usual if count == len(usual.dice) else prices.with_dice(usual, count)
        if usual.main or usual.side:
            action = "main" if usual.main else "side"
            action = sheet.setting(f"{prefix} {key} action", f"Action to {verb} it", _ACTIONS, action)
            price = price._replace(main=action == "main", side=action == "side")
        entry |= {key: prices.written(price)} if price != usual else {}
    _ask_abilities(sheet, box, in_box, prefix, entry)
    return entry


def _ask_abilities(sheet: Sheet, box: CardSet, card: DuelCard, prefix: str, entry: dict[str, Any]) -> DuelCard:
    """Add the abilities that are lost and borrowed to `entry`, and return the card that they make."""
    for name in borrowing.names_on(card):
        if not sheet.flag(f"{prefix} has {name}", f"It has {name}", True):
            entry.setdefault("without", []).append(name)
            card = borrowing.without(card, name)
    lenders = borrowing.lenders(box)
    options = {
        name: f"{name}, from {holders[0]}"
        for name, holders in lenders.items()
        if not borrowing.why_not(card, name, holders) and name not in entry.get("without", ())
    }
    if options and (
        name := sheet.setting(f"{prefix} borrows", "It borrows", {"": "Nothing"} | options, "", look="list")
    ):
        entry["abilities"] = [name]
        card = borrowing.with_ability(card, name, lenders[name])
    return card


def what_if(card: DuelCard) -> Json:
    """Answers that change a card: one more of its first number or, if it has none, another die in a cost."""
    steps = {key: number.value + 1 for key, number in numbers.numbers_of(card).items() if number.value}
    steps |= {key: len(price.dice) + 1 for key, price in reversed(prices.costs_of(card).items())}
    key = next(iter(steps))
    return {"card 1": card.name, f"{card} {key}": steps[key]}
