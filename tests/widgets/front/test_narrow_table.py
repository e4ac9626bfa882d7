"""What a narrow table shows, and what it keeps one tap away."""

import pytest
from playwright.sync_api import expect

from foxfire import duet, fox
from foxfire_widgets import Table
from tests.browser.axe import check_access
from tests.browser.bare_widget import show
from tests.browser.on_screen import SMALL_PHONE, answer_on_screen, assert_on_screen, bring_into_view, tap_on_screen
from tests.browser.tables import settle, tap

WITCHES = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")


@pytest.fixture
def on_phone(new_page):
    def on_phone(widget):
        table = show(new_page(**SMALL_PHONE, reduced_motion="reduce"), widget)
        bring_into_view(table)
        return table

    return on_phone


def test_the_latest_rulings_show_and_a_tap_opens_them_all_with_their_rules(on_phone):
    table = on_phone(Table(WITCHES))
    tap(table, "9B", "9K")
    assert_on_screen(table.locator(".ff-latest").get_by_text("As the winner, South leads next."))
    tap_on_screen(table.locator("[data-do=news]"))
    ruling = table.locator("[data-rule=FOX-WITCH-TWO]")
    assert "FOX-WITCH-TWO" not in ruling.inner_text()
    tap_on_screen(ruling)
    assert "FOX-WITCH-TWO" in ruling.inner_text()
    check_access(table.page)


def test_rulings_are_read_one_at_a_time_with_the_board_in_sight(on_phone):
    table = on_phone(Table(WITCHES))
    tap(table, "9B", "9K")
    for name in ("more", "step", "step"):
        tap_on_screen(table.locator(f"[data-do={name}]"))
    assert_on_screen(table.locator(".ff-current"))
    assert_on_screen(table.locator('[data-card="4K"]'))
    tap_on_screen(table.locator("[data-do=stop]"))
    assert_on_screen(table.locator(".ff-prompt"))


def test_the_set_up_is_folded_and_the_first_move_is_not(on_phone):
    table = on_phone(Table(fox.new_game(1, dealer=0), "casual"))
    settle(table)
    tap_on_screen(table.locator("[data-do=more]"))
    expect(table.locator("[data-rule=FOX-LEAD]")).to_be_visible()
    for rule in ("FOX-LENGTH", "FOX-FIRST-LEAD"):
        expect(table.locator(f".ff-set-up [data-rule={rule}]")).to_have_count(1)
    expect(table.locator("[data-rule=FOX-DEAL]")).to_be_hidden()
    tap_on_screen(table.get_by_text("How the game was set up"))
    expect(table.locator("[data-rule=FOX-DEAL]")).to_be_visible()


def test_a_tap_on_the_board_shuts_the_drawer_and_plays_no_card(on_phone):
    table = on_phone(Table(WITCHES))
    card = assert_on_screen(table.locator('[data-move="2M"]'))
    tap_on_screen(table.locator("[data-do=more]"))
    assert_on_screen(table.locator("[data-do=restart]"))
    table.page.touchscreen.tap(*card)
    expect(table.locator("[data-do=restart]")).to_be_hidden()
    expect(table.locator(".ff-refusal")).to_have_count(0)


def test_a_hopeless_game_is_given_up_on_one_screen(on_phone):
    table = on_phone(Table(duet.position(("4D 6D", "8D 2R"), "6S", round=3, gems={1: 3})))
    assert_on_screen(table.locator(".ff-tricks"))
    answer_on_screen(table, table.locator("[data-move=resign]"))
    expect(table.locator(".ff-result")).to_have_text("You lose together")


def test_a_refusal_and_a_hint_move_no_card(on_phone):
    table = on_phone(Table(fox.position(("2B 10B 2K", "6B 4K 8K"), "2M", tricks=(9, 1), leader=1).play("6B"), "casual"))
    card = table.locator('[data-move="2B"]')
    place = assert_on_screen(card)
    for control, shown in [('[data-move="2K"]', ".ff-refusal"), ("[data-do=hint]", "[data-hint]")]:
        answer_on_screen(table, table.locator(control))
        assert_on_screen(table.locator(shown))
        assert assert_on_screen(card) == place


def test_a_move_on_a_table_that_is_partly_off_the_screen_brings_its_panel_into_view(on_phone):
    table = on_phone(Table(WITCHES))
    table.evaluate("(table) => (table.style.marginTop = '200px')")
    table.page.evaluate("scrollTo(0, 0)")
    tap_on_screen(table.locator('[data-move="9K"]'))
    settle(table)
    assert_on_screen(table.locator(".ff-refusal"))


@pytest.mark.parametrize(
    ("state", "move", "deed"),
    [
        (duet.position(("7D 8D 2S", "4R 6R 10R"), "6S").play("7D"), "give 8D", "give it to your partner"),
        (fox.position(("3B 8B", "4K 6K"), "6M").play("3B"), "swap 8B", "swap it for the decree"),
        (fox.position(("5B 8B", "4K 6K"), "6M", pile="2M").play("5B"), "discard 8B", "discard it"),
        (WITCHES, "9B", "play it"),
    ],
    ids=["give", "swap", "discard", "play"],
)
def test_a_hand_shows_its_deed_and_the_confirming_tap_names_it(on_phone, state, move, deed):
    table = on_phone(Table(state, "casual"))
    card = table.locator(f'[data-move="{move}"]')
    verbs = move.split()[:-1]
    expect(card.locator(".ff-deed-ribbon")).to_have_text(verbs)
    expect(table.locator("[data-deed] .ff-deed-band")).to_have_count(len(verbs))
    tap_on_screen(card)
    expect(table.locator(".ff-caption")).to_contain_text(f"Tap again to {deed}.")


def test_after_a_lost_match_the_centre_names_its_winner_and_not_the_last_tricks(on_phone):
    table = on_phone(Table(fox.position(("10B", "4B"), "8M", tricks=(4, 8), scores=(0, 20)), "casual"))
    tap(table, "10B")
    expect(table.locator(".ff-result")).to_have_text("North wins the match")
    assert "South wins" not in table.locator(".ff-felt").text_content()
