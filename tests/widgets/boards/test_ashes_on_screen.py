"""A late, crowded Ashes board on a phone and on a tablet: whatever is asked, all that answers it is on the screen."""

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from foxfire_widgets import Table
from tests.browser.axe import check_access
from tests.browser.bare_widget import show
from tests.browser.on_screen import (
    SMALL_PHONE,
    TABLET,
    answer_on_screen,
    assert_each_on_screen,
    assert_on_screen,
    assert_question_on_screen,
    bring_into_view,
    move_on_screen,
    tap_on_screen,
)

SIZES = pytest.mark.parametrize("size", [SMALL_PHONE, TABLET], ids=["phone", "tablet"])


def late_board(**changes):
    """Both battlefields and both spellboards are full."""
    return ashes.position(
        phoenixborn=("Aradel (5 wounds)", "Coal (9 wounds)"),
        hands=("Root Armor, 2 Mist Typhoon, Golden Veil, Steady Gaze, Out of the Mist", "Hammer Knight, Redirect"),
        units=(
            "Blue Jaguar (1 wound, Root Armor, Massive Growth), 2 Butterfly Monk, 5 Mist Spirit",
            "2 Iron Worker, Iron Rhino (1 charm), Hammer Knight (Spiked Armor), 2 Anchornaut",
        ),
        spells=(
            "2 Summon Mist Spirit, Shifting Mist (exhausted), Summon Blue Jaguar, 3 Summon Butterfly Monk",
            "Protect (3 status), 2 Summon Iron Rhino, Expand Energy, Strengthen, Chant of Revenge",
        ),
        dice=(
            "natural power, 2 natural class, 2 natural basic, illusion power, 2 illusion class, 2 illusion basic",
            "3 ceremonial class, natural basic",
        ),
        **changes,
    )


def open_table(page, state, opponent="casual"):
    table = show(page, Table(state, opponent))
    bring_into_view(table)
    return table


def assert_all_in_sight(table):
    """The board does not scroll, both battlefields show, and so does each thing that offers a move."""
    assert table.locator(".ff-felt").evaluate("felt => felt.scrollHeight <= felt.clientHeight")
    assert_question_on_screen(table)
    assert_each_on_screen(table.locator(".ff-felt .ff-ashes-units"))
    assert_each_on_screen(table.locator(".ff-felt :is([data-move], [data-moves]):not(.ff-ashes-menu > *)"))


@SIZES
def test_every_question_of_a_turn_fits(new_page, size):
    table = open_table(new_page(**size, reduced_motion="reduce"), late_board(), opponent=None)
    meditation = ("meditate", "discard spell Summon Butterfly Monk #3", "done", "turn natural basic to power")
    for move in (*meditation, "attack phoenixborn", "send all"):
        assert_all_in_sight(table)
        answer_on_screen(table, move_on_screen(table, move))
    assert_all_in_sight(table)


@SIZES
def test_both_battlefields_are_in_sight_while_a_blocker_is_paired(new_page, size):
    state = late_board(turn=1).play("attack phoenixborn")
    state = state.play(*(move for move in state.legal_moves() if move.startswith("send")), "done")
    while state.question.kind != "block":
        state = state.play(state.legal_moves()[-1])
    page = new_page(**size, reduced_motion="reduce")
    table = open_table(page, state)
    expect(table.locator(".ff-prompt")).to_contain_text("Tap the blocker")
    assert_all_in_sight(table)
    block = move_on_screen(table, "block Anchornaut #2 with Mist Spirit #5")
    assert_each_on_screen(table.locator(".ff-ashes-units .ff-ashes-tile"))
    check_access(page, ".ff-root")
    answer_on_screen(table, block)
    expect(table.locator('[data-label="Mist Spirit #5"]')).to_contain_text("blocks 6")


def test_choosing_discarding_and_meditating_each_have_a_tray_and_name_their_deed(new_page):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    colours = set()
    for state, move, deed in (
        (ashes.new_game(1), "pick Root Armor", "Pick Root Armor"),
        (late_board(phase="prepare", first_player=0), "discard Root Armor", "Discard Root Armor"),
        (late_board().play("meditate"), "discard Root Armor", "Discard Root Armor"),
    ):
        while state.to_act != 0:
            state = state.play("done")
        table = open_table(page, state)
        tray = table.locator("[data-tray]")
        assert_each_on_screen(tray.locator("button:visible"))
        colours.add(tray.evaluate("tray => getComputedStyle(tray).backgroundImage"))
        tap_on_screen(tray.locator(f'[data-move="{move}"]'))
        expect(table.locator(".ff-ashes-popup")).to_contain_text(f"Tap again: {deed}")
        assert_each_on_screen(table.locator(".ff-prompt, .ff-lifted"))
        page.keyboard.press("Escape")
    assert len(colours) == 3
    expect(open_table(page, late_board()).locator("[data-tray]")).to_have_count(0)


def test_a_row_that_gives_way_is_one_tap_away(new_page):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    table = open_table(page, late_board(), opponent=None)
    redirect = table.locator('.ff-ashes-tile[data-card="Redirect"]:visible')
    expect(redirect).to_have_count(0)
    tap_on_screen(table.locator('[data-key="discard 1"]'))
    assert_on_screen(redirect)
    check_access(page, ".ff-root")
    tap_on_screen(table.get_by_role("button", name="Close"))
    assert_all_in_sight(table)


def test_a_marked_move_in_a_menu_is_shown_with_the_others(new_page):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    table = show(page, Table(late_board(), "casual", line=["use Summon Mist Spirit #2"]))
    bring_into_view(table)
    assert_on_screen(table.locator("button.ff-marked"))
    assert_on_screen(table.locator('[data-move="use Summon Mist Spirit"]'))
