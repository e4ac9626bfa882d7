"""Two people at one phone, on the play page."""

import pytest
from playwright.sync_api import expect

from foxfire import fox
from tests.browser.plain_pages import (
    copied,
    open_as,
    play_moves,
    press,
    share_to,
    shared,
    start,
    table_of,
    unfolded,
    visit,
)
from tests.browser.tables import click_button, settle
from tests.engine.teaching.table.wandering import near_a_rounds_end

NORTH_TO_LEAD = fox.new_game(1, dealer=0)


def cards_shown(page):
    return {card.get_attribute("data-card") for card in table_of(page).locator("[data-card]").all()}


def reveal(page):
    table_of(page).locator("[data-do=reveal]").click()  # a tap just after a move would be half a double tap
    settle(table_of(page))


def between_two(page, site_url, state):
    open_as(page, site_url, state, "South", "hot-seat")


def test_no_hand_is_shown_until_its_owner_has_the_screen(phone, site_url):
    start(phone, site_url, "fox", "hot-seat")
    state = shared(phone)
    first, second = state.to_act, 1 - state.to_act
    assert cards_shown(phone) == {state.decree}
    reveal(phone)
    assert cards_shown(phone) == {state.decree, *state.hands[first]}
    card = next(card for card in state.hands[first] if card.rank not in (3, 5))
    play_moves(phone, card)
    press(phone, "Undo")
    assert cards_shown(phone) == {state.decree}
    press(phone, "Redo")
    reveal(phone)
    assert cards_shown(phone) == {state.decree, card, *state.hands[second]}
    phone.reload()
    assert cards_shown(phone) == {state.decree, card}
    reveal(phone)
    click_button(table_of(phone), "New game")
    assert len(cards_shown(phone)) == 1


@pytest.mark.parametrize("game", ["fox", pytest.param("duet", marks=pytest.mark.slow)])
def test_the_next_deal_is_shown_to_nobody(phone, site_url, game):
    between_two(phone, site_url, near_a_rounds_end(game, 0))
    while not table_of(phone).locator('[data-move="deal"]').count():
        if table_of(phone).get_attribute("data-handover") is not None:
            reveal(phone)
        play_moves(phone, shared(phone).legal_moves()[0])
    play_moves(phone, "deal")
    assert cards_shown(phone) == {shared(phone).decree}


def test_whatever_would_show_both_hands_asks_first(phone, site_url):
    decree, (south, north) = NORTH_TO_LEAD.decree, NORTH_TO_LEAD.hands
    between_two(phone, site_url, NORTH_TO_LEAD)
    unfolded(phone, "#opponent").select_option("both-sides")
    press(phone, "Cancel")
    expect(phone.locator("#opponent")).to_have_value("hot-seat")
    share_to(phone, "Change a card")
    press(phone, "Cancel")
    press(phone, "Close")
    click_button(table_of(phone), "Open hands…")
    press(phone, "No")
    assert cards_shown(phone) == {decree}

    click_button(table_of(phone), "Open hands…")
    press(phone, "We both agree")
    assert cards_shown(phone) == {decree, *south, *north}
    click_button(table_of(phone), "Hide both hands")
    assert cards_shown(phone) == {decree}


@pytest.mark.slow
def test_a_hand_is_put_away_when_its_tab_is_left_or_the_game_goes_on_in_another(phone, site_url):
    between_two(phone, site_url, NORTH_TO_LEAD)
    reveal(phone)
    phone.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")  # a headless tab is never hidden
    expect(table_of(phone)).to_have_attribute("data-handover", "")
    other = phone.context.new_page()
    other.goto(phone.url)
    reveal(other)
    reveal(phone)
    play_moves(other, NORTH_TO_LEAD.hands[1][0])
    expect(table_of(phone)).to_have_attribute("data-handover", "")


@pytest.mark.slow
@pytest.mark.parametrize("is_held", [True, False])
def test_the_computer_takes_the_seat_of_the_one_who_leaves(phone, site_url, is_held):
    between_two(phone, site_url, NORTH_TO_LEAD)
    if is_held:
        reveal(phone)
    unfolded(phone, "#opponent").select_option("casual")
    if not is_held:
        press(phone, "I am North")
    expect(phone.locator("#seat")).to_be_visible()
    assert cards_shown(phone) == {NORTH_TO_LEAD.decree, *NORTH_TO_LEAD.hands[1]}


@pytest.mark.slow
@pytest.mark.parametrize("seat", ["South", "North"])
def test_a_copied_link_keeps_the_seat_and_the_opponent(phone, site_url, seat):
    """Between rounds it is nobody's turn, so the position alone does not say whose game it is."""
    between_rounds = fox.position(("10B", "4B"), "8M", tricks=(3, 9), dealer=1).play("10B", "4B")
    open_as(phone, site_url, between_rounds, seat, "expert")
    visit(phone, copied(phone))
    table_of(phone)
    expect(phone.locator("#opponent")).to_have_value("expert")
    expect(phone.locator("#seat option:checked")).to_have_text(seat)
