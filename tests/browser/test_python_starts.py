"""Python starts whatever has happened to its files, or else the page says why it cannot."""

import re

import pytest
from playwright.sync_api import expect

from foxfire import fox
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import hashed_folders, lesson_url, wait_until_ready
from tests.browser.held_download import HeldDownload
from tests.browser.notebooks import type_in_first_cell
from tests.browser.plain_pages import linked, play_moves, press, shared, table_of
from tests.browser.test_marking import choose
from tests.marks import slow_but_the_first

START = fox.position(hands=("10B 8B 4K", "2B 6B 2M"), decree="6M")
NOTEBOOK = "fox/two-witches"
WASM = "pyodide.asm.wasm"
KEPT_SIZE = """async (address) => {
    while (!(await caches.match(address))) await new Promise((resolve) => setTimeout(resolve, 50));
    return (await (await caches.match(address)).blob()).size;
}"""
KEEP_BAD_COPIES = """async ([wasm, archive]) => {
    const cache = await caches.open("foxfire:/some/class/:python");  // As the first release names it.
    const whole = await (await fetch(wasm, { cache: "no-store" })).blob();
    await cache.put(wasm, new Response(whole.slice(0, whole.size / 2, "application/wasm")));
    const { size } = await (await fetch(archive, { cache: "no-store" })).blob();
    await cache.put(archive, new Response(new Uint8Array(size)));
}"""
CHANGE_A_WORD = """async (address) => {
    const kept = await caches.match(address);
    const memory = new Uint8Array(await kept.arrayBuffer());
    const text = new TextDecoder("latin1").decode(memory);
    const found = [...text.matchAll(/Bells/g)];
    for (const { index } of found) memory.set(new TextEncoder().encode("Balls"), index);
    await (await caches.open("foxfire:/some/class/:python")).put(address, new Response(memory, kept));
    return found.length;
}"""
NO_MEMORY = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('Out of memory'); };"
BROKEN_WORKERS = [
    (NO_MEMORY, "this browser could not run it (Out of memory)"),
    ("delete self.WebAssembly;", "WebAssembly is turned off in this browser"),
    ("WebAssembly.compile = async () => { throw new Error('Forbidden'); };", "could not run it (Forbidden)"),
    ("throw new Error('Too old');", "Too old"),
]


def in_the_worker(page, code):
    """Run some code in Python's worker before it starts."""

    def add_code(route):
        route.fulfill(body=code + route.fetch().text(), content_type="text/javascript")

    page.context.route("**/python/checksums.js", add_code)


def let_time_pass_until(page, notice):
    """The page's clock jumps, again if some bytes were still on their way."""
    for _ in range(600):
        page.clock.fast_forward(21_000)
        if notice.is_visible():
            return
        page.wait_for_timeout(100)
    expect(notice).to_be_visible()


def expect_a_game(page):
    play_moves(page, "10B")
    assert shared(page) == START.play("10B")


def test_half_a_file_that_seems_whole_is_not_kept_and_is_downloaded_again(phone, server, site):
    server.halves = WASM
    phone.goto(linked(server.url, "referee", START))
    expect_a_game(phone)
    wasm = hashed_folders(site)["runtime"] + WASM
    assert phone.evaluate(KEPT_SIZE, server.url + wasm) == (site / wasm).stat().st_size


@pytest.mark.slow
def test_bad_copies_that_the_browser_already_has_are_replaced_and_so_is_a_damaged_snapshot(phone, server, site):
    folders = hashed_folders(site, server.url)
    phone.goto(f"{server.url}offline/")
    phone.evaluate(KEEP_BAD_COPIES, [folders["runtime"] + WASM, folders["engine"] + "foxfire.zip"])
    phone.goto(linked(server.url, "referee", START))
    table_of(phone)

    snapshot = f"{folders['engine']}memory"
    phone.evaluate(KEPT_SIZE, snapshot)
    assert phone.evaluate(CHANGE_A_WORD, snapshot)
    server.asked = []
    phone.reload()
    expect_a_game(phone)
    expect(table_of(phone)).to_contain_text("10 of Bells")
    assert not [path for path in server.asked if path.endswith((".wasm", ".zip"))]


@pytest.mark.slow
def test_half_of_pyodides_script_does_not_outlast_try_again(phone, server):
    server.halves = "pyodide.asm.mjs"
    phone.goto(linked(server.url, "referee", START))
    expect(phone.locator(".engine-note:visible")).to_contain_text("pyodide.asm.mjs could not be downloaded")
    press(phone, "Try again")
    expect_a_game(phone)


@pytest.mark.slow
def test_the_offline_copy_gets_past_half_a_file(phone, server):
    server.halves = WASM
    phone.goto(f"{server.url}offline/")
    press(phone, "Keep offline")
    expect(phone.locator("#status")).to_have_attribute("data-state", "kept")


def test_a_sign_in_page_in_place_of_the_files_is_named_and_is_not_taken_for_an_update(phone, server):
    portal = re.compile(r"\.wasm|foxfire-site\.json")
    phone.context.route(portal, lambda route: route.fulfill(body="<h1>Sign in to the café's network</h1>"))
    with phone.expect_request_finished(lambda request: "foxfire-site" in request.url):
        phone.goto(linked(server.url, "referee", START))
    expect(phone.locator(".engine-note:visible")).to_contain_text(f"{WASM} arrived incomplete, or was replaced")
    phone.context.unroute(portal)
    press(phone, "Try again")
    expect_a_game(phone)
    expect(phone.locator("#site-notice")).to_have_count(0)


