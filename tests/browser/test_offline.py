"""The site with no network, and its updates."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire_lite.files import sha256, write_tree
from foxfire_lite.pages.offline.service_worker import SERVICE_WORKER, write_service_worker
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import BLANK, TIMEOUT_MS, hashed_folders, lesson_url, wait_until_ready
from tests.browser.plain_pages import answer, play_moves, press, share_to, shared, table_of, tap_any_move

FAIL_ANOTHER_UPDATE = """async () => {
    const failed = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("message", ({ data }) => data.failure && resolve()));
    await (await navigator.serviceWorker.getRegistration()).update();
    await failed;
    await navigator.serviceWorker.getRegistration();  // The page looks this up too, before it shows a failure.
}"""


def expect_status(page, state):
    expect(page.locator("#status")).to_have_attribute("data-state", state, timeout=TIMEOUT_MS)


def keep_offline(page, server):
    page.goto(server.url)
    page.get_by_role("link", name="Use Foxfire offline").tap()
    press(page, "Keep offline")


def next_release(site, folder):
    """The site's plain pages with other scripts, and so another hash, and another heading over the referee."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("jupyter", "*.whl", SERVICE_WORKER))
    paths = hashed_folders(site)
    old, paths["assets"] = paths["assets"], "assets/0123456789ab/"
    (folder / old).rename(folder / paths["assets"])
    for page in folder.rglob("*.html"):
        text = page.read_bytes().replace(old.encode(), paths["assets"].encode())
        page.write_bytes(text.replace(b"<h1>Referee", b"<h1>New referee"))
    write_service_worker(folder, paths)
    return folder


def first_release(folder):
    """A site of one page, with the first release's service worker at the address that browsers remember."""
    worker = "assets/000000000001/offline-worker.js"
    files = {
        "referee/index.html": f"{BLANK}<h1>First referee</h1>".encode(),
        worker: (Path(__file__).parents[1] / "samples/offline-worker-1.js").read_bytes(),
    }
    listed = {name: [sha256(data)[:16], len(data)] for name, data in files.items()}
    release = {"name": "first", "assets": "assets/000000000001/", "files": listed}
    script = f"self.release = {json.dumps(release)};\nimportScripts({json.dumps(worker)});\n"
    write_tree(folder, {**files, "service-worker.js": script.encode()})
    for file in folder.rglob("*"):
        os.utime(file, (1e9, 1e9))  # Unless these are older, the server says that the next release is "Not Modified".
    return folder


@pytest.mark.slow
def test_one_tap_keeps_the_site_and_opening_jupyterlite_does_not_undo_it(phone, server):
    keep_offline(phone, server)
    expect_status(phone, "kept")
    phone.goto(lesson_url(server.url, "fox/two-witches"))
    wait_until_ready(phone)
    # Nothing may be left to the browser's ordinary cache.
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    server.is_down = True

    phone.goto(server.url)
    phone.get_by_role("combobox").or_(phone.get_by_role("searchbox")).first.fill("two witches")
    phone.locator("a[href*='questions/fox/two-witches/']:visible").first.tap()
    expect(phone.locator("h1")).to_contain_text("Two Witches")
    expect(phone.locator('.ff-table [data-move="9B"]').first).to_be_visible()

    phone.goto(f"{server.url}learn/fox/")
    expect(phone.locator(".ff-root:visible").first).to_be_visible()

    phone.goto(f"{server.url}referee?game=fox")
    answer(phone, "trump = M", "led = 10B", "answer = 3K", "swap 3K = K")
    expect(phone.locator("#headline")).to_contain_text("The 3 of Keys wins")

    phone.goto(f"{server.url}play/?game=duet")
    press(phone, "Start the game")
    tap_any_move(phone)
    assert shared(phone).moves

    share_to(phone, "Open in a notebook")
    expect(phone.locator("#missing")).to_contain_text("That page needs a network")
    expect_status(phone, "kept")
    forgive_failed_downloads(phone)


@pytest.mark.slow
def test_a_download_that_fails_halfway_is_named_and_carried_on_and_the_copy_can_be_removed(phone, server):
    server.cuts = "pyodide.asm.wasm"
    keep_offline(phone, server)
    expect(phone.locator("#status")).to_contain_text("pyodide.asm.wasm could not be downloaded")
    server.cuts, server.asked = "", []
    press(phone, "Try again")
    expect_status(phone, "kept")
    assert not [path for path in server.asked if path.endswith("python_stdlib.zip")]  # That had arrived.

    press(phone, "Remove the offline copy")
    expect_status(phone, "none")
    assert phone.evaluate("caches.keys()") == []
    forgive_failed_downloads(phone)


