"""The plain pages' Python: its smaller library, its snapshot, and what happens when it fails."""

import json
import pkgutil

import pytest
from playwright.sync_api import expect

import foxfire
from foxfire import duet, fox
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import hashed_folders
from tests.browser.plain_pages import linked, play_moves, press, shared, table_of
from tests.browser.test_answer_pages import tap

START = fox.position(hands=("10B 8B 4K", "2B 6B 2M"), decree="6M")
RUN = """async ([folders, code]) => {
    const { startBarePython } = await import(`${folders.assets}web/python/python.js`);
    const parts = (await import(`${folders.assets}web/python/parts.js`)).partsIn(folders.engine);
    const python = await startBarePython(folders, parts.indexText, () => {});
    const names = Object.keys(JSON.parse(await parts.indexText));
    await parts.add(python, names.filter((name) => name !== "standard-library"), () => {});
    return python.runPython(code);
}"""
PROBE = """
import importlib, json, random, sys, foxfire
for name in {modules}:
    importlib.import_module(name)
records = []
for game in foxfire.games():
    state, bot = game.new_game(5), game.bot("random", 5)
    while not state.is_over and len(state.moves) < 40:
        state = state.play(bot.choose(state.view(state.to_act)))
    records.append(state.record())
    game.puzzles(), game.drills()
json.dumps([records, hash("a"), random.random(), foxfire.games()[0].new_game().seed])
"""
STORED_SNAPSHOT = """async (address) => {
    while (!(await caches.match(address))) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
DAMAGE = """async (address) => {
    const [name] = await caches.keys();
    const cache = await caches.open(name);
    await cache.put(address, new Response(new Uint8Array(20 * 2 ** 20), await cache.match(address)));
}"""


def test_a_start_from_the_snapshot_plays_the_same_games_with_fresh_luck(new_page, site, site_url):
    page = new_page(bypass_csp=True)  # A plain page allows WebAssembly only in a worker.
    folders = hashed_folders(site, site_url)
    code = PROBE.format(modules=[module.name for module in pkgutil.walk_packages(foxfire.__path__, "foxfire.")])

    def start():
        page.goto(f"{site_url}offline/")
        return json.loads(page.evaluate(RUN, [folders, code]))

    first = start()
    page.evaluate(STORED_SNAPSHOT, f"{folders['engine']}memory")
    second = start()
    assert [foxfire.load(record).game for record in first[0]] == [game.name for game in foxfire.games()]
    assert second[:2] == first[:2]  # Only a Python with the same memory hashes a string alike.
    assert (second[2] != first[2], second[3] != first[3]) == (True, True)


@pytest.mark.slow
def test_a_second_visit_downloads_no_python_and_a_damaged_snapshot_is_passed_over(phone, site, server):
    snapshot = f"{hashed_folders(site, server.url)['engine']}memory"
    phone.goto(linked(server.url, "referee", START))
    table_of(phone)
    phone.evaluate(STORED_SNAPSHOT, snapshot)
    server.asked = []
    phone.reload()
    table_of(phone)
    assert not [path for path in server.asked if path.endswith((".wasm", ".zip"))]

    phone.evaluate(DAMAGE, snapshot)
    phone.reload()
    play_moves(phone, "10B")
    assert shared(phone) == START.play("10B")


@pytest.mark.slow
def test_a_download_that_stops_halfway_and_a_python_that_stops_lose_nothing(phone, server):
    server.cuts = "foxfire.zip"
    phone.goto(linked(server.url, "referee", START))
    note = phone.locator(".engine-note[data-state=failed]")
    expect(note).to_contain_text("Python could not start: foxfire.zip could not be downloaded")
    server.cuts = ""
    press(phone, "Try again")
    play_moves(phone, "10B")

    phone.workers[-1].evaluate("postMessage({ failure: 'out of memory' })")  # as when Pyodide itself fails
    expect(note).to_contain_text("Python has stopped: out of memory")
    play_moves(phone, "2B")
    assert shared(phone) == START.play("10B", "2B")
    expect(note).to_have_count(0)
    forgive_failed_downloads(phone)


def archives(server):
    return {path.rpartition("/")[2] for path in server.asked if path.endswith(".zip")}


def test_the_first_touch_of_a_board_fetches_its_own_game_and_nothing_later_needs_more(phone, server):
    phone.goto(f"{server.url}questions/fox/two-witches/")
    table = phone.locator("[data-kind=table]").first
    expect(table.locator("[data-move='9B']")).to_be_visible()
    assert not phone.workers
    tap(table, "9B")
    expect(phone.locator("html")).to_have_attribute("data-engine", "ready")
    server.is_down = True
    tap(table, "2M")
    expect(table.locator("[data-rule=FOX-WINNER]")).to_contain_text("South takes the trick")
    assert archives(server) == {"python_stdlib.zip", "foxfire.zip", "fox.zip", "tricks.zip"}


@pytest.mark.slow
def test_a_record_of_another_game_gets_that_game_and_again_if_its_download_fails(phone, server):
    phone.goto(f"{server.url}play/index.html?game=fox")
    expect(phone.locator("html")).to_have_attribute("data-engine", "ready")
    assert "duet.zip" not in archives(server)
    server.cuts = "duet.zip"
    state = duet.new_game(1)
    record = {"name": "game.txt", "mimeType": "text/plain", "buffer": state.record().encode()}
    phone.locator("#file").set_input_files(record)
    expect(phone.locator(".engine-note:visible")).to_contain_text("duet.zip could not be downloaded")
    server.cuts, server.halves = "", "duet.zip"
    press(phone, "Try again")
    assert shared(phone).game == "duet"
    assert not {"ashes.zip", "standard-library.zip"} & archives(server)
    forgive_failed_downloads(phone)
