"""Solving puzzles on a table."""

import pytest

import foxfire
from foxfire import coach
from foxfire.teaching.table.puzzle_coach import puzzle_session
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
    assert (shown["status"], shown["refutation"]) == ("wrong", coach.refutation(ENDING, "10B").text)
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
