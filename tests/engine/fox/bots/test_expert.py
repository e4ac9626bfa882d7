"""The expert's play."""

import subprocess
import sys

from foxfire import fox


def test_the_search_is_loaded_only_when_it_is_wanted():
    code = f"""
import sys
sys.path = {sys.path!r}
from foxfire import fox
print("foxfire.fox.bots.search" in sys.modules)
fox.solve
print("foxfire.fox.bots.search" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "True"]


def test_the_expert_does_not_take_a_tenth_trick():
    state = fox.position(("2B 10B 2K", "6B 4M 6M"), "2M", tricks=(9, 1), leader=1).play("6B")
    assert fox.bot("expert", 1).choose(state.view(0)) == "2B"


def test_the_expert_beats_the_casual_bot():
    expert, casual, margin = fox.bot("expert", 1, work=400), fox.bot("casual", 1), 0
    for seed in range(8):
        for seat in (0, 1):
            state = fox.new_game(seed, target=1)
            while not state.is_over:
                state = state.play((expert if state.to_act == seat else casual).choose(state.view(state.to_act)))
            margin += state.scores[seat] - state.scores[1 - seat]
    assert margin > 0
