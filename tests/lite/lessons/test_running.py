import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.data_files import shipped_files
from foxfire_lite.lessons.running import run_lesson
from tests.lessons.samples import code, lessons_from, saved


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


def test_a_magic_leaves_the_terminal_working(capsys):
    timed, after = run_lesson(saved("time-magic.ipynb"))
    print("The address")
    assert ("Wall time" in timed.printed, after.printed, capsys.readouterr().out) == (True, "1\n", "The address\n")


def test_await_works_at_the_top_of_a_cell(run):
    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop running in this thread.
        [result] = pool.submit(run, code("import asyncio\nawait asyncio.sleep(0, 7)")).result()
    assert result.values == (7,)


def test_a_lesson_finds_the_file_beside_it():
    assert run_lesson(saved("data-file.ipynb"))[0].printed == "south,north\n6,3\n\n"


@pytest.mark.parametrize(
    ("cells", "values", "printed"),
    [
        (["6", "_ * 7"], (42,), ""),
        (["6;  # quietly"], (), ""),
        (["%%time\n6"], (6,), None),
        (["%%capture\nprint('a')\ndisplay('b')\n'c'"], (), ""),
        (["from IPython.display import clear_output\nprint('a')\nclear_output()\nprint('b')"], (), "b\n"),
        (["import pickle\nclass A: pass\ntype(pickle.loads(pickle.dumps(A()))) is A"], (True,), ""),
        (["import IPython\nIPython.get_ipython() is get_ipython()"], (True,), ""),
    ],
)
def test_a_cell_shows_what_it_would_in_jupyter(run, cells, values, printed, monkeypatch):
    monkeypatch.delattr("builtins._", raising=False)  # doctest leaves one, and IPython then sets no `_` of its own.
    result = run(*map(code, cells))[-1]
    assert result.values == values
    assert printed in (None, result.printed)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("%%time\n1 / 0", "ZeroDivisionError"),
        ("%nosuch", "`%nosuch` not found"),
        ("!echo a", "the site has no terminal to run `echo a`"),
        ("x = !echo a", "the site has no terminal to run `echo a`"),
        ("%%bash\necho a", "the site has no terminal to run `%%bash`"),
        ("if True:\nx", "IndentationError"),
        ("raise SystemExit(3)", "SystemExit: 3"),
    ],
)
@pytest.mark.filterwarnings("ignore:To exit")
def test_what_would_fail_on_the_site_is_refused_with_its_cause(run, source, cause):
    with pytest.raises(LessonError, match=f"cell 2.*{cause}"):
        run(code(source))


def test_ctrl_c_stops_the_build_even_in_a_cell_that_may_fail(run):
    with pytest.raises(KeyboardInterrupt):
        run(code("raise KeyboardInterrupt", "raises-exception"))


def test_a_file_that_the_learner_would_lack_is_refused_with_the_cause(run, tmp_path):
    (tmp_path / "week1.csv").write_text("6,3")
    with pytest.raises(LessonError, match=r"week1\.csv.*a cell has its whole name in quotes"):
        run(code("open(f'week{1}.csv')"))


def test_only_the_learners_files_are_published_and_none_is_changed(tmp_path):
    files = dict.fromkeys(("scores.csv", "last year.csv", "marks.csv", "answers.csv"), "6,3")
    cells = code("open('scores.csv', 'w').close()") + code("open('answers.csv').close()", "key")
    [lesson] = lessons_from(tmp_path, files | {"a.md": f"[Last year](last%20year.csv)\n{cells}"})
    run_lesson(lesson)
    assert shipped_files([lesson]) == {"scores.csv": b"6,3", "last year.csv": b"6,3"}
