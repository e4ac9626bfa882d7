"""Hints, reviews and puzzles by real clicks: on a bare widget, on the plain pages and in a notebook."""

import re

import pytest
from playwright.sync_api import expect

from foxfire import ashes, coach, duet, fox
from foxfire.teaching.links import to_link
from foxfire_widgets import PuzzleTable, ReviewTable, Table
from tests.browser.bare_widget import show
from tests.browser.harness import PHONE, TIMEOUT_MS
from tests.browser.plain_pages import is_too_wide
from tests.browser.tables import click, click_button

START = fox.position(("2B 10B 2K", "6B 4K 8K"), "2M", tricks=(9, 1), leader=1)
NINE_TRICKS = START.play("8K", "2K", "6B")
GREEDY = NINE_TRICKS.play("10B", "2B", "4K")


def follow_a_hint(table):
    click_button(table, "Hint")
    expect(table.locator("[data-hint]")).to_contain_text("This would be your tenth trick: 6 points become 0.")
    expect(table.locator("button.ff-marked")).to_have_attribute("data-move", "2B")
    click_button(table, "Do it")
    expect(table.locator("[data-hint]")).to_have_count(0)
    expect(table.locator(".ff-news")).to_contain_text("South follows suit with the 2 of Bells")


def try_the_blunder_again(table):
    moment = table.locator('.ff-moment[data-verdict="bad decision"]')
    expect(moment).to_contain_text("Better: Play the 2 of Bells")
    expect(table.get_by_role("img", name="Expected lead")).to_be_visible()
    click_button(table, "Try again from here")
    expect(table.locator(".ff-prompt")).to_be_focused()
    expect(moment).to_have_attribute("aria-current", "true")
    click(table, "2B", "10B")
    expect(table.locator(".ff-news")).to_contain_text("South is Victorious, with 9 tricks")


def fail_then_solve(table):
    """In fox-2, the Witch wins a trick too many."""
    note = table.locator("[data-puzzle]")
    click(table, "9K")
    ending, moves = coach.refutation(coach.puzzle("fox-2"), "9K").text.splitlines()
    expect(note).to_contain_text(ending)
    note.get_by_text("See how").click()
    expect(note.get_by_text(moves)).to_be_visible()
    click_button(table, "Play the 2 of Bells")
    expect(table.locator(".ff-news")).to_contain_text("South is Greedy")
    click_button(table, "Try again")
    click(table, "2B", "9K")
    expect(note).to_contain_text("Solved!")


def test_a_hint_is_asked_for_and_followed(page):
    follow_a_hint(show(page, Table(NINE_TRICKS, "casual")))


def test_an_ashes_attack_is_made_by_following_hints(page):
    widget = Table(ashes.position(units=("Iron Rhino", "")), "casual")
    table = show(page, widget)
    for _ in range(4):
        if not widget.state.players[1].phoenixborn.wounds:
            click_button(table, "Hint")
            click_button(table, "Do it")
    assert widget.state.players[1].phoenixborn.wounds == 5


def test_a_review_leads_back_to_the_costliest_decision(page):
    table = show(page, Table(GREEDY, "casual"))
    click_button(table, "Review my play")
    try_the_blunder_again(table)


def test_a_duet_review_charts_the_chance_of_winning(page):
    start = duet.position(("4D 10D", "8D 6R"), "2S", round=3, leader=1, gems={3: 1})
    table = show(page, ReviewTable(start.play("8D", "10D", "4D", "6R").record()))
    expect(table.get_by_role("img", name="Chance of winning, in percent: from 100 to 0")).to_be_visible()
    click_button(table, "Try again from here")
    click(table, "4D")
    expect(table.locator(".ff-table")).to_have_attribute("data-over", "")
    expect(table.locator(".ff-news [data-rule=DUET-WIN]")).to_be_attached()


def test_a_puzzle_refutes_a_wrong_try_and_is_then_solved(page):
    widget = PuzzleTable("fox-2")
    fail_then_solve(show(page, widget))
    assert widget.done


def test_a_puzzle_is_hinted_at_by_keyboard_without_losing_the_place(page):
    table = show(page, PuzzleTable("fox-2"))
    table.get_by_role("button", name="Hint").focus()
    for shown in ("Stop at nine", "Play the 2 of Bells"):
        page.keyboard.press("Enter")
        expect(table.locator(".ff-panel")).to_contain_text(shown)
        expect(table.locator(":focus")).to_have_count(1)


