"""Two friends in two browsers, who play by sending links."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import foxfire
from foxfire import duet, fox
from foxfire.core.replay import states_of
from foxfire.teaching.api import turns
from foxfire.teaching.turn_links import read_turn
from tests.browser.on_screen import (
    SMALL_PHONE,
    TABLET,
    answer_on_screen,
    assert_on_screen,
    assert_question_on_screen,
    bring_into_view,
    tap_on_screen,
)
from tests.browser.plain_pages import BLOCKED_STORAGE, PREFIX, press, saved_games, start, store, table_of, visit
from tests.browser.tables import skip_pauses, tap_any
from tests.browser.wandering import PageOfWork, wander
from tests.engine.teaching.table.friends import Friend, casual, guest
from tests.engine.teaching.table.test_by_link import after, four_cards, host, watched

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "by-link-storage-1.json").read_bytes())
MESSENGER = "navigator.share = async ({ url }) => void (window.sent = url)"
# The cards of every drawing of the table, however brief.
CAMERA = """window.frames_seen = [];
new MutationObserver(() => {
    const cards = [...document.querySelectorAll("#table [data-card]")].map((card) => card.dataset.card);
    if (cards.length) frames_seen.push(cards);
}).observe(document, { childList: true, subtree: true });"""


@pytest.fixture
def new_phone(new_page):
    def new_phone(*scripts):
        page = new_page(**SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
        for script in scripts:
            page.context.add_init_script(script)
        return page

    return new_phone


def cards_shown(page):
    return set(table_of(page).locator("[data-card]").evaluate_all("(all) => all.map((card) => card.dataset.card)"))


def saved_state(page):
    name = f"{PREFIX}game:{page.url.partition('saved=')[2]}"
    return foxfire.load(json.loads(page.evaluate("(name) => localStorage[name]", name))["value"]["record"])


def send(page):
    table = table_of(page)
    assert_question_on_screen(table)
    # A tap this soon after the last one could count as half of a double tap, which sends nothing.
    page.mouse.click(*assert_on_screen(table.locator("[data-do=send]")))
    table_of(page)
    return page.evaluate("window.sent")


def say(page, who):
    page.get_by_role("button", name=re.compile(f"^{who} sent it")).tap()


def take_turn(page):
    """Watch and move, with no scrolling, until the turn or the game is over."""
    table = table_of(page)
    while not table.locator("[data-do=send]").count():
        if table.locator("[data-do=advance]").count():
            answer_on_screen(table, table.locator("[data-do=advance]"))
        elif (state := saved_state(page)).is_over:
            return
        else:
            answer_on_screen(table, table.locator(f'button[data-move="{casual(state)}"]:visible').first)


def assert_no_hand_was_seen(page, seat):
    """Whatever was drawn since the last look fits a position in which none of it is in the friend's hand."""
    positions = [(set(state.hands[seat]), set(state.hands[1 - seat])) for state in states_of(saved_state(page))]
    drawings = page.evaluate("frames_seen.splice(0)")
    assert drawings
    for cards in map(set, drawings):
        assert any(own <= cards and not other & cards and len(cards - own) <= 6 for own, other in positions), cards


def assert_note_hides_nothing(page):
    table = table_of(page)
    assert_on_screen(page.locator("#link-note"))
    assert_question_on_screen(table)
    note, board = page.locator("#link-note").bounding_box(), table.locator(".ff-felt").bounding_box()
    assert note["y"] >= board["y"] + board["height"] or note["x"] >= board["x"] + board["width"]


def carry_on(page, site_url, stored):
    store(page, site_url, stored)
    page.goto(f"{site_url}play/")
    press(page, "Carry on")
    table_of(page)


def play(pages, most_links):
    """The first of the pages has a new game."""
    skip_pauses(pages[0])
    seat = saved_state(pages[0]).to_act
    for count in range(most_links):
        mover, other = pages[count % 2], pages[1 - count % 2]
        take_turn(mover)
        assert_no_hand_was_seen(mover, (seat + count) % 2)
        if not table_of(mover).locator("[data-do=send]").count():
            break
        link = send(mover)
        assert len(link) < 2000
        # Only the first links load the page afresh. Starting Python for every one would take minutes.
        other.goto(link if count < 2 else f"{other.url}#{link.partition('#')[2]}")
        if count < 2:
            skip_pauses(other)
        if count == 0:
            say(other, "My friend")
        expect(other).to_have_url(re.compile(r"saved=link-\w+$"))