@pytest.mark.slow
def test_a_full_device_says_so_and_the_referee_still_works(phone, server):
    quota = {"origin": server.url.removesuffix(server.prefix), "quotaSize": 200_000}
    phone.context.new_cdp_session(phone).send("Storage.overrideQuotaForOrigin", quota)
    keep_offline(phone, server)
    expect(phone.locator("#status")).to_contain_text("this device has no room for it")
    phone.goto(f"{server.url}referee/?game=fox&form=score")
    answer(phone, "round 1 tricks = 7")
    expect(phone.locator("#headline")).to_have_text("South 6, North 3.")
    forgive_failed_downloads(phone)


@pytest.mark.slow
def test_an_update_arrives_whole_or_not_at_all_and_an_open_game_goes_on(phone, server, site, tmp_path):
    keep_offline(phone, server)
    expect_status(phone, "kept")
    game = phone.context.new_page()
    game.goto(f"{server.url}referee/")

    server.site, server.cuts = next_release(site, tmp_path / "next"), "referee.js"
    with phone.context.expect_event("serviceworker"):
        phone.reload()
    expect_status(phone, "kept")
    phone.evaluate(FAIL_ANOTHER_UPDATE)
    assert phone.locator("#status").get_attribute("data-state") == "kept"
    phone.goto(f"{server.url}referee/")
    expect(phone.locator("h1")).to_have_text("Referee")

    server.cuts, server.asked = "", []
    phone.goto(f"{server.url}offline/")
    expect_status(phone, "kept")
    assert not [path for path in server.asked if "/runtime/" in path]  # Python has not changed.
    server.is_down = True
    phone.goto(f"{server.url}referee/")
    expect(phone.locator("h1")).to_have_text("New referee")
    answer(phone, "trump = M", "led = 9B", "answer = 9K")
    expect(phone.locator("#headline")).to_contain_text("The 9 of Bells wins")

    game.tap("#forms [value=position]")  # The tab from before the update starts Python with its own scripts.
    play_moves(game, "9K")
    expect(table_of(game).locator(".ff-news [data-rule=FOX-WITCH-SUIT]")).to_be_attached()
    forgive_failed_downloads(phone)


@pytest.mark.slow
def test_an_update_arrives_with_an_ordinary_visit(phone, server, site, tmp_path):
    keep_offline(phone, server)
    expect_status(phone, "kept")
    server.site = next_release(site, tmp_path / "next")
    phone.goto(f"{server.url}referee/")
    phone.evaluate("new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve()))")
    phone.reload()
    expect(phone.locator("h1")).to_have_text("New referee")


@pytest.mark.slow
def test_a_copy_kept_by_the_first_release_updates_to_this_one_and_works_offline(phone, server, site, tmp_path):
    server.site = first_release(tmp_path)
    phone.goto(f"{server.url}referee/")
    phone.evaluate("navigator.serviceWorker.register('../service-worker.js', { updateViaCache: 'none' })")
    phone.wait_for_function("navigator.serviceWorker.controller")

    server.site = site
    phone.reload()
    expect(phone.locator("h1")).to_have_text("First referee")  # From the kept copy, while the update downloads.
    phone.evaluate("void (navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true))")
    phone.wait_for_function("window.isUpdated")

    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    server.is_down = True
    phone.goto(f"{server.url}play/?game=fox")
    press(phone, "Start the game")
    tap_any_move(phone)
    assert shared(phone).moves
    phone.goto(f"{server.url}referee/")
    expect(phone.locator("h1")).to_have_text("Referee")
    forgive_failed_downloads(phone)


def test_a_phone_can_install_the_site(phone, site_url):
    phone.goto(f"{site_url}referee/")
    found = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["scope"], found["manifest"]["startUrl"]) == (site_url, f"{site_url}index.html")
    assert [phone.request.get(icon["url"]).status for icon in found["manifest"]["icons"]] == [200, 200]


def test_a_browser_without_service_workers_is_told_so(phone, site_url):
    phone.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.goto(f"{site_url}offline/")
    expect(phone.locator("#status")).to_contain_text("cannot keep Foxfire offline")
    expect(phone.locator("#keep")).to_be_hidden()
