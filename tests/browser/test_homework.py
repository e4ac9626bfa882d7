"""A whole piece of homework, on a server that sends no special headers, and then with no network."""

import pytest
from playwright.sync_api import expect

from tests.browser import homework
from tests.browser.flaky_server import FlakyServer, forgive_failed_downloads
from tests.browser.harness import TIMEOUT_MS, lesson_url, running, wait_until_ready
from tests.browser.notebooks import (
    answer_input,
    choose_from_menu,
    listed,
    open_file_list,
    output_of,
    press_stop,
    run_cell,
    start_cell,
    start_loop,
    upload,
    wait_until_stored_with,
)

pytestmark = pytest.mark.slow


def test_files_numpy_input_and_stop_and_then_the_same_notebook_offline(page, new_page, numpy_site, tmp_path):
    with running(FlakyServer(numpy_site)) as server:
        page.goto(lesson_url(server.url, "fox/two-witches"))
        wait_until_ready(page)
        upload(page, homework.FILES)
        assert run_cell(page, homework.USE_FILES) == homework.MEAN
        asking = start_cell(page, homework.ASK)
        answer_input(page, "Zoë")
        assert "hello Zoë" in output_of(asking)
        run_cell(page, homework.BOARD)
        loop = start_loop(page, homework.LOOP)
        press_stop(page)
        assert "KeyboardInterrupt" in output_of(loop)
        run_cell(page, homework.WRITE)
        wait_until_stored_with(page, "South led: 4 of Keys")

        offline = page.context.new_page()
        offline.goto(f"{server.url}offline/")
        offline.get_by_label("Include the notebooks").check()
        offline.get_by_role("button", name="Keep offline").click()
        expect(offline.locator("#status")).to_contain_text("So do the notebooks", timeout=TIMEOUT_MS)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        server.is_down = True

        page.reload()
        wait_until_ready(page)
        assert page.evaluate("crossOriginIsolated")
        expect(page.locator(homework.PICTURE)).to_be_visible()
        expect(page.locator('.ff-table button[data-move="9B"]').first).to_be_visible()
        assert run_cell(page, homework.READ) == homework.FOUND
        with page.expect_download() as download:
            choose_from_menu(page, "File", "Download as a web page")
        download.value.save_as(tmp_path / "homework.html")

        files = open_file_list(page)
        expect(listed(files, "result.txt")).to_be_attached()
        with page.context.expect_page() as opened:
            listed(files, "two-swans.ipynb").dblclick()
        wait_until_ready(opened.value)

        offline.get_by_label("Include the notebooks").uncheck()
        expect(offline.locator("#status")).to_contain_text("service-worker.js could not be downloaded")
        server.is_down = False
        offline.get_by_role("button", name="Try again").click()
        expect(offline.locator("#status")).to_contain_text("The notebooks still need one")
        assert not [name for name in offline.evaluate("caches.keys()") if ":notebooks:" in name]
        forgive_failed_downloads(page)

    reader = new_page()
    reader.goto((tmp_path / "homework.html").as_uri())
    assert reader.locator(homework.PICTURE).evaluate("(image) => image.naturalWidth") > 0
    expect(reader.locator("body")).to_contain_text(homework.FOUND)
