"""The study page: a teacher with no code writes a study and hands it out, and a student does it."""

import json
import os
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from foxfire.teaching import assignments, studies
from foxfire.teaching.studies import Study
from foxfire.teaching.studies.notebook import notebook_of
from foxfire_lite.build import build
from foxfire_lite.files import write_tree
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.rendering.addresses import lesson_url as plain_url
from tests.browser.axe import check_access
from tests.browser.harness import lesson_url, serving, wait_until_ready
from tests.browser.plain_pages import is_too_wide, linked, share_to, store
from tests.browser.student import sign_in
from tests.browser.studies import add_step, ask, click, downloaded, link_of, pick, settled, type_answer
from tests.browser.tables import tap
from tests.browser.wandering import PageOfWork, discard_tab, reload, wander
from tests.engine.teaching.studies.witches import GAME, START, STEPS, STUDY, TRICK

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
JSQR = ROOT / "node_modules" / "jsqr" / "dist" / "jsQR.js"
READ_CODE = """async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return jsQR(context.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height)?.data;
}"""
ODD = '<b>Look</b> & *think* \\ "hard"'


def open_draft(page, site_url, steps, title="A lone Witch"):
    store(page, site_url, {"study:one": {"version": 1, "value": {"title": title, "steps": steps, "time": 1}}})
    page.goto(f"{site_url}study/index.html?draft=one")
    settled(page)


def noise(count):
    """Steps whose words do not compress: each adds about 6,000 characters to a link."""
    random = Random(1)
    words = ("".join(chr(random.randrange(0x4E00, 0x9FFF)) for _ in range(2000)) for _ in range(count))
    return [{"record": GAME, "at": 0, "words": text} for text in words]


def test_a_teacher_on_a_phone_turns_a_game_into_a_study(phone, site_url):
    page = phone
    page.goto(linked(site_url, "play", TRICK))
    share_to(page, "Make a question of this")
    settled(page)
    page.get_by_label("Title", exact=True).fill(ODD)
    ask(page, "Who takes the trick?")
    expect(page.locator("#key")).to_contain_text("The answer: South")
    expect(page.locator("#key")).to_contain_text("FOX-WITCH-RANK")
    page.get_by_label("First they watch").select_option("1")
    page.get_by_label("South plays the 9 of Bells").fill(ODD)

    add_step(page)
    click(page, "A move earlier")
    ask(page, "Find the move")
    expect(page.get_by_role("checkbox", name="Play the 9 of Bells")).to_be_checked()
    expect(page.locator("#advice")).to_contain_text("With best play")

    add_step(page)
    ask(page, "A choice of your own")
    expect(page.locator("#unfinished")).to_contain_text("Step 3: Write your question.")
    page.get_by_label("Your question").fill("Which suit\x07 is trump?")
    for number, option in enumerate(["Bells", "Keys", "Moons"], 1):
        page.get_by_label(f"Option {number}", exact=True).fill(option)
    page.get_by_label("Option 3 is right").check()
    click(page, "Move up: step 3")
    settled(page)
    assert not is_too_wide(page)
    check_access(page)

    study = studies.from_link(link_of(page))
    assert (study.title, [exercise.solution for exercise in study.exercises]) == (ODD, ["South", "Moons", ["9B"]])
    click(page, "Preview this step")
    pick(page, "Moons")
    expect(page.locator("[data-verdict=right]")).to_be_visible()
    click(page, "Step 1, open")
    click(page, "Next move")
    expect(page.locator(".ff-authors-words")).to_have_text(ODD)
    page.get_by_role("link", name="Back to editing").click()
    assert studies.from_link(link_of(page)).spec == study.spec

    page.goto(linked(site_url, "study", ashes.position(units=("Iron Worker", ""))))
    click(page, f"Add it to “{ODD}”")
    ask(page, "Which moves are allowed?")
    expect(page.get_by_role("radio", name="Who takes the trick?")).to_have_count(0)
    assert [asked.step.state.game for asked in studies.from_link(link_of(page)).steps] == ["fox"] * 3 + ["ashes"]


