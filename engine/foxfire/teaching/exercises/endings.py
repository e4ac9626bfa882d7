"""The options of "What happens next?": a true ruling, and false ones that only the rules can tell from it."""

import re
from collections.abc import Sequence

from foxfire.core.chance import Chance
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import counted

_AMOUNT = re.compile(r"([0-9]{1,3})(?: ([a-z]+?)s?)?")
_TAKES_TRICK = "{0} takes the trick"


def takes_trick(ruling: Ruling) -> bool:
    """Whether the ruling names a trick's winner."""
    return ruling.template.startswith(_TAKES_TRICK)


def endings(ruling: Ruling, truths: Sequence[Ruling], chance: Chance) -> list[str]:
    """The true option, and then the false ones. None of those says what one of the `truths` does.

    Each player comes with each amount, and the true amount is not always the middle one, so no option stands out.
    """
    amounts = _with_amounts(ruling, 2 if len(_with_each_player(ruling)) > 1 else 3, chance)
    options = [option for told in amounts for option in _with_each_player(told)]
    true = {_claim(truth) for truth in (ruling, *truths)}
    false = dict.fromkeys(claim for claim in map(_claim, options) if claim not in true)
    return [_claim(ruling), *false]


def interest(ruling: Ruling) -> int:
    """2 for a trick's winner or an amount, 1 if only the player could be another, and 0 if nothing could."""
    return 2 if takes_trick(ruling) else min(len(endings(ruling, (), Chance(0))) - 1, 2)


def _claim(ruling: Ruling) -> str:
    """What happens, without the reason or the sum that follows, which would fit only the true option."""
    if takes_trick(ruling):
        return f"{_TAKES_TRICK}.".format(*ruling.values)
    return re.split(r"[:.] ", ruling.text)[0].removesuffix(".") + "."


def _with_each_player(ruling: Ruling) -> list[Ruling]:
    other = (NAMES[1 - NAMES.index(str(value))] if value in NAMES else value for value in ruling.values)
    swapped = ruling._replace(values=tuple(other))
    return [ruling] if _claim(swapped) == _claim(ruling) else [ruling, swapped]


def _with_amounts(ruling: Ruling, count: int, chance: Chance) -> list[Ruling]:
    """With `count` amounts in a row in the place of its first, which is one of them."""
    values = ruling.values
    for place, value in enumerate(values):
        if type(value) in (int, str) and (amount := _AMOUNT.fullmatch(str(value))):
            true, unit = int(amount[1]), amount[2]
            lowest = max(true - chance.shuffled(range(count))[0], min(true, 1))
            written = [counted(number, unit) if unit else number for number in range(lowest, lowest + count)]
            return [ruling._replace(values=(*values[:place], each, *values[place + 1 :])) for each in written]
    return [ruling]
