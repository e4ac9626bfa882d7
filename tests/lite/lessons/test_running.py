import sys

import pytest

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.running import run_lesson
from tests.lessons.samples import code, lessons_from


@pytest.fixture
def run(tmp_path):
    def run(*cells, **options):
        [lesson] = lessons_from(tmp_path, {"sample.md": "# Sample\n" + "".join(cells)})
        return run_lesson(lesson, **options)

    return run


def test_each_cell_hands_back_what_it_showed(run):
    results = run(
        code("x = [1]"),
        code("from IPython.display import display as show\ndisplay('a')\nshow('b')\nprint('hello')\nx"),
        code("x;"),
    )
    assert [result.values for result in results] == [(), ("a", "b", [1]), ()]
    assert results[1].printed == "hello\n"


def test_a_wrong_claim_fails_with_its_file_cell_and_line(run):
    position = 'from foxfire import fox\nafter = fox.position(hands=("9B 4K", "9K 2M"), decree="5M").play("9B", "9K")'
    assert run(code(position), code("assert after.tricks == (1, 0)", "check"))
    with pytest.raises(LessonError, match=r"sample\.md, cell 3, at `assert after.tricks == \(0, 1\)`: AssertionError"):
        run(code(position), code("assert after.tricks == (0, 1)", "check"))


def test_each_run_has_a_fresh_namespace(run):
    run(code("x = 1"))
    with pytest.raises(LessonError, match="NameError"):
        run(code("x"))


def test_a_learners_cell_cannot_lean_on_a_check(run):
    assert run(code("x = 1"), code("y = x", "check"), code("x = 2"), code("assert (x, y) == (2, 1)", "check"))
    with pytest.raises(LessonError, match="NameError"):
        run(code("y = 1", "check"), code("y"))


def test_checks_can_be_left_out(run):
    assert run(code("assert False", "check"), checks=False) == []


@pytest.mark.parametrize(
    ("source", "error"),
    [("1 +", "SyntaxError"), ("class A:\n    def _repr_html_(self): 1 / 0\nA()", "ZeroDivisionError")],
)
def test_a_cell_that_cannot_be_read_or_drawn_fails(run, source, error):
    with pytest.raises(LessonError, match=f"cell 2.*{error}"):
        run(code(source))


def test_a_cell_may_be_meant_to_fail(run):
    [result] = run(code("1 / 0", "raises-exception"))
    assert isinstance(result.values[0], ZeroDivisionError)


def test_ipythons_own_syntax_works_and_leaves_nothing_behind(run):
    main = sys.modules["__main__"]
    [result] = run(code("import foxfire\nfoxfire.load??"))
    assert "def load(" in result.printed
    assert sys.modules["__main__"] is main
