"""Once a table is in view, the question and what answers it are on screen together, and nobody scrolls."""

from random import Random

import pytest
from playwright.sync_api import expect

from foxfire import coach, duet, fox
from tests.browser.on_screen import (
    SMALL_PHONE,
    TABLET,
    answer_on_screen,
    assert_on_screen,
    assert_question_on_screen,
    bring_into_view,
    tap_on_screen,
)
from tests.browser.plain_pages import is_too_wide, open_as, start, table_of, wait_until_drawn
from tests.browser.tables import settle, skip_pauses
from tests.pages import COURSES

slow = pytest.mark.slow
each_screen = pytest.mark.parametrize("screen", [SMALL_PHONE, TABLET], ids=["phone", "tablet"])
ANSWERS = "[data-do=reveal], button[data-move][data-legal]:not([data-move=resign])"


@pytest.fixture
def small_phone(new_page):
    return new_page(**SMALL_PHONE, reduced_motion="reduce")


def play_on_screen(table, most=1000):
    """Give any answers until the game is over, or `most` are given. The board never moves. Returns their verbs."""
    random, verbs = Random(0), set()
    felt = table.locator(".ff-felt")
    place = felt.bounding_box()
    skip_pauses(table.page)
    for _ in range(most):
        if table.get_attribute("data-over") is not None:
            break
        button = random.choice(table.locator(ANSWERS).all())
        verbs.add((button.get_attribute("data-move") or "reveal").split()[0])
        answer_on_screen(table, button)
        assert felt.bounding_box() == place
    assert_question_on_screen(table)
    assert_on_screen(felt.locator(".ff-tricks"))
    return verbs


def follow_line_on_screen(table):
    while not table.locator(".ff-guide[data-done]").count():
        turn = table.get_attribute("data-turn")
        answer_on_screen(table, table.locator("button.ff-marked").first)
        expect(table).not_to_have_attribute("data-turn", turn)
    assert_question_on_screen(table)


def test_the_check_sees_what_is_off_the_screen_cut_or_covered(small_phone):
    small_phone.set_content("""<meta name="viewport" content="width=device-width"><p id="fine">Fine</p>
        <div style="height: 30px; overflow: auto"><p id="cut" style="height: 40px">Cut</p></div>
        <p id="covered">Covered</p><p style="position: relative; top: -34px">Cover</p>
        <p id="off" style="height: 700px">Off</p>""")
    assert_on_screen(small_phone.locator("#fine"))
    for fault in ("cut", "covered", "off"):
        with pytest.raises(AssertionError, match=f"is {fault}"):
            assert_on_screen(small_phone.locator(f"#{fault}"))


@slow
@pytest.mark.parametrize("name", ["fox", "duet"])
def test_a_course(small_phone, site_url, name):
    """Its last step is a whole game against the computer."""
    for lesson in COURSES[name]:
        small_phone.goto(f"{site_url}learn/{name}/index.html#step-{lesson.step}")
        step = small_phone.locator(f"#step-{lesson.step}")
        expect(step).to_be_visible()
        wait_until_drawn(small_phone)
        for table in step.locator("[data-kind=table] .ff-table").all():
            bring_into_view(table)
            settle(table)
            if table.locator(".ff-guide").count():
                follow_line_on_screen(table)
            else:
                play_on_screen(table)
        expect(step.locator(".step-state")).to_contain_text("Step finished")


@slow
@pytest.mark.parametrize(
    ("state", "asked"),
    [(fox.new_game(1, target=16), {"swap", "discard"}), (duet.new_game(1), {"swap", "give", "move"})],
    ids=["fox", "duet"],
)
def test_a_whole_game_between_two_people(small_phone, site_url, state, asked):
    table = open_as(small_phone, site_url, state, "South", "hot-seat")
    assert play_on_screen(table) >= {"reveal", "deal", *asked}
    assert_on_screen(table.locator(".ff-result"))


@pytest.mark.slow
@pytest.mark.parametrize("state", [fox.new_game(1), duet.new_game(1)], ids=["fox", "duet"])
def test_the_start_of_a_game_on_a_tablet(new_page, site_url, state):
    page = new_page(**TABLET, reduced_motion="reduce")
    play_on_screen(open_as(page, site_url, state, "South", "casual"), most=8)


def test_a_game_that_is_started_reloaded_or_opened_again_is_wholly_in_view(small_phone, site_url):
    table = start(small_phone, site_url, "duet", "hot-seat")
    assert_on_screen(table)
    play_on_screen(table, most=2)
    small_phone.reload()
    assert_on_screen(table_of(small_phone))
    small_phone.get_by_role("button", name="All games").tap()
    small_phone.locator(".saved-games button").first.tap()
    assert_on_screen(table_of(small_phone))


@each_screen
def test_a_puzzles_task_and_verdicts(new_page, site_url, screen):
    """In fox-2, the Witch wins a trick too many."""
    page = new_page(**screen, reduced_motion="reduce")
    page.goto(f"{site_url}puzzles/index.html#fox-2")
    table, note = page.locator(".ff-table"), page.locator("[data-puzzle]")
    expect(note).to_contain_text(coach.puzzle("fox-2").goal)
    for selector, words in [
        ('[data-move="9K"]', "There is better."),
        ('[data-do="try again"]', "Find South's best move."),
        ('[data-move="2B"]', "Right so far."),
        ('[data-move="9K"]', "Solved!"),
        ("[data-do=another]", coach.puzzle("fox-3").goal),
    ]:
        answer_on_screen(table, table.locator(selector))
        expect(note).to_contain_text(words)
    expect(note).to_have_attribute("data-puzzle", "fox-3")
    assert_question_on_screen(table)


def test_one_share_button_offers_the_seven_ways(small_phone, site_url):
    small_phone.goto(f"{site_url}questions/fox/two-witches/")
    share = small_phone.locator(".share[aria-busy=false]").first
    controls = share.locator("a:visible, button:visible")
    expect(controls).to_have_text(["Share"])
    controls.tap()
    ways = share.locator(".share-buttons > *")
    expect(ways).to_have_count(7)
    for way in ways.all():
        assert_on_screen(way)
    tap_on_screen(share.get_by_role("button", name="Close"))
    expect(controls).to_have_text(["Share"])


@pytest.mark.parametrize(("size", "lines"), [(None, 1), (30, 2)], ids=["usual", "large"])
def test_the_top_bars_words_stay_apart(small_phone, site_url, size, lines):
    small_phone.goto(f"{site_url}learn/index.html")
    links = small_phone.locator(".top a:not(.home)")
    if size:
        links.evaluate_all("(links, size) => links.forEach((link) => (link.style.fontSize = `${size}px`))", size)
    assert links.evaluate_all("(links) => links.every((link) => link.scrollWidth <= link.clientWidth)")
    assert len({link.bounding_box()["y"] for link in links.all()}) == lines
    assert not is_too_wide(small_phone)


@slow
def test_a_game_that_fills_the_screen_is_shared_from_its_drawer(small_phone, site_url):
    table = open_as(small_phone, site_url, fox.new_game(1, dealer=1), "South", "casual")
    tap_on_screen(table.locator("[data-do=more]"))
    tap_on_screen(table.locator("[data-do=share]"))
    assert_on_screen(small_phone.get_by_role("button", name="Copy link"))
