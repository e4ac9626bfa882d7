"""Numbers are compared as a maths teacher would."""

from decimal import Decimal
from fractions import Fraction

import pytest

from foxfire import FoxfireError
from foxfire.teaching import exercises


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1/4", "0.25|.25|0,25|25%|25 %|2/8|¼|1 in 4|0.250|25 percent|+0.25", "0.3|0.2|25|0.251|-0.25|15/61|0.25%"),
        ("25%", "1/4|0.25", "15/61|0.249|25"),
        ("1/3", "0.33|0.333|33%|33,3%|33 1/3%|2/6", "0.3|0.34|0.334|30%|33/100|0"),
        (2 / 3, "0.67|0.667|67%|2/3", "0.66|0.7|66%|1"),
        (Fraction(1, 11), "0.091|9.1%|0.0909", "0.09|9%|0.1"),
        ("0.33", "1/3|33%", "0.3|0.34|2/7"),
        ("1/8", "0.125|0.13|12.5%|13%", "0.12|0.1"),
        (6, "6|6.0|6.|12/2|600%", "6.1|5.99|60|-6"),
        ("12.5", "12 1/2|12½|25/2", "13|12"),
        (-1.5, "-1,5|\u22123/2|-1 1/2", "1.5|-2"),
        (1250, "1,250|1 250|1250", "1.25|1300"),
        (1.25, "1,250|1.25", "1250"),
        (0, "0|0.0|0%|-0", "0.001"),
    ],
)
def test_a_typed_number(answer, right, wrong):
    asked = exercises.from_spec(exercises.number("How many?", answer).spec)
    assert [typed for typed in right.split("|") if not asked.check(typed)] == []
    assert [typed for typed in wrong.split("|") if asked.check(typed)] == []


@pytest.mark.parametrize("typed", ["six", "1/0", "1e9", "nan", "%", ".", "1.2.3", "1/2/3", "9" * 41, "2+2"])
def test_what_is_no_number_is_refused_and_not_marked(typed):
    with pytest.raises(FoxfireError, match=r"not a number|at most 40"):
        exercises.number("How many?", 4).check(typed)


@pytest.mark.parametrize(
    ("expected", "got", "is_right"),
    [
        (1 / 11, 0.09090909090909088, True),
        (0.6, Fraction(3, 5), True),
        (Fraction(3, 5), Decimal("0.6"), True),
        (0, 0.1 + 0.2 - 0.3, True),
        ([0.3, {"a": (0.6, 1)}], (0.1 + 0.2, {"a": [Fraction(3, 5), 1.0]}), True),
        ({0.3: {0.6}}, {0.1 + 0.2: {Fraction(3, 5)}}, True),
        (1 / 11, 0.0909, False),
        (1e-15, 0, False),
        (10**20, 10**20 + 1, False),
        (0.6, "0.6", False),
        (0.6, float("nan"), False),
        ([0.6], [0.6, 0.6], False),
        ({"a": 0.6}, {"b": 0.6}, False),
        ({"a": 0.6}, {"a": 0.6, "b": 0}, False),
    ],
)
def test_a_functions_result(expected, got, is_right):
    asked = exercises.function("chance", "Write it.", cases=[1], answer=lambda case: expected, solution="")
    assert asked.check(lambda case: got).right == is_right
