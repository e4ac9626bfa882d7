"""Hints and reviews at a table."""

import json

import pytest

from foxfire import duet, fox, reborn
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.specs import session_from, spec_of

NINE_TRICKS = fox.position(("2B 10B", "6B 4K"), "2M", tricks=(9, 2), leader=1).play("6B")


def coached(state, **options):
    return Session(state, coach=GameCoach(), **options)


def test_a_hint_has_the_caveat_of_its_rule_in_this_edition():
    meditating = reborn.position(hands=("Root Armor", ""), dice=("natural basic", "")).play("meditate")
    hint = coached(meditating).handle({"do": "hint"})["coach"]["hint"]
    assert (hint["rule"], hint["caveat"]) == ("ASH-MEDITATE", "one source, rests on the community's engine")


def test_the_table_shows_a_hint_until_the_position_changes():
    session = coached(NINE_TRICKS, opponent="casual")
    assert session.scene()["coach"]["hint"] is None
    hint = session.handle({"do": "hint"})["coach"]["hint"]
    assert (hint["move"], hint["label"], hint["rule"]) == ("2B", "Play the 2 of Bells", "FOX-SCORE")
    assert session.handle({"do": "play", "move": "2B"})["coach"]["hint"] is None


def test_open_hands_do_not_change_the_tables_hint():
    doomed = fox.position(("2B 10B", "6B 4B"), "2M", tricks=(9, 2), leader=1).play("6B")
    hints = [coached(state).handle({"do": "hint"})["coach"]["hint"] for state in (NINE_TRICKS, doomed)]
    assert hints[0] == hints[1] is not None


@pytest.mark.parametrize("opponent", ["casual", "hot-seat"])
def test_there_is_no_hint_at_the_other_seats_cards(opponent):
    session = coached(fox.position(("2B 10B", "6B 4B"), "2M", tricks=(9, 2)), opponent=opponent)
    session.handle({"do": "play", "move": "2B"})
    scene = session.handle({"do": "hint"})
    assert "not your move" in scene["error"]
    assert (scene["coach"]["can_hint"], scene["coach"]["hint"]) == (False, None)


def test_a_hint_is_hidden_when_the_other_seat_looks():
    session = coached(NINE_TRICKS, opponent="casual")
    session.handle({"do": "hint"})
    assert session.handle({"do": "look", "seat": 1})["coach"]["hint"] is None


def test_a_shared_decision_is_hinted_to_whoever_is_at_the_table():
    between = duet.position(("4D", "6D"), "2S").play("4D", "6D")
    scene = coached(between, opponent="casual", seat=1).handle({"do": "hint"})
    assert scene["coach"]["hint"]["move"] in ("cover -", "cover +")


def test_the_coach_keeps_out_of_a_lessons_line():
    session = coached(NINE_TRICKS, line=["10B"])
    assert "coach" not in session.scene()
    assert "cannot do 'hint'" in session.handle({"do": "hint"})["error"]


@pytest.mark.parametrize("lead", ["2B", "10B"], ids=["past its end", "off it"])
def test_a_lesson_has_a_hint_where_its_line_marks_no_move(lead):
    session = coached(fox.position(("2B 10B", "6B 4K"), "2M", tricks=(9, 2)), line=["2B"])
    session.play(lead)
    assert session.handle({"do": "hint"})["coach"]["hint"]["move"] == "6B"  # North must follow suit
    session.undo()
    assert "coach" not in session.scene()


def test_a_lesson_has_no_review():
    session = coached(fox.position(("2B 10B", "6B 4K"), "2M", tricks=(9, 2)), line=["2B"])
    for move in ("2B", "6B", "4K", "10B"):
        session.play(move)
    assert session.scene()["coach"]["can_review"] == []
    assert "cannot do 'review'" in session.handle({"do": "review"})["error"]


def reviewed(opponent):
    """A table at which South has thrown away the last round, with its review finished."""
    start = fox.position(("2B 10B 2K", "6B 4K 8K"), "2M", tricks=(9, 1), leader=1)
    session = coached(start.play("8K", "2K", "6B", "10B", "2B", "4K"), opponent=opponent)
    session.handle({"do": "review"})
    shown = session.handle({"do": "reveal"})["coach"]["review"]
    progress = [shown["steps_done"]]
    while shown["findings"] is None:
        shown = session.handle({"do": "review more"})["coach"]["review"]
        progress.append(shown["steps_done"])
    assert progress == sorted(progress) and len(progress) > 2
    return session, shown["findings"]


def test_the_table_charts_a_review_and_goes_back_to_a_decision():
    session, findings = reviewed("casual")
    played, (moment,) = session.state, findings["moments"]
    assert (moment["played"], moment["best"]) == ("Play the 10 of Bells", "Play the 2 of Bells")
    assert [(point["is_bad"], point["after"] <= -5) for point in findings["points"]] == [(True, True), (False, True)]

    scene = session.handle({"do": "try again", "decision": moment["decision"]})
    assert (session.state.trick, session.state.legal_moves()) == (("6B",), ("2B", "10B"))
    assert json.loads(json.dumps(scene))["coach"]["review"]["findings"]["moments"][0]["is_retried"]
    session.handle({"do": "undo"})
    assert session.state == played


@pytest.mark.parametrize("decision", [-1, 1, "0", True, None])
def test_only_a_decision_of_the_review_can_be_tried_again(decision):
    session, _ = reviewed("casual")
    played = session.state
    assert "has no decision" in session.handle({"do": "try again", "decision": decision})["error"]
    assert session.state is played


def test_there_is_no_review_in_mid_round_when_hindsight_would_show_hidden_cards():
    scene = coached(
        fox.position(("2B 10B 2K 3M", "6B 4K 8K 4M"), "2M", leader=1).play("8K", "2K", "6B", "10B"), opponent="casual"
    ).handle({"do": "review"})
    assert "until a round is over" in scene["error"]
    assert (scene["coach"]["can_review"], scene["coach"]["review"]) == ([], None)


def test_in_hot_seat_play_a_review_is_hidden_from_the_other_seat():
    session, findings = reviewed("hot-seat")
    session.handle({"do": "try again", "decision": findings["moments"][0]["decision"]})
    assert session.handle({"do": "play", "move": "2B"})["coach"]["review"] is None
    assert session.handle({"do": "reveal"})["coach"]["review"] is None


def test_an_open_review_travels_to_a_plain_page():
    session, findings = reviewed("casual")
    assert session_from(json.loads(json.dumps(spec_of(session)))).scene()["coach"]["review"]["findings"] == findings


def test_a_new_game_closes_the_review():
    session = coached(fox.new_game(1), opponent="random")
    while not session.scene()["coach"]["can_review"]:
        session.play(session.state.legal_moves()[0])
    assert session.handle({"do": "review"})["coach"]["review"]
    assert session.handle({"do": "new"})["coach"]["review"] is None
    assert session.state.moves == ()


def test_a_table_keeps_its_coach_when_its_position_is_changed():
    assert coached(fox.new_game(1)).changed(state=NINE_TRICKS).handle({"do": "hint"})["coach"]["hint"]["move"] == "2B"
