"""The part of the rule lab's form that Fox and Duet share: the power on each rank."""

from typing import Any

from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.table import Json
from foxfire.tricks.cards import Deck

NO_POWER = "none"


def ask_powers(sheet: Sheet, box: Deck[Any]) -> Json:
    """The ranks whose power is to change, as `variant` takes them."""
    sheet.section("Move, add or remove a power", folded=True)
    options = {NO_POWER: "No power"} | {power.name.lower(): power.name for power in box.powers}
    powers = {}
    for card in box.one_of_each_rank:
        usual = card.character.lower() or NO_POWER
        power = sheet.setting(f"power {card.rank}", f"The {card.rank}s", options, usual, look="list")
        if power != usual:
            powers[str(card.rank)] = None if power == NO_POWER else power
    return powers


def ask_numbers(sheet: Sheet, name: str, labels: dict[int, str], usual: tuple[int, ...], most: int) -> Json:
    """A number for each of `labels`. Those that are not the `usual` ones are returned."""
    changed = {}
    for (key, label), number in zip(labels.items(), usual, strict=True):
        if (given := sheet.number(f"{name} {key}", label, 0, most, number)) != number:
            changed[str(key)] = given
    return changed


def without_each_power(box: Deck[Any]) -> dict[str, Json]:
    """For each rule of a power, the answers that take that power away."""
    return {id: {f"power {power.rank}": NO_POWER} for power in box.powers for id in power.rules}
