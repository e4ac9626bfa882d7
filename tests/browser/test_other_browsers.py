"""The main paths in Firefox and WebKit: an answer page, play/, and a notebook with a live table."""

import os

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import others
from tests.browser.harness import TIMEOUT_MS, lesson_url
from tests.pages import GAMES, answer_path

pytestmark = pytest.mark.slow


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


@pytest.fixture(scope="module", params=[others.firefox, others.webkit], ids=["Firefox", "WebKit"])
def visitor(request, site_url):
    if not all(others.programs().values()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(others.MISSING)
    with request.param() as driver:
        driver.set_window_size(1200, 950)
        yield Visitor(driver)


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
    visitor.until(lambda: visitor.all("#ff-bar:not([data-state=starting])"), "the notebook")
    assert visitor.all("#ff-bar[data-state=ready]"), visitor.text("#ff-problem")
    assert not visitor.all(".jp-OutputArea-output[data-mime-type$='stderr']")
    visitor.play("9B", "9K")
    assert "both Witches" in visitor.text(".ff-table [data-rule=FOX-WITCH-TWO]")
