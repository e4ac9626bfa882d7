"""Cards, abilities and costs as they are drawn."""

from collections import Counter

from foxfire.core.hooks.table import Json
from foxfire.core.house_rules import is_key
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard, Parallel
from foxfire.duel.model.costs import Cost


def face(card_set: CardSet, card: DuelCard) -> Json:
    """A card in full. The deck that it comes with gives it its colour."""
    return {
        "card": card.name,
        "key": card.key,
        "rule": card.rule,
        "type": card.kind,
        "deck": card_set.deck_key(card),
        "cost": cost(card.cost, card.parallel),
        "values": values(card),
        "abilities": [ability(text, card.parallel) for text in card.abilities],
        "unique_to": str(card.unique_to or ""),
        "box": card_set.edition.box,
        "reborn": card._edition_note(),
        "house_note": card.house_note,
        **({"is_varied": True} if is_key(card.version) else {}),
        **({"is_as_printed": True} if card.name in card_set.edition.rewritten and not card.errata else {}),
    }


def ability(text: Ability, parallel: Parallel = None) -> Json:
    """One paragraph of a card, or a dice power."""
    price = [] if text.timing == "played" else cost(text.cost, parallel)
    return {"name": text.name, "cost": price, "text": text.text, "inexhaustible": text.inexhaustible}


def cost(price: Cost, parallel: Parallel = None) -> list[Json]:
    """The signs of a cost, each with its words. Those of a parallel cost name the expansion's symbol too."""
    either = {parallel[0]: f" or {parallel[1]}"} if parallel else {}
    parts = [
        ("main", int(price.main), "main action"),
        ("side", int(price.side), "side action"),
        ("exhaustion", int(price.exhaust), "exhaust"),
        ("discard", price.discard, f"discard {price.discard}"),
        *(
            (str(symbol), count, f"{count} {symbol}{either.get(symbol, '')}")
            for symbol, count in Counter(price.dice).items()
        ),
    ]
    return [{"sign": sign, "count": count, "words": words} for sign, count, words in parts if count]


def values(card: DuelCard) -> dict[str, str]:
    """A card's numbers by their names, as they are printed."""
    if card.kind == "phoenixborn":
        return {"life": str(card.life), "battlefield": str(card.battlefield), "spellboard": str(card.spellboard)}
    printed = {"attack": card.attack, "life": card.life, "recover": card.recover}
    if not card.is_unit:
        return {name: f"+{value}" for name, value in printed.items() if value}
    numbers = {name: "X" if value is None else str(value) for name, value in printed.items()}
    return numbers | ({"limit": str(card.limit)} if card.limit else {})
