"""A page that was opened before the site was updated, and whose files have gone."""

import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire_lite.files import MANIFEST
from foxfire_lite.pages.offline.service_worker import write_service_worker
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import hashed_folders, lesson_url, wait_until_ready
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import linked, play_moves, press, table_of
from tests.browser.tables import tap

START = fox.position(hands=("10B 8B 4K", "2B 6B 2M"), decree="6M")
WITCHES = "questions/fox/two-witches/index.html"
UPDATED = "Foxfire has been updated"


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    """The same site, with another hash for every folder but Pyodide's."""
    folder = tmp_path_factory.mktemp("next") / "site"
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("*.map"))
    moved = {old: f"{kind}/0123456789ab/" for kind, old in hashed_folders(site).items() if kind != "runtime"}
    for old, new in moved.items():
        (folder / old).rename(folder / new)
    scripts = (*folder.glob("assets/*/web/python/checksums.js"), *folder.glob("jupyter/kernel-worker.*.js"))
    for file in (*folder.rglob("*.html"), *scripts, folder / MANIFEST):
        text = re.sub("|".join(moved), lambda found: moved[found[0]], file.read_text(encoding="utf-8"))
        file.write_text(text, encoding="utf-8")
        os.utime(file, (4e9, 4e9))  # Unless it is newer, the server says that it is "Not Modified".
    write_service_worker(folder, hashed_folders(folder))
    return folder


def reload_when_told(page):
    """Follow the notice, and check that it leads to the new release at the same place."""
    expect(page.locator("#site-notice")).to_contain_text(UPDATED)
    expect(page.locator("#site-notice")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    assert not re.search("dynamically imported|Failed to fetch", page.inner_text("body"))
    page.evaluate("history.replaceState({ ...history.state, mark: 'here' }, '')")
    address = page.url
    with page.expect_navigation():
        page.locator("#site-notice").get_by_role("button", name="Reload").click()
    assert (page.url, page.evaluate("history.state.mark")) == (address, "here")
    assert json.loads(page.text_content("#ff-site"))["assets"] == "assets/0123456789ab/"
    expect(page.locator("#site-notice")).to_have_count(0)
    forgive_failed_downloads(page)


def test_a_worker_that_has_gone(phone, server, next_site):
    phone.goto(f"{server.url}{WITCHES}?from=class#answer")
    table = phone.locator("[data-kind=table]").first
    expect(table.locator("[data-move='9B']")).to_be_visible()
    server.site = next_site
    tap(table, "9B")
    reload_when_told(phone)


def test_an_engine_that_goes_while_python_starts(phone, server, next_site):
    download = HeldDownload(phone, "**/foxfire.zip")
    phone.goto(linked(server.url, "referee", START))
    download.wait_until_asked_for()
    server.site = next_site
    download.finish()
    reload_when_told(phone)
    play_moves(phone, "10B")


def test_a_board_that_has_gone(phone, server, next_site):
    phone.goto(f"{server.url}referee/index.html?game=fox")
    expect(phone.locator('[data-key="trump = M"]')).to_be_visible()
    server.site = next_site
    phone.tap("#games [value=duet]")
    reload_when_told(phone)
    expect(phone.locator("#games [value=duet]")).to_have_attribute("aria-pressed", "true")


def test_a_script_that_has_gone(phone, server, next_site):
    phone.goto(f"{server.url}questions/index.html")
    server.site = next_site
    phone.fill("#ask", "two witches")
    phone.locator("#ask").blur()
    reload_when_told(phone)
    expect(phone.locator(".hits a").first).to_contain_text("Witches")


def test_a_data_file_that_has_gone(phone, server, next_site):
    phone.goto(f"{server.url}puzzles/index.html")
    server.site = next_site
    phone.route("**/puzzles/*.json", lambda route: route.fulfill(status=404), times=1)
    phone.locator("#puzzle-list a[href^='#']").first.tap()
    reload_when_told(phone)
    expect(phone.locator("#puzzle-table .ff-table")).to_be_visible()


def test_an_old_page_from_the_browsers_cache_reloads_by_itself(phone, server, site, next_site):
    server.site = next_site
    phone.route(f"**/{WITCHES}", lambda route: route.fulfill(path=site / WITCHES), times=1)
    phone.goto(f"{server.url}{WITCHES}#answer", wait_until="commit")
    expect(phone.locator(".ff-table").first).to_be_visible()
    assert phone.url.endswith("#answer")
    phone.problems.clear()


def test_an_old_page_that_a_reload_does_not_mend_reloads_only_once(phone, server, site, next_site):
    server.site = next_site
    phone.route(f"**/{WITCHES}", lambda route: route.fulfill(path=site / WITCHES))
    phone.goto(server.url + WITCHES, wait_until="commit")
    phone.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    expect(phone.locator("#site-notice")).to_contain_text(UPDATED)
    phone.close()
    phone.problems.clear()


def test_a_page_whose_own_script_does_not_arrive_says_so(phone, site_url):
    phone.route("**/referee.js", lambda route: route.abort(), times=1)
    phone.goto(f"{site_url}referee/index.html?game=fox")
    expect(phone.locator("#site-notice")).to_contain_text("could not be downloaded")
    press(phone, "Reload")
    expect(phone.locator('[data-key="trump = M"]')).to_be_visible()
    forgive_failed_downloads(phone)


@pytest.mark.parametrize("script", ["form-fields.js", "/duet.js"])
def test_half_of_a_script_does_not_outlast_a_reload(phone, server, script):
    server.halves = script
    phone.goto(f"{server.url}referee/index.html?game=duet")
    expect(phone.get_by_text("Part of this page could not be downloaded")).to_be_visible()
    phone.reload()
    expect(phone.locator(".form [data-key]").first).to_be_visible()
    phone.problems.clear()


def test_with_no_network_nothing_is_said_of_an_update_and_try_again_works(phone, server):
    phone.goto(f"{server.url}puzzles/index.html")
    phone.route(re.compile("/boards/|foxfire-site"), lambda route: route.abort())
    phone.reload()
    phone.locator("#puzzle-list a[href^='#']").first.tap()
    expect(phone.locator("#puzzle-trouble")).to_contain_text("Check your connection")
    expect(phone.locator("#site-notice")).to_have_count(0)
    phone.unroute_all()
    press(phone, "Try again")
    expect(phone.locator("#puzzle-table .ff-table")).to_be_visible()
    forgive_failed_downloads(phone)


@pytest.mark.slow
def test_a_notebook_that_restarts_its_kernel(page, server, next_site):
    page.goto(lesson_url(server.url, "fox/two-witches"))
    wait_until_ready(page)
    server.site = next_site
    page.get_by_title("Restart the kernel").first.click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.locator("#site-notice")).to_be_visible()
    expect(page.locator("#ff-problem")).to_be_hidden()
    reload_when_told(page)
    wait_until_ready(page)


@pytest.mark.slow
def test_an_offline_copy_does_not_hide_an_update_or_invent_one(phone, server, next_site):
    phone.goto(f"{server.url}offline/")
    press(phone, "Keep offline")
    expect(phone.locator("#status")).to_have_attribute("data-state", "kept")
    phone.goto(linked(server.url, "referee", START))
    table_of(phone)
    check = "async () => (await import('../page-watch.js')).noticeUpdate()"
    server.site, server.is_down = next_site, True
    assert not phone.evaluate(check)
    server.is_down = False
    assert phone.evaluate(check)
    forgive_failed_downloads(phone)
