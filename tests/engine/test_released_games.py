"""Under the first release's rules, games go as they did then. Hand-ins are marked by replaying them.

The sample was written by that release, and is never written again.
"""

import json
from pathlib import Path

import pytest

import foxfire
from tests.engine import seeded

RELEASED = json.loads((Path(__file__).parents[1] / "samples/seeded-games-1.json").read_text(encoding="utf-8"))
FROZEN = "A released template is a key. To reword a ruling, add to foxfire/core/wording.py."


@pytest.mark.parametrize("level", seeded.SEEDS)
@pytest.mark.parametrize("name", RELEASED)
def test_seeded_games_have_their_released_records_and_logs(name, level):
    games = [seeded.play(foxfire.game(name, version=""), level, seed) for seed in seeded.SEEDS[level]]
    assert list(map(seeded.fingerprint, games)) == RELEASED[name][level], FROZEN


@pytest.mark.parametrize("name", RELEASED)
def test_a_rule_book_keeps_its_order(name):
    released = RELEASED[name]["rules"].split()
    assert [rule for rule in foxfire.game(name).rules if rule in released] == released
