"""A hint for Ashes tells what the rules would do, and names no card that its reader has not seen."""

from itertools import islice

import pytest

from foxfire import ashes, coach
from foxfire.duel.practice.hints import explained
from tests.engine.ashes.bots.test_players import wander


def reason(state, move):
    return explained(state.view(state.to_act), state.read_move(move), 0).reason


def test_the_hint_finds_a_win_and_says_so():
    state = ashes.position(phoenixborn=("Aradel", "Coal (13 wounds)"), units=("Blue Jaguar", ""))
    assert coach.hint(state) == (
        "attack phoenixborn",
        "Next, send Blue Jaguar. This way you win the game.",
        "ASH-ATTACK-PB",
    )


def test_an_ability_is_told_by_its_target_its_result_and_its_cost():
    state = ashes.position(units=("", "Iron Worker"), dice=("2 natural class", ""))
    assert reason(state, "use Aradel") == (
        "Next, target Iron Worker. This way North loses Iron Worker. It takes a side action and 1 of your 2 dice."
    )


def test_a_block_is_set_beside_not_blocking():
    state = ashes.position(units=("Blue Jaguar", "Iron Rhino")).play("attack phoenixborn", "send Blue Jaguar", "done")
    assert reason(state, "block Blue Jaguar with Iron Rhino") == (
        "This way South loses Blue Jaguar, and Iron Rhino takes 2 wounds. "
        "With “done”, Coal Roarkwin takes 2 wounds (13 life left)."
    )


def test_a_pass_says_what_an_attack_would_cost_and_that_it_ends_the_round():
    said = reason(ashes.position(units=("Mist Spirit", "Iron Rhino"), passes=1), "pass")
    assert "you lose Mist Spirit" in said
    assert said.endswith("North has passed too, so the round ends.")


def test_meditating_names_the_face_that_is_missing():
    state = ashes.position(spells=("Summon Butterfly Monk", ""), dice=("natural basic", ""))
    assert reason(state, "meditate").startswith(
        "Summon Butterfly Monk costs 1 natural power, and the natural die that you have for it shows its basic face."
    )


def test_a_reason_does_not_count_on_a_reaction_in_the_other_hand():
    # North can pay for Shadow Counter, and South cannot know whether it is in that big hand.
    state = ashes.position(
        phoenixborn=("Aradel", "Noah"),
        hands=("", "3 Shadow Counter, 3 Fade Away, 3 Bound Soul"),
        units=("Blue Jaguar", ""),
        dice=("", "2 illusion class"),
    )
    for seed in range(5):
        hint = explained(state.view(0), state.read_move("attack phoenixborn"), seed)
        assert hint.reason == "Next, send Blue Jaguar. This way Noah Redmoon takes 2 wounds (18 life left)."


@pytest.mark.parametrize("seed", [0, 1, pytest.param(2, marks=pytest.mark.slow), 3, 4, 5])
def test_every_move_has_a_reason_and_a_rule_and_gives_no_card_away(seed):
    for state in islice(wander(seed), seed % 3, None, 3):
        view = state.view(state.to_act)
        seen = f"{view} {view.log} {view.players[view.seat]}"
        secrets = [card for card in state.hands[1 - view.seat] if card not in seen]
        for move in state.legal_moves()[-4:]:
            hint = explained(view, move, seed)
            assert hint.reason.endswith(".") and hint.reason[0] in "ABCDEFGHIJKLMNOPQRSTUVWXYZ123“", hint
            assert ashes.RULES[hint.rule]
            assert not any(card in hint.reason for card in secrets), hint
