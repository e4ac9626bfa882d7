"""The engine and every notebook, in the Python that the site ships."""

import pickle
from base64 import b64encode
from dataclasses import replace

import pytest
from playwright.sync_api import Error

import foxfire
from foxfire_lite.files import PACKAGE
from tests.lessons.samples import code, each_lesson, lessons_from

RUNNER = ("__init__.py", "errors.py", "files.py")
RUNNER += tuple(f"lessons/{name}.py" for name in ("__init__", "data_files", "model", "running", "shell"))
INSTALL = """
import pathlib, site
for name, source in files.items():
    path = pathlib.Path(site.getsitepackages()[0], "foxfire_lite", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source)
"""
FETCH_IMPORTS = "async (sources) => { for (const source of sources) await python.loadPackagesFromImports(source); }"
"""As the kernel does before each cell."""
RUN = """
import base64, dataclasses, pathlib, pickle
from foxfire_lite.lessons.running import run_lesson
lesson = pickle.loads(base64.b64decode(lesson))
len(run_lesson(dataclasses.replace(lesson, path=pathlib.Path(lesson.key))))
"""
PLAY = """
import foxfire
game = foxfire.game(name)
state, bot = game.new_game(seed), game.bot(level, seed)
for _ in range(300):
    if not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
story = [state.record(), *(ruling.text for ruling in state.log)]
"""


@pytest.fixture
def run_in_pyodide(pyodide):
    pyodide(INSTALL, files={name: (PACKAGE / name).read_text(encoding="utf-8") for name in RUNNER})

    def run(lesson):
        sources = [cell.source for cell in lesson.cells_with_key if cell.kind == "code"]
        pyodide.page.evaluate(FETCH_IMPORTS, sources)
        return pyodide(RUN, lesson=b64encode(pickle.dumps(replace(lesson, path=None))).decode())

    return run


@each_lesson
def test_the_notebook_runs_in_pyodide(run_in_pyodide, lesson):
    assert run_in_pyodide(lesson) == sum(cell.kind == "code" for cell in lesson.cells_with_key)


def test_a_wrong_claim_fails_in_pyodide_too(run_in_pyodide, tmp_path):
    [lesson] = lessons_from(tmp_path, {"wrong.md": code("import sys\nassert sys.platform != 'emscripten'", "check")})
    with pytest.raises(Error, match=r"wrong, cell \d.*AssertionError"):
        run_in_pyodide(lesson)


@pytest.mark.parametrize("name", [game.name for game in foxfire.games()])
@pytest.mark.parametrize(("seed", "level"), [(0, "random"), (2**70 + 1, "random"), (7, "casual")])
def test_one_seed_gives_one_game_in_cpython_and_pyodide(pyodide, name, seed, level):
    given = {"name": name, "seed": seed, "level": level}
    here = dict(given)
    exec(PLAY, here)
    assert pyodide(PLAY + "story", **given) == here["story"]


def test_foxfires_source_can_be_read_in_the_browser(pyodide):
    assert "def load(" in pyodide("import foxfire, inspect; inspect.getsource(foxfire.load)")


def test_a_notebook_that_imports_teaching_can_read_a_file(pyodide):
    source = "from foxfire.teaching import rosters\nrosters.read_roster(b'Name\\nZo\\xeb Adams').students[0].name"
    pyodide.page.evaluate(FETCH_IMPORTS, [source])
    assert pyodide(source) == "Zoë Adams"
