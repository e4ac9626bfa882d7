"""A table is as it was left: on the play page, in a course, on an answer page and in a frame."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire import ashes, duet, fox
from tests.browser.plain_pages import (
    BLOCKED_STORAGE,
    linked,
    open_as,
    play_moves,
    press,
    saved_games,
    shared,
    store,
    table_of,
    visit,
)
from tests.browser.tables import click_button, follow_line, settle, skip_pauses, tap_any, tap_button
from tests.browser.wandering import PageOfWork, reload, reload_before_python, wander
from tests.engine.kits import random_game

SAMPLES = Path(__file__).parents[1] / "samples"
slow = pytest.mark.slow


class Tables(PageOfWork):
    """The tables of a page, used with their own buttons."""

    def __init__(self, address, area, *, is_recorded=False):
        self.address, self.area, self.is_shown_without_python = address, area, is_recorded

    def tables(self, page):
        return page.locator(f"{self.area} .ff-table").all()

    def open(self, page):
        page.goto(self.address)

    def act(self, page, random):
        table = random.choice(self.tables(page))
        buttons = table.locator("[data-do=undo]:enabled, [data-do=redo]:enabled").all()
        if buttons and (random.random() < 0.35 or not self.can_move(table)):
            random.choice(buttons).tap()
        else:
            self.move(table, random)

    def can_move(self, table):
        return table.get_attribute("data-over") is None

    def move(self, table, random):
        tap_any(table, random)

    def settle(self, page):
        page.wait_for_load_state()
        expect(page.locator(f"{self.area} .ff-table").first).to_be_visible()
        expect(page.locator(f"{self.area} [data-kind=table]:not([data-drawn])")).to_have_count(0)
        settle(page.locator(self.area))

    def work(self, page):
        shown = [
            [
                table.locator(".ff-felt").text_content(),
                table.locator("[data-card]").evaluate_all("(cards) => cards.map((card) => card.dataset.card)"),
                table.locator(".ff-prompt, .ff-guide, .ff-news").all_text_contents(),
                table.locator(":is(.ff-undo, .ff-tools, .ff-views) button:enabled").all_text_contents(),
            ]
            for table in self.tables(page)
        ]
        return shown, page.locator(".step:visible .step-state").all_text_contents()


class Lessons(Tables):
    """Tables that keep to their lesson's line, and so need no Python."""

    def __init__(self, address, area):
        super().__init__(address, area, is_recorded=True)

    def can_move(self, table):
        return table.locator("[data-do=show]").count()

    def move(self, table, random):
        table.locator("[data-do=show]").tap()

    settle_without_python = Tables.settle
    act_without_python = Tables.act


