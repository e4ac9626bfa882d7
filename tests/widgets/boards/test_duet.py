"""Duet's board, on a bare page."""

import re

import pytest
from playwright.sync_api import expect

from foxfire import duet
from foxfire_widgets import Picture, Table
from tests.browser.bare_widget import show
from tests.browser.harness import PHONE
from tests.browser.tables import click, settle


def marked(table, attribute):
    """The stops of the path that have an attribute: a space's number, or "off 0" and "off 1"."""
    return table.locator(f".ff-duet-stop[{attribute}]").evaluate_all(
        "stops => stops.map(stop => stop.dataset.space ?? `off ${stop.dataset.off}`)"
    )


def answering():
    return duet.position(("2D 5D 6D 4S", "10D 6R 2R 4R"), "6S", leader=1, gems={1: 1, 3: 2}).play("10D")


def test_the_path_shows_gems_plus_marks_forest_and_the_tracker(page):
    table = show(page, Table(duet.position(("4D", "8D"), "6S", round=2, tracker=-2, gems={-2: 2, 3: 5}, forest=(0, 2))))
    assert (marked(table, "data-tracker"), marked(table, "data-forest")) == (["-2"], ["4", "5"])
    expect(table.locator('[data-space="-2"] use[href="#ff-gem"]')).to_have_count(2)
    expect(table.locator('[data-space="3"] .ff-duet-gems')).to_have_text("5")
    expect(table.locator(".ff-duet-plus")).to_have_count(5)
    expect(table.locator("[data-fact]")).to_contain_text(["Round 2/3", "12 tricks left", "7 to collect", "2 in stock"])
    spoken = table.get_by_role("list", name="The path, from South to North").aria_snapshot()
    assert "2: 2 gems, plus mark, the tracker is here." in spoken
    assert "+5: under forest." in spoken


def test_every_card_shows_its_paws_and_every_emblem_exists(page):
    cards = show(page, Picture(duet.DECK)).locator("[data-card]")
    paws = cards.evaluate_all("""cards => cards.map(card => card.querySelectorAll('[href="#ff-paw"]').length)""")
    assert paws == [0, 3, 2, 1, 1, 2, 0, 2, 0, 3] * 3
    assert page.locator("use").evaluate_all("uses => uses.every(use => document.querySelector(use.href.baseVal))")


def test_pointing_at_or_focusing_an_answer_shows_where_it_lands(page):
    table = show(page, Table(answering(), "casual"))
    table.locator('[data-move="5D"]').hover()
    assert (marked(table, "data-lands"), marked(table, 'data-lands="gem"')) == (["1", "3", "4"], ["1", "3"])
    table.locator('[data-move="4S"]').hover()
    assert marked(table, "data-lands") == []
    table.locator('[data-move="2D"]').focus()
    assert marked(table, "data-lands") == ["off 1"]
    expect(table.locator(".ff-duet-forecast")).to_have_text("North takes it: off North's end.")
    expect(table.locator('[data-move="2D"]')).to_have_accessible_name(re.compile("3 paws. North takes it: off North"))


def test_by_touch_the_first_tap_previews_and_the_second_plays(new_page):
    widget = Table(answering())
    table = show(new_page(**PHONE), widget)
    table.locator('[data-move="2D"]').tap()
    table.locator('[data-move="6D"]').tap()
    assert (marked(table, "data-lands"), widget.state.trick) == (["5"], ("10D",))
    table.locator('[data-move="6D"]').tap()
    settle(table)
    assert marked(table, "data-tracker") == ["5"]


@pytest.mark.parametrize(("stop", "tracker", "forest"), [('data-space="-3"', -3, 0), ('data-off="0"', 0, 1)])
def test_a_gazelle_is_chosen_by_tapping_the_path(new_page, stop, tracker, forest):
    widget = Table(duet.position(("10R 6D", "5R 4D"), "6S", tracker=-2).play("10R", "5R"))
    table = show(new_page(**PHONE), widget)
    table.locator(f"[{stop}] button").tap()
    settle(table)
    assert (widget.state.tracker, widget.state.forest) == (tracker, (forest, 0))


def test_on_a_phone_the_whole_path_fits_and_its_buttons_are_wide_and_apart(new_page):
    page = new_page(**PHONE)
    table = show(page, Table(duet.position(("5R 6D", "1R 4D"), "6S").play("5R", "1R")))
    first, second, third = (stop.bounding_box() for stop in table.locator(".ff-duet-stop button").all())
    assert min(side for box in (first, second, third) for side in (box["width"], box["height"])) >= 44
    assert abs(first["y"] - second["y"]) >= 44
    assert third["x"] - first["x"] >= 44
    for selector in ("html", ".ff-duet-scroll"):
        assert page.locator(selector).evaluate("box => box.scrollWidth <= box.clientWidth")


def test_the_keyboard_plays_a_musician_and_covers_an_end(page):
    widget = Table(duet.position(("8D", "1D"), "6S"))
    table = show(page, widget)
    table.locator('[data-move="8D"]').focus()
    for key in ("Enter", "Enter", "ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
        settle(table)
    assert widget.state.moves == ("8D", "1D", "move +2", "cover -")


def test_in_hot_seat_the_first_gift_never_reaches_the_second_giver(page):
    table = show(page, Table(duet.position(("7D 8D 2S", "4R 6R 10R"), "6S"), "hot-seat"))
    click(table, "7D", "give 8D")
    expect(table.locator(".ff-hand [data-card]")).to_have_count(0)
    assert not re.search("8D|8 of Doves", table.inner_html())
    table.locator('[data-do="reveal"]').click()
    settle(table)
    expect(table.locator(".ff-hand [data-card]")).to_have_count(3)
    assert not re.search("8D|8 of Doves", table.inner_html())
    click(table, "give 4R")
    expect(table.locator('[data-move="8D"][data-legal]')).to_be_visible()


def test_a_weakly_sourced_ruling_says_so(page):
    table = show(page, Table(duet.position(("3D", "8D"), "6S")))
    click(table, "3D", "ask 0")
    expect(table.locator(".ff-refusal")).to_contain_text("house rule")
    click(table, "ask 1")
    expect(table.locator(".ff-news")).to_contain_text("one source")
