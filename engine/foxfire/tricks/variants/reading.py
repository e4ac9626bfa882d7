"""Reading the keywords of `variant`, which may come from anyone."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from foxfire.core.checks import whole_number
from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.words import listed
from foxfire.tricks.cards import Deck
from foxfire.tricks.power import CardPower
from foxfire.tricks.variants.home_made import made_ready


def check_keywords(changes: Iterable[str], known: Sequence[str]) -> None:
    """Refuse a keyword that this game's variants do not have."""
    for keyword in changes:
        if keyword not in known:
            raise FoxfireError(
                f"A variant cannot change {quoted(keyword)}. It can change {listed(known)}.{suggestion(keyword, known)}"
            )


def merged(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    """The changes of a variant of a variant. Dictionaries are joined, and the later word counts."""
    both = {**earlier, **later}
    for keyword, value in later.items():
        if isinstance(value, Mapping) and isinstance(earlier.get(keyword), Mapping):
            both[keyword] = {**earlier[keyword], **value}
    return both


def one_of(what: str, value: object, words: Sequence[str], also: str = "") -> str:
    """One of `words`, in any letter case."""
    word = " ".join(value[:100].lower().split()) if isinstance(value, str) else ""
    if word not in words:
        options = listed([*map(repr, words), *filter(None, [also])], "or")
        raise FoxfireError(f"{what} must be {options}, not {quoted(value)}.{suggestion(word, words)}")
    return word


def by_number(keyword: str, given: object, key: str, keys: range, example: str) -> dict[int, Any]:
    """A dictionary whose keys are numbers in `keys`. JSON writes them as text."""
    if not isinstance(given, Mapping):
        raise FoxfireError(f"{keyword} must be a dictionary, such as {example}, not {quoted(given)}.")
    found = {}
    for written, value in given.items():
        number = int(written) if isinstance(written, str) and re.fullmatch("[0-9]{1,3}", written) else written
        if isinstance(number, bool) or not isinstance(number, int) or number not in keys:
            raise FoxfireError(f"In {keyword}, {key} is from {keys[0]} to {keys[-1]}, not {quoted(written)}.")
        found[int(number)] = value
    return dict(sorted(found.items()))


def changed_numbers(keyword: str, given: object, key: str, usual: Mapping[int, int], most: int) -> dict[int, int]:
    """Those of the given numbers that differ from the `usual` ones."""
    keys = range(min(usual), max(usual) + 1)
    numbers = {
        at: whole_number(f"{keyword}[{at}]", number, 0, most)
        for at, number in by_number(keyword, given, key, keys, "{10: 2}").items()
    }
    return {at: number for at, number in numbers.items() if number != usual[at]}


def standard_form(changes: Mapping[str, Any]) -> dict[str, Any]:
    """The keywords that change anything, with text for keys, as JSON has them."""
    return {
        keyword: {str(key): item for key, item in value.items()} if isinstance(value, dict) else value
        for keyword, value in changes.items()
        if value
    }


def changed_powers(given: object, box: Deck[Any], plain: type[CardPower]) -> dict[int, Any]:
    """For each rank whose power changes: the name of one from the box, None, or a home-made class or instance."""
    kinds = {power.name.lower(): type(power) for power in box.powers}
    usual = {power.rank: power.name.lower() for power in box.powers}
    ranks, example = range(1, len(box.one_of_each_rank) + 1), f"{{2: {next(iter(kinds))!r}, 7: None}}"
    changed = {}
    for rank, power in by_number("powers", given, "a rank", ranks, example).items():
        kind = power if isinstance(power, type) else type(power)
        if kind in kinds.values():
            power = kind.name.lower()  # type: ignore[attr-defined]
        elif issubclass(kind, plain):
            power = copy(power)
        elif issubclass(kind, CardPower):
            raise FoxfireError(f"{kind.__name__} is a power for another game than {box.cards[0].game}.")
        elif power is not None:
            spelled = {name.split()[-1]: name for name in kinds}.get(power, power) if isinstance(power, str) else power
            also = f"None, or a subclass of {box.cards[0].game}.Power"
            power = one_of(f"The power of the {rank}s", spelled, list(kinds), also)
        if power != usual.get(rank):
            changed[rank] = power
    return changed


def placed(changed: Mapping[int, Any], box: Deck[Any]) -> list[Any]:
    """Every power of the variant, each on its rank."""
    kinds = {power.name.lower(): type(power) for power in box.powers}
    wanted = {power.rank: power.name.lower() for power in box.powers} | dict(changed)
    powers = [
        kinds[power](rank) if isinstance(power, str) else made_ready(power, rank, box)
        for rank, power in sorted(wanted.items())
        if power is not None
    ]
    first_of_name: dict[str, CardPower] = {}
    for power in powers:
        for name in (power.name.lower(), power.main_rule):
            other = first_of_name.setdefault(name, power)
            if type(other) is not type(power) or other.name != power.name:
                raise FoxfireError(
                    f"The {other.rank}s and the {power.rank}s have different powers that are both called "
                    f"{power.name}. Give one another `name`."
                )
    return powers
