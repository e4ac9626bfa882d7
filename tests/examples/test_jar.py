"""A fourth game, kept outside the engine, gets all that the others have with no change to the core."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire.core import registry
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.pages.tonight import tonight
from foxfire_lite.rendering.site import Site
from foxfire_widgets import Table, bundle
from tests.browser.bare_widget import show
from tests.browser.harness import serving
from tests.browser.tables import click
from tests.engine.test_conformance import *  # noqa: F403

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


@pytest.fixture
def game(own_games):
    """Jar, known to Foxfire for one test only."""
    bundle.add_board("jar", EXAMPLES / "board" / "board.js")
    return registry.register(import_module("examples.jar").GAME)


@pytest.fixture
def name(game):
    return game.name


@pytest.fixture
def game_in_the_box(game):
    return game


def test_its_lesson_runs_and_its_claims_hold(game):
    [lesson] = find_lessons(EXAMPLES / "lessons")
    assert any(isinstance(shown, Table) for result in run_lesson(lesson) for shown in result.values)


def test_it_is_played_against_its_bot_on_a_table(game, page):
    widget = Table(game.position("2 3 8", "1 5 7"), "casual")
    table = show(page, widget)
    click(table, "2", "3")
    expect(table.locator(".ff-refusal")).to_contain_text("Odd and even take turns")
    click(table, "8")
    assert widget.state.moves == ("2", "7", "8")
    expect(table.locator(".ff-prompt")).to_have_text("South overfills the jar and loses.")


@pytest.mark.slow
def test_three_folders_put_it_in_the_site(tmp_path, page):
    for folder in ("engine", "widgets", "lite"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "jupyter_lite_config.json", tmp_path)
    shutil.copytree(ROOT / "tutorials", tmp_path / "tutorials")
    shutil.copytree(EXAMPLES / "jar", tmp_path / "engine/foxfire/jar")
    shutil.copytree(EXAMPLES / "board", tmp_path / "widgets/foxfire_widgets/boards/jar")
    shutil.copytree(EXAMPLES / "lessons/jar", tmp_path / "tutorials/jar")
    path = os.pathsep.join(str(tmp_path / folder) for folder in ("engine", "widgets", "lite"))
    command = [sys.executable, "-m", "foxfire_lite", "build"]
    subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": path}, check=True)

    with serving(tmp_path / "_site") as url:
        page.goto(f"{url}rules/jar/")
        expect(page.locator("#JAR-FULL")).to_contain_text("Whoever overfills it loses")
        page.goto(f"{url}questions/jar/saving-a-small-card/")
        click(page.locator(".ff-table").first, "2", "1")  # off the lesson's line, so Python answers
        expect(page.locator(".ff-jar").first).to_contain_text("3 of 15 fireflies")


def test_with_nothing_to_teach_from_it_has_no_page_for_tonight(game):
    pages = tonight.pages(Site([], {"assets": "assets/", "boards": "boards/"}, None))
    assert set(pages) == {f"tonight/{name}/index.html" for name in ("fox", "duet", "ashes", "reborn")}
