"""Experiments in the site's notebooks."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TIMEOUT_MS
from tests.browser.notebooks import output_of, press_stop, run_cell, start_cell
from tests.browser.tables import click

pytestmark = pytest.mark.slow

SIMULATE = """import foxfire
def choose(view): return view.legal_moves()[0]
results = foxfire.simulate("fox", ("casual", choose), games=100_000, target=1)
results"""
FORFEIT = """def eager(view): return view.hand[0]
foxfire.tournament("fox", {"eager": eager, "choose": choose, "box": "casual"}, games=20, target=1)"""
COMPARE = """found = foxfire.compare_rules(fox.variant("No Swan", powers={1: None}), games=40, target=1)
found"""
POWER = """class Magpie(fox.Power):
    name = "Magpie"
    statement = "If you lose a trick with a {rank}, you score 3 points."

    def after_trick(self, play):
        if not play.won:
            play.score(3)

magpies = fox.variant("Magpies", powers={2: Magpie})"""


def test_a_notebook_runs_stops_and_draws_experiments(open_lesson):
    page = open_lesson("fox/two-witches")
    cell = start_cell(page, SIMULATE)
    expect(cell.locator("progress")).not_to_have_attribute("value", "0")
    page.wait_for_function("document.querySelector('.jp-OutputArea progress').value > 900")
    press_stop(page)
    assert "You stopped the run" in output_of(cell)
    expect(cell.get_by_alt_text("Share of the wins")).to_be_visible()
    assert run_cell(page, "results.state(-1).is_over and sum(results.wins) > 800") == "True"

    cell = start_cell(page, FORFEIT)
    assert "eager forfeited" in output_of(cell)
    expect(cell.locator(".ff-still img")).to_be_visible()

    cell = start_cell(page, COMPARE)
    assert "deals went differently" in output_of(cell)
    expect(start_cell(page, "found.parting").locator(".ff-compare")).to_contain_text("No Swan")

    cell = start_cell(page, "Table(fox.position(('9B 4K', '9K 2M'), decree='5M'), lambda view: 1 / 0)")
    cell.locator('button[data-move="9B"]').click()
    expect(cell).to_contain_text("Your function lambda stopped with ZeroDivisionError")
    expect(cell.locator(".ff-prompt")).to_have_text("North could not move.")
    expect(cell.locator(".ff-prompt .ff-thinking")).to_have_count(0)


def test_a_notebook_defines_a_power_plays_it_and_charts_its_effect(open_lesson):
    page = open_lesson("lab/invent-a-power")
    run_cell(page, POWER)

    table = start_cell(page, "table = Table(magpies.position(('2B 6K', '8B 10M'), '6M'), 'casual')\ntable")
    expect(table).to_contain_text("Magpies")
    click(table, "2B")
    expect(table).to_contain_text("South scores 3 points for the Magpie.")
    assert run_cell(page, "table.state.scores, table.state.tricks") == "((3, 0), (0, 1))"

    cell = start_cell(page, "found = foxfire.compare_rules(magpies, games=60, target=1)\nfound")
    assert "deals went differently" in output_of(cell)
    for words in ("Change in the share of games", "Change in scores and length", "FOX-OWN-MAGPIE"):
        chart = cell.get_by_alt_text(words)
        expect(chart).to_be_visible()
        assert chart.evaluate("picture => picture.naturalWidth") > 0
    assert run_cell(page, "found.differences['score_opener'].change.low > 0") == "True"


def test_the_lab_page_leads_to_a_lesson_whose_question_can_be_answered(new_page, site_url):
    page = new_page(viewport={"width": 390, "height": 844})
    page.goto(f"{site_url}lab/index.html")
    page.locator("#lessons").get_by_role("link", name="out of Keys").click()
    page.get_by_role("button", name="1/6").click()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("You put it under the pile yourself").first).to_be_visible(timeout=TIMEOUT_MS)
