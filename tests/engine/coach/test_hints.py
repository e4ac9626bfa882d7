"""Hints in every game that has them, and at the table."""

from random import Random

import pytest

import foxfire
from foxfire import coach, duet, fox
from foxfire.teaching.table.coaching import CoachedSession
from tests.engine.kits import kit, sampled

HINTED = [game.name for game in foxfire.games() if game.hint]
NINE_TRICKS = fox.position(("2B 10B", "6B 4K"), "2M", tricks=(9, 2), leader=1).play("6B")


@pytest.mark.parametrize("name", HINTED)
def test_a_hint_is_legal_and_never_depends_on_unseen_cards(name):
    rng, compared = Random(name), 0
    for state in (each for each in sampled(name, 2) if not each.is_over and len(each.legal_moves()) > 1):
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


def test_the_table_shows_a_hint_until_the_position_changes():
    session = CoachedSession(NINE_TRICKS, opponent="casual")
    assert session.scene()["coach"]["hint"] is None
    hint = session.handle({"do": "hint"})["coach"]["hint"]
    assert (hint["move"], hint["label"], hint["rule"]) == ("2B", "Play the 2 of Bells", "FOX-SCORE")
    assert session.handle({"do": "play", "move": "2B"})["coach"]["hint"] is None


def test_open_hands_do_not_change_the_tables_hint():
    doomed = fox.position(("2B 10B", "6B 4B"), "2M", tricks=(9, 2), leader=1).play("6B")
    hints = [CoachedSession(each).handle({"do": "hint"})["coach"]["hint"] for each in (NINE_TRICKS, doomed)]
    assert hints[0] == hints[1] is not None


@pytest.mark.parametrize("opponent", ["casual", "hot-seat"])
def test_there_is_no_hint_at_the_other_seats_cards(opponent):
    session = CoachedSession(fox.position(("2B 10B", "6B 4B"), "2M", tricks=(9, 2)), opponent=opponent)
    session.handle({"do": "play", "move": "2B"})
    scene = session.handle({"do": "hint"})
    assert "not your move" in scene["error"]
    assert (scene["coach"]["can_hint"], scene["coach"]["hint"]) == (False, None)


def test_a_hint_is_hidden_when_the_other_seat_looks():
    session = CoachedSession(NINE_TRICKS, opponent="casual")
    session.handle({"do": "hint"})
    assert session.handle({"do": "look", "seat": 1})["coach"]["hint"] is None


def test_a_shared_decision_is_hinted_to_whoever_is_at_the_table():
    between = duet.position(("4D", "6D"), "2S").play("4D", "6D")
    scene = CoachedSession(between, opponent="casual", seat=1).handle({"do": "hint"})
    assert scene["coach"]["hint"]["move"] in ("cover -", "cover +")


def test_the_coach_keeps_out_of_a_lessons_line():
    session = CoachedSession(NINE_TRICKS, line=["10B"])
    assert "coach" not in session.scene()
    assert "cannot do 'hint'" in session.handle({"do": "hint"})["error"]
