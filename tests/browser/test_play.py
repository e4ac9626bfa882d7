"""The play page, by taps on a phone."""

import pytest
from playwright.sync_api import expect

import foxfire
from foxfire import ashes, fox
from foxfire.core.replay import states_of
from foxfire_lite.rendering.games import drawn_games
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import (
    BLOCKED_STORAGE,
    FILL_STORAGE,
    is_too_wide,
    linked,
    play_moves,
    press,
    saved_games,
    shared,
    start,
    table_of,
    tap_any_move,
    unfolded,
    with_open_hands,
)
from tests.browser.tables import click_button, settle
from tests.marks import slow_but_the_first

THREE_TRICKS = fox.position(hands=("10B 8B 4K", "2B 6B 2M"), decree="6M")
MATCH_POINT = fox.position(hands=("10B 8B 4K", "2B 6B 2K"), decree="6M", tricks=(5, 5), scores=(20, 0))


def downloaded(page, button):
    with page.expect_download() as download:
        button.tap()
    return download.value


def open_file(page, name, data):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a record")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


@pytest.mark.parametrize("game", slow_but_the_first(drawn_games()), ids=lambda game: game.name)
def test_a_game_against_the_computer_outlasts_a_reload_and_a_closed_tab(phone, site_url, game):
    start(phone, site_url, game.name, "casual")
    tap_any_move(phone)
    before = shared(phone)
    tap_any_move(phone)
    state = shared(phone)
    assert (state.game, state.moves[: len(before.moves)]) == (game.name, before.moves)
    assert len(state.moves) > len(before.moves) > 0
    assert not is_too_wide(phone)

    phone.reload()
    table_of(phone)
    assert shared(phone) == state

    later = phone.context.new_page()
    phone.close()
    later.goto(f"{site_url}play/")
    expect(saved_games(later)).to_have_count(1)
    press(later, "Carry on")
    table_of(later)
    assert shared(later) == state
    press(later, "Undo")
    table_of(later)
    assert len(before.moves) <= len(shared(later).moves) < len(state.moves)


@pytest.mark.slow
@pytest.mark.parametrize("game", drawn_games(), ids=lambda game: game.name)
def test_every_bot_answers_and_a_hint_can_be_followed(phone, site_url, game):
    for level in game.bots:
        table = start(phone, site_url, game.name, level)
        before = len(shared(phone).moves)
        while not any(state.to_act == 1 for state in states_of(shared(phone))[before:-1]):
            for name in ("Hint", "Do it"):  # They share a place, so two quick taps would count as one double tap.
                click_button(table, name)
        expect(phone.locator("#opponent")).to_have_value(level)
        expect(table.locator(".ff-error")).to_have_count(0)


@pytest.mark.slow
def test_ashes_starts_with_a_deck_list_once_its_fault_is_put_right(phone, site_url):
    phone.goto(f"{site_url}play/?game=ashes")
    phone.get_by_label("South's deck").select_option(label="A deck list of my own")
    noahs = str(ashes.DECKS["noah"])
    phone.get_by_label("South's deck list").fill(noahs.replace("Fade Away", "Fade Awry"))
    expect(phone.locator("#set-up-problem")).to_contain_text("Fade Away")
    phone.get_by_label("South's deck list").fill(noahs)
    expect(phone.locator("#set-up-problem")).to_be_empty()
    press(phone, "Start the game")
    play_moves(phone, "suggested five")
    state = shared(phone)
    assert (state.players[0].phoenixborn.card, state.hand_sizes) == ("Noah Redmoon", (5, 5))


@pytest.mark.slow
@pytest.mark.parametrize("game", drawn_games(), ids=lambda game: game.name)
def test_a_long_game_is_opened_from_a_link_and_finished_in_hot_seat(phone, site_url, game):
    states, bot = [game.new_game(2)], game.bot("casual", 2)
    while not (state := states[-1]).is_over:
        states.append(state.play(bot.choose(state.view(state.to_act))))
    phone.goto(linked(site_url, "play", states[-8]))
    table_of(phone)
    unfolded(phone, "#opponent").select_option("hot-seat")
    expect(phone.locator("#seat")).to_be_hidden()
    while (table := table_of(phone)).get_attribute("data-over") is None:
        if table.get_attribute("data-handover") is not None:
            click_button(table, "I am ")
        elif table.locator('[data-move="deal"]').count():
            play_moves(phone, "deal")
        else:
            click_button(table, "Hint")
            click_button(table, "Do it")
        settle(table)
    press(phone, "All games")
    expect(saved_games(phone).first).to_contain_text("Look again")