def test_two_friends_begin_a_game(new_phone, site_url):
    one, other = new_phone(MESSENGER, CAMERA), new_phone(MESSENGER, CAMERA)
    start(one, site_url, "fox", "by-link")
    play((one, other), 3)
    expect(table_of(other).locator(".ff-prompt")).to_contain_text(re.compile("Your turn|to choose"))
    assert saved_state(one) == saved_state(other)
    moves = len(saved_state(one).moves)
    assert not one.locator("[data-look], [data-do=new], [data-do=restart]").count()
    for hidden in ("#opponent", ".share"):
        expect(one.locator(hidden).filter(visible=True)).to_have_count(0)
    expect(one.locator("[data-do=undo]")).to_be_disabled()
    for page, status in ((one, "Waiting for your friend"), (other, "Your move")):
        press(page, "All games")
        expect(saved_games(page)).to_have_count(1)
        expect(saved_games(page)).to_contain_text(status)
        expect(saved_games(page)).to_contain_text(f"· {moves} moves ·")
        expect(saved_games(page)).not_to_contain_text("Download")
    expect(one.locator("#about-links")).to_contain_text(re.compile(r"about \d+ links.*read both hands", re.DOTALL))
    one.get_by_role("link", name="Back up or restore").tap()
    expect(one.locator("main")).to_contain_text("Games by link")


@pytest.mark.slow
@pytest.mark.parametrize("game", [fox, duet], ids=["fox", "duet"])
def test_two_friends_play_a_whole_game(new_phone, site_url, game):
    one, other = new_phone(MESSENGER, CAMERA), new_phone(MESSENGER, CAMERA)
    dealt = turns.begin(game.new_game(3).record()) | {"opponent": "by-link", "outcome": "", "time": 0}
    carry_on(one, site_url, {f"game:link-{dealt['id']}": {"version": 1, "value": dealt}})
    play((one, other), 300)
    assert saved_state(one).is_over and saved_state(one) == saved_state(other)
    for page in (one, other):
        expect(table_of(page).locator(".ff-prompt")).to_contain_text(saved_state(page).outcome.text)
        expect(page.locator("#by-link .share")).to_be_visible()


@pytest.mark.slow
def test_a_link_never_replaces_a_later_position(new_phone, site_url):
    first = after(host(four_cards()), "2B").send()
    north = watched(guest(first))
    other_way = after(Friend(north.kept), "8B", "4K").send()
    second = after(north, "6B", "2K").send()
    page = new_phone()

    def open_link(link):
        page.goto(f"{site_url}play/index.html#{link}")

    open_link(first)
    expect(page.locator("dialog[open]")).to_be_visible()
    assert not page.locator("[data-card]").count()
    say(page, "I")
    expect(page.locator("#link-note")).to_contain_text("your own link")
    assert cards_shown(page) == {"10M", "2B", "4B", "6K", "8K"}
    press(page, "Send the link again")  # This browser has no list of messengers.
    expect(page.locator("#link-note")).to_contain_text("is copied")
    assert_note_hides_nothing(page)
    assert read_turn(page.evaluate("navigator.clipboard.readText()")) == read_turn(first)

    for link, words in ((second, ""), (first, "from earlier"), (second, "opened this link before")):
        open_link(link)
        expect(table_of(page).locator(".ff-prompt")).to_contain_text("Answer the 2 of Keys")
        expect(page.locator("#link-note")).to_contain_text(words)
    assert_note_hides_nothing(page)
    page.set_viewport_size(TABLET["viewport"])
    bring_into_view(table_of(page))
    assert_note_hides_nothing(page)
    page.set_viewport_size(SMALL_PHONE["viewport"])
    open_link(other_way)
    expect(page.locator("dialog[open]")).to_contain_text("the same turn in two ways")
    press(page, "Cancel")
    expect(table_of(page).locator(".ff-prompt")).to_contain_text("Answer the 2 of Keys")
    open_link(other_way)
    press(page, "Open the link as a second game")
    expect(table_of(page).locator(".ff-prompt")).to_contain_text("Answer the 4 of Keys")
    open_link(second[:-20])
    expect(page.locator("#problem")).to_contain_text("cut short")
    expect(saved_games(page)).to_have_count(2)


def test_games_in_which_it_is_your_move_come_first_and_are_never_folded(new_phone, site_url):
    (sample,) = SAMPLE.values()
    statuses = ["watch", "go on", "move", "send"] + ["wait"] * 4  # The oldest first.
    games = [sample["value"] | {"status": status, "time": time} for time, status in enumerate(statuses)]
    page = new_phone()
    store(page, site_url, {f"game:link-{game['time']}": sample | {"value": game} for game in games})
    page.goto(f"{site_url}play/")
    expect(saved_games(page).locator("strong")).to_contain_text(["Your move"] * 4 + ["Waiting for your friend"] * 3)
    expect(page.locator("#saved summary")).to_have_text("Older games (1)")