def test_on_the_play_page_the_coach_shows_that_it_thinks(page, site_url):
    page.goto(f"{site_url}play/index.html#{to_link(NINE_TRICKS)}")
    table = page.locator(".ff-root", has=page.locator(".ff-table"))
    table.get_by_role("button", name="Hint").wait_for(timeout=TIMEOUT_MS)
    page.evaluate("""() => new MutationObserver(() => {
        window.hasThought ||= Boolean(document.querySelector("[data-do=hint] .ff-thinking"));
    }).observe(document.body, { childList: true, subtree: true })""")
    follow_a_hint(table)
    assert page.evaluate("window.hasThought")
    click_button(table, "Undo")
    click(table, "10B", "2B")
    click_button(table, "Review my play")
    try_the_blunder_again(table)


def test_the_play_page_can_be_used_while_a_saved_match_is_reviewed(page, site_url, tmp_path):
    state, bot = fox.new_game(1, target=35), fox.bot("random", 1)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    (tmp_path / "match.txt").write_text(state.record(), encoding="utf-8")
    page.goto(f"{site_url}play/index.html")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files(tmp_path / "match.txt")
    page.get_by_role("button", name="Review my play").click(timeout=TIMEOUT_MS)
    progress = page.get_by_role("progressbar", name="Review")
    expect(progress).not_to_have_attribute("value", "0")
    page.get_by_role("button", name="Open hands").click()
    expect(page.get_by_role("button", name="Open hands")).to_have_attribute("aria-pressed", "true")
    expect(progress).not_to_have_attribute("value", progress.get_attribute("value"))
    page.get_by_role("button", name="Stop", exact=True).click()
    expect(page.locator(".ff-review")).to_have_count(0)


def test_the_puzzles_page_remembers_what_was_solved(page, site_url):
    page.goto(f"{site_url}puzzles/index.html")
    page.get_by_label("Theme").select_option("stop at nine")
    themed = coach.puzzles(theme="stop at nine")
    expect(page.locator("a[data-id]:visible")).to_have_count(len(themed))
    page.locator('a[data-id="fox-2"]').click()
    fail_then_solve(page.locator("#puzzle-table"))
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator("[data-puzzle]")).to_have_attribute("data-puzzle", themed[1].id)
    page.get_by_role("link", name="All puzzles").click()
    page.reload()
    expect(page.locator("a[data-solved]")).to_have_attribute("data-id", "fox-2")


def test_a_puzzle_fits_a_phone_and_an_unknown_one_is_named(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}puzzles/index.html#duet-1")
    expect(page.locator("[data-puzzle]")).to_contain_text(coach.puzzle("duet-1").goal)
    assert not is_too_wide(page)
    page.goto(f"{site_url}puzzles/index.html#fox-999")
    expect(page.locator("#puzzle-trouble")).to_contain_text("There is no puzzle “fox-999”")


@pytest.mark.slow
def test_in_a_notebook_a_round_is_reviewed_and_a_decision_tried_again(open_lesson):
    table = open_lesson("coach/review").locator(".ff-root", has_text="Review")
    expect(table.locator('.ff-moment[data-verdict="bad decision"]')).to_have_count(3, timeout=TIMEOUT_MS)
    click_button(table, "Try again from here")
    click_button(table, "Hint")
    expect(table.locator("[data-hint]")).to_contain_text(re.compile(r"\bpoints?\b"))


@pytest.mark.slow
def test_in_a_notebook_a_hint_is_followed_and_the_game_reviewed(open_lesson):
    table = open_lesson("coach/hints").locator(".ff-root").first
    follow_a_hint(table)
    click(table, "10B")
    click_button(table, "Review my play")
    expect(table.locator(".ff-review")).to_contain_text("South made no bad decision")


@pytest.mark.slow
def test_in_a_notebook_a_puzzle_is_solved(open_lesson):
    fail_then_solve(open_lesson("coach/puzzles").locator(".ff-root").first)


@pytest.mark.slow
def test_the_minimax_class_draws_its_trees(open_lesson):
    page = open_lesson("classroom/minimax")
    expect(page.get_by_role("img", name="A game tree with 12 endings")).to_have_count(2)


def test_a_duet_game_is_called_lost_from_the_trick_that_loses_it(page):
    page.set_viewport_size(PHONE["viewport"])
    state = duet.position(("4D 6R 8R 2S", "8D 4R 10R 4S"), "6S", round=3, gems={1: 2, -2: 2}, forest=(1, 1))
    table = show(page, Table(state, "casual"))
    notice = table.locator(".ff-duet-hopeless")
    expect(table.locator("[data-fact=gems]")).to_be_visible()
    expect(notice).to_have_count(0)
    click(table, "4D")  # North must follow with the 8, and +3 has no gem.
    expect(notice).to_contain_text("This game can no longer be won: 4 gems to collect in 3 tricks")
    click_button(table, "Hint")
    expect(table.locator("[data-hint]")).to_contain_text("can no longer be won")
    assert not is_too_wide(page)
