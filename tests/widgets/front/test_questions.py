"""Predictions, comparisons and exercises, on a bare page."""

from playwright.sync_api import expect

from foxfire import fox
from foxfire_widgets import Compare, Drills, Predict
from tests.browser.bare_widget import show
from tests.browser.tables import settle

WITCHES = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")


def test_a_prediction_hides_its_rulings_until_the_guess(page):
    widget = Predict("Who wins?", ["South", "North"], 0, because=WITCHES.play("9B", "9K").log, position=WITCHES)
    question = show(page, widget)
    assert "FOX-WITCH-TWO" not in question.inner_html()
    question.get_by_role("button", name="North").click()
    expect(question.locator(".ff-predict-verdict")).to_have_text("Not quite. The answer is: South")
    expect(question.locator("[data-rule=FOX-WITCH-TWO]")).to_be_visible()


def test_a_comparison_outlines_the_card_that_differs(page):
    other = fox.position(hands=("9B 4K", "9M 2M"), decree="5M")
    both = show(page, Compare((WITCHES, "9B", "9K"), (other, "9B", "9M")))
    assert both.locator(".ff-spot").evaluate_all("cards => cards.map(card => card.dataset.card)") == ["9K", "9M"]


def test_the_second_half_of_a_double_click_does_not_skip_a_drills_verdict(page):
    widget = Drills("fox", "winner", seed=1)
    drill = show(page, widget)
    drill.locator('[data-choice="0"]').click()
    drill.get_by_role("button", name="Check").click()
    drill.get_by_role("button", name="Next").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(drill)
    expect(drill.locator(".ff-exercise-verdict")).to_be_visible()
    drill.get_by_role("button", name="Next").click()
    expect(drill.locator(".ff-exercise-verdict")).to_have_count(0)
