"""Comparing numbers as a maths teacher would, whether a student has typed them or a function has returned them."""

import re
import unicodedata
from collections.abc import Mapping, Set
from decimal import Decimal
from fractions import Fraction
from math import floor, isclose
from numbers import Rational, Real
from typing import NamedTuple

from foxfire.core.errors import FoxfireError, quoted

LONGEST_NUMBER = 40
LEAST_FIGURES = 2
"""A rounded answer keeps at least so many significant figures: 0.33 will do for 1/3, and 0.3 will not."""

_SIGNED = re.compile(r"(?P<sign>[-+]?) ?(?P<size>.+?) ?(?P<percent>%|per ?cent)?")
_FRACTION = re.compile(r"(?:(?P<whole>[0-9]+) )?(?P<above>[0-9]+) ?(?:/|in|out of) ?(?P<below>[0-9]+)")
_DECIMAL = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<places>[0-9]+))?\.?")
_THOUSANDS = re.compile(r"(?P<whole>[1-9][0-9]{0,2}([, ])[0-9]{3}(?:\2[0-9]{3})*)(?:\.(?P<places>[0-9]+))?")
_TYPESET = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2044": "/"})


class Reading(NamedTuple):
    """One way to read a typed number. If it may have been rounded, `unit` is what its last digit counts."""

    value: Fraction
    unit: Fraction | None = None

    def stands_for(self, exact: Fraction) -> bool:
        """Whether this is that number, or that number rightly rounded."""
        if self.unit is None or abs(self.value) / self.unit < 10 ** (LEAST_FIGURES - 1):
            return self.value == exact
        rounded = floor(abs(exact) / self.unit + Fraction(1, 2)) * self.unit
        return self.value == (rounded if exact > 0 else -rounded)


def readings(text: str) -> list[Reading]:
    """What a typed number may mean. "1,250" has two meanings, since many countries write a decimal comma."""
    spaced = re.sub("(?=[\u00bc-\u00be\u2150-\u215e])", " ", text[:LONGEST_NUMBER])  # The one-character fractions.
    tidy = " ".join(unicodedata.normalize("NFKC", spaced).translate(_TYPESET).lower().split())
    parts = _SIGNED.fullmatch(tidy) if len(text) <= LONGEST_NUMBER else None
    sizes = _sizes(parts["size"], is_percent=bool(parts["percent"])) if parts else []
    if not parts or not sizes:
        raise FoxfireError(f"{quoted(text)} is not a number. Write just the number, such as 3, 0.25, 1/4 or 25%.")
    scale, sign = Fraction(1, 100 if parts["percent"] else 1), -1 if parts["sign"] == "-" else 1
    return [Reading(sign * value * scale, unit and unit * scale) for value, unit in sizes]


def read_answer(text: str) -> Reading:
    """The number that an author gives as the right one, which must have one meaning."""
    first, *others = readings(text)
    if others:
        digits = text.strip()
        raise FoxfireError(
            f"{quoted(text)} can be read two ways. Write {digits.replace(',', '')} or {digits.replace(',', '.')}."
        )
    return first


def is_right(typed: str, answer: Reading) -> bool:
    """Whether a typed number will do. If the author rounded, as with 0.33, a simpler fraction such as 1/3 will too."""
    return any(
        given.stands_for(answer.value)
        or (
            given.unit is None and given.value.denominator < answer.value.denominator and answer.stands_for(given.value)
        )
        for given in readings(typed)
    )


def same_value(got: object, expected: object) -> bool:
    """Whether a function's result is the expected one, however deep in lists, sets and dicts its numbers are.

    A list is as good as a tuple, a `Fraction` as a float, and a float may be out by the computer's own rounding.
    """
    if isinstance(got, Real | Decimal) and isinstance(expected, Real | Decimal):
        return _same_number(got, expected)
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(same_value, got, expected))
    if got == expected:
        return True
    if isinstance(got, Mapping) and isinstance(expected, Mapping):
        return _same_members(list(got.items()), list(expected.items()))
    return isinstance(got, Set) and isinstance(expected, Set) and _same_members(list(got), list(expected))


def _same_number(got: Real | Decimal, expected: Real | Decimal) -> bool:
    if isinstance(got, Rational) and isinstance(expected, Rational):
        return got == expected
    return isclose(got, expected, rel_tol=1e-9, abs_tol=0 if expected else 1e-12)


def _same_members(got: list[object], expected: list[object]) -> bool:
    for member in expected:
        place = next((place for place, other in enumerate(got) if same_value(other, member)), None)
        if place is None:
            return False
        del got[place]
    return not got


def _sizes(text: str, is_percent: bool) -> list[Reading]:
    """The readings of a number with no sign. A whole number is exact, unless it is a percentage."""
    if (fraction := _FRACTION.fullmatch(text)) and int(fraction["below"]):
        return [Reading(int(fraction["whole"] or 0) + Fraction(int(fraction["above"]), int(fraction["below"])))]
    sizes = []
    for found in filter(None, (_THOUSANDS.fullmatch(text), _DECIMAL.fullmatch(text))):
        places = found["places"] or ""
        if digits := re.sub("[, ]", "", found["whole"]) + places:
            unit = Fraction(1, 10 ** len(places))
            sizes.append(Reading(int(digits) * unit, unit if places or is_percent else None))
    return sizes