@pytest.mark.parametrize("game", ["fox", "duet", "ashes"])
def test_the_warning_is_in_sight_once_a_game_by_link_is_chosen(new_phone, site_url, game):
    page = new_phone()
    page.goto(f"{site_url}play/?game={game}")
    tap_on_screen(page.locator('[data-key="opponent = by-link"]'))
    expect(page.locator("#about-links")).to_contain_text("read both hands")
    assert_on_screen(page.locator("#about-links"))


@pytest.mark.slow
def test_a_wrong_answer_to_the_invitation_can_be_put_right(new_phone, site_url):
    link = f"{site_url}play/#{after(host(four_cards()), '2B').send()}"
    page = new_phone()
    page.goto(link)
    expect(page.locator("dialog[open]")).to_contain_text("The Fox in the Forest")
    expect(page.locator("dialog .primary:focus")).to_contain_text("My friend sent it")
    say(page, "I")
    expect(page.locator("#link-note")).to_contain_text("delete this game under “All games” and open the link again")
    assert_note_hides_nothing(page)
    press(page, "All games")
    press(page, "Delete")
    page.goto(link)
    say(page, "My friend")
    expect(table_of(page).locator(".ff-prompt")).to_contain_text("Answer the 2 of Bells")


def test_no_card_is_raised_after_a_friends_moves(new_phone, site_url):
    north = guest(turn := after(host(four_cards()), "2B").send())
    kept = turns.open_link(turn)["games"][0] | {"opponent": "by-link", "outcome": "", "time": 0}
    page = new_phone()
    store(page, site_url, {"game:link-1": {"version": 1, "value": kept}})
    page.goto(f"{site_url}play/#{after(watched(north), '6B', '2K').send()}")
    expect(table_of(page).locator(".ff-prompt")).to_contain_text("Answer the 2 of Keys")
    expect(page.locator(".ff-move:focus-visible, .ff-lifted")).to_have_count(0)


@pytest.mark.slow
def test_an_older_tab_changes_nothing(new_phone, site_url):
    old = new_phone(MESSENGER)
    carry_on(old, site_url, SAMPLE)
    reply = guest(send(old))
    reply.take_turn(casual)
    new = old.context.new_page()
    new.goto(f"{site_url}play/#{reply.send()}")
    table_of(new)
    expect(old.locator("#table")).to_have_attribute("inert", "")
    expect(old.locator("#table")).to_have_css("opacity", "0.4")
    expect(old.locator("#link-note")).to_contain_text("before you play or send a link")
    assert_on_screen(old.locator("#link-note"))
    press(old, "Catch up")
    expect(old.locator("#table")).not_to_have_attribute("inert", "")
    assert cards_shown(old) == cards_shown(new)
    assert saved_state(old) == reply.session.state


@pytest.mark.slow
def test_with_no_storage_a_turn_outlasts_a_reload(new_phone, site_url):
    page = new_phone(MESSENGER, BLOCKED_STORAGE)
    visit(page, f"{site_url}play/#{after(host(four_cards()), '2B').send()}")
    say(page, "My friend")
    table = table_of(page)
    expect(page.locator("#not-saved")).to_contain_text("not saving")
    answer_on_screen(table, table.locator('[data-move="6B"]'))
    page.reload()
    answer_on_screen(table_of(page), table.locator('[data-move="2K"]'))
    assert read_turn(send(page)).state.moves == ("2B", "6B", "2K")


class AGameByLink(PageOfWork):
    """The friend is played by the engine."""

    area = "#playing"

    def __init__(self, site_url):
        self.site_url = site_url

    def open(self, page):
        carry_on(page, self.site_url, SAMPLE)

    def act(self, page, random):
        table = table_of(page)
        if table.locator("[data-do=undo]").is_enabled() and random.random() < 0.2:
            press(page, "Undo")
        elif table.get_by_role("button", name="Send the link again").count():
            friend = guest(send(page))
            friend.take_turn(casual)
            page.goto(f"{self.site_url}play/#{friend.send()}")
            expect(page).to_have_url(re.compile("saved=link-"))
        elif table.locator("[data-do=send]").count():
            send(page)
        else:
            tap_any(table, random)

    def settle(self, page):
        table_of(page)

    def work(self, page):
        table = table_of(page)
        return cards_shown(page), table.locator(".ff-prompt").inner_text(), table.locator("[data-do=undo]").is_enabled()


@pytest.mark.slow
def test_a_game_by_link_outlasts_the_page(new_phone, site_url):
    wander(new_phone(MESSENGER), AGameByLink(site_url), seed=1)
