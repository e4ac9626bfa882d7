"""A variant of Duet plays by its own rules, and says nothing that is true only of the box."""

import re

import pytest

import foxfire
from foxfire import duet
from foxfire.core.hooks.forms import Sheet
from tests.engine.duet.kit import new_game, random_variant
from tests.engine.kits import random_game
from tests.engine.variants import everything_said, filled_at_random

BOX = {1: "musician", 3: "foxes", 5: "gazelle", 7: "gift", 9: "royal heir"}


def test_the_tracker_moves_by_the_new_paws():
    game = duet.variant("Small steps", paws={10: 1, 2: 0})
    assert game.position(("10D 4R", "2D 6R"), "4S").play("10D", "2D").tracker == -1
    assert game.face(game.read_card("10S"))["paws"] == 1
    assert game.rules["DUET-PAWS"].statement.endswith(
        "two on a 3, 6 or 8; one on a 4, 5 or 10; none on a 1, 2, 7 or 9."
    )


def test_time_runs_out_with_the_last_round():
    short, long = (duet.variant("Rounds", rounds=rounds) for rounds in (2, 4))
    assert short.position(("4D", "4R"), "4S", round=2).play("4D", "4R").outcome.text.startswith("The second round is")
    assert long.position(("4D", "4R"), "4S", round=3).play("4D", "4R").asks == "cover"
    assert (short.new_game(1).tricks_left, long.new_game(1).tricks_left) == (22, 44)


def test_a_board_is_read_as_new_game_reads_it_and_new_game_has_the_last_word():
    game = duet.variant("Thin forest", board={"tokens": 2})
    for level in duet.LEVELS:
        assert game.new_game(1, level=level).board == duet.new_game(1, level=level, board={"tokens": 2}).board
    state = game.new_game(1, board={"tokens": 4})
    assert state.stock == foxfire.load(state.record()).stock == 4
    ending = {"hands": ("4D 6R", "8D 4R"), "decree": "6S"}
    assert duet.solve(game.position(**ending)) == duet.solve(duet.position(**ending, board={"tokens": 2}))


def test_a_level_that_the_board_does_not_fit_is_not_offered():
    game, sheet = duet.variant("Thick forest", board={"tokens": 5}), Sheet({"level": 2})
    assert game.options(sheet) == {"level": 1}
    assert "Level 2 cannot be played" in game.rules["DUET-BOARD-B"].statement


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"round": 2}, "Did you mean rounds"),
        ({"rounds": 0}, "from 1 to 6"),
        ({"rounds": True}, "not True"),
        ({"paws": {11: 1}}, "from 1 to 10"),
        ({"paws": {1: 99}}, "from 0 to 5"),
        ({"powers": {2: "swan"}}, "'musician'"),
        ({"board": {"token": 1}}, "Did you mean tokens"),
        ({"board": {"gems": {}}}, "at least one gem"),
    ],
)
def test_a_variant_that_cannot_be_is_refused_with_its_cause(changes, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        duet.variant("Broken", **changes)


def test_the_form_changes_nothing_by_default_and_each_what_if_changes_its_rule():
    assert duet.GAME.switches(Sheet({})) == {}
    for id, answers in duet.GAME.what_ifs.items():
        assert duet.variant("What if", **duet.GAME.switches(Sheet(answers))).rules.get(id) != duet.RULES[id], id


@pytest.mark.parametrize("seed", [*range(10), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(10, 100))])
def test_a_random_variant_plays_by_its_changes_and_says_nothing_untrue(seed):
    game = random_variant(seed)
    changes = game.house_rules.changes
    powers = BOX | {int(rank): name for rank, name in changes.get("powers", {}).items()}
    paws = dict(enumerate([0, 3, 2, 1, 1, 2, 0, 2, 0, 3], 1)) | {int(r): n for r, n in changes.get("paws", {}).items()}
    rounds = changes.get("rounds", 3)
    states = random_game(new_game(2 * seed + 1, game), seed)
    for state in states:
        names = [powers.get(card.rank) for card in state.trick]
        if state.asks == "move":
            first, second = (paws[card.rank] for card in state.trick)
            lengths = [{first + second}, {first + second, first, second}, {first + second, first, second, 0}]
            ways = (-1, 1) if "musician" in names else ((-1, 1)[state.to_act],)
            allowed = {length * way for length in lengths[names.count("gazelle")] for way in ways}
            assert [int(move.split()[1]) for move in state.legal_moves()] == sorted(allowed)
    assert states[-1].round == rounds if states[-1].outcome.rule == "DUET-TIME" else states[-1].round <= rounds

    untrue = [r"\$", *(name.title() for name in BOX.values() if name not in powers.values())]
    untrue += ["three rounds", "third round", "rounds 1 and 2", "round . of 3"] * (rounds != 3)
    untrue += ["three on a 2 or 10, "] * ("paws" in changes)
    untrue += ["still brings"] * ("refill_covered" in changes.get("board", {}))
    said = everything_said(game, states) + filled_at_random(game, seed)
    assert [line for line in said if re.search("|".join(untrue), line)] == []
