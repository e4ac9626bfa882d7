"""The main paths in Firefox and WebKit: an answer page, play/, and a notebook with a live table, and homework."""

import os

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import homework, others
from tests.browser.flaky_server import FlakyServer
from tests.browser.harness import TIMEOUT_MS, lesson_url, running
from tests.browser.notebooks import STORED_TEXT
from tests.pages import GAMES, answer_path

pytestmark = pytest.mark.slow

# Typing would bring in the editor's own brackets and quotes.
START_CELL = """const [source, done] = arguments;
    const { content, model } = jupyterapp.shell.currentWidget;
    model.sharedModel.addCell({ cell_type: "code", source });
    content.activeCellIndex = model.cells.length - 1;
    jupyterapp.commands.execute("notebook:run-cell");
    done();"""
# WebKit's driver does not fill a hidden file chooser.
UPLOAD = """const [files, done] = arguments;
    const [chosen, chooser] = [new DataTransfer(), document.getElementById("ff-chooser")];
    for (const [name, bytes] of files) chosen.items.add(new File([new Uint8Array(bytes)], name));
    chooser.files = chosen.files;
    chooser.onchange().then(() => done(document.getElementById("ff-status").textContent));"""
OUTPUTS = "return [...document.querySelectorAll('.jp-OutputArea')].map((area) => area.textContent).join()"
# WebDriver cannot say where a download has gone.
CATCH_DOWNLOAD = """URL.createObjectURL = (blob) => (blob.text().then((text) => (window.downloaded = text)), "#");
    HTMLAnchorElement.prototype.click = () => {};
    jupyterapp.commands.execute("foxfire:download-web-page");"""


class Visitor:
    """A person at a browser that Selenium drives. Each step waits for what it needs."""

    def __init__(self, driver):
        self.driver = driver
        redrawn = (StaleElementReferenceException, ElementClickInterceptedException)
        self._wait = WebDriverWait(driver, TIMEOUT_MS / 1000, 0.1, redrawn)

    def until(self, condition, what):
        return self._wait.until(lambda _: condition(), f"Still waiting for {what}")

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: next((found for found in self.all(selector) if found.is_displayed()), None), selector)

    def text(self, selector):
        return self.until(lambda: self.find(selector).text, f"words in {selector}")

    def click(self, selector):
        def attempt():
            element = self.find(selector)
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
            element.click()
            return True

        self.until(attempt, f"a click on {selector}")

    def settle(self):
        self.until(lambda: not self.all("[data-busy], .ff-table[data-waiting]"), "the table")

    def play(self, *moves):
        for move in moves:
            self.click(f'.ff-table button[data-move="{move}"]')
            self.settle()


class Student(Visitor):
    """A visitor at a notebook."""

    def wait_until_ready(self):
        self.until(lambda: self.all("#ff-bar:not([data-state=starting])"), "the notebook")
        assert self.all("#ff-bar[data-state=ready]"), self.text("#ff-problem")

    def start(self, source):
        self.driver.execute_async_script(START_CELL, source)

    def see(self, text):
        self.until(lambda: text in self.driver.execute_script(OUTPUTS), text)


@pytest.fixture(scope="module", params=[others.firefox, others.webkit], ids=["Firefox", "WebKit"])
def visitor(request, site_url):
    if not all(others.programs().values()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(others.MISSING)
    with request.param() as driver:
        driver.set_window_size(1200, 950)
        yield Student(driver)


def test_a_search_leads_to_an_answer_whose_board_steps_and_then_goes_live(visitor, site_url):
    visitor.driver.get(site_url)
    visitor.find("#ask").send_keys("two nines")
    visitor.click(f".hits li:first-child a[href$='{answer_path('fox/two-witches')}']")
    assert "the 9 that was led" in visitor.text("#answer")
    assert not visitor.all("html[data-engine]")
    visitor.play("9B", "9K")
    visitor.find("[data-kind=table] [data-rule=FOX-WITCH-TWO]")
    visitor.play("4K", "2M")
    assert "North takes the trick" in visitor.text("[data-kind=table] [data-rule=FOX-WINNER]")
    assert visitor.all("html[data-engine=ready]")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_against_the_computer_outlasts_a_reload(visitor, site_url, game):
    def labels():
        visitor.find(".ff-table button[data-legal]")
        visitor.settle()
        return [button.get_attribute("data-move") for button in visitor.all(".ff-table button[data-legal]")]

    visitor.driver.get(f"{site_url}play/index.html?game={game.name}")
    visitor.find("#set-up button")
    visitor.click("#deal")
    first = labels()
    for _ in range(3):
        visitor.play(labels()[-1])
    later = labels()
    assert later != first
    visitor.driver.refresh()
    assert labels() == later


def test_a_notebook_runs_by_itself_and_its_table_is_live(visitor, site_url):
    visitor.driver.get(lesson_url(site_url, "fox/two-witches"))
    visitor.wait_until_ready()
    assert not visitor.all(".jp-OutputArea-output[data-mime-type$='stderr']")
    visitor.play("9B", "9K")
    assert "both Witches" in visitor.text(".ff-table [data-rule=FOX-WITCH-TWO]")


def test_homework_with_files_input_and_stop_goes_on_offline(visitor, numpy_site, tmp_path):
    driver = visitor.driver
    with running(FlakyServer(numpy_site)) as server:
        driver.get(lesson_url(server.url, "fox/two-witches"))
        visitor.wait_until_ready()
        assert driver.execute_script("return crossOriginIsolated")
        uploaded = driver.execute_async_script(UPLOAD, [(name, list(data)) for name, data in homework.FILES.items()])
        assert uploaded == "Uploaded class.csv, helper.py"
        visitor.start(homework.USE_FILES)
        visitor.see(homework.MEAN)
        visitor.start(homework.ASK)
        visitor.click(".jp-Stdin-input")
        ActionChains(driver).send_keys("Zoë", Keys.ENTER).perform()
        visitor.see("hello Zoë")
        visitor.start(homework.BOARD)
        visitor.start(f"print('under', 'way')\n{homework.LOOP}")
        visitor.see("under way")
        visitor.click("[data-command='notebook:interrupt-kernel']")
        visitor.see("KeyboardInterrupt")
        visitor.start(f"{homework.WRITE}; print('all', 'written')")
        stored = f"({STORED_TEXT})().then(arguments[0])"
        visitor.until(lambda: "all written" in driver.execute_async_script(stored), "the notebook to be saved")

        driver.get(f"{server.url}offline/")
        visitor.click("#notebooks")
        visitor.click("#keep")
        visitor.find("#status:is([data-state=kept], [data-state=failed])")
        assert "So do the notebooks" in visitor.text("#status")
        server.is_down = True
        driver.get(lesson_url(server.url, "fox/two-witches"))
        visitor.wait_until_ready()
        assert driver.execute_script("return crossOriginIsolated")
        visitor.find(homework.PICTURE)
        visitor.start(homework.READ)
        visitor.see(homework.FOUND)
        driver.execute_script(CATCH_DOWNLOAD)
        web_page = visitor.until(lambda: driver.execute_script("return window.downloaded"), "the web page")
    (tmp_path / "homework.html").write_text(web_page, encoding="utf-8")
    driver.get((tmp_path / "homework.html").as_uri())
    assert visitor.find(homework.PICTURE).get_property("naturalWidth") > 0
