"""A class from start to finish: teach/, assignment/, notebooks with exercises, and drills."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from foxfire.teaching import assignments, exercises
from foxfire.teaching.exercises.drills import Run
from foxfire_lite.cli import main
from tests.browser.harness import PHONE, TIMEOUT_MS
from tests.browser.student import Student, give, write_and_check
from tests.lessons import workshop

LESSONS = workshop.LESSONS
SAMPLES = Path(__file__).parents[1] / "samples"
POINTS = "def points(tricks):\n    return [6, 6, 6, 6, 1, 2, 3, 6, 6, 6, 0, 0, 0, 0][tricks]  # <b>mine</b>"
PLAYER = "def player(view):\n    return view.legal_moves()[-1]"
SHORT = assignments.Assignment("<b>Short</b>", [assignments.drill("fox", "winner", count=3)], note="<i>Alone.</i>")


@pytest.fixture(scope="module")
def site_url(sample_site_url):
    return sample_site_url


@pytest.fixture
def short_link(site_url):
    return f"{site_url}assignment/index.html#{SHORT.link}"


def make_assignment(page, site_url):
    page.goto(f"{site_url}teach/index.html")
    page.get_by_label("Title").fill("Tricks, week 1")

    def tick(heading, *labels):
        group = page.locator(".picks:visible", has=page.locator("summary", has_text=heading))
        if group.get_attribute("open") is None:
            group.locator("summary").click()
        for label in labels:
            group.get_by_label(label).first.check()

    tick("Rules questions", "Two Witches: who wins?", "Exercises: Two Witches")
    tick("Drills", "Which cards may you play?")
    page.get_by_label("Questions for The Fox in the Forest: Which cards").select_option("3")
    tick("Puzzles", "Easy puzzles")
    page.locator("#tabs").get_by_role("button", name="Classroom").click()
    tick("Other lessons", "Write a function: points", "Write a bot: player")
    expect(page.locator("#total")).to_have_text("6 items, marked out of 10.", timeout=TIMEOUT_MS)
    return page.get_by_label("The link for your class").input_value()


def test_a_class_is_set_done_handed_in_and_truly_marked(new_page, site_url, tmp_path):
    teacher = new_page()
    link = make_assignment(teacher, site_url)
    files = tmp_path / "hand-ins"

    zoe = Student(new_page(), link, "Zoë Adams")
    assert zoe.read() == "Two Witches: who wins?"
    zoe.answer_all(0)
    zoe.page.locator("[data-do=next]").click()
    zoe.read()
    zoe.answer_all(1)
    zoe.page.reload()
    expect(zoe.page.locator("#progress-text")).to_have_text("2 of 6 done. Score: 5 of 10.", timeout=TIMEOUT_MS)
    zoe.page.locator("[data-do=next]").click()
    expect(zoe.page.locator(".ff-eyebrow")).to_have_text("Question 1 of 3")
    zoes_board = zoe.page.locator("#question .ff-felt").inner_html()
    zoe.answer_all(2, wrong=[1])
    zoe.open(3)
    zoe.answer_all(3)
    zoe.open(4)
    zoe.write(POINTS, PLAYER)
    expect(zoe.page.get_by_label("Your code")).to_have_value(POINTS)
    expect(zoe.page.locator("#progress-text")).to_have_text("6 of 6 done. Score: 9 of 10.")
    assert zoe.hand_in(files).name.startswith("Zoë-Adams-")

    ben = Student(new_page(viewport=PHONE["viewport"]), link, "Ben Okafor")
    ben.answer_all(0, wrong=[0])
    ben.open(1)
    ben.answer_all(1, wrong=[1, 2])
    ben.open(2)
    expect(ben.page.locator(".ff-eyebrow")).to_have_text("Question 1 of 3")
    assert ben.page.locator("#question .ff-felt").inner_html() != zoes_board
    ben.answer_all(2, wrong=[0, 2])
    ben.open(3)
    ben.answer_all(3, wrong=[0])
    ben.open(4)
    ben.page.get_by_label("Your code").fill("raise SystemExit('never run')")
    bens = ben.hand_in(files)
    text = bens.read_text(encoding="utf-8")
    assert '"score": 3,' in text
    bens.write_text(text.replace('"score": 3,', '"score": 10,'), encoding="utf-8")

    roster = tmp_path / "roster.csv"
    roster.write_text("Last name,First name\nOkafor,Ben\nAdams,Zoë\n", encoding="utf-8")
    assert main(["grade", str(files), "--roster", str(roster), "--csv", str(tmp_path / "marks.csv")]) == 0
    rows = list(csv.reader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:]] == [["Okafor", "Ben", "3"], ["Adams", "Zoë", "9"]]

    teacher.set_input_files("#mark-files", sorted(files.iterdir()))
    expect(teacher.locator("#mark-status")).to_have_text("2 hand-ins marked.")
    for name, score in (("Ben Okafor", "3 / 10"), ("Zoë Adams", "9 / 10")):
        expect(teacher.locator(".mark-marks > li", has_text=name).locator(".mark-score").first).to_have_text(score)
    expect(teacher.locator("#mark-report")).to_contain_text("# <b>mine</b>")
    expect(teacher.locator("#mark-report")).to_contain_text("never run")


@pytest.mark.slow
def test_the_first_try_counts_and_the_file_carries_on_elsewhere(new_page, site_url, short_link, tmp_path):
    ann = Student(new_page(), short_link, "=1+1 <b>Ann</b>", "S-17")
    page = ann.page
    expect(page.locator("h1")).to_have_text("<b>Short</b>")
    expect(page.locator("#teachers-note")).to_have_text("<i>Alone.</i>")
    expect(page.locator("#who")).to_have_text("=1+1 <b>Ann</b> (S-17)")
    expect(page.locator("[data-do]")).to_have_text(["Check", "Hint"])
    ann.answer(0, 0, right=False)
    page.get_by_role("button", name="Show the solution").click()
    expect(page.locator(".ff-exercise-solution")).to_contain_text(ann.paper.exercises(0)[0].solution)
    page.get_by_role("button", name="Try again").click()
    ann.answer(0, 0)
    expect(page.locator("#progress-text")).to_contain_text("Score: 0 of 3.")

    other_tab = page.context.new_page()
    other_tab.goto(short_link)
    other_tab.get_by_role("button", name="Carry on as =1+1").click()
    expect(other_tab.locator(".ff-exercise")).to_have_attribute("data-verdict", "right")  # It is where Ann was.
    other_tab.locator("[data-do=next]").click()
    expect(other_tab.locator(".ff-eyebrow")).to_have_text("Question 2 of 3")
    page.locator("[data-do=next]").dblclick()
    ann.answer(0, 1)
    expect(other_tab.locator(".ff-exercise")).to_have_attribute("data-verdict", "right")
    file = ann.hand_in(tmp_path)
    expect(page.locator("#handed")).to_contain_text(f"{file.name} is in your downloads")
    page.locator("[data-do=next]").click()
    ann.answer(0, 2, right=False)
    expect(page.locator("#handed")).to_contain_text("You have done more since")

    ann.page = home = new_page()
    home.goto(f"{site_url}assignment/index.html")
    newer = file.read_bytes().replace(b'"format": 1', b'"format": 7')
    for data, cause in ((b"Dear teacher", "not a Foxfire hand-in"), (newer, "format 7")):
        home.set_input_files("#file", {"name": "work.json", "mimeType": "text/plain", "buffer": data})
        expect(home.locator("#problem")).to_contain_text(cause, timeout=TIMEOUT_MS)
    home.set_input_files("#file", file)
    ann.answer(0, 2)
    assert home.url == short_link
    assert assignments.mark(ann.hand_in(tmp_path).read_bytes()).score == 2

    home.get_by_role("button", name="Not you?").click()
    home.goto(short_link[:-9])
    expect(home.locator("#problem")).to_contain_text("cut short")
    expect(home.locator("#sign-in")).to_be_hidden()


def test_stored_work_opens_by_its_key_with_no_link_and_no_file(new_page, site_url, short_link):
    page = Student(new_page(), short_link, "Zoë", "S-17").page
    expect(page.locator("#who")).to_have_text("Zoë (S-17)")
    page.goto(f"{site_url}assignment/index.html?for={page.evaluate('history.state.key')}")  # as a notebook does
    expect(page.locator("#who")).to_have_text("Zoë (S-17)")
    expect(page.locator(".ff-eyebrow")).to_have_text("Question 1 of 3")


def test_with_storage_blocked_the_student_is_told_and_can_hand_in_by_keyboard(page, short_link, tmp_path):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })")
    ann = Student(page, short_link, "Ann")
    expect(page.locator("#unsaved")).to_contain_text("not keeping your work")
    for number, exercise in enumerate(ann.paper.exercises(0)):
        expect(page.locator(".ff-eyebrow")).to_have_text(f"Question {number + 1} of 3")
        tab_to_and_press(page, f'[data-choice="{exercise.steps(exercise.solution)[0]}"]')
        tab_to_and_press(page, "[data-do=choose]")
        expect(page.locator(".ff-exercise")).to_have_attribute("data-verdict", "right")
        if number < 2:
            expect(page.locator("[data-do=next]")).to_be_focused()
            page.keyboard.press("Enter")
    with page.expect_download() as download:
        tab_to_and_press(page, "#finish")
    assert assignments.mark(download.value.path().read_bytes()).score == 3


def test_ashes_is_drilled_and_played_in_an_assignment(new_page, site_url):
    state = ashes.position(units=("Iron Rhino", "Gilder"), dice=("natural power", ""))
    goal = exercises.goal("Wound a unit.", state, lambda after: any(piece.wounds for piece in after.pieces), moves=2)
    items = [assignments.drill("ashes", "pay", count=1), assignments.lesson("gone", "Dice", exercises=[goal])]
    link = f"{site_url}assignment/index.html#{assignments.Assignment('Dice', items).link}"
    ann = Student(new_page(reduced_motion="reduce"), link, "Ann")
    expect(ann.page.locator("#item-title")).to_have_text("Can you pay for this?")
    ann.answer(0, 0, right=False)
    expect(ann.page.locator(".ff-exercise-verdict")).to_contain_text("ASH-")
    ann.open(1)
    ann.page.get_by_role("button", name="Go on without it").click()
    ann.answer(1, 0)
    expect(ann.page.locator("#progress-text")).to_have_text("2 of 2 done. Score: 1 of 2.")


def tab_to_and_press(page, selector):
    for _ in range(40):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key does not reach {selector}.")


def test_what_the_first_release_stored_is_read_and_a_newer_ones_is_left_alone(page, site_url):
    sample = json.loads((SAMPLES / "classroom-storage-1.json").read_bytes())
    page.goto(f"{site_url}index.html")
    store = "(all) => { for (const key in all) localStorage[`foxfire:/some/class/:${key}`] = JSON.stringify(all[key]) }"
    page.evaluate(store, sample)
    page.goto(f"{site_url}teach/index.html")
    expect(page.get_by_label("Title")).to_have_value("Week 2")
    expect(page.locator("#total")).to_have_text("1 item, marked out of 7.", timeout=TIMEOUT_MS)

    link = (SAMPLES / "assignment-1.txt").read_text(encoding="utf-8").strip()
    page.goto(f"{site_url}assignment/index.html#{link}")
    page.get_by_role("button", name="Carry on as Zoë Adams").click(timeout=TIMEOUT_MS)
    expect(page.locator("#progress-text")).to_have_text("6 of 6 done. Score: 9 of 12.")
    page.locator("#items button").nth(4).click()
    expect(page.get_by_label("Your code")).to_have_value("def points(tricks):\n    return 6")

    key = next(key for key in sample if key.startswith("assignment:"))
    page.evaluate(store, {key: {"version": 2, "value": "later"}})
    page.get_by_role("button", name="Not you?").click()
    page.get_by_label("Your first and last name").fill("zoe adams")
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_contain_text("newer Foxfire")
    assert "later" in page.evaluate("(key) => localStorage[`foxfire:/some/class/:${key}`]", key)


@pytest.mark.slow
def test_check_this_device_names_what_a_filter_blocks(page, site_url):
    page.goto(f"{site_url}teach/index.html")
    page.route("**/anywidget-*.whl", lambda route: route.fulfill(content_type="text/html", body="Blocked by school"))
    page.get_by_role("button", name="Check this device").click()
    expect(page.locator("#device-verdict")).to_contain_text(
        "Assignments work here, but notebooks do not.", timeout=TIMEOUT_MS
    )
    expect(page.locator("[data-check=notebooks] li")).to_contain_text(["any.whl (replaced by something else)"])

    page.route("**/*.wasm", lambda route: route.abort())
    page.get_by_role("button", name="Check this device").click()
    expect(page.locator("#device-verdict")).to_contain_text("This device is not ready.")
    expect(page.locator("[data-check=assignment] li")).to_contain_text(["pyodide.asm.wasm (did not arrive)"])
    assert all(".wasm" in problem for problem in page.problems)
    page.problems.clear()


def drill(place, run, right):
    """Answer as `run` does, which has the same seed."""
    exercise = run.attempt.exercise
    expect(place.locator(".ff-title")).to_have_text(exercise.question)
    steps = exercise.steps(exercise.solution if right else exercise.mistake)
    give(place, steps)
    run.act({"do": "choose", "picked": steps})
    expect(place.locator("[data-note]")).to_have_text(run.scene()["note"])
    place.get_by_role("button", name="Next").click()
    run.act({"do": "next"})
    expect(place.locator(".ff-eyebrow")).to_have_text(f"Question {run.number + 1}")


def test_drills_on_the_play_page_carry_on_after_a_reload(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}play/index.html?drills=duet")
    page.get_by_label("Ask me").select_option(label="Where does the tracker land?", timeout=TIMEOUT_MS)
    # The mixed drill that is shown first may ask about the tracker too, so the title alone is no sign of the change.
    saved = "localStorage['foxfire:/some/class/:drills:duet']"
    page.wait_for_function(f"() => JSON.parse({saved}).value.runs.tracker")
    expect(page.locator(".drills-question[inert]")).to_have_count(0)
    expect(page.locator(".ff-title")).to_contain_text("Where does the tracker end up?")
    kept = json.loads(page.evaluate(saved))
    run = Run("duet", "tracker", kept["value"]["runs"]["tracker"]["seed"])
    drill(page.locator(".drills"), run, right=False)
    expect(page.locator(".ff-title")).to_be_in_viewport()
    page.reload()
    drill(page.locator(".drills"), run, right=True)
    expect(page.locator("[data-note]")).to_have_text("1 of 2 right.")


def test_a_lessons_exercises_work_on_its_plain_page(page, site_url):
    page.goto(f"{site_url}questions/fox/two-witches/index.html")
    move = page.get_by_role("group", name="Exercise").filter(has_text="Answer the lead.")
    give(move, ["9K"])
    expect(move.locator(".ff-exercise-verdict")).to_contain_text("FOX-WITCH-SUIT", timeout=TIMEOUT_MS)
    move.get_by_role("button", name="Try again").click()
    give(move, ["2M"])
    expect(move).to_have_attribute("data-verdict", "right")


@pytest.mark.slow
def test_drills_and_code_in_a_notebook(open_lesson):
    page = open_lesson("classroom/workshop")
    expect(page.locator(".ff-exercise-verdict").first).to_contain_text("points(0) should give 6, but it returned 0.")
    write_and_check(page, POINTS)
    expect(page.locator(".ff-exercise-verdict").first).to_contain_text("agrees with the engine on all 14 cases")
    expect(page.locator("#ff-written")).to_contain_text("this check is not handed in")
    page.get_by_role("button", name="Close", exact=True).click()
    place, run = page.locator(".ff-root", has_text="Who takes the trick?"), Run("fox", "winner", 3)
    drill(place, run, right=False)
    drill(place, run, right=True)