def test_the_referees_form_and_a_table_change_a_steps_position(page, site_url):
    open_draft(page, site_url, [{"record": START.record(), "at": 0}])
    click(page, "Change the cards, or play on")
    page.locator('[data-key="slot decree"]').click()
    page.locator('.form-picker [data-card="8K"]').click()
    expect(page.locator('#position-table [data-card="8K"]')).to_be_visible()
    page.reload()
    page.locator('#position-table [data-move="4K"]').click()
    expect(page.locator('#position-table [data-move="7K"][data-legal]')).to_be_visible()
    click(page, "Use this position")
    state = studies.from_link(link_of(page)).steps[0].step.state
    assert (state.decree, state.moves) == ("8K", ("4K",))
    click(page, "Bring back the earlier position")
    assert studies.from_link(link_of(page)).steps[0].step.state == START


def test_a_student_on_a_phone_answers_every_kind_of_question(phone, site_url):
    page = phone
    page.goto(f"{site_url}study/index.html#{STUDY.link}")
    click(page, "Next move")
    click(page, "Next move")
    expect(page.locator("#question")).to_contain_text("Higher, but no trump.")
    click(page, "Next")
    pick(page, "North")
    expect(page.locator("[data-verdict=wrong] [data-rule=FOX-WITCH-RANK]")).to_be_visible()
    click(page, "Show the solution")
    expect(page.locator("[data-explanation]")).to_have_text("She is alone.")
    click(page, "Next")
    pick(page, "Play the 10 of Bells")
    click(page, "Next")
    pick(page, "North scores 1 point")
    click(page, "Next")
    tap(page.locator("#question"), "10B")
    click(page, "Next")
    pick(page, "North")
    click(page, "Next")
    type_answer(page, "a quarter")
    expect(page.locator("#question [role=alert]")).to_contain_text("is not a number")
    expect(page.get_by_label("Your answer")).to_have_value("a quarter")
    type_answer(page, "25 %")
    click(page, "Next")
    page.get_by_label("Your answer").fill("She counts as a trump.")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("She counts as a trump.")
    assert not is_too_wide(page)
    check_access(page)
    click(page, "Done")
    click(page, "Next")
    expect(page.locator("#score")).to_have_text("5 of 6 right at the first try")
    click(page, "Copy my answers")
    assert "7. 25 % (right)\n8. She counts as a trump." in page.evaluate("navigator.clipboard.readText()")


def test_a_study_opens_in_another_sites_frame(page, site_url, tmp_path):
    open_draft(page, site_url, STEPS[1:2])
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(page, "Copy embed code")
    code = page.evaluate("navigator.clipboard.readText()")
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{code}', encoding="utf-8")
    with serving(tmp_path) as url:
        page.goto(url)
        frame = page.frame_locator("iframe")
        pick(frame, "South")
        expect(frame.locator("[data-verdict=right]")).to_be_visible()
        expect(frame.locator(".top")).to_be_hidden()


@pytest.mark.parametrize("words", [0, 780], ids=["usual", "nearly the longest"])
def test_the_qr_code_fills_the_screen_and_decodes_to_the_link(new_page, site_url, words):
    if not JSQR.is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs jsQR: run `npm install`.")
    page = new_page(viewport={"width": 1920, "height": 1080}, color_scheme="dark")
    open_draft(page, site_url, [{"record": GAME, "words": noise(1)[0]["words"][:words]}] if words else STEPS)
    link = link_of(page)
    assert not words or len(link) > 2700
    click(page, "Show the QR code")
    expect(page.locator("#qr-code")).to_have_css("height", "1080px")
    page.evaluate(JSQR.read_text(encoding="utf-8") + ";0")
    assert page.evaluate(READ_CODE, list(page.screenshot())) == link


