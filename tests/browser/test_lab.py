"""The rule lab, by taps on a phone."""

import re

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire.teaching.links import pack
from tests.browser.axe import check_access
from tests.browser.harness import PHONE, wait_until_ready
from tests.browser.notebooks import output_of
from tests.browser.plain_pages import (
    BLOCKED_STORAGE,
    is_too_wide,
    play_moves,
    press,
    shared,
    table_of,
    tap_any_move,
    visit,
)
from tests.browser.stored import SAMPLES, entry, put, sample, set_aside
from tests.browser.wandering import PageOfWork, wander

LINKS = (SAMPLES / "lab-link-1.txt").read_text(encoding="utf-8").split()


@pytest.fixture
def new_phone(new_page):
    screen = PHONE | {"viewport": {"width": 390, "height": 800}}
    return lambda: new_page(**screen, permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")


def settle(page):
    expect(page.locator("#house-rules")).to_have_attribute("aria-busy", "false")


def house_rules(page):
    settle(page)
    return page.locator("#changes li").all_inner_texts()


def switch(page, key):
    page.tap(f'[data-key="{key}"]')


def played(page):
    return int(page.locator("#progress").evaluate("(bar) => bar.value"))


def wait_for_games(page, games):
    page.wait_for_function("(games) => document.getElementById('progress').value >= games", arg=games)


def stop_after(page, games):
    wait_for_games(page, games)
    press(page, "Stop")
    assert page.get_attribute("#results", "data-state") == "stopped"  # At once: this does not wait.
    settle(page)


def findings(page):
    expect(page.locator("#parting")).to_be_visible()
    return page.locator("#findings").text_content(), page.locator("#parting").text_content()


def copied_link(page, button):
    press(page, button)
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_variant_is_made_played_measured_and_opened_by_a_friend(new_phone, site_url):
    page = new_phone()
    page.goto(site_url)
    page.locator("#fox").get_by_role("link", name="Change a rule").tap()
    switch(page, "follow = free")
    switch(page, "two witches = second")
    press(page, "See 2 house rules")
    page.get_by_label("Name", exact=True).fill("Wild <b>wood")
    mine = fox.variant("Wild <b>wood", follow="free", two_witches="second")
    assert house_rules(page) == [rule.statement for rule in mine.changes]

    press(page, "Play it")
    expect(table_of(page)).to_contain_text("Wild <b>wood")
    tap_any_move(page)
    assert shared(page).rule_set == mine
    page.go_back()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wild <b>wood")

    press(page, "What did it do?")
    stop_after(page, 3)
    found = findings(page)
    expect(page.locator("[data-chart]")).to_have_count(3)
    assert not is_too_wide(page)

    friend = new_phone()
    friend.goto(copied_link(page, "Copy a link to this result"))
    assert house_rules(friend) == house_rules(page)
    expect(friend.locator("#invitation")).to_contain_text(f"measured it on {played(page)} games")
    expect(friend.locator("#invitation")).to_be_in_viewport()
    expect(friend.locator("#results")).to_be_hidden()
    press(friend, "What did it do?")
    expect(friend.locator("#results")).to_have_attribute("data-state", "done")
    assert findings(friend) == found

    # On the friend's table, North need not follow with the 2 of Bells, and the second Witch takes the trick.
    press(friend, "Play it")
    table_of(friend)
    witches = shared(friend).rule_set.position(hands=("9B 4K", "9K 2B"), decree="5M")
    record = f"{witches.record()}# played as South against both-sides\n"
    friend.goto(f"{friend.url}#{pack('game', 1, record)}")
    expect(friend.locator("#opponent")).to_have_value("both-sides")
    play_moves(friend, "9B", "9K")
    expect(friend.locator("[data-rule=FOX-WINNER]").first).to_contain_text("North takes the trick")
    for rule, said in (("FOX-FOLLOW", "need not follow suit"), ("FOX-WITCH-TWO", "the one played second wins")):
        expect(friend.locator(f"[data-rule={rule}]").first).to_contain_text(re.compile(f"{said}.*house rule"))
    assert shared(friend).tricks == (0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["duet", "ashes"])
def test_an_idea_is_measured_and_played(new_phone, site_url, game):
    page = new_phone()
    page.goto(f"{site_url}play/")
    page.get_by_role("link", name="Open the rule lab").tap()
    page.tap(f"#games [value={game}]")
    expect(page.locator(f"#games [value={game}]")).to_have_attribute("aria-pressed", "true")
    title = page.locator("#ideas button").first.get_attribute("value")
    page.locator("#ideas button").first.tap()
    expect(page.locator("#changes li").first).to_be_in_viewport()
    press(page, "What did it do?")
    stop_after(page, 10)
    expect(page.locator(".ff-side:visible")).to_have_attribute("aria-label", "House rules")
    press(page, "In the box")
    expect(page.locator(".ff-side:visible")).to_have_attribute("aria-label", "In the box")
    assert not is_too_wide(page)
    check_access(page)
    press(page, "Play it")
    table_of(page)
    assert (shared(page).game, shared(page).rule_set.version) == (game, title)


@pytest.mark.slow
def test_a_card_is_invented_and_a_name_that_it_cannot_have_is_refused(new_phone, site_url):
    page = new_phone()
    page.goto(f"{site_url}lab/?game=ashes")
    switch(page, "section Invent a card")
    page.locator('[data-key="like"]').select_option(label="Iron Worker (Coal's ally)")
    page.locator('[data-key="card name"]').fill("x" * 200)
    expect(page.locator("#refused")).to_contain_text("name")
    expect(page.locator("#play")).to_be_hidden()
    page.locator('[data-key="card name"]').fill("")
    page.keyboard.type("Moss Troll")
    expect(page.locator("#changes")).to_contain_text("Moss Troll")
    press(page, "Play it")
    table_of(page)
    assert shared(page).rule_set.read_card("Moss Troll").life == 2  # As an Iron Worker has.


@pytest.mark.slow
def test_ideas_add_up_and_the_parted_game_goes_on_under_the_typed_name(new_phone, site_url):
    page = new_phone()
    page.goto(f"{site_url}lab/?game=fox")
    swans, treasures = (page.locator("#ideas button", has_text=f"The {rank}s") for rank in (1, 7))
    swans.tap()
    expect(swans).to_have_attribute("aria-pressed", "true")
    treasures.tap()
    expect(page.locator("#changes li")).to_have_count(2)
    swans.tap()
    expect(page.locator("#changes li")).to_have_text(["The 7s are plain cards, not Treasures."])
    press(page, "What did it do?")
    stop_after(page, 2)
    play_on = page.get_by_role("link", name="Play on from here: House rules")
    unnamed = play_on.get_attribute("href")
    page.get_by_label("Name", exact=True).fill("Poor")
    expect(play_on).not_to_have_attribute("href", unnamed)
    play_on.tap()
    table_of(page)
    assert shared(page).rule_set == fox.variant("Poor", powers={7: None})


@pytest.mark.slow
def test_a_reload_in_the_middle_keeps_the_games_and_going_on_ends_as_an_unbroken_run(new_phone, site_url):
    page, other = new_phone(), new_phone()
    page.goto(f"{site_url}lab/#{LINKS[0]}")
    press(page, "What did it do?")
    wait_for_games(page, 20)
    page.reload()
    expect(page.locator("#run")).to_have_text("Go on")
    assert 20 <= played(page) < 100
    kept = findings(page)
    page.get_by_label("Name", exact=True).fill("Another name")
    settle(page)
    assert findings(page) == kept
    press(page, "Go on")
    expect(page.locator("#run")).to_have_text("Play 100 more")

    other.goto(f"{site_url}lab/#{LINKS[0]}")
    press(other, "What did it do?")
    expect(other.locator("#run")).to_have_text("Play 100 more")
    assert findings(other) == findings(page)
    expect(page.locator("[data-figure=FOX-TREASURE] [data-side=new] b")).to_have_text("0")
    switch(page, "follow = suit")
    expect(page.locator("#results")).to_be_hidden()


@pytest.mark.slow
def test_the_notebook_has_the_variant_as_code_and_finds_the_same(new_phone, site_url):
    page = new_phone()
    page.goto(f"{site_url}lab/?game=fox&rule=FOX-FOLLOW")
    press(page, "What did it do?")
    stop_after(page, 5)
    headline, wins = page.inner_text(".headline"), page.locator("[data-figure=wins] b").all_inner_texts()
    page.get_by_role("link", name="The same in a notebook").tap()
    wait_until_ready(page)
    expect(page.locator(".jp-CodeCell").first).to_contain_text('follow="free"')
    cell = page.locator(".jp-CodeCell", has_text="compare_rules(")
    cell.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+Enter")
    assert headline in output_of(cell)
    assert f"from {wins[0]} to {wins[1]}" in output_of(cell)


@pytest.mark.slow
def test_what_if_leads_from_an_answer_and_a_rule_and_back_undoes_each_step(new_phone, site_url):
    page = new_phone()
    second = [rule.statement for rule in fox.variant("Second", two_witches="second").changes]
    for address in ("questions/fox/two-witches/", "rules/fox/fox-witch-two/"):
        page.goto(site_url + address)
        page.get_by_role("link", name="What if this rule were different?").tap()
        assert house_rules(page) == second
        expect(page.locator("#changes")).to_be_in_viewport()
    press(page, "Start another")
    expect(page.locator("#no-changes")).to_be_visible()
    page.go_back()
    expect(page.locator("#changes li")).to_have_text(second)
    page.go_back()
    expect(page).to_have_url(re.compile("rules/fox/"))
    page.goto(f"{site_url}rules/fox/fox-deal/")
    expect(page.get_by_role("link", name="What if this rule")).to_have_count(0)


@pytest.mark.slow
def test_a_bad_link_names_its_cause_and_the_lab_still_works(new_phone, site_url):
    page = new_phone()
    page.add_init_script(BLOCKED_STORAGE)
    causes = {LINKS[0][:-30]: "cut short", "lab.1." + "A" * 70_000: "too long", pack("lab", 2, "{}"): "format 2"}
    for link, cause in causes.items():
        page.goto(f"{site_url}lab/#{link}")
        expect(page.locator("#problem")).to_contain_text(cause)
    page.locator('[data-key="follow = free"]').press("Enter")
    rules = house_rules(page)
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator("#not-saved")).to_contain_text("not saving your variant")
    page.reload()
    assert house_rules(page) == rules != []


