"""The front door, and the way from it to a notebook, on a phone."""

from playwright.sync_api import expect

from foxfire import fox
from foxfire.teaching.links import from_link
from tests.browser.harness import PHONE, wait_until_ready
from tests.browser.plain_pages import is_too_wide, save_data, share_to
from tests.browser.tables import follow_line, tap
from tests.pages import GAMES


def test_from_a_search_to_the_answer_a_changed_card_and_that_position_in_a_notebook(new_page, site_url):
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    save_data(page)
    page.goto(site_url)
    page.get_by_role("searchbox").tap()
    page.keyboard.type("both played a witch")
    page.locator(".hits a").first.tap()

    expect(page.locator("#answer")).to_contain_text("otherwise the 9 that was led")
    expect(page.locator("#answer")).to_be_in_viewport(ratio=1)
    table = page.locator("[data-kind=table]").first
    tap(table, "9B", "9K")
    expect(table.locator("[data-rule=FOX-WITCH-TWO]")).to_be_attached()
    expect(page.locator(".share").first).to_have_attribute("aria-busy", "false")
    assert not page.workers

    share_to(page, "Change a card")
    page.locator("[data-field=decree] button").tap()
    page.locator("[data-picker=decree] [data-value='6K']").tap()  # Now North's Witch is the real trump.
    expect(page.locator("#table [data-rule=FOX-WINNER]")).to_contain_text("North takes the trick")
    expect(page.locator(".share")).to_have_attribute("aria-busy", "false")
    page.get_by_role("button", name="Share").tap()
    page.get_by_role("button", name="Copy link").tap()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    state = from_link(link)
    expected = fox.position(hands=("9B 4K", "9K 2M"), decree="6K").play("9B", "9K")
    assert (state.hands, state.decree, state.moves, state.tricks) == (expected.hands, "6K", ("9B", "9K"), (0, 1))

    friend = new_page(**PHONE)
    friend.goto(link)
    share_to(friend, "Open in a notebook")
    wait_until_ready(friend)
    expect(friend.locator(".jp-OutputArea-output", has_text=state.record())).to_be_attached()
    table = friend.locator(".ff-table")
    tap(table, "2M", "4K")
    expect(table.locator("[data-rule=FOX-WINNER]")).to_contain_text("South takes the trick")


def test_the_front_door_shows_each_game_and_four_ways_in(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url)
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    expect(page.locator(".ways strong")).to_have_text(["Learn", "Ask", "Play", "Teach"])
    for game in GAMES:
        section = page.locator(f".game#{game.name}, .game:has(#{game.name})")
        for said in (game.title, game.edition, game.summary, game.credit):
            expect(section).to_contain_text(said)
        section.locator(".fan").scroll_into_view_if_needed()
        expect(section.locator(".fan .ff-cards > *")).to_have_count(3)
        assert all(card.bounding_box()["height"] < 190 for card in section.locator(".fan .ff-cards > *").all())
    assert not is_too_wide(page)


def test_the_front_door_shows_what_this_browser_has_finished(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url)
    expect(page.locator("[data-finished]")).to_have_count(0)
    page.get_by_role("link", name="Two Witches in one trick").tap()
    follow_line(page.locator("[data-kind=table]").first)
    page.go_back()
    expect(page.get_by_role("link", name="Two Witches in one trick: who takes it? (finished)")).to_be_visible()

    page.locator("#fox").get_by_role("link", name="Start the course").tap()
    expect(page.locator("#step-1")).to_have_attribute("data-open", "")
    for table in page.locator("#step-1 [data-kind=table]").all():
        follow_line(table)
    page.get_by_role("link", name="Foxfire home").tap()
    expect(page.locator("#fox").get_by_role("link", name="Continue the course")).to_be_visible()
    expect(page.locator(".trail [data-finished]")).to_have_text(["1 Your first trick (finished)"])
    expect(page.locator("#duet").get_by_role("link", name="Start the course")).to_be_visible()
