"""The packages that a teacher names, from a stand-in for the distribution and for the index."""

import json
import os
import sys
from pathlib import Path

import pytest

from foxfire_lite.build import MANIFEST
from foxfire_lite.cli import main
from foxfire_lite.errors import SiteError
from foxfire_lite.files import sha256, write_tree
from foxfire_lite.lessons.imports import runnable, with_installs_waiting
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.rendering.outputs import exhibits_of
from foxfire_lite.runtime.distribution import distribution
from foxfire_lite.runtime.extras import Extras, fetch_extras
from foxfire_lite.runtime.package_names import read_names
from foxfire_lite.runtime.wheels import lock_file
from tests.distribution import PURE, mock_distribution, numpy_wheel, wheel
from tests.lessons.samples import code, lessons_from

DECK, SUITS = "mock_deck-1.0-py3-none-any.whl", "mock_suits-1.0-py3-none-any.whl"


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A folder that is both the distribution and pip's index, for a cache that starts empty."""
    distribution()
    monkeypatch.setenv("FOXFIRE_CACHE", str(tmp_path / "cache"))
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    with mock_distribution(tmp_path / "mirror", PURE):
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", os.environ["FOXFIRE_PYODIDE_URL"])
        yield tmp_path / "mirror"


def add_to_index(mirror, wheels, hashed=None):
    [(file, data)] = wheels.items()
    link = f'<a href="{file}#sha256={sha256(hashed or data)}">{file}</a>'
    write_tree(mirror / file.partition("-")[0].replace("_", "-"), {file: data, "index.html": link.encode()})


def own_wheel(folder, *args, **options):
    files = wheel(*args, **options)
    write_tree(folder, files)
    return str(folder / next(iter(files)))


def test_the_workflows_list_is_in_the_distribution_with_all_that_it_needs():
    top = Path(__file__).parents[3]
    assert "--packages-file packages.txt" in (top / ".github/workflows/pages.yml").read_text()
    names = read_names(top / "packages.txt")
    for name in names:  # The list grows as it is read.
        names += [needed for needed in distribution()[name]["depends"] if needed not in names]
    assert {"numpy", "pandas", "matplotlib", "pillow", "python-dateutil"} <= set(names)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_is_read_as_people_write_it(tmp_path, encoding):
    text = "# Ours\r\n\r\n numpy, pandas  scipy,\r\nrich[a, b] >= 13, <99 # Colours\r\nmy wheels/x-1-py3-none-any.whl"
    (tmp_path / "list.txt").write_bytes(text.encode(encoding))
    own = str(tmp_path / "my wheels/x-1-py3-none-any.whl")
    assert read_names(tmp_path / "list.txt") == ["numpy", "pandas", "scipy", "rich[a,b]<99,>=13", own]


@pytest.mark.parametrize("line", ["numpy=2", "--index-url x", "packages.txt", "https://127.0.0.1/a.whl", "mine.whl"])
def test_what_is_no_package_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "list.txt").write_text(f"numpy\n{line}\n")
    with pytest.raises(SiteError, match=r"list\.txt, line 2: "):
        read_names(tmp_path / "list.txt")


def test_a_package_comes_unchanged_with_its_dependencies_and_only_once(mirror):
    names = ["Mock_Deck", "mock_dice", "random", "ipywidgets", "foxfire"]
    assert fetch_extras(names).files == PURE
    (mirror / DECK).unlink()
    assert fetch_extras(names).files == PURE


def test_a_wheel_brings_what_it_needs_in_a_browser_from_the_index_and_the_distribution(mirror, tmp_path):
    add_to_index(mirror, wheel("mock-score", requires=["mock-suits", "mock-dice-kit; extra == 'dice'", "mine"]))
    needs = ["mock-score[dice]>=1", "foxfire>=0.1", "desktop-only; platform_system != 'Emscripten'"]
    extras = fetch_extras([own_wheel(tmp_path, "mine", requires=needs)])
    assert {name: entry["depends"] for name, entry in extras.entries("").items() if entry["imports"]} == {
        "mine": ["foxfire", "mock-score"],
        "mock-score": ["mine", "mock-dice-kit", "mock-suits"],
        "mock-dice-kit": [],
        "mock-suits": [],
    }


@pytest.mark.parametrize("fault", ["missing", "changed"])
def test_a_package_whose_dependency_does_not_arrive_is_left_out_whole(mirror, capsys, monkeypatch, fault):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    (mirror / SUITS).unlink()
    if fault == "changed":
        write_tree(mirror, wheel("mock-suits", "SUITS = ()"))
    extras = fetch_extras(["mock-deck", "mock-dice-kit"])
    assert list(extras.packages) == ["mock-dice-kit"]
    assert extras.left_out == {"mock-deck": ["mock_deck"], "mock-suits": ["mock_suits"]}
    [annotation] = capsys.readouterr().out.splitlines()
    assert annotation.startswith(f"::warning::The site is built without mock-deck. Could not download {SUITS}")
    assert {"missing": "404", "changed": "SHA-256 differs"}[fault] in annotation


