"""Reopening a table from its saved form."""

import sys

import pytest

from foxfire import fox
from foxfire.teaching.table.specs import report, session_from
from tests.engine.kits import random_game


def lines_run(job):
    """How many lines of Python a call runs, which unlike its time is the same on every machine."""
    count = 0

    def trace(frame, event, argument):
        nonlocal count
        count += event == "line"
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        job()
    finally:
        sys.settrace(previous)
    return count


@pytest.mark.parametrize("opponent", [None, "hot-seat", "casual"])
def test_the_work_of_reopening_a_game_grows_in_step_with_its_length(opponent):
    def work_per_move(state):
        spec = {"record": state.record(), "opponent": opponent, "recall": True}
        return lines_run(lambda: report(session_from(spec))) / state.history.length

    states = random_game(fox.new_game(1, target=200), 1)
    short, long = states[len(states) // 8], states[-1]
    work_per_move(short)  # the first call also imports modules
    assert work_per_move(long) < 1.2 * work_per_move(short)
