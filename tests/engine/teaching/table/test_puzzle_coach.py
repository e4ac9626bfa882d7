"""Solving puzzles on a table."""

import json

import pytest

import foxfire
from foxfire import coach
from foxfire.teaching.table.puzzle_coach import puzzle_session
from foxfire.teaching.table.snapshots import snapshot_of
from foxfire.teaching.table.specs import session_from
from tests.engine.coach.endings import ENDING, PUZZLED, STOP_AT_NINE


def do(session, action, **details):
    session.handle({"do": action, **details})
    session.settle()
    return session.scene()["puzzle"]


@pytest.mark.parametrize("name", PUZZLED)
def test_every_puzzle_can_be_solved_on_the_table(name):
    for puzzle in coach.puzzles(name):
        session = puzzle_session(puzzle.id)
        assert (session.state, session.scene()["can"]["new"]) == (puzzle.state, False)
        while line := foxfire.game(name).analyst.best_line(session.state):
            shown = do(session, "play", move=line[0])
        assert (shown["status"], session.done) == ("solved", True), puzzle


def test_a_wrong_try_is_played_out_and_taken_back():
    session = puzzle_session(STOP_AT_NINE)
    shown = do(session, "play", move="10B")
    assert (shown["status"], shown["refutation"]) == ("wrong", coach.refutation(ENDING, "10B").text.splitlines())
    shown = do(session, "play", move=shown["next"]["move"])
    assert (shown["status"], session.state.scores, session.done) == ("wrong", (0, 6), False)
    assert (do(session, "try again")["status"], session.state) == ("solving", ENDING)
    do(session, "play", move="2B")
    assert (do(session, "play", move="10B")["status"], session.state.scores, session.done) == ("solved", (6, 1), True)


def test_the_first_hint_is_the_theme_and_the_second_the_move_which_forfeits_the_tick():
    session = puzzle_session(STOP_AT_NINE)
    assert session.scene()["puzzle"]["themes"] == []
    shown = do(session, "hint")
    assert (shown["themes"][0].partition(":")[0], shown["next"]) == ("Stop at nine", None)
    assert do(session, "hint")["next"]["move"] == "2B"
    do(session, "play", move="2B")
    assert (do(session, "play", move="10B")["status"], session.done) == ("shown", False)


def test_a_forbidden_move_is_refused_and_is_no_wrong_try():
    session = puzzle_session(STOP_AT_NINE)
    scene = session.handle({"do": "play", "move": "6K"})
    assert (scene["refusal"]["rule"], scene["puzzle"]["status"]) == ("GAME-NOT-HELD", "solving")


def test_a_puzzle_ends_with_its_round():
    session = puzzle_session(STOP_AT_NINE)
    session.play("2B")
    session.play("10B")
    solved = session.state
    assert "ends with its round" in session.handle({"do": "play", "move": "deal"})["error"]
    assert "cannot start another" in session.handle({"do": "new"})["error"]
    assert (session.state, session.scene()["controls"]) == (solved, [])


def test_a_puzzles_position_cannot_be_changed():
    with pytest.raises(foxfire.FoxfireError, match="are fixed"):
        puzzle_session(STOP_AT_NINE).changed(state=ENDING)


def reloaded(session, **damage):
    snapshot = json.loads(json.dumps(snapshot_of(session)))
    snapshot["session"] |= damage
    return session_from({"puzzle": session.coach.puzzle.id, "kept": snapshot})


def with_the_move_shown():
    """In fox-2, South leads the 2 of Bells, since the Witch wins a trick too many."""
    session = puzzle_session("fox-2")
    do(session, "hint")
    do(session, "hint")
    return session


def play_out(session):
    do(session, "play", move="2B")
    return do(session, "play", move="9K")["status"]


@pytest.mark.parametrize("intent", ["restart", "try again", "undo"])
def test_neither_a_reload_nor_going_back_forgets_that_a_move_was_shown(intent):
    session = with_the_move_shown()
    do(session, "play", move="2B")
    do(session, intent)
    session = reloaded(session)
    assert do(session, "restart")["was_move_shown"]
    assert (play_out(session), session.done) == ("shown", False)


def test_a_puzzle_is_earned_by_starting_again_and_finding_every_move():
    session = with_the_move_shown()
    play_out(session)
    do(session, "restart")
    assert session.scene() | {"turn": 0} == puzzle_session("fox-2").scene() | {"turn": 0}
    assert (play_out(session), session.done, reloaded(session).done) == ("solved", True, True)


def test_a_reload_keeps_a_shown_move_and_a_wrong_try():
    session = with_the_move_shown()
    assert reloaded(session).scene()["puzzle"]["next"]["move"] == "2B"
    wrong = do(session, "play", move="9K")
    session = reloaded(session)
    assert (session.scene()["puzzle"], wrong["status"]) == (wrong, "wrong")
    assert do(session, "try again")["status"] == "solving"


@pytest.mark.parametrize("damaged", [None, 5, {}, {"move_shown": 0, "solved": 1, "hinted_after": {}}])
def test_a_damaged_snapshot_earns_nothing(damaged):
    session = with_the_move_shown()
    play_out(session)
    session = reloaded(session, coach=damaged)
    assert session.scene()["puzzle"]["status"] != "solved" and not session.done


def test_a_snapshot_with_another_games_record_starts_the_puzzle_again():
    snapshot = snapshot_of(puzzle_session("fox-2")) | {"record": foxfire.game("fox").new_game(1).record()}
    assert session_from({"puzzle": "fox-2", "kept": snapshot}).state == coach.puzzle("fox-2").state
