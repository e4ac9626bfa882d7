"""The Ashes board, on a bare page."""

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from foxfire_widgets import Picture, Table
from tests.browser.axe import check_access
from tests.browser.bare_widget import show
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide
from tests.browser.tables import click, reach, settle


def busy_board():
    return ashes.position(
        phoenixborn=("Aradel (5 wounds)", "Coal"),
        hands=("Root Armor, 2 Mist Typhoon, Reflections in the Water, Golden Veil", "Hammer Knight"),
        units=("Blue Jaguar (1 wound, Root Armor), 7 Mist Spirit", "Iron Worker, Iron Rhino (exhausted, 1 charm)"),
        spells=("2 Summon Mist Spirit, Shifting Mist (exhausted)", "Protect (3 status)"),
        dice=("natural power, 2 natural class, 2 illusion class, illusion basic", "ceremonial class"),
        discards=("Steady Gaze", "Anchornaut"),
    )


def click_intent(table, intent):
    reach(table.locator(f'[data-do="{intent}"]')).click()
    settle(table)


def test_every_card_and_die_has_its_picture(page):
    show(page, Picture(list(ashes.CARDS.values())))
    for kinds in (("natural", "charm"), ("illusion", "ceremonial")):
        dice = ", ".join(f"{kind} {face}" for kind in kinds for face in ("power", "class", "basic"))
        show(page, Picture(ashes.position(dice=(dice, ""))))
    expect(page.locator(".ff-ashes-card")).to_have_count(78)
    used = page.locator("use").evaluate_all("uses => uses.map(use => use.getAttribute('href'))")
    assert {name for name in set(used) if not page.locator(name).count()} == set()
    shapes = page.locator(".ff-ashes-alike > [data-kind][data-face=basic]").evaluate_all(
        "dice => dice.map(die => getComputedStyle(die).borderRadius)"
    )
    assert len(set(shapes)) == 4


def test_a_full_board_fits_a_phone_with_its_prompt_in_sight(new_page):
    page = new_page(**PHONE)
    table = show(page, Table(busy_board(), "casual"))
    assert not is_too_wide(page)
    expect(table.locator(".ff-prompt")).to_be_in_viewport(ratio=1)
    sizes = table.locator("button:visible").evaluate_all("all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))")
    assert min(sizes) >= 44
    jaguar = table.locator('[data-label="Blue Jaguar"]')
    expect(jaguar.locator('[data-token="wound"]')).to_have_text("1")
    expect(jaguar.locator('[data-value="life"]')).to_have_text("4")
    expect(table.locator('[data-card="Hammer Knight"]')).to_have_count(0)
    check_access(page, ".ff-root")


def test_a_tap_shows_a_card_and_a_second_plays_it(new_page):
    widget = Table(busy_board(), "casual")
    table = show(new_page(**PHONE), widget)
    popup = table.locator(".ff-ashes-popup")
    table.locator('[data-label="Iron Worker"]').tap()
    expect(popup).to_contain_text("Overtime")
    expect(popup).to_be_in_viewport(ratio=1)
    popup.tap()
    card = table.locator('[data-move="play Root Armor"]')
    card.tap()
    expect(popup).to_contain_text("Tap again: Play Root Armor")
    assert widget.state.moves == ()
    card.tap()
    expect(table.locator(".ff-prompt")).to_contain_text("attach Root Armor")


def test_the_focus_shows_a_card_and_escape_puts_it_away(page):
    table = show(page, Table(busy_board(), "casual"))
    page.keyboard.press("Tab")
    expect(table.locator(".ff-ashes-popup")).to_contain_text("Slash")
    page.keyboard.press("Escape")
    expect(table.locator(".ff-ashes-popup")).to_be_hidden()


def test_a_forbidden_card_says_why_and_a_pile_opens(page):
    table = show(page, Table(busy_board(), "casual"))
    click(table, "use Shifting Mist")
    expect(table.locator(".ff-refusal [data-rule]")).to_have_attribute("data-rule", "ASH-EXHAUST")
    expect(table.locator('[data-card="Anchornaut"]')).to_be_hidden()
    table.locator('[data-key="discard 1"]').click()
    expect(table.locator('.ff-ashes-tile[data-card="Anchornaut"]')).to_be_visible()


def test_passing_asks_again(page):
    widget = Table(busy_board(), "casual")
    table = show(page, widget)
    click(table, "pass")
    expect(table.get_by_role("alertdialog")).to_contain_text("You could still play Mist Typhoon")
    click_intent(table, "stay")
    assert widget.state.moves == ()
    click(table, "pass")
    click_intent(table, "confirm")
    assert widget.state.moves == ("pass",)


def test_dice_are_changed_and_a_meditation_is_cancelled(page):
    widget = Table(busy_board(), "casual")
    table = show(page, widget)
    click(table, "meditate", "discard top", "discard Golden Veil", "done", "turn illusion basic to power")
    expect(table.locator('[data-dice="illusion power"]')).to_be_visible()
    click_intent(table, "cancel")
    click(table, "play Root Armor")
    click_intent(table, "change")
    click(table, "pay natural power", "attach to Mist Spirit #3")
    assert widget.state.moves == ("play Root Armor", "pay natural power", "attach to Mist Spirit #3")


def test_blockers_are_paired_with_attackers_and_a_reaction_is_marked(page):
    position = {"units": ("Iron Rhino, Mist Spirit", "Gilder"), "hands": ("", "Redirect"), "dice": ("", "charm class")}
    table = show(page, Table(ashes.position(**position)))
    click(table, "attack phoenixborn", "send all", "block Mist Spirit with Gilder")
    expect(table.locator(".ff-ashes-badge")).to_have_text(["attacked", "blocks 2", "attacks 1", "attacks 2"])
    expect(table.get_by_role("list", name="Waiting effects")).to_contain_text("Mist Spirit is to hit Gilder")
    click(table, "resolve Iron Rhino", "play Redirect")
    expect(table.locator('[data-seat="1"]')).to_contain_text("Reaction used")


@pytest.mark.parametrize("size", [{}, PHONE], ids=["desk", "phone"])
def test_slow_motion_steps_through_earlier_boards_and_comes_back(new_page, size):
    table = show(new_page(**size), Table(ashes.position(units=("", "Iron Worker"), dice=("natural class", ""))))
    click(table, "use Aradel Summergaard")
    worker = table.locator('[data-label="Iron Worker"]')
    expect(worker).to_have_count(0)
    for _ in range(2):
        click_intent(table, "watch")
        expect(table.locator("[data-move]")).to_have_count(0)
        while not worker.locator('[data-token="wound"]').count():
            expect(worker).to_have_count(1)
            click_intent(table, "step")
        click_intent(table, "stop")
        expect(worker).to_have_count(0)
