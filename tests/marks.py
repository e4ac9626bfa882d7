"""Keeping `make test` short: it tries one case of a long test, and `make test-all` tries them all."""

import pytest


def slow_but_the_first(values):
    first, *others = values
    return [first, *(pytest.param(value, marks=pytest.mark.slow) for value in others)]
