"""Foxfire as others get it: installed into a new environment, away from the checkout, on a machine with no Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbformat import v4
from playwright.sync_api import expect

from foxfire_lite.cli import main
from foxfire_lite.files import visible_files
from foxfire_lite.runtime.compiler import compiler
from tests.browser.harness import lesson_url, wait_until_ready
from tests.browser.tables import click

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[1]


class Environment:
    """A new virtual environment. Reading or writing text in the default encoding is an error in Foxfire's code."""

    def __init__(self, folder, python, *requirements):
        self.folder, self.programs = folder, folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        subprocess.run([python, "-m", "venv", folder / "env"], env=clean, check=True)
        subprocess.run([self.programs / "python", "-m", "pip", "install", "-q", *requirements], env=clean, check=True)
        strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "always::EncodingWarning"}
        self.options = {"cwd": folder, "env": {**clean, **strict, "PATH": str(self.programs)}, "encoding": "utf-8"}

    def run(self, program, *arguments):
        done = subprocess.run([self.programs / program, *arguments], capture_output=True, **self.options)
        assert not re.search(r"foxfire\w*[/\\]\S*\.py:\d+: EncodingWarning", done.stderr)
        return done

    def start(self, program, *arguments):
        return subprocess.Popen([self.programs / program, *arguments], stdout=subprocess.PIPE, **self.options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A Git repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT, encoding="utf-8")
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Foxfire"]):
        subprocess.run(["git", *command], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, repository], check=True)
    return next(folder.glob("foxfire-*.whl"))


@pytest.mark.parametrize(
    ("folder", "in_wheel"),
    [
        ("engine/foxfire", "foxfire"),
        ("widgets/foxfire_widgets", "foxfire_widgets"),
        ("lite/foxfire_lite", "foxfire_lite"),
        ("tutorials", "foxfire_lite/bundled/tutorials"),
    ],
)
def test_the_wheel_holds_every_file(wheel, folder, in_wheel):
    """The build leaves out whatever .gitignore matches, and a common pattern such as `lib/` would match web/lib."""
    files = {f"{in_wheel}/{path.relative_to(ROOT / folder).as_posix()}" for path in visible_files(ROOT / folder)}
    with ZipFile(wheel) as archive:
        assert files and files - set(archive.namelist()) == set()


@pytest.mark.usefixtures("site")  # It fills the download cache, which the new environment then shares.
@pytest.mark.parametrize("source", ["a wheel, on this Python", "a Git URL, on Python 3.14"])
def test_the_site_extra_builds_and_serves_the_whole_site(source, wheel, repository, tmp_path, page):
    if "wheel" in source:
        installed = Environment(tmp_path, sys.executable, f"{wheel}[site]")
    else:
        installed = Environment(tmp_path, compiler(), f"foxfire[site] @ git+{repository.as_uri()}")
    assert installed.run("foxfire", "build").returncode == 0
    with installed.start("foxfire", "serve", "--port", "0") as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
            page.goto(f"{url}questions/ashes/golden-veil/")
            expect(page.locator(".ff-table").first).to_be_visible()
            page.goto(lesson_url(url, "fox/two-witches"))
            wait_until_ready(page)
            click(page.locator(".ff-table").first, "9B", "9K")
            expect(page.locator(".ff-table [data-rule=FOX-WITCH-TWO]")).to_be_visible()
        finally:
            server.terminate()


def test_without_the_extra_the_engine_and_widgets_work_and_the_site_commands_say_what_to_install(wheel, tmp_path):
    installed = Environment(tmp_path, sys.executable, wheel)
    code = (
        "import foxfire, foxfire_widgets as w; from foxfire_widgets.bundle import has_board; "
        "print([w.Table(g.new_game(1)).scene['game'] for g in foxfire.games() if has_board(g.name)])"
    )
    assert installed.run("python", "-c", code).stdout == "['fox', 'duet', 'ashes', 'reborn']\n"
    assert "FOX-SCORE" in installed.run("foxfire", "replay", ROOT / "tests/samples/record-1-fox.txt").stdout
    for command in (["build"], ["serve"], ["lessons", "mine"]):
        refused = installed.run("foxfire", *command)
        assert (refused.returncode, "[site]" in refused.stderr, "Traceback" in refused.stderr) == (1, True, False)


