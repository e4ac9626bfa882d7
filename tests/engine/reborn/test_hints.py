"""A hint for Reborn is legal, cites Reborn's book, and says nothing that is true only of the first edition."""

import re
from itertools import islice

import pytest

from foxfire import ashes, coach, reborn
from foxfire.duel.practice.hints import explained
from foxfire.reborn.edition import SUCCESSORS
from tests.engine.ashes.variants.random_variants import random_variant
from tests.engine.ashes.variants.test_random_variants import new_game
from tests.engine.reborn.bots.test_players import wander
from tests.engine.reborn.story import story


def names_in(game):
    abilities = {text.name.rstrip("0123456789 ") for card in game.cards for text in card.abilities}
    return {*map(str, game.cards), *abilities}


GONE = {name for name in names_in(ashes.GAME) if not any(name in kept for kept in names_in(reborn.GAME))}
FIRST_EDITION = re.compile("|".join([*GONE, "no action", "cannot draw is 1 damage"]))


def reason(state, move):
    return explained(state.view(state.to_act), state.read_move(move), 0).reason


def check(view, hint):
    assert hint.move in view.legal_moves()
    assert hint.rule in view.rule_set.rules and hint.rule not in SUCCESSORS, hint
    assert hint.reason.endswith(".") and not FIRST_EDITION.search(hint.reason), hint


def check_every_move(states, seed):
    for state in islice(states, seed % 3, None, 3):
        view = state.view(state.to_act)
        seen = f"{view} {view.log} {view.players[view.seat]}"
        secrets = [card for card in state.hands[1 - view.seat] if card not in seen]
        for move in state.legal_moves()[-4:]:
            check(view, hint := explained(view, move, seed))
            assert not any(card in hint.reason for card in secrets), hint


def test_the_check_knows_the_first_editions_words():
    assert {"Respark", "Battle Advantage", "Shadow Counter"} <= GONE


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 14))])
def test_every_move_has_a_reason_and_a_rule_and_gives_no_card_away(seed):
    check_every_move(wander(seed), seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_so_has_every_move_of_a_variant(seed):
    check_every_move(islice(wander(seed, new_game(random_variant(reborn.GAME, seed), seed)), 500), seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_experts_own_hints_are_as_good(seed):
    for state in islice(wander(seed), 10, None, 45):
        check(state.view(state.to_act), coach.hint(state, seed))


def test_a_block_says_that_the_blocker_must_counter():
    state = story("attack phoenixborn, send Masked Wolf, done", units=("Masked Wolf", "Hammer Knight"))
    assert reason(state, "block Masked Wolf with Hammer Knight") == (
        "This way South loses Masked Wolf, and Hammer Knight takes 2 wounds. "
        "With “done”, Coal Roarkwin takes 2 wounds (13 life left). A unit that blocks or guards must counter."
    )


def test_a_guard_says_that_it_is_the_only_one_of_the_round():
    state = story("attack unit, send Masked Wolf, done, target Iron Worker", units=("Masked Wolf", "Iron Worker"))
    assert reason(state, "guard with Coal").startswith(
        "This way Coal Roarkwin takes 2 wounds (13 life left), and Coal Roarkwin cannot guard again in this round."
    )


def test_the_illusion_power_is_told_by_the_faces_that_it_lowers():
    state = reborn.position(dice=("illusion power", "2 charm power"))
    assert reason(state, "use illusion power").startswith(
        "This way North's dice show 2 charm class in place of 2 charm power."
    )


def test_the_ceremonial_power_names_the_ally_and_the_wound():
    state = reborn.position(dice=("ceremonial power", ""), discards=("Hammer Knight", ""))
    assert reason(state, "use ceremonial power").startswith(
        "This way Aradel Summergaard takes 1 wound (15 life left), and Hammer Knight goes to your hand."
    )


def test_gaze_is_told_by_the_unit_that_it_holds():
    state = story("attack phoenixborn, send Blue Jaguar, done", units=("Blue Jaguar", "Iron Rhino"))
    assert "Iron Rhino cannot block or guard in this turn" in reason(state, "use Blue Jaguar")
