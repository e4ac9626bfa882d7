"""What opens over a table: a variant's rule book, and the grid of the deck."""

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire_widgets import Compare, DeckGrid, Table
from tests.browser.axe import check_access
from tests.browser.bare_widget import show
from tests.browser.on_screen import (
    SMALL_PHONE,
    assert_each_on_screen,
    assert_on_screen,
    assert_question_on_screen,
    bring_into_view,
    tap_on_screen,
)
from tests.browser.tables import click, settle
from tests.engine.teaching.table.variants import BROKEN, GENTLE, OF_DATA, OWLS, WITCHES

pytestmark = pytest.mark.slow


@pytest.fixture
def small_phone(new_page):
    return new_page(**SMALL_PHONE, reduced_motion="reduce")


def north_is_out_of_bells():
    """A whole deal, after a first trick in which North has not followed Bells."""
    deals = (fox.new_game(seed) for seed in range(5000))
    state = next(deal for deal in deals if deal.to_act == 0 and all(card.suit != "B" for card in deal.hands[1]))
    led = next(card for card in state.hands[0] if card.suit == "B" and not card.character)
    return state.play(led, next(card for card in state.hands[1] if not card.character))


@pytest.mark.parametrize("variant", OF_DATA, ids=lambda variant: variant.name)
def test_a_phone_shows_the_variant_with_the_question_and_opens_its_changes(small_phone, variant):
    state = variant.new_game(1)
    table = show(small_phone, Table(state, "casual", seat=state.to_act))
    bring_into_view(table)
    expect(table.locator(".ff-variant b")).to_have_text(variant.version)
    assert_question_on_screen(table)
    assert table.locator(".ff-felt").evaluate("(felt) => felt.scrollHeight - felt.clientHeight") <= 1
    tap_on_screen(table.locator("[data-do=rules]"))
    expect(table.get_by_text("All its rules")).to_be_visible()
    for rule in variant.changes:
        expect(table.locator(f'[data-book-rule="{rule.id}"]').first).to_contain_text(rule.statement)
    check_access(small_phone)
    tap_on_screen(table.locator("[data-do=close-look-up]"))
    expect(table.locator("[data-do=rules]")).to_be_focused()
    assert_question_on_screen(table)


def test_a_ruling_opens_the_variants_book_at_its_rule(page):
    table = show(page, Table(GENTLE.position(hands=("2B 7K", "6B 4K"), decree="5M")))
    expect(table.locator('[data-card="2B"] .ff-card-art use')).to_have_attribute("href", "#ff-swan")
    expect(table.locator('[data-card="7K"] .ff-card-art use')).to_have_attribute("href", "#ff-keys")
    click(table, "2B", "4K")
    table.locator(".ff-refusal summary").click()
    table.locator(".ff-refusal").get_by_role("button", name="Open the rule book").click()
    assert_on_screen(table.locator("[data-book-rule=FOX-FOLLOW][aria-current]"))
    page.keyboard.press("Escape")
    expect(table.get_by_role("dialog")).to_have_count(0)


def test_two_variants_stand_side_by_side(page):
    owls, gentle = (show(page, Table(variant.position(**WITCHES))) for variant in (OWLS, GENTLE))
    expect(owls.locator('[data-card="4K"] .ff-card-art')).to_have_text("O")
    for table in (owls, gentle):
        click(table, "9B", "9K")
    expect(owls.locator(".ff-slot[data-won]")).to_contain_text("South")
    expect(gentle.locator(".ff-slot[data-won]")).to_contain_text("North")
    owls.locator("[data-do=rules]").click()
    expect(owls.get_by_text("which no link can hold")).to_be_visible()


def test_a_powers_error_shows_on_a_phone_and_undo_works(small_phone):
    widget = Table(BROKEN.position(hands=("4B 8K", "6B 2K"), decree="5M"))
    table = show(small_phone, widget)
    bring_into_view(table)
    click(table, "4B", "6B")
    expect(table.locator(".ff-error")).to_contain_text("Owl")
    tap_on_screen(table.locator("[data-do=undo]"))
    expect(table.locator(".ff-error")).to_have_count(0)
    assert widget.state.moves == ()


def test_a_comparison_and_its_still_name_the_variant(page):
    widget = Compare((GENTLE.position(**WITCHES), "9B", "9K"), fox)
    sides = show(page, widget).locator(".ff-side")
    expect(sides.first.locator(".ff-variant")).to_have_count(0)
    sides.last.locator(".ff-variant").click()
    expect(sides.last.locator(".ff-variant-note li")).to_have_text([rule.statement for rule in GENTLE.changes])
    still = widget._repr_mimebundle_()[0]["text/plain"]
    assert "Gentle, a variant of" in still and all(rule.statement in still for rule in GENTLE.changes)


def test_the_grid_is_one_tap_away_and_gives_the_reason_for_a_deduction(small_phone):
    state = north_is_out_of_bells()
    unseen_bell = next(card for card in fox.GAME.cards if card.suit == "B" and card in state.pile)
    table = show(small_phone, Table(state, "casual", viewpoint=0))
    bring_into_view(table)
    tap_on_screen(table.locator("[data-do=cards]"))
    expect(table.locator("[data-grid-card]")).to_have_count(33)
    assert min(cell.bounding_box()["height"] for cell in table.locator("[data-grid-card]").all()) >= 44
    table.locator(f'[data-grid-card="{unseen_bell}"]').tap()
    expect(table.locator(".ff-grid-reason")).to_contain_text("trick 1")
    assert_on_screen(table.locator(".ff-grid-reason"))
    check_access(small_phone)
    tap_on_screen(table.locator("[data-do=tricks]"))
    assert_each_on_screen(table.locator(".ff-grid-tricks li"))


def test_the_computer_waits_while_the_grid_is_open(page):
    widget = Table(fox.position(**WITCHES), "casual")
    table = show(page, widget)
    table.locator('button[data-move="4K"]').click()
    table.locator(".ff-table[data-waiting] [data-do=cards]").dispatch_event("click")
    page.wait_for_timeout(1200)
    assert widget.state.moves == ("4K",)
    table.locator("[data-do=close-look-up]").click()
    settle(table)
    assert widget.state.moves[:2] == ("4K", "9K")


def test_a_notebook_draws_the_grid_of_a_view(page):
    state = fox.new_game(1)
    widget = DeckGrid(state.view(1))
    expect(show(page, widget).locator("[data-place=mine]")).to_have_count(13)
    still = widget._repr_mimebundle_()[0]["text/plain"]
    assert f"In your hand: {', '.join(card.name for card in state.hands[1])}" in still
