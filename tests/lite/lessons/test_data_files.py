"""The files beside a lesson that the site publishes, and that the build runs it with."""

import sys

import pytest

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.data_files import shipped_files
from foxfire_lite.lessons.notebooks import export
from foxfire_lite.lessons.opened_files import with_opened_files
from foxfire_lite.lessons.running import run_lesson
from tests.lessons.samples import code, lessons_from

BESIDE = {
    "week/class.csv": "7",
    "week/last year.csv": "4",
    "week/marks.csv": "private",
    "week/.token": "private",
    "week/data/a.txt": "a",
    "week/data/b.txt": "b",
    "week/helper.py": "import deeper\nTRICKS = int(open('class.csv').read())",
    "week/deeper.py": "",
    "shared/deck.txt": "deck",
    "other/key.md": "# Key",
}
READ_ALL = "import glob, pathlib\n[pathlib.Path(name).read_text() for name in glob.glob('{}')]"


def lesson_with(folder, *cells):
    (folder / "outside.csv").write_text("private")
    lessons = lessons_from(folder / "lessons", {**BESIDE, "week/one.md": "# One\n" + "".join(cells)})
    return next(lesson for lesson in lessons if lesson.key == "week/one")


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Now open [this](class.csv) or [that][1].\n\n[1]: <last year.csv>", {"week/class.csv", "week/last year.csv"}),
        ('I keep marks.csv, "marks.csv", `marks.csv` and `[a](marks.csv)` in "data".\n\nimport helper', set()),
        (code("kind = 'data'  # as in 'marks.csv'\nprint('See marks.csv', f'{kind}marks.csv')"), set()),
        (code("import csv as helper"), set()),
        (code("input()\nopen('class.csv')"), {"week/class.csv"}),
        (code("%time open('class.csv').close()"), {"week/class.csv"}),
        (code("for mode in 'wr': open(f'data/{\"a\"}.txt', mode).close()"), set()),
        (code("kind = 'data'") + code("open(f'{kind}/a.txt').close(), 'data'", "key"), set()),
        (code(READ_ALL.format("data/*.txt")), {"week/data/a.txt", "week/data/b.txt"}),
        (code("open('last year.csv')"), {"week/last year.csv"}),
        (code("open('../shared/deck.txt')"), {"shared/deck.txt"}),
        (code("name = 'b'\nopen(f'data/{name}.txt').close()", "long"), {"week/data/b.txt"}),
        (code("open('data/a.txt')"), {"week/data/a.txt"}),
        (code("from helper import TRICKS"), {"week/helper.py", "week/deeper.py", "week/class.csv"}),
        (code("open('marks.csv')", "check") + code("open('marks.csv')", "key"), set()),
        (code("'.', '..', '/', '../other', '../other/key.md', '.token', '../../outside.csv', '*.csv'"), set()),
    ],
)
def test_only_what_a_learners_cell_uses_is_published(tmp_path, cell, names):
    assert set(shipped_files(with_opened_files([lesson_with(tmp_path, cell)]))) == names


def test_a_learners_cell_cannot_come_upon_the_teachers_files(tmp_path):
    key = code("import pathlib\npathlib.Path('marks.csv').read_text()", "key")
    [lesson] = with_opened_files([lesson_with(tmp_path, key, code(READ_ALL.format("*.csv")))])
    assert [result.values for result in run_lesson(lesson)] == [("private",), ([],)]
    assert not shipped_files([lesson])


def test_a_lesson_runs_beside_its_files_and_leaves_nothing_behind(tmp_path):
    source = "import helper, pathlib\npathlib.Path('class.csv').write_text('changed')\nhelper.TRICKS"
    assert run_lesson(lesson_with(tmp_path, code(source)))[0].values == (7,)
    assert (tmp_path / "lessons/week/class.csv").read_text() == "7"
    assert "helper" not in sys.modules


def test_a_file_that_the_site_would_lack_stops_the_build(tmp_path):
    with pytest.raises(LessonError, match="FileNotFoundError"):
        run_lesson(lesson_with(tmp_path, code("open('mar' + 'ks' + '.csv')")))


def test_a_cell_that_asks_is_skipped_with_those_that_need_it(tmp_path):
    asks = "while True:\n    try: name = input(); break\n    except Exception: pass"
    results = run_lesson(lesson_with(tmp_path, code(asks), code("name.upper()"), code("1 + 1")))
    assert [result.values for result in results] == [(2,)]


def test_exported_lessons_come_with_their_files_and_a_changed_one_is_kept(tmp_path):
    lessons, file = [lesson_with(tmp_path, code("open('class.csv')"))], tmp_path / "out/week/class.csv"
    assert export(lessons, tmp_path / "out") == []
    assert file.read_text() == "7"
    file.write_text("8")
    assert export(lessons, tmp_path / "out") == [file]
    assert file.read_text() == "8"