@pytest.mark.parametrize(
    ("state", "opponent"),
    [
        pytest.param(fox.new_game(1), "casual", id="fox"),
        pytest.param(duet.new_game(1), "both-sides", id="duet", marks=slow),
        pytest.param(random_game(ashes.new_game(1), 1)[40], "casual", id="ashes", marks=slow),
    ],
)
def test_a_game_on_the_play_page_is_as_it_was_left(phone, site_url, state, opponent):
    open_as(phone, site_url, state, "South", opponent)
    wander(phone, Tables(phone.url, "#table"), seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("step", ["fox/#step-1", "ashes/#step-10"])
def test_a_courses_lesson_is_as_it_was_left(phone, site_url, step):
    wander(phone, Lessons(f"{site_url}learn/{step}", ".step:visible"), seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("step", ["duet/#step-7", "fox/#step-6"])
def test_the_game_that_ends_a_course_is_as_it_was_left_and_is_not_ticked_before_its_end(phone, site_url, step):
    page = wander(phone, Tables(f"{site_url}learn/{step}", ".step:visible"), seed=1, most_acts=2)
    expect(page.locator(".step:visible .step-state")).to_contain_text("play the game above to its end")


def test_an_answers_table_outlasts_a_reload_but_a_later_visit_finds_it_at_its_start(phone, site_url):
    answer = Lessons(f"{site_url}questions/fox/two-witches/", "main")
    answer.open(phone)
    answer.settle(phone)
    fresh = answer.work(phone)
    wander(phone, answer, seed=1, interruptions=[reload, reload_before_python])
    visit(phone, answer.address)
    answer.settle(phone)
    assert answer.work(phone) == fresh


@slow
def test_an_embedded_table_outlasts_a_reload(phone, site_url):
    embedded = Tables(linked(site_url, "embed", fox.new_game(1)), "#table")
    wander(phone, embedded, seed=1, interruptions=[reload, reload_before_python])


def test_a_steps_finished_tables_still_count_after_a_reload_even_if_started_again(phone, site_url):
    phone.goto(f"{site_url}learn/fox/#step-1")
    first, *others = phone.locator(".step:visible [data-kind=table]").all()
    follow_line(first)
    click_button(first, "Start again")
    phone.reload()
    for table in others:
        follow_line(table)
    expect(phone.locator(".step:visible .step-state")).to_contain_text("Step finished")


@pytest.mark.slow
def test_back_to_the_lesson_goes_to_where_the_lesson_was_left(phone, site_url):
    phone.goto(f"{site_url}learn/ashes/#step-10")
    table = phone.locator(".step:visible [data-kind=table]").last
    skip_pauses(phone)
    for _ in range(3):
        click_button(table, "Show me")
    left_at = table.locator(".ff-guide-count").text_content()
    tap_button(table, table.locator("button[data-move][data-legal]:visible:not(.ff-marked)").first)
    expect(table.locator(".ff-guide")).to_contain_text("your own idea")
    phone.reload()
    click_button(table, "Back to the lesson")
    expect(table.locator(".ff-guide-count")).to_have_text(left_at)


def test_with_storage_blocked_a_course_outlasts_going_to_another_step_and_a_reload(phone, site_url):
    phone.add_init_script(BLOCKED_STORAGE)
    phone.goto(f"{site_url}learn/fox/#step-1")
    follow_line(phone.locator(".step:visible [data-kind=table]").first)
    phone.locator(".step:visible .next").tap()
    expect(phone.locator("#step-2")).to_be_visible()
    phone.reload()
    phone.locator('.trail a[href="#step-1"]').tap()
    expect(phone.locator("#step-1 .ff-guide").first).to_have_attribute("data-done", "")


@pytest.mark.slow
def test_a_course_follows_the_moves_made_in_another_tab(phone, site_url):
    phone.goto(f"{site_url}learn/fox/#step-1")
    other = phone.context.new_page()
    other.goto(phone.url)
    expect(other.locator(".step:visible .ff-table").first).to_be_visible()
    follow_line(phone.locator(".step:visible [data-kind=table]").first)
    expect(other.locator(".step:visible .ff-guide").first).to_have_attribute("data-done", "")


@pytest.mark.slow
def test_moves_that_were_undone_outlast_a_reload_and_a_stray_move(phone, site_url):
    game = random_game(fox.new_game(1), 1)[:9]
    open_as(phone, site_url, game[-1], "South", "both-sides")
    while phone.locator("[data-do=undo]").is_enabled():
        click_button(table_of(phone), "Undo")
    phone.reload()
    expect(table_of(phone).locator("[data-do=redo]")).to_be_enabled()
    play_moves(phone, next(card for card in game[0].legal_moves() if card != game[1].moves[0]))
    phone.reload()
    click_button(table_of(phone), "Bring back the undone moves")
    assert shared(phone) == game[-1]


@pytest.mark.slow
def test_trying_again_between_rounds_leaves_the_match_saved(phone, site_url):
    """South has nine tricks, and throws away six points by taking a tenth."""
    match = fox.position(("2B 10B 2K", "6B 4K 8K"), "2M", tricks=(9, 1), leader=1)
    match = match.play("8K", "2K", "6B", "10B", "2B", "4K")
    table = open_as(phone, site_url, match, "South", "casual")
    click_button(table, "Review my play")
    click_button(table, "Try again from here")
    play_moves(phone, "2B")
    phone.reload()
    table_of(phone)
    press(phone, "All games")
    expect(saved_games(phone)).to_have_count(2)
    saved_games(phone).last.get_by_role("button", name="Carry on").tap()
    table_of(phone)
    assert shared(phone) == match


@pytest.mark.slow
def test_saved_games_say_how_they_stand_and_a_deleted_one_comes_back_after_a_reload(phone, site_url):
    store(phone, site_url, json.loads((SAMPLES / "storage-1.json").read_bytes()))
    open_as(phone, site_url, ashes.new_game(1, decks=("coal", "jessa")), "South", "casual")
    press(phone, "All games")
    both = ["Set-up · Coal Roarkwin (15 life) against Jessa Na Ni (18 life)", "South 0, North 0, playing to 21"]
    expect(phone.locator(".standing")).to_have_text(both)
    for _ in both:
        saved_games(phone).get_by_role("button", name="Delete").first.tap()
    phone.reload()
    for _ in both:
        phone.locator("#saved-status").get_by_role("button", name="Undo").tap()
    expect(phone.locator(".standing")).to_have_text(both)


def test_the_sample_of_version_1_is_read(phone, site_url):
    sample = json.loads((SAMPLES / "table-storage-1.json").read_bytes())
    store(phone, site_url, sample)
    phone.clock.set_fixed_time(sample["deleted games"]["value"][0]["time"] / 1000)  # it is kept for only a day
    phone.goto(f"{site_url}play/")
    phone.locator("#saved-status").get_by_role("button", name="Undo").tap()
    expect(saved_games(phone)).to_have_count(2)
    saved_games(phone).first.get_by_role("button", name="Carry on").tap()
    table_of(phone)
    assert shared(phone).moves == ("10B",)
    click_button(table_of(phone), "Redo")
    assert shared(phone).moves == ("10B", "2B")

    phone.goto(f"{site_url}learn/fox/#step-1")
    expect(phone.locator(".step:visible .ff-guide").first).to_have_attribute("data-done", "")
    phone.goto(f"{site_url}learn/fox/#step-6")
    game = phone.locator(".step:visible [data-kind=table]")
    expect(game.locator("[data-do=undo]")).to_be_enabled()
