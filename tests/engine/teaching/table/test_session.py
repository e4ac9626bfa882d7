import json

import pytest

import foxfire
from foxfire import fox
from foxfire.teaching.table.session import Session

WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")


def do(session, action, **details):
    return session.handle({"do": action, **details})


def play(session, *moves):
    return [do(session, "play", move=move) for move in moves][-1]


def rules(scene):
    return [ruling["rule"] for ruling in scene["rulings"]]


def test_the_rulings_cover_the_whole_trick_and_stay_until_the_next_move():
    session = Session(WITCHES)
    scene = play(session, "9B", "9K")
    assert (rules(scene)[0], rules(scene)[-1]) == ("FOX-LEAD", "FOX-NEXT-LEAD")
    assert rules(play(session, "4K")) == ["FOX-LEAD"]


def test_a_forbidden_move_changes_nothing_but_the_refusal():
    session = Session(fox.position(("8M 2B", "9K 2M"), "5M").play("8M"))
    scene = play(session, "9K")
    assert (scene["refusal"]["rule"], session.state, scene["can"]["undo"]) == ("FOX-WITCH-SUIT", session.start, False)
    assert play(session, "2M")["refusal"] is None


def test_undo_goes_back_over_the_computers_answer_and_a_new_move_drops_the_redo():
    session = Session(WITCHES, opponent="casual")
    session.play("4K")
    answered = session.state
    assert answered.moves[:2] == ("4K", "9K")
    session.undo()
    assert session.state == WITCHES
    session.redo()
    assert session.state == answered
    session.undo()
    assert not play(session, "9B")["can"]["redo"]


def test_the_computer_moves_when_told_and_a_stale_call_is_ignored():
    session = Session(WITCHES, opponent="random")
    scene = play(session, "4K")
    assert scene["waiting"]
    do(session, "advance", turn=scene["turn"] - 1)
    assert session.state.moves == ("4K",)
    do(session, "advance", turn=scene["turn"])
    assert session.state.moves == ("4K", "9K")


def test_nobody_can_play_or_probe_the_computers_cards():
    session = Session(WITCHES, opponent="casual")
    play(session, "9B")
    assert play(session, "9K")["refusal"] == play(session, "8K")["refusal"]
    do(session, "look", seat=None)
    assert play(session, "9K")["refusal"]["rule"] == "GAME-STEP"


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_next_deal_waits_for_the_person(dealer):
    session = Session(fox.position(("10B", "4B"), "8M", tricks=(6, 6), dealer=dealer), opponent="casual")
    session.play("10B")
    assert [(control["move"], control["refusal"]) for control in session.scene()["controls"]] == [("deal", None)]
    assert play(session, "deal")["board"]["seats"][0]["size"] == 13


def test_a_hand_over_shows_no_secret_and_takes_no_move():
    session = Session(fox.position(("5B 4K", "9K 2M"), "8M", pile="10M"), opponent="hot-seat")
    scene = play(session, "5B", "discard 4K")
    assert scene["handover"] == 1
    assert not any(secret in json.dumps(scene) for secret in ("4K", "10M", "9K", "2M", "10 of Moons", "4 of Keys"))
    play(session, "9K")
    assert session.state.trick == ("5B",)
    scene = do(session, "reveal")
    assert [control["move"] for control in scene["controls"]] == ["9K", "2M"]
    assert "FOX-LEAD" in rules(scene)
    assert "10 of Moons" not in json.dumps(scene)


def test_in_hot_seat_each_player_reads_what_the_other_did():
    session = Session(fox.position(("2B 4K", "6B 2M"), "8M"), opponent="hot-seat")
    play(session, "2B")
    do(session, "reveal")
    play(session, "6B", "2M")
    assert rules(do(session, "reveal")) == ["FOX-LEAD", "FOX-FOLLOW", "FOX-WINNER", "FOX-NEXT-LEAD", "FOX-LEAD"]


def test_a_line_is_followed_left_and_rejoined():
    session = Session(fox.position(("8M 2B", "9K 2M"), "5M"), line=["8m", ("9K", "Try it."), "2M"])
    assert play(session, "2B")["guide"]["progress"] is None
    do(session, "undo")
    assert play(session, "8M")["guide"] == {"progress": 1, "length": 3, "move": "9K", "note": "Try it."}
    assert (play(session, "9K")["guide"]["move"], session.done) == ("2M", False)
    play(session, "2M")
    assert session.done


def steps_shown(session, *moves):
    """The counter at the start and after each intent, the computer's moves included."""
    scenes = [session.scene()]
    for move in moves:
        scenes.append(session.handle({"do": "play", "move": move}))
        while scenes[-1]["waiting"]:
            scenes.append(session.handle({"do": "advance"}))
    return [(scene["guide"]["progress"], scene["guide"]["length"]) for scene in scenes]


def test_a_lines_counter_counts_the_learners_moves_and_is_full_only_at_the_end():
    start, line = fox.position(("10B 10K", "2B 2K"), "6M"), ["10B", "2B", "10K", "2K"]
    assert steps_shown(Session(start, line=line), *line) == [(made, 4) for made in range(5)]
    against_computer = Session(start, opponent="casual", line=line)
    assert steps_shown(against_computer, "10B", "10K") == [(0, 2), (1, 2), (1, 2), (1, 2), (2, 2)]


def test_a_line_that_is_all_the_computers_is_not_done_before_it_has_moved():
    session = Session(fox.position(("10B 10K", "2B 2K"), "6M", leader=1), opponent="casual", line=["2B"])
    guides = [session.scene()["guide"], session.handle({"do": "advance"})["guide"]]
    assert [guide["progress"] == guide["length"] for guide in guides] == [False, True]


def test_a_learner_who_makes_the_right_move_need_not_try_the_wrong_one():
    session = Session(fox.position(("8M 2B", "9K 2M"), "5M"), line=["8M", "9K", "2M"])
    play(session, "8M", "2M")
    assert session.done


@pytest.mark.parametrize("answer", ["9K", "2M"])
def test_the_computer_keeps_to_the_line_without_giving_it_away(answer):
    session = Session(WITCHES, opponent="casual", line=["9B", answer])
    assert answer not in json.dumps(play(session, "9B"))
    do(session, "advance")
    assert session.state.moves == ("9B", answer)


def test_a_new_game_keeps_the_options_and_can_be_undone():
    start = fox.new_game(1, target=16, dealer=1)
    session = Session(start)
    do(session, "new")
    assert (session.state.target, session.state.dealer, session.state == start) == (16, 1, False)
    do(session, "undo")
    assert session.state == start


@pytest.mark.parametrize(
    "intent", [None, {}, {"do": "fly"}, {"do": []}, {"do": "play", "move": 9}, {"do": "look", "seat": 2}, {"do": "new"}]
)
def test_a_bad_intent_is_reported_and_loses_nothing(intent):
    session = Session(WITCHES)
    assert session.handle(intent)["error"]
    assert session.state == WITCHES


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"line": "9B"}, "list"),
        ({"line": ["9K", "1B"]}, "Move 1"),
        ({"opponent": 3}, "opponent"),
        ({"seat": 2}, "seat"),
    ],
)
def test_bad_settings_name_their_cause(options, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        Session(WITCHES, **options)


def test_after_a_reload_undo_reaches_the_persons_earlier_decisions_and_not_the_computers():
    start = fox.position(hands=("10B 8B 4K", "2B 6B 2M"), decree="6M")
    session = Session(start.play("10B", "2B", "8B", "6B"), opponent="casual")
    session.recall()
    for moves in [("10B", "2B"), (), ()]:
        session.undo()
        assert session.state.moves == moves