@pytest.mark.parametrize(("code", "cause"), BROKEN_WORKERS, ids=["memory", "off", "forbidden", "script"])
def test_a_browser_that_cannot_run_python_says_why(phone, site_url, code, cause):
    in_the_worker(phone, code)
    phone.goto(linked(site_url, "referee", START))
    expect(phone.locator(".engine-note:visible")).to_contain_text(re.compile(f"could not start.*{re.escape(cause)}"))
    phone.close()
    phone.problems.clear()


@pytest.mark.slow
@pytest.mark.parametrize(
    "code",
    [
        "Object.defineProperty(self, 'caches', { get() { throw new DOMException('Blocked', 'SecurityError'); } });",
        "Cache.prototype.put = async () => { throw new DOMException('Full', 'QuotaExceededError'); };",
        "delete Crypto.prototype.subtle; Object.defineProperty(self, 'isSecureContext', { value: false });",
    ],
    ids=["blocked", "full", "plain http"],
)
def test_python_starts_where_nothing_can_be_kept(phone, site_url, code):
    in_the_worker(phone, code)
    phone.goto(linked(site_url, "referee", START))
    expect_a_game(phone)


@pytest.mark.parametrize("name", slow_but_the_first([WASM, "pyodide.asm.mjs", "engine-worker.js"]))
@pytest.mark.slow
def test_a_stalled_download_gets_a_notice_whose_button_starts_it_again(phone, server, name):
    server.stalls = name
    phone.clock.install()
    phone.goto(linked(server.url, "referee", START))
    assert server.has_stalled.wait(60)
    let_time_pass_until(phone, phone.locator(".engine-note", has_text="seems to have stalled"))
    press(phone, "Try again")
    expect_a_game(phone)


@pytest.mark.slow
def test_a_stalled_download_that_goes_on_needs_no_button(phone, server):
    server.stalls = WASM
    phone.clock.install()
    phone.goto(linked(server.url, "referee", START))
    assert server.has_stalled.wait(60)
    notice = phone.get_by_text("seems to have stalled")
    let_time_pass_until(phone, notice)
    server.resume.set()
    expect_a_game(phone)
    phone.clock.fast_forward(60_000)
    expect(notice).to_have_count(0)
    assert len([path for path in server.asked if path.endswith(WASM)]) == 1


@pytest.mark.slow
def test_a_download_that_stalls_after_python_has_started_gets_the_notice_too(phone, server, tmp_path):
    (tmp_path / "names.csv").write_text("Name\nZoe Adams\n")
    server.stalls = "chardet.zip"
    phone.clock.install()
    phone.goto(f"{server.url}teach/index.html#mark")
    choose(phone, "Choose hand-ins", tmp_path / "names.csv")
    assert server.has_stalled.wait(60)
    let_time_pass_until(phone, phone.locator("#mark .engine-note[data-state=stalled]"))
    press(phone, "Try again")
    expect(phone.locator("#mark-roster-name")).to_have_text("names.csv: 1 student.")


@pytest.mark.parametrize("script", ["**/boards/**", "**/article.js"])
def test_a_stalled_script_gets_a_notice_until_it_arrives(phone, site_url, script):
    download = HeldDownload(phone, script)
    phone.clock.install()
    phone.goto(f"{site_url}questions/fox/two-witches/", wait_until="commit")
    notice = phone.locator("#site-notice", has_text="still waiting for a download")
    let_time_pass_until(phone, notice)
    download.finish()
    expect(phone.locator(".ff-table").first).to_be_visible()
    expect(notice).to_have_count(0)


@pytest.mark.parametrize(("code", "cause"), [BROKEN_WORKERS[0], BROKEN_WORKERS[-1]], ids=["memory", "script"])
def test_a_notebook_whose_python_cannot_run_says_why(page, site_url, code, cause):
    in_the_worker(page, f"if (!self.document) {{ {code} }}")
    page.goto(lesson_url(site_url, NOTEBOOK))
    expect(page.locator("#ff-problem")).to_contain_text(cause)
    expect(page.locator("#ff-problem")).not_to_contain_text("connection")
    page.close()
    page.problems.clear()


@pytest.mark.slow
def test_a_notebook_names_a_script_that_a_filter_has_replaced(page, site_url):
    page.route(re.compile("bundle.js"), lambda route: route.fulfill(content_type="text/html", body="<h1>Blocked</h1>"))
    page.goto(lesson_url(site_url, NOTEBOOK))
    expect(page.locator("#ff-problem")).to_contain_text("bundle.js could not be downloaded")
    page.close()
    page.problems.clear()


@pytest.mark.slow
def test_a_notebook_outlasts_a_stall_half_a_wheel_a_missing_package_and_a_crash(page, server):
    server.stalls, server.halves = WASM, "foxfire-0-py3-none-any.whl"
    page.clock.install()
    page.goto(lesson_url(server.url, NOTEBOOK))
    assert server.has_stalled.wait(60)
    problem = page.locator("#ff-problem")
    let_time_pass_until(page, problem.filter(has_text="seems to have stalled"))
    server.resume.set()
    wait_until_ready(page)
    expect(problem).to_be_hidden()

    def run(code):
        type_in_first_cell(page, code)
        page.keyboard.press("ControlOrMeta+Enter")

    server.is_down = True
    run("import leather")
    expect(problem).to_contain_text(re.compile(r"leather\S+ could not be downloaded"))
    server.is_down = False
    problem.get_by_role("button", name="Close").click()
    run("import leather; print(leather.__name__ * 2)")
    expect(page.get_by_text("leatherleather")).to_be_visible()
    forgive_failed_downloads(page)

    run("import os; os.abort()")
    expect(problem).to_contain_text("Python has stopped")
    type_in_first_cell(page, "print('again' * 2)")
    page.get_by_title("Restart the kernel and run all cells").first.click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.get_by_text("againagain")).to_be_visible()
    expect(problem).to_be_hidden()
    page.close()
    page.problems.clear()
