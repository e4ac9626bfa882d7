"""Finding puzzles, refuting wrong tries, and solving them on a table. Each game's own tests prove its puzzles."""

import pytest

import foxfire
from foxfire import coach, fox
from foxfire.teaching.assignments import Assignment, from_link, items
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.table.puzzle import PuzzleSession

PUZZLED = [game.name for game in foxfire.games() if game.puzzles()]

# The 2 loses, and North's Key then takes the last trick. The 10 would be South's tenth.
ENDING = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2))
STOP_AT_NINE = coach.Puzzle("fox-0", "easy", ("stop at nine",), ENDING, ("2B", "4B", "6K", "10B"), 5, -6, "Stop.")


def do(session, action, **details):
    session.handle({"do": action, **details})
    session.settle()
    return session.scene()["puzzle"]


def test_a_wrong_try_gets_its_refutation():
    refuted = coach.refutation(STOP_AT_NINE, "10 of Bells")
    assert (refuted.move, refuted.line) == ("10B", ("4B", "2B", "6K"))
    assert refuted.text == (
        "After 10B, best play is North 4B, South 2B, North 6K. "
        "South has 11 tricks (Greedy); North has 2 tricks (Humble). South scores 0 points to North's 6."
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
                assert refuted.text.endswith(analyst.summary(ending.view(None)))
                assert not refuted.text.endswith(analyst.summary(best.view(None))), (puzzle, move)


@pytest.mark.parametrize("name", PUZZLED)
def test_every_puzzle_can_be_solved_on_the_table(name):
    for puzzle in coach.puzzles(name):
        session = PuzzleSession(puzzle.id)
        assert (session.state, session.scene()["can"]["new"]) == (puzzle.state, False)
        while line := foxfire.game(name).analyst.best_line(session.state):
            shown = do(session, "play", move=line[0])
        assert (shown["status"], session.done) == ("solved", True), puzzle


def test_a_wrong_try_is_played_out_and_taken_back():
    session = PuzzleSession(STOP_AT_NINE)
    shown = do(session, "play", move="10B")
    assert (shown["status"], shown["refutation"]) == ("wrong", coach.refutation(ENDING, "10B").text)
    shown = do(session, "play", move=shown["next"]["move"])
    assert (shown["status"], session.state.scores, session.done) == ("wrong", (0, 6), False)
    assert (do(session, "try again")["status"], session.state) == ("solving", ENDING)
    do(session, "play", move="2B")
    assert (do(session, "play", move="10B")["status"], session.state.scores, session.done) == ("solved", (6, 1), True)


def test_the_first_hint_is_the_theme_and_the_second_the_move_which_forfeits_the_tick():
    session = PuzzleSession(STOP_AT_NINE)
    assert session.scene()["puzzle"]["themes"] == []
    shown = do(session, "hint")
    assert (shown["themes"][0].partition(":")[0], shown["next"]) == ("Stop at nine", None)
    assert do(session, "hint")["next"]["move"] == "2B"
    do(session, "play", move="2B")
    assert (do(session, "play", move="10B")["status"], session.done) == ("shown", False)


def test_a_forbidden_move_is_refused_and_is_no_wrong_try():
    session = PuzzleSession(STOP_AT_NINE)
    scene = session.handle({"do": "play", "move": "6K"})
    assert (scene["refusal"]["rule"], scene["puzzle"]["status"]) == ("GAME-NOT-HELD", "solving")


def test_a_puzzle_ends_with_its_round():
    session = PuzzleSession(STOP_AT_NINE)
    session.play("2B")
    session.play("10B")
    solved = session.state
    assert "ends with its round" in session.handle({"do": "play", "move": "deal"})["error"]
    assert "cannot start another" in session.handle({"do": "new"})["error"]
    assert (session.state, session.scene()["controls"]) == (solved, [])


def test_puzzles_are_found_by_id_grade_and_theme_and_do_not_show_their_answers():
    found = coach.puzzles("fox", grade="hard", theme="the Witch")
    assert found and all(each.grade == "hard" and "the Witch" in each.themes for each in found)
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
    assert len({each.puzzle.id for each in drawn}) == assignment.out_of == 3
    for exercise in drawn:
        puzzle = exercise.puzzle
        wrong = next(move for move in puzzle.state.legal_moves() if move != puzzle.answer)
        assert puzzle.grade == "medium" and exercise.check(puzzle.answer)
        attempt = Attempt(exercise)
        attempt.answer([wrong])
        assert not attempt.verdict
        assert coach.refutation(puzzle, wrong).text == attempt.scene()["verdict"]["remark"]
