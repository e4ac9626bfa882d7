"""Named abilities, such as Unit Guard, that a variant gives to a card or takes from it."""

from dataclasses import replace

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.words import listed
from foxfire.duel.effects.parts import every_part, fields_of
from foxfire.duel.effects.subjects import itself
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard, changed

_HOMES = {"phoenixborn": "a Phoenixborn", "alteration": "an alteration", "ready spell": "a ready spell"}
_UNIT = "an ally or a conjuration"


def plain_name(name: str) -> str:
    """An ability's name without its number, in lower case."""
    return " ".join(name.lower().split()).rstrip("0123456789 ")


def names_on(card: DuelCard) -> list[str]:
    """The names of a card's abilities."""
    return list(dict.fromkeys(ability.name for ability in card.abilities if ability.name))


def lenders(box: CardSet) -> dict[str, list[DuelCard]]:
    """Each ability's name, with the cards in the box that have it."""
    found: dict[str, list[DuelCard]] = {}
    for card in box.by_name.values():
        for name in names_on(card):
            found.setdefault(name, []).append(card)
    return dict(sorted(found.items()))


def read_name(given: object, names: list[str], whose: str) -> str:
    """The one of `names` that is meant. Its number may be left out."""
    text = " ".join(given.lower().split()) if isinstance(given, str) else ""
    for name in names:
        if text in (name.lower(), plain_name(name)):
            return name
    raise FoxfireError(f"{whose} has no ability called {quoted(given)}.{suggestion(text, names)}")


def without(card: DuelCard, name: str) -> DuelCard:
    """A card that has lost one of its named abilities."""
    kept = [ability for ability in card.abilities if ability.name != name]
    return changed(card, abilities=kept, rulings="", house_note="")


def why_not(card: DuelCard, name: str, holders: list[DuelCard]) -> str:
    """Why a card cannot borrow the ability that these cards have, or nothing if it can."""
    abilities = [ability for ability in holders[0].abilities if ability.name == name]
    homes = sorted({home for holder in holders for home in _homes(holder, abilities[0])})
    if _home(card) not in homes:
        return f"{name} works only on {listed(homes, 'or on')}."
    if plain_name(name) in map(plain_name, names_on(card)):
        return f"It has {name} already."
    if card._use and any(ability.timing in ("activated", "free") for ability in abilities):
        return f"A card can have only one ability to activate, so it cannot have {name} as well."
    return ""


def _home(card: DuelCard) -> str:
    return _UNIT if card.kind in ("ally", "conjuration") else _HOMES.get(card.kind, "")


def _homes(holder: DuelCard, ability: Ability) -> set[str]:
    """The kinds of card on which one of a card's abilities does what it says."""
    homes = {_UNIT if holder.is_unit else _home(holder)}
    if holder.kind == "phoenixborn" or ability.granted:
        homes.add(_UNIT)
    is_about_itself = any(itself in fields_of(part).values() for part in every_part(ability.effects))
    if holder.is_unit and ability.cost.exhaust and not is_about_itself:
        homes.add(_HOMES["phoenixborn"])
    if holder.kind == "ready spell":
        homes.add(_HOMES["alteration"])
    return homes


def with_ability(card: DuelCard, name: str, holders: list[DuelCard]) -> DuelCard:
    """A card that has borrowed an ability from the cards that have it."""
    if reason := why_not(card, name, holders):
        raise FoxfireError(reason)
    borrowed = [
        replace(ability, granted=False, text=ability.text.replace("its unit", "it"))
        if ability.granted and card.is_unit
        else ability
        for ability in holders[0].abilities
        if ability.name == name
    ]
    return changed(card, abilities=[*card.abilities, *borrowed])
