"""Experiments in the site's notebooks."""

import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import output_of, press_stop, run_cell, start_cell

pytestmark = pytest.mark.slow

SIMULATE = """import foxfire
def choose(view): return view.legal_moves()[0]
results = foxfire.simulate("fox", ("casual", choose), games=100_000, target=1)
results"""
FORFEIT = """def eager(view): return view.hand[0]
foxfire.tournament("fox", {"eager": eager, "choose": choose, "box": "casual"}, games=20, target=1)"""
COMPARE = """found = foxfire.compare_rules(fox.variant("No Swan", powers={1: None}), games=40, target=1)
found"""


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
