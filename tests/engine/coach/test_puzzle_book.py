"""Finding puzzles and refuting wrong tries. Each game's own tests prove its puzzles."""

import pytest

import foxfire
from foxfire import coach
from foxfire.teaching.assignments import Assignment, from_link, items
from foxfire.teaching.exercises.attempts import Attempt
from tests.engine.coach.endings import ENDING, PUZZLED, STOP_AT_NINE


def test_a_wrong_try_gets_its_refutation():
    refuted = coach.refutation(STOP_AT_NINE, "10 of Bells")
    assert (refuted.move, refuted.line) == ("10B", ("4B", "2B", "6K"))
    assert refuted.text == (
        "After South plays the 10 of Bells, best play ends like this. "
        "South has 11 tricks (Greedy); North has 2 tricks (Humble). South scores 0 points to North's 6.\n"
        "The moves: North plays the 4 of Bells. South plays the 2 of Bells; North plays the 6 of Keys."
    )
    assert coach.refutation(STOP_AT_NINE, "2B") is None


@pytest.mark.parametrize("name", PUZZLED)
def test_every_wrong_first_move_is_refuted_by_a_line_that_can_be_played(name):
    analyst = foxfire.game(name).analyst
    for puzzle in coach.puzzles(name):
        for move in puzzle.state.legal_moves():
            refuted = coach.refutation(puzzle, move)
            assert (refuted is None) == (move == puzzle.answer), (puzzle, move)
            if refuted:
                ending, best = puzzle.state.play(move, *refuted.line), puzzle.state.play(*puzzle.line)
                assert not analyst.best_line(ending)
                assert refuted.text.splitlines()[0].endswith(analyst.summary(ending.view(None)))
                assert not refuted.text.splitlines()[0].endswith(analyst.summary(best.view(None))), (puzzle, move)


def test_puzzles_are_found_by_id_grade_and_theme_and_do_not_show_their_answers():
    found = coach.puzzles("fox", grade="hard", theme="the Witch")
    assert found and all(puzzle.grade == "hard" and "the Witch" in puzzle.themes for puzzle in found)
    assert coach.puzzle(f" {found[0].id.upper()} ") is found[0]
    assert len(coach.puzzles()) == sum(len(coach.puzzles(name)) for name in PUZZLED)
    assert repr(STOP_AT_NINE) == "<Puzzle fox-0, easy: stop at nine>"


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: coach.puzzle("fox-999"), "no puzzle 'fox-999'"),
        (lambda: coach.puzzle(1), "no puzzle 1"),
        (lambda: coach.puzzles(grade="brutal"), "'easy', 'medium' or 'hard'"),
        (lambda: coach.puzzles("duet", theme="the Witch"), "no theme 'the Witch'"),
        (lambda: coach.refutation(ENDING.play("2B"), "4B"), "South to act"),
        (lambda: coach.refutation(ENDING, "6K"), "6 of Keys"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ask, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        ask()


@pytest.mark.parametrize("name", PUZZLED)
def test_a_teacher_assigns_puzzles_and_a_wrong_answer_is_refuted(name):
    assignment = from_link(Assignment("Endings", [items.puzzle(name, "medium", count=3)]).link)
    drawn = assignment.exercises(0, "a student")
    assert len({exercise.puzzle.id for exercise in drawn}) == assignment.out_of == 3
    for exercise in drawn:
        puzzle = exercise.puzzle
        wrong = next(move for move in puzzle.state.legal_moves() if move != puzzle.answer)
        assert puzzle.grade == "medium" and exercise.check(puzzle.answer)
        attempt = Attempt(exercise)
        attempt.answer([wrong])
        assert not attempt.verdict
        assert coach.refutation(puzzle, wrong).text == attempt.scene()["verdict"]["remark"]
