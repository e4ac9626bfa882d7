"""The numbers that a variant may change on a card: the printed ones, and those in its text."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from foxfire.core.words import counted, in_words
from foxfire.duel.effects.base import Effect
from foxfire.duel.effects.harm import Damage, DamageFoes, Heal, Wound
from foxfire.duel.effects.parts import every_part, fields_of, rewritten
from foxfire.duel.effects.pools import TurnDice
from foxfire.duel.effects.tokens import AddStatus, Boost, Exhaust
from foxfire.duel.effects.zones import Draw
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.cards import DuelCard, changed


class Number(NamedTuple):
    """One number of a card, with the range that it may be given. Its value is None for an X."""

    label: str
    value: int | None
    least: int
    most: int


class InText(NamedTuple):
    """A number in a card's text: the effects that hold it, and how it is worded.

    `phrase` is a regular expression in which N stands for the number. If it takes in a noun, that is `noun`.
    """

    label: str
    deed: str
    effects: tuple[type[Effect], ...]
    phrase: str
    noun: str = ""
    field: str = "amount"

    def words(self, number: int) -> str:
        """What stands in the text in place of the phrase."""
        return counted(number, self.noun) if self.noun else str(number)

    def says(self, number: int) -> str:
        """What a card with this number does, such as "deals 3 damage"."""
        return self.deed.format(self.words(number))


IN_TEXT = {
    "damage": InText(
        "Damage it deals", "deals {} damage", (Damage, DamageFoes), r"N(?= damage| to every| to a target)"
    ),
    "wounds": InText("Wounds it places", "places {}", (Wound,), r"N wounds?\b(?! off)", "wound"),
    "heal": InText("Wounds it takes off", "takes off {}", (Heal,), r"N wounds?(?= off)", "wound"),
    "boost": InText("Attack it gives", "gives +{} attack", (Boost,), r"(?<=\+)N(?= attack)"),
    "exhaustion": InText("Exhaustion it places", "places {}", (Exhaust,), r"N exhaustion tokens?", "exhaustion token"),
    "status": InText("Status tokens it places", "places {}", (AddStatus,), r"N status tokens?", "status token"),
    "draw": InText("Cards it draws", "draws {}", (Draw,), r"(?<=[Dd]raw )N cards?", "card"),
    "turn": InText("Dice it turns", "turns {} of your dice", (TurnDice,), r"N(?= of your active dice)", field="most"),
}
MOST_IN_TEXT = 10
PRINTED = ("attack", "life", "recover", "battlefield", "spellboard", "limit")


def numbers_of(card: DuelCard) -> dict[str, Number]:
    """The numbers of a card that can be changed, by their keys in a variant."""
    in_text = {
        key: Number(kind.label, value, 1, MOST_IN_TEXT)
        for key, kind in IN_TEXT.items()
        if (value := _value(card, kind))
    }
    return _printed(card) | in_text


def _printed(card: DuelCard) -> dict[str, Number]:
    ranges = {}
    if card.kind == "phoenixborn":
        ranges = {"life": (1, 60), "battlefield": (2, 12), "spellboard": (1, 10)}
    elif card.kind == "alteration":
        ranges = {"attack": (0, 20), "life": (0, 20), "recover": (0, 20)}
    elif card.is_unit and not card.is_spell:
        ranges = {"attack": (0, 20), "life": (1, 30), "recover": (0, 20)} | ({"limit": (1, 12)} if card.limit else {})
    bonus = " bonus" if card.kind == "alteration" else ""
    return {key: Number(key.capitalize() + bonus, getattr(card, key), *ends) for key, ends in ranges.items()}


def _value(card: DuelCard, kind: InText) -> int | None:
    """The one amount that a card's effects of a kind share, provided that its text states it once for each."""
    holders = [(ability, _parts(ability, kind)) for ability in card.abilities]
    amounts = {getattr(part, kind.field) for _, parts in holders for part in parts}
    if len(amounts) != 1 or not isinstance(amount := amounts.pop(), int):
        return None
    pattern = _pattern(kind, amount)
    is_stated = all(len(pattern.findall(ability.text)) == len(parts) for ability, parts in holders if parts)
    return amount if is_stated else None


def _parts(ability: Ability, kind: InText) -> set[Effect]:
    return {part for part in every_part(ability.effects) if isinstance(part, kind.effects)}


def _pattern(kind: InText, number: int) -> re.Pattern[str]:
    article = "|an?" if number == 1 else ""
    return re.compile(kind.phrase.replace("N", rf"\b(?:{number}|{in_words(number)}{article})"))


def with_number(card: DuelCard, key: str, number: int) -> DuelCard:
    """A card with one of its numbers changed, and its text true of that."""
    old = numbers_of(card)[key].value
    if key in PRINTED:
        facts: dict[str, Any] = {key: number}
        card = changed(card, **facts)
        if old is None and None not in (card.attack, card.life):
            kept = [ability for ability in card.abilities if not ability.text.startswith("X is")]
            return changed(card, abilities=kept, rulings="", house_note="")
        return card
    assert old is not None
    abilities = [_with_amount(ability, IN_TEXT[key], old, number) for ability in card.abilities]
    return changed(card, abilities=abilities, rulings="")  # the rulings may quote the old number


def _with_amount(ability: Ability, kind: InText, old: int, new: int) -> Ability:
    if not _parts(ability, kind):
        return ability
    is_named_for_it = isinstance(ability.effects[0], kind.effects)  # as "Ambush 2" is for its damage
    return replace(
        reworded(ability, _pattern(kind, old), kind.words(new), {effect: {kind.field: new} for effect in kind.effects}),
        name=re.sub(rf" {old}$", f" {new}", ability.name) if is_named_for_it else ability.name,
    )


def reworded(ability: Ability, old: re.Pattern[str], new: str, fields: dict[type[Effect], dict[str, Any]]) -> Ability:
    """An ability whose effects of some classes have new fields, with new words in its text and in its questions."""

    def changes(effect: Effect) -> dict[str, Any]:
        questions = {name: old.sub(new, text) for name, text in fields_of(effect).items() if type(text) is str}
        return questions | next((given for kind, given in fields.items() if isinstance(effect, kind)), {})

    effects = tuple(rewritten(effect, changes) for effect in ability.effects)
    return replace(ability, text=old.sub(new, ability.text), effects=effects)
