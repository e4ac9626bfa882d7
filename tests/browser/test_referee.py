"""The referee, by taps on a phone."""

import json

import pytest
from playwright.sync_api import expect

import foxfire
from foxfire.teaching.api.referee import judge
from foxfire_lite.rendering.games import drawn_games
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import (
    BLOCKED_STORAGE,
    answer,
    copied,
    is_too_wide,
    play_moves,
    press,
    shared,
    table_of,
    visit,
)

HAND = "section What may North play? Add a hand"
FIVE_QUESTIONS = [
    (["trump = M", "led = 10B", "answer = 3K", "swap 3K = K"], "The 3 of Keys wins: North", "FOX-FOX-NOW"),
    (
        ["trump = M", "led = 9K", "answer = 10M", HAND, "hand = 4K"],
        "North may not play the 10 of Moons.North may play only the 4 of Keys.",
        "FOX-WITCH-SUIT",
    ),
    (
        ["trump = M", "led = 8M", "answer = 9K", HAND, "hand = 2M"],
        "North may not play the 9 of Keys.North may play only the 2 of Moons.",
        "FOX-WITCH-SUIT",
    ),
    (
        ["trump = M", "led = 9B", "answer = 9K"],
        "The 9 of Bells wins: South, who led.South leads next.",
        "FOX-WITCH-TWO",
    ),
    (["trump = M", "led = 1B", "answer = 1K"], "The 1 of Bells wins: South, who led.North leads next.", "FOX-SWAN-TWO"),
]


@pytest.fixture
def referee(phone, site_url):
    phone.goto(f"{site_url}referee/")
    return phone


def headline(page):
    return page.locator("#headline")


def test_the_publishers_five_questions(referee):
    for taps, verdict, rule in FIVE_QUESTIONS:
        answer(referee, *taps)
        expect(headline(referee)).to_contain_text(verdict)
        link = referee.locator(f"#reasons [data-rule={rule}] a").first
        assert link.get_attribute("href").endswith(f"/some/class/rules/fox/index.html#{rule}")
        assert not is_too_wide(referee)
        press(referee, "Clear")
        expect(headline(referee)).to_contain_text("Answer the questions")


def test_a_plain_verdict_needs_no_python_and_outlasts_a_reload_and_a_slip_of_the_finger(phone, site_url):
    phone.context.route("**/runtime/**", lambda route: None)  # Python never arrives.
    phone.goto(f"{site_url}referee/")
    answer(phone, "trump = K", "led = 1B", "answer = 7B")
    verdict = "The 7 of Bells wins: North, who answered.South leads next.North scores 1 point."
    expect(headline(phone)).to_have_text(verdict)
    expect(headline(phone)).to_be_in_viewport(ratio=1)
    phone.reload()
    expect(headline(phone)).to_have_text(verdict)
    phone.locator("#clear").dblclick()
    press(phone, "Undo clear")
    expect(headline(phone)).to_have_text(verdict)
    assert shared(phone).moves == ("1B", "7B")