def test_a_record_goes_down_and_comes_up_again_and_a_bad_file_is_named(phone, site_url):
    with_open_hands(phone, site_url, THREE_TRICKS)
    play_moves(phone, "10B")
    file = downloaded(phone, unfolded(phone, "#download"))
    text = file.path().read_text(encoding="utf-8")
    assert file.suggested_filename.startswith("fox-")
    assert foxfire.load(text) == THREE_TRICKS.play("10B")

    press(phone, "All games")
    press(phone, "Delete")
    press(phone, "Undo")
    expect(saved_games(phone)).to_have_count(1)
    for data, message in [
        (b"<img src=x onerror=alert(1)>", "Line 1 of the record"),
        (text.replace("format 1", "format 3").encode(), "format 3"),
        (text.replace("South: 10B", "South: 11B").encode(), "11 of Bells"),
        (bytes(5_000_001), "too large"),
    ]:
        open_file(phone, "<b>bad.txt", data)
        expect(phone.locator("#problem")).to_contain_text(message)
        expect(phone.locator("#problem")).to_contain_text("<b>bad.txt cannot be opened")

    open_file(phone, "from Notepad.txt", text.replace("\n", "\r\n").encode("utf-16"))
    play_moves(phone, "2B")
    assert shared(phone) == THREE_TRICKS.play("10B", "2B")
    expect(phone.locator("#opponent")).to_have_value("both-sides")


@pytest.mark.slow
def test_a_finished_game_is_reviewed_and_is_kept_when_its_end_is_tried_again(phone, site_url):
    with_open_hands(phone, site_url, MATCH_POINT.play("10B", "2B", "8B", "6B"))
    play_moves(phone, "4K", "2K")
    phone.locator("[data-do=review]").first.tap()
    expect(phone.locator(".ff-review[data-finished]")).to_be_visible()
    for _ in range(4):
        press(phone, "Undo")
        table_of(phone)
    play_moves(phone, "4K")
    press(phone, "All games")
    expect(saved_games(phone)).to_have_count(2)
    press(phone, "Look again")
    table_of(phone)
    assert shared(phone).outcome.winners == (0,)


@pytest.mark.slow
def test_two_tabs_on_one_game_both_keep_their_moves(phone, site_url):
    with_open_hands(phone, site_url, THREE_TRICKS)
    other = phone.context.new_page()
    other.goto(phone.url)
    table_of(other)
    play_moves(phone, "10B")
    expect(other.locator("#saving")).to_contain_text("gone on in another tab")
    press(other, "Catch up")
    expect(other.locator('[data-move="2B"][data-legal]')).to_be_visible()

    play_moves(other, "2B")
    play_moves(phone, "6B")
    expect(phone.locator("#saving")).to_contain_text("Both are saved")
    press(phone, "All games")
    files = [downloaded(phone, button) for button in saved_games(phone).get_by_role("button", name="Download").all()]
    games = {foxfire.load(file.path().read_text(encoding="utf-8")).moves for file in files}
    assert games == {("10B", "2B"), ("10B", "6B")}


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_a_game_that_cannot_be_saved_says_so_and_outlasts_a_reload(phone, site_url, trouble):
    if trouble == "blocked":
        phone.add_init_script(BLOCKED_STORAGE)
    with_open_hands(phone, site_url, THREE_TRICKS)
    if trouble == "full":
        phone.evaluate(FILL_STORAGE)
    play_moves(phone, "10B", "2B")
    expect(phone.locator("#saving")).to_contain_text("not saving the game")
    phone.reload()
    table_of(phone)
    file = downloaded(phone, phone.locator("#saving button"))
    assert foxfire.load(file.path().read_text(encoding="utf-8")) == THREE_TRICKS.play("10B", "2B")


def test_a_double_click_deals_once_plays_once_and_deletes_once(page, site_url):
    page.goto(linked(site_url, "play", THREE_TRICKS))
    table = table_of(page)
    table.locator('[data-move="8B"]').dblclick()
    settle(table)
    assert len(shared(page).moves) == 2  # with the computer's answer
    page.click("#leave")
    page.dblclick("#deal")
    table_of(page)
    assert shared(page).view(0).hand_sizes[0] == 13
    page.go_back()
    expect(saved_games(page)).to_have_count(2)
    page.get_by_role("button", name="Delete").first.dblclick()
    expect(saved_games(page)).to_have_count(1)


@pytest.mark.slow
def test_the_lobby_leads_to_drills_and_back(phone, site_url):
    phone.goto(f"{site_url}play/")
    phone.tap("#drilled [value=fox]")
    expect(phone.get_by_label("Ask me")).to_be_visible()
    phone.go_back()
    expect(phone.locator("#deal")).to_be_visible()


def test_one_games_set_up_takes_no_tap_while_the_next_games_is_on_its_way(phone, site_url):
    phone.goto(f"{site_url}play/?game=duet")
    level = phone.locator('#set-up [data-key="level = 2"]')
    level.scroll_into_view_if_needed()
    pictures = HeldDownload(phone, "**/ashes.js")
    phone.tap("#games [value=ashes]")
    level.tap(force=True)
    assert level.get_attribute("aria-pressed") == "false"
    pictures.wait_until_asked_for()
    pictures.finish()
    expect(phone.locator("#set-up")).to_contain_text("Aradel")
    press(phone, "Start the game")
    table_of(phone)
    assert shared(phone).game == "ashes"