@pytest.mark.slow
def test_stored_variants_open_and_can_be_deleted_and_brought_back(new_phone, site_url):
    page = new_phone()
    texts = put(page, site_url, sample("lab-storage-1.json") | {"variant:bad": entry({"title": 3})})
    visit(page, f"{site_url}lab/?game=fox")
    expect(page.locator(".damaged")).to_be_visible()
    assert set_aside(page, site_url) == [texts["variant:bad"]]
    press(page, "Delete Wild wood")
    page.reload()
    press(page, "Bring back Wild wood")
    press(page, "Wild wood")
    assert house_rules(page) == [rule.statement for rule in fox.variant("Wild wood", follow="free").changes]
    expect(page.locator("#run")).to_have_text("Go on")
    expect(page.locator("#parting .ff-side:visible")).to_have_count(1)


class TheLab(PageOfWork):
    area = "#switches"

    def __init__(self, site_url):
        self.site_url = site_url

    def open(self, page):
        page.goto(f"{self.site_url}lab/?game=fox&rule=FOX-FOLLOW")

    def act(self, page, random):
        if random.random() < 0.3:
            page.get_by_label("Name", exact=True).fill(f"Number {random.randrange(99)}")
        else:
            switch(page, f"two witches = {random.choice(['cancel', 'first', 'second'])}")

    def settle(self, page):
        settle(page)

    def work(self, page):
        return house_rules(page), page.input_value("#name")


@pytest.mark.slow
def test_wandering(new_phone, site_url):
    wander(new_phone(), TheLab(site_url), seed=1)