def test_the_keyboard_alone_gets_a_verdict(page, site_url):
    page.goto(f"{site_url}referee/")
    page.focus('[data-key="trump = B"]')
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_attribute("aria-busy", "false")
    # Past two suits and two slots to the 1 of Bells, which is led. The next picker then has the focus.
    for key in ["Tab"] * 5 + ["Enter", "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(headline(page)).to_contain_text("The 1 of Bells wins")
    assert shared(page).moves == ("1B", "2K")
    expect(page.locator('[data-key="slot answer"]')).to_be_focused()


def test_duet_asks_for_the_tracker_and_the_move_and_its_link_opens_as_it_was_filled_in(referee):
    referee.tap("#games [value=duet]")
    answer(referee, "trump = S", "led = 1D", "answer = 6D")
    expect(headline(referee)).to_contain_text("The 6 of Doves wins: North, who answered.Tap the tracker's space")
    answer(referee, "tracker = 1", "move 1D 6D = move -2")  # The Musician lets North turn the 6's two paws round.
    expect(headline(referee)).to_contain_text("The tracker moves from +1 to -1.")
    expect(referee.locator("#reasons [data-rule=DUET-MUSICIAN]").first).to_be_visible()

    visit(referee, copied(referee))
    expect(headline(referee)).to_contain_text("The tracker moves from +1 to -1.")
    expect(referee.locator('[data-key="tracker = 1"]')).to_have_attribute("aria-pressed", "true")


def test_a_questions_position_is_changed_and_played_out(referee):
    referee.tap("#forms [value=position]")
    table_of(referee)
    referee.select_option("#start select", label="Two Witches in one trick: who takes it?")
    expect(referee.locator('#table [data-move="9B"]')).to_be_visible()
    answer(referee, "slot north", "north = 9K")
    expect(headline(referee)).to_contain_text("That cannot be")
    answer(referee, "north = 10B", "north done")
    play_moves(referee, "9B", "10B")
    assert shared(referee).tricks == (1, 0)  # A lone Witch counts as trump.

    referee.reload()
    expect(table_of(referee).locator(".ff-news [data-rule=FOX-WITCH]")).to_be_attached()
    press(referee, "Undo")
    expect(referee.locator('#table [data-move="10B"]')).to_be_visible()


@pytest.mark.slow
def test_an_ashes_question_gets_another_card_a_token_and_other_dice_and_is_played_out(referee):
    referee.tap("#games [value=ashes]")
    referee.select_option("#start select", label="Does a placed wound set off Pain Link?")
    expect(referee.locator("#table")).to_contain_text("Living Doll")
    answer(referee, "section North's cards")
    referee.select_option('[data-key="North units 1"]', label="Iron Rhino")
    expect(referee.locator("#table")).to_contain_text("Iron Rhino")
    answer(referee, "section North's tokens", "North units 1 wounds more")
    answer(referee, "section South's active dice", "South natural power fewer")
    assert not is_too_wide(referee)

    play_moves(referee, "play Molten Gold")
    expect(referee.locator(".ff-refusal [data-rule=ASH-COST]")).to_be_visible()
    answer(referee, "South natural power more")
    assert shared(referee).piece("Iron Rhino").wounds == 1
    play_moves(referee, "play Molten Gold", "target Iron Rhino")
    assert shared(referee).players[1].units == ()  # One wound and three more are its life of 4.

    answer(referee, "North units 1 wounds fewer")  # The same moves are made again, and now it lives.
    assert shared(referee).piece("Iron Rhino").wounds == 3


def test_a_question_chosen_before_the_pictures_arrive_still_gets_its_form(referee):
    pictures = HeldDownload(referee, "**/ashes.js")
    referee.tap("#games [value=ashes]")
    referee.select_option("#start select", label="Does a placed wound set off Pain Link?")
    pictures.wait_until_asked_for()
    pictures.finish()
    expect(referee.locator("#table")).to_contain_text("Living Doll")
    expect(referee.locator("#form")).to_contain_text("North's cards")


def test_the_score_pad_keeps_a_match_across_tabs_and_names_the_winner(referee, site_url):
    referee.tap("#forms [value=score]")
    answer(referee, "target = 16", "round 1 treasures 0 more", "round 1 treasures 0 more", "round 1 tricks = 8")
    expect(headline(referee)).to_have_text("South 8, North 2.")

    other = referee.context.new_page()
    other.goto(f"{site_url}referee/?game=fox&form=score")
    expect(headline(other)).to_have_text("South 8, North 2.")
    answer(other, "round 2 tricks = 10")  # Greedy, and Humble
    expect(headline(referee)).to_have_text("South 8, North 8.")
    other.close()

    answer(referee, "round 3 treasures 1 more", "round 3 treasures 1 more", "round 3 tricks = 6")
    expect(headline(referee)).to_contain_text("South 11, North 16.")
    expect(headline(referee).locator(".main")).to_contain_text("North wins")
    answer(referee, "section Round 1", "round 1 tricks = 4")  # A slip is put right.
    expect(headline(referee)).to_contain_text("South 6, North 20.")


@pytest.mark.slow
def test_a_pad_that_cannot_be_saved_says_so_and_outlasts_a_reload(phone, site_url):
    phone.add_init_script(BLOCKED_STORAGE)
    phone.goto(f"{site_url}referee/?game=fox&form=score")
    answer(phone, "round 1 tricks = 3")
    expect(phone.locator("#not-saved")).to_contain_text("not saving the pad")
    phone.reload()
    expect(headline(phone)).to_have_text("South 6, North 0.")


def test_every_questions_position_opens_as_it_is(site):
    books = [json.loads(file.read_bytes()) for file in (site / "referee").glob("*.json")]
    records = [position["record"] for book in books if isinstance(book, list) for position in book]
    states = [foxfire.load(record) for record in records]
    assert {state.game for state in states} == {game.name for game in drawn_games()}
    for state in states:
        assert judge(state.game, "position", {}, state.record())["record"] == state.record()
