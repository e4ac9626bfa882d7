"""Fox's board and the lessons' widgets, on a bare page."""

from playwright.sync_api import expect

from foxfire import fox
from foxfire_widgets import Compare, Predict, Table
from tests.browser.bare_widget import click, settle, show
from tests.browser.harness import PHONE

WITCHES = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")


def press(table, name):
    table.get_by_role("button", name=name, exact=True).click()
    settle(table)


def test_undo_and_redo_move_the_state_in_python(page):
    widget = Table(WITCHES)
    table = show(page, widget)
    click(table, "9B", "9K")
    press(table, "Undo")
    assert widget.state == WITCHES.play("9B")
    press(table, "Redo")
    assert widget.state.tricks == (1, 0)


def test_a_tricks_rulings_are_read_one_at_a_time(page):
    table = show(page, Table(WITCHES))
    click(table, "9B", "9K")
    every = table.locator(".ff-news .ff-ruling").all_inner_texts()
    press(table, "One at a time")
    for shown in range(1, len(every)):
        expect(table.locator(".ff-news .ff-ruling")).to_have_count(shown)
        press(table, "Next")
    assert table.locator(".ff-news .ff-ruling").all_inner_texts() == every


def test_a_viewpoint_keeps_the_other_hand_off_the_page(page):
    table = show(page, Table(WITCHES))
    press(table, "North")
    expect(table.locator('[data-card="2M"]')).to_be_visible()
    assert "4K" not in table.inner_html()
    press(table, "Open hands")
    expect(table.locator('[data-card="4K"]')).to_be_visible()


def test_on_a_phone_thirteen_cards_fit_and_the_second_tap_plays(new_page):
    page, widget = new_page(**PHONE), Table(fox.new_game(0, dealer=1), "casual")
    table = show(page, widget)
    cards = table.locator(".ff-hand button[data-move]")
    boxes = [each.bounding_box() for each in cards.all()]
    assert len(boxes) == 13
    assert all(min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= 360 for box in boxes)
    cards.first.tap()
    expect(table.locator(".ff-caption")).to_contain_text("Tap again")
    assert widget.state.moves == ()
    cards.first.tap()
    settle(table)
    assert widget.state.moves[0] == fox.new_game(0, dealer=1).hands[0][0]


def test_a_double_click_plays_one_card(page):
    widget = Table(fox.position(hands=("2B 4B", "6B 8B"), decree="5M"))
    table = show(page, widget)
    table.locator('[data-move="2B"]').dblclick()
    settle(table)
    assert widget.state.moves == ("2B",)


def test_a_prediction_hides_its_rulings_until_the_guess(page):
    widget = Predict("Who wins?", ["South", "North"], 0, because=WITCHES.play("9B", "9K").log, position=WITCHES)
    question = show(page, widget)
    assert "FOX-WITCH-TWO" not in question.inner_html()
    press(question, "North")
    expect(question.locator(".ff-predict-verdict")).to_have_text("Not quite. The answer is: South")
    expect(question.locator("[data-rule=FOX-WITCH-TWO]")).to_be_visible()


def test_a_comparison_outlines_the_card_that_differs(page):
    other = fox.position(hands=("9B 4K", "9M 2M"), decree="5M")
    both = show(page, Compare((WITCHES, "9B", "9K"), (other, "9B", "9M")))
    assert both.locator(".ff-spot").evaluate_all("cards => cards.map(card => card.dataset.card)") == ["9K", "9M"]