CELLS = [
    "from foxfire import fox\nfrom foxfire_widgets import *\nstate = fox.position(('9B 4K', '9K 2M'), '5M')",
    "table = Table(state)\n"
    "table._handle_custom_msg({'do': 'play', 'move': '9B', 'turn': table.scene['turn']}, [])\ntable",
    "state",
    "Predict('Who wins?', ['South', 'North'], 0, position=state)",
    "Drills('duet', 'winner', seed=1)",
    "state.play('9X')",
]


@pytest.mark.parametrize("versions", [("ipywidgets==7.7.1", "anywidget==0.9.21"), ()], ids=["Colab's", "the latest"])
def test_a_notebook_runs_beside_these_widget_libraries_and_its_export_shows_boards(versions, wheel, tmp_path, page):
    installed = Environment(tmp_path, sys.executable, wheel, "nbconvert", "ipykernel", *versions)
    nbformat.write(v4.new_notebook(cells=[v4.new_code_cell(cell) for cell in CELLS]), tmp_path / "game.ipynb")
    # Jupyter saves no widget state unless it is asked to.
    run = ["--execute", "--inplace", "--allow-errors", "--ExecutePreprocessor.store_widget_state=False"]
    assert installed.run("jupyter-nbconvert", *run, "game.ipynb").returncode == 0
    *drawn, error = (cell.outputs[0] for cell in nbformat.read(tmp_path / "game.ipynb", 4).cells[1:])
    assert all("application/vnd.jupyter.widget-view+json" in output.data for output in drawn)
    assert (error.ename, len(error.traceback)) == ("NotationError", 6)

    assert installed.run("jupyter-nbconvert", "--to", "html", "game.ipynb").returncode == 0
    page.route("https://**", lambda route: route.fulfill(body=""))  # The export asks for MathJax and the like.
    page.goto((tmp_path / "game.html").as_uri())
    page.problems.clear()
    boards = page.locator(".jp-OutputArea img")
    assert boards.evaluate_all("(images) => images.map((image) => image.naturalWidth > 0)") == [True] * 4
    assert "South led: 9 of Bells" in boards.first.get_attribute("alt")


def test_the_lessons_work_in_ordinary_jupyterlab(wheel, tmp_path, page):
    installed = Environment(tmp_path, sys.executable, wheel)
    assert installed.run("python", "-m", "pip", "install", "-q", "jupyterlab").returncode == 0
    assert main(["lessons", str(tmp_path / "lessons")]) == 0
    installed.options["env"] |= {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "RUNTIME")}
    installed.options["stderr"] = subprocess.STDOUT
    quiet = ["--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    local = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"]
    with installed.start("jupyter-lab", "lessons", *local, *quiet, "--LabApp.extension_manager=readonly") as server:
        try:
            found = (re.search(r"(http://127\S+)/lab(\?token=\w+)", line) for line in server.stdout)
            url, token = next(filter(None, found)).groups()
            notebook = "window.jupyterapp?.shell.currentWidget"
            for name in ("classroom/trick-winner", "fox/two-witches"):
                page.goto(f"{url}/lab/workspaces/{Path(name).name}/tree/{name}.ipynb{token}")
                page.wait_for_function(f"{notebook}?.sessionContext?.session?.kernel?.status === 'idle'")
                page.wait_for_selector("#jupyterlab-splash", state="detached")
                page.get_by_role("menuitem", name="Run", exact=True).click()
                page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
                cells = f"[...{notebook}.content.model.cells].filter((cell) => cell.type === 'code')"
                page.wait_for_function(f"{cells}.every((cell) => cell.executionCount)")
                assert "error" not in page.evaluate(
                    f"{cells}.flatMap((c) => c.outputs.toJSON()).map((o) => o.output_type)"
                )
            page.evaluate(f"{notebook}.content.scrollToItem(4)")
            table = page.locator(".ff-table", has=page.locator("[data-move]")).first
            click(table, "9B", "9K")
            expect(page.get_by_text("Done. Play on").first).to_be_visible()
        finally:
            server.terminate()
