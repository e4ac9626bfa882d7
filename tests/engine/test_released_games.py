"""Under the first release's rules, games go as they did then. Hand-ins are marked by replaying them.

Each sample was written by its own release, and is never written again.
"""

import json
from pathlib import Path

import pytest

import foxfire
from tests.engine import seeded

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASED = json.loads((SAMPLES / "seeded-games-1.json").read_text(encoding="utf-8"))
FROZEN = "A released template is a key. To reword a ruling, add to foxfire/core/wording.py."


@pytest.mark.parametrize("level", seeded.SEEDS)
@pytest.mark.parametrize("name", RELEASED)
def test_seeded_games_have_their_released_records_and_logs(name, level):
    games = [seeded.play(foxfire.game(name, version=""), level, seed) for seed in seeded.SEEDS[level]]
    assert list(map(seeded.fingerprint, games)) == RELEASED[name][level], FROZEN


def test_seeded_games_of_ashes_second_revision_keep_their_records_and_logs():
    pinned = json.loads((SAMPLES / "seeded-games-2.json").read_bytes())["ashes"]["casual"]
    revision = foxfire.game("ashes", version="Revision 2")
    games = [revision.new_game(seed, decks=("coal", "coal")) for seed in range(len(pinned))]
    games = [seeded.played_out(game, "casual") for game in games]
    assert list(map(seeded.fingerprint, games)) == pinned, FROZEN
    assert any(ruling.rule == "ASH-NESTED-BATTLE" for game in games for ruling in game.log)


@pytest.mark.parametrize("name", RELEASED)
def test_a_rule_book_keeps_its_order(name):
    released = RELEASED[name]["rules"].split()
    assert [rule for rule in foxfire.game(name).rules if rule in released] == released