def test_a_wheel_that_is_not_the_one_that_the_index_lists_is_left_out(mirror, capsys):
    add_to_index(mirror, wheel("mock-score"), hashed=b"another")
    assert not fetch_extras(["mock-score"]).packages
    assert "Expected sha256" in capsys.readouterr().err


def test_a_wheel_that_cannot_work_is_left_out_with_the_cause(mirror, tmp_path, capsys):
    write_tree(tmp_path, {"cut-1-py3-none-any.whl": PURE[DECK][:-30], "pc-1-cp314-cp314-win_amd64.whl": PURE[DECK]})
    causes = {
        own_wheel(tmp_path, "old", requires=["ipywidgets<8"]): "needs ipywidgets<8, but the site has version 8.",
        str(tmp_path / "cut-1-py3-none-any.whl"): "is damaged",
        str(tmp_path / "pc-1-cp314-cp314-win_amd64.whl"): "another kind of computer",
        str(tmp_path / "lost-1-py3-none-any.whl"): "Cannot read",
    }
    assert not fetch_extras(causes).packages
    for cause, warning in zip(causes.values(), capsys.readouterr().err.splitlines(), strict=True):
        assert cause in warning


def test_a_lesson_that_needs_a_package_that_was_left_out_does_not_stop_the_others(mirror, tmp_path, capsys):
    texts = {"a.md": code("import helper"), "b.md": code("import os"), "c.md": code("import os, pytest")}
    lessons = lessons_from(tmp_path / "own", {**texts, "helper.py": "from mock_absent import x"})
    with runnable(lessons, Extras(left_out={"mock-absent": ["mock_absent"], "pytest": ["pytest"]})) as kept:
        assert [lesson.key for lesson in kept] == ["b", "c"]
    warnings = capsys.readouterr().err
    assert "a.md is left out, because it imports mock_absent" in warnings
    assert "c.md imports pytest, which learners will have to get with %pip install" in warnings


def test_a_cell_that_would_ask_another_host_waits_for_the_learner(mirror, tmp_path):
    (tmp_path / "lock").write_bytes(lock_file({SUITS: PURE[SUITS]}, Extras().entries("")))
    sources = ["%pip install -q mock_suits", "%pip install mock-deck", "!pip install -r list.txt", "print('pip')"]
    lessons = lessons_from(tmp_path / "own", {"a.md": "".join(map(code, sources))})
    [lesson] = with_installs_waiting(lessons, tmp_path / "lock")
    assert ["long" in cell.tags for cell in lesson.cells if cell.kind == "code"] == [False, True, True, False]


@pytest.mark.slow
def test_a_teachers_lesson_uses_packages_at_build_and_the_site_lacks_only_the_one_that_failed(tmp_path, capsys):
    source = "import mock_deck, numpy\nprint('There are', numpy.int64(mock_deck.CARDS) * 2, 'in two decks')"
    write_tree(tmp_path, {"own/decks.md": f"# Two decks\n{code(source)}".encode(), "list.txt": b"numpy\nsympy"})
    options = ["--lessons", tmp_path / "own", "--packages-file", tmp_path / "list.txt", "--packages", "mock-deck"]
    wheels = PURE | numpy_wheel()
    path = sys.path.copy()
    with mock_distribution(tmp_path / "mirror", wheels):
        assert main(["build", "--out", str(tmp_path / "site"), *map(str, options)]) == 0
    assert sys.path == path
    assert "The site is built without sympy" in capsys.readouterr().err
    assert "There are 66 in two decks" in (tmp_path / "site/guides/decks/index.html").read_text(encoding="utf-8")
    folder = tmp_path / "site" / json.loads((tmp_path / "site" / MANIFEST).read_bytes())["packages"]
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())["packages"]
    for entry in (lock["numpy"], lock["mock-deck"], lock["mock-suits"]):
        assert (folder / entry["file_name"]).read_bytes() == wheels[Path(entry["file_name"]).name]
    assert lock["sympy"]["imports"] == []


@pytest.mark.slow
def test_a_lessons_charts_are_drawn_at_build_with_this_computers_matplotlib(tmp_path):
    sources = ["import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()", "%matplotlib inline\nplt.bar(1, 2);"]
    lessons = lessons_from(tmp_path, {"charts.md": "".join(map(code, sources))})
    with runnable(lessons, Extras(left_out={"matplotlib": ["matplotlib"]})) as [lesson]:
        [[line], [bar]] = map(exhibits_of, run_lesson(lesson))
    assert all("data:image/png;base64,iVBOR" in chart.value for chart in (line, bar))
    assert line != bar
