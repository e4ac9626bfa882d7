"""Hints in every game that has them."""

from random import Random

import pytest

import foxfire
from foxfire import coach, fox
from tests.engine.kits import kit, sampled

HINTED = [game.name for game in foxfire.games() if game.hint]
NINE_TRICKS = fox.position(("2B 10B", "6B 4K"), "2M", tricks=(9, 2), leader=1).play("6B")


@pytest.mark.parametrize("name", HINTED)
def test_a_hint_is_legal_and_never_depends_on_unseen_cards(name):
    rng, compared = Random(name), 0
    for state in (sample for sample in sampled(name, 2) if not sample.is_over and len(sample.legal_moves()) > 1):
        twin = kit(name).twin(state, state.to_act, rng)
        if twin is None or twin.hands[1 - state.to_act] == state.hands[1 - state.to_act]:
            continue
        hint = coach.hint(state)
        assert hint == coach.hint(twin)
        assert hint.move in state.legal_moves() and hint.reason.endswith(".")
        assert not hint.rule or foxfire.rule(hint.rule)
        if (compared := compared + 1) == 5:
            return
    pytest.fail("too few games with another hidden hand")


def test_a_hint_is_the_same_from_a_state_and_from_its_view():
    assert coach.hint(NINE_TRICKS) == coach.hint(NINE_TRICKS.view(0))


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("9B", "needs a state or a view"),
        (NINE_TRICKS.view(1), r"state.view\(0\)"),
        (NINE_TRICKS.view(None), r"state.view\(0\)"),
        (fox.position(("2B", "4B"), "2M").play("2B", "4B"), "the game is over"),
    ],
)
def test_what_cannot_be_hinted_at_is_refused(position, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        coach.hint(position)