@pytest.mark.parametrize(("count", "words"), [(1, "too long for a QR code"), (12, "too long for a link")])
def test_a_study_that_is_too_long_travels_as_a_file(new_page, site_url, count, words):
    page, student = new_page(), new_page()
    open_draft(page, site_url, noise(count))
    expect(page.locator("#too-long")).to_contain_text(words)
    expect(page.locator("#show-qr")).to_be_hidden()
    name, text = downloaded(page, "Download as a file")
    assert name == "a-lone-witch.foxfire-study.json"
    student.goto(f"{site_url}study/")
    student.locator("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    expect(student.locator("#heading")).to_have_text("A lone Witch")
    student.reload()
    expect(student.locator(".ff-authors-words")).to_have_text(noise(1)[0]["words"])
    click(student, "The end")
    click(student, "For teachers: edit a copy of this study")
    expect(student.locator("#steps li")).to_have_count(count)


def test_a_link_that_was_cut_short_says_so(page, site_url):
    page.goto(f"{site_url}study/index.html#{STUDY.link[:-30]}")
    expect(page.locator("#problem")).to_contain_text("cut short")


def test_the_worksheet_has_no_answers_and_the_key_has(page, site_url):
    open_draft(page, site_url, STEPS)
    assert json.loads(downloaded(page, "Download as a lesson notebook")[1])["cells"][0]["source"] == "# A lone Witch"
    click(page, "Worksheet")
    expect(page.locator(".paper-task")).to_have_count(8)
    expect(page.locator("#paper")).to_contain_text("Higher, but no trump.")
    for secret in ("The answer", "She is alone", "1/4"):
        expect(page.locator("#paper")).not_to_contain_text(secret)
    page.go_back()
    settled(page)
    click(page, "Teacher's key")
    expect(page.locator(".paper-answer").first).to_contain_text("The answer: South")
    page.emulate_media(media="print")
    expect(page.locator("#print")).to_be_hidden()


def test_a_study_is_assigned_and_handed_in(new_page, site_url):
    page, student = new_page(), new_page()
    open_draft(page, site_url, [STEPS[1], STEPS[6], STEPS[7], STEPS[0]])
    page.get_by_role("link", name="Put it in an assignment").click()
    expect(page.locator("#total")).to_have_text("1 item, marked out of 2.")
    student.goto(page.locator("#link").input_value())
    sign_in(student, "Ann")
    pick(student, "North")
    click(student, "Next")
    type_answer(student, "0,25")
    click(student, "Next")
    type_answer(student, ODD, "Done")
    click(student, "Next")
    click(student, "Skip to the end")
    click(student, "Next")
    hand_in = assignments.read_hand_in(downloaded(student, "All done: hand in")[1])
    assert (hand_in.marks().score, hand_in.work[0].answers[2]) == (1, [ODD])


def test_sentences_are_handed_in_though_the_student_never_pressed_done(new_page, site_url):
    page = new_page()
    study = Study("Why?", [STEPS[7], STEPS[7] | {"question": "And then?"}, STEPS[6]])
    page.goto(f"{site_url}assignment/#{assignments.Assignment('Week 1', [assignments.study(study)]).link}")
    sign_in(page, "Ann")
    type_answer(page, "A first thought", "Done")
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_visible()
    page.get_by_label("Your answer").fill(ODD)
    page.get_by_role("button", name="Question 3").click()
    expect(page.locator("#question")).to_contain_text("How likely?")
    page.get_by_label("Your answer").fill("0,2")
    expect(page.locator("#question")).to_contain_text("It counts once you press Check.")
    page.get_by_role("button", name="Question 2").click()
    expect(page.locator("#question")).to_contain_text("And then?")
    page.get_by_label("Your answer").fill("She")
    expect(page.get_by_role("button", name="Question 2")).not_to_have_accessible_name("Question 2, open")
    page.keyboard.type(" leads.")
    hand_in = assignments.read_hand_in(downloaded(page, "Hand in")[1])
    assert hand_in.work[0].answers == [[ODD], ["She leads."], []]


def test_sentences_are_among_my_answers_though_i_went_straight_to_the_end(page, site_url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{site_url}study/#{Study('Why?', [STEPS[7]]).link}")
    page.get_by_label("Your answer").fill("She is a trump.")
    click(page, "The end")
    expect(page.locator("#open-steps")).to_have_text("")
    click(page, "Copy my answers")
    assert "1. She is a trump." in page.evaluate("navigator.clipboard.readText()")


def test_two_tabs_follow_each_other_and_a_deletion_can_be_undone(page, site_url):
    open_draft(page, site_url, STEPS[:3])
    other = page.context.new_page()
    other.goto(page.url)
    settled(other)
    page.get_by_label("Your words").fill("From the first tab")
    expect(other.get_by_label("Your words")).to_have_value("From the first tab")
    click(other, "Delete: step 2")
    expect(page.locator("#steps li")).to_have_count(2)
    page.reload()
    click(page, "Bring back step 2")
    expected = Study("A lone Witch", [STEPS[0] | {"words": "From the first tab"}, *STEPS[1:3]])
    assert studies.from_link(link_of(page)).spec == expected.spec
    page.get_by_role("link", name="All your studies").click()
    click(page, "Delete")
    click(page, "Bring it back")
    page.goto(f"{site_url}backup/")
    expect(page.locator("main")).to_contain_text("Studies")


def test_what_was_stored_in_version_1_opens(page, site_url):
    store(page, site_url, json.loads((ROOT / "tests/samples/study-storage-1.json").read_text(encoding="utf-8")))
    page.goto(f"{site_url}study/")
    page.get_by_role("button", name="A lone Witch").click()
    page.goto(link_of(page))
    expect(page.get_by_role("button", name="Step 1, wrong")).to_be_visible()
    expect(page.locator("[data-verdict=wrong]")).to_be_visible()


def test_the_notebook_is_published_as_it_is_and_its_words_stay_text(page, tmp_path):
    words = r"<b>Look</b> & *think*: $5 or $x$, \(y\) [a](b.md) https://example.org"
    study = Study("Q & A", [STEPS[6] | {"words": words}])
    write_tree(tmp_path / "lessons", {"mine.ipynb": notebook_of(study).encode()})
    build(tmp_path / "site", tutorials=tmp_path / "lessons")
    with serving(tmp_path / "site") as url:
        page.goto(url + plain_url(*find_lessons(tmp_path / "lessons")))
        expect(page.get_by_text(words, exact=True)).to_be_visible()
        assert page.title().startswith("Q & A")
        type_answer(page, "25%")
        expect(page.locator("[data-verdict=right]")).to_be_visible()
        page.goto(lesson_url(url, "mine"))
        wait_until_ready(page)
        expect(page.locator(".jp-RenderedMarkdown p").first).to_have_text(words)
        expect(page.locator(".jp-RenderedMarkdown p :is(a, b, em, mjx-container)")).to_have_count(0)
        page.get_by_label("Your answer").press_sequentially("1/4\n")
        expect(page.locator("[data-verdict=right]")).to_be_visible()


class TheDraft(PageOfWork):
    def __init__(self, site_url):
        self.site_url = site_url

    def open(self, page):
        open_draft(page, self.site_url, STEPS[:2])

    def act(self, page, random):
        random.choice(
            [
                lambda: page.get_by_label("Your words").press_sequentially(random.choice("abc")),
                lambda: ask(page, random.choice(["Which moves are allowed?", "What happens next?", "Nothing"])),
                lambda: click(page, random.choice(["A move earlier", "A move later", "Add a step"])),
                lambda: click(page, "Move down: step 1"),
            ]
        )()

    def settle(self, page):
        settled(page)

    def work(self, page):
        return [link_of(page), *(page.locator(part).inner_text() for part in ("#steps", "#key", "#latest"))]


def test_a_draft_outlasts_its_page(page, site_url):
    wander(page, TheDraft(site_url), seed=1, interruptions=[reload, discard_tab, reload])


def test_a_table_with_no_bar_under_it_has_its_own_share(page, site_url):
    page.goto(f"{site_url}learn/fox/index.html")
    page.get_by_role("button", name="Share…").first.click()
    page.get_by_role("link", name="Make a question of this").click()
    assert studies.from_link(link_of(page)).game == "fox"


def test_a_notebooks_table_makes_a_question(open_lesson):
    page = open_lesson("fox/two-witches")
    page.get_by_role("button", name="Share…").first.click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Make a question of this").click()
    assert "9B" in studies.from_link(link_of(opened.value)).steps[0].step.state.hands[0]
