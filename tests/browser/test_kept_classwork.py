"""What a teacher or a student has made survives a reload, a stray tap and a discarded tab."""

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire.teaching import assignments, exercises
from foxfire_lite.files import write_tree
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import BLOCKED_STORAGE
from tests.browser.stored import put, sample, texts_in
from tests.browser.student import Student, give
from tests.browser.test_marking import choose
from tests.browser.wandering import ENGINES_WORKER, PageOfWork, reload, reload_before_python, wander
from tests.engine.teaching.classroom import hand_in
from tests.marks import slow_but_the_first

TWO_TRICKS = fox.position(hands=("11B 10B 2K", "4B 6B 6K"), decree="5M")
GOAL = exercises.goal("Win two tricks.", TWO_TRICKS, lambda after: after.tricks[0] >= TWO_TRICKS.tricks[0] + 2, moves=4)
WORK = assignments.Assignment(
    "Work", [assignments.lesson("gone", "Tricks", exercises=[GOAL]), assignments.drill("fox", "legal", count=3)]
)
CLASS = {f"{name}.json": hand_in(name).encode() for name in ("Ada Sample", "Zoe Exampel", "Ben Other")}
CLASS["roster.csv"] = "Name\nAda Sample\nZoë Exämple\nBen Other\n".encode()
ANSWERS = "[data-choice]:enabled, [data-do]:enabled, button[data-move][data-legal]"
SEEDS = slow_but_the_first([1, 2, 3, 4])


def press_any(place, random, selector=ANSWERS):
    random.choice(place.locator(selector).filter(visible=True).all()).click()


def questions_in(page, selector):
    """The words and the ticks of the questions on show."""
    ticked = page.locator(f"{selector} [data-choice][aria-pressed=true]").all_inner_texts()
    return page.locator(f"{selector} :is(.ff-exercise-head, .ff-exercise-text)").all_inner_texts(), ticked


def wait_for_question(page, selector):
    expect(page.locator(f"{selector} .ff-exercise").first).to_be_visible()
    expect(page.locator(f"{selector} :is([inert], [data-busy])")).to_have_count(0)


class At(PageOfWork):
    def __init__(self, url):
        self.url = url

    def open(self, page):
        page.goto(self.url)


class TeachersDraft(At):
    is_shown_without_python = True

    def act(self, page, random):
        if random.random() < 0.3:
            page.locator(random.choice(["#title", "#note"])).press_sequentially(random.choice(["Zoë ", "<b>", "7"]))
        else:
            press_any(page, random, random.choice([".picks input", ".picks input, #draft button:enabled:not(#copy)"]))

    act_without_python = act

    def settle(self, page):
        expect(page.locator("#made")).to_have_attribute("aria-busy", "false")

    def settle_without_python(self, page):
        expect(page.locator("#maker[inert]")).to_have_count(0)

    def work(self, page):
        texts = page.locator("#chosen span, #undo:visible").all_inner_texts()
        return page.input_value("#title"), page.input_value("#note"), texts


class SigningIn(At):
    is_shown_without_python = True

    def act(self, page, random):
        page.locator(random.choice(["#name", "#student-id"])).press_sequentially(random.choice(["Zoë", " A", "7"]))

    act_without_python = act

    def settle(self, page):
        expect(page.locator("h1")).to_have_text(WORK.title)

    def work(self, page):
        return page.input_value("#name"), page.input_value("#student-id")


class Assignment(At):
    def open(self, page):
        Student(page, self.url, "Zoë")

    def act(self, page, random):
        if random.random() < 0.25 or not page.locator("#question").locator(ANSWERS).count():
            press_any(page, random, "#items button, #questions button")
        else:
            press_any(page.locator("#question"), random)

    def settle(self, page):
        carry_on = page.get_by_role("button", name="Carry on as Zoë")  # A new tab may be another student's.
        expect(carry_on.or_(page.locator("#workspace:visible"))).to_be_visible()
        if carry_on.is_visible():
            carry_on.click()
        expect(page.locator("#workspace[aria-busy=false]")).to_be_visible()
        wait_for_question(page, "#question")

    def work(self, page):
        return page.inner_text("#items"), page.inner_text("#questions"), questions_in(page, "#question")


class Drills(At):
    area = "#table"

    def act(self, page, random):
        if random.random() < 0.15:
            press_any(page, random, ".drills-bar button")
        else:
            press_any(page.locator(".drills"), random)

    def settle(self, page):
        wait_for_question(page, ".drills")

    def work(self, page):
        return page.inner_text(".drills-bar"), questions_in(page, ".drills")


class LessonsExercises(At):
    area = ".kept-exercise[inert]"  # One that has no kept answer is ready at once, and a tap on it counts.

    def open(self, page):
        page.goto(self.url)
        page.locator(".kept-exercise", has_text="Take this trick as North.").get_by_role("button", name="Hint").click()

    def act(self, page, random):
        press_any(page.locator(".kept-exercise"), random, f"{ANSWERS}, .action")

    def settle(self, page):
        self.wait_until_drawn(page)
        expect(page.locator(".kept-exercise[inert], .kept-exercise [data-busy]")).to_have_count(0)

    def settle_without_python(self, page):
        self.wait_until_drawn(page)
        expect(page.locator(".kept-exercise[inert]")).to_have_count(self.answered)

    def wait_until_drawn(self, page):
        expect(page.locator("[data-exhibit]:not([data-drawn])")).to_have_count(0)

    def work(self, page):
        self.answered = page.get_by_role("button", name="Clear my answer").count()
        return questions_in(page, ".kept-exercise"), page.locator(".kept-exercise > .action:visible").all_inner_texts()


class Marking(At):
    area = "#mark"

    def __init__(self, url, folder, is_lasting):
        self.url, self.folder, self.is_lasting = url, folder, is_lasting

    def open(self, page):
        page.goto(self.url)
        choose(page, "Choose hand-ins", *(self.folder / name for name in CLASS))
        page.get_by_label("Keep this class").set_checked(self.is_lasting)

    def act(self, page, random):
        if page.locator("dialog[open]").count():
            page.keyboard.press("Escape")
        if page.locator("#mark-report button:visible").count() and random.random() < 0.7:
            press_any(page, random, "#mark-report button")
        else:
            press_any(page, random, "#mark-clear, #mark-undo")

    def settle(self, page):
        expect(page.locator("#mark-report")).to_have_attribute("aria-busy", "false")

    def settle_without_python(self, page):
        (self.settle if self.is_shown_without_python else super().settle_without_python)(page)

    def work(self, page):
        self.is_shown_without_python = page.is_hidden("#mark-clear")  # There is nothing to mark.
        return page.inner_text("#mark-work"), page.is_checked("#mark-lasting")


@pytest.fixture
def link(site_url):
    return f"{site_url}assignment/index.html#{WORK.link}"


@pytest.fixture
def files(tmp_path):
    write_tree(tmp_path, CLASS)
    return tmp_path


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_teachers_draft_is_kept(page, site_url, seed):
    wander(page, TeachersDraft(f"{site_url}teach/index.html"), seed)


@pytest.mark.slow
def test_a_half_typed_name_is_kept(page, link):
    wander(page, SigningIn(link), seed=1)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_students_work_is_kept(page, link, seed):
    wander(page, Assignment(link), seed, most_acts=6)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_drills_are_kept(page, site_url, seed):
    put(page, site_url, sample("storage-1.json"))  # Its seed makes the questions the same each time.
    wander(page, Drills(f"{site_url}play/index.html?drills=fox"), seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_lessons_exercises_are_kept(page, site_url, seed):
    wander(page, LessonsExercises(f"{site_url}guides/classroom/starter/index.html"), seed)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_a_class_that_is_being_marked_is_kept(page, site_url, files, seed):
    is_lasting = seed % 2 == 1
    interruptions = None if is_lasting else [reload, reload_before_python]
    wander(page, Marking(f"{site_url}teach/index.html", files, is_lasting), seed, interruptions=interruptions)


@pytest.mark.slow
def test_untick_all_and_a_new_deal_are_undone_after_a_reload(page, site_url):
    put(page, site_url, sample("classroom-storage-1.json"))
    page.goto(f"{site_url}teach/index.html")
    expect(page.locator("#made")).to_be_visible()
    first = page.input_value("#link")
    for loss, undo in (("Deal other questions", "the earlier questions"), ("Untick all", "the earlier list of 1")):
        page.get_by_role("button", name=loss).dblclick()
        expect(page.locator("#link")).not_to_have_value(first)
        page.reload()
        page.get_by_role("button", name=undo).click()
        expect(page.locator("#link")).to_have_value(first)


@pytest.mark.slow
def test_start_afresh_and_clear_my_answer_are_undone_after_a_reload(page, site_url):
    put(page, site_url, sample("storage-1.json"))
    page.goto(f"{site_url}play/index.html?drills=fox")
    for _ in range(2):
        page.get_by_role("button", name="Start afresh").click()
        wait_for_question(page, ".drills")
    page.reload()
    page.get_by_role("button", name="Go back to 3 of 4 right").click()
    expect(page.locator("[data-note]")).to_have_text("3 of 4 right.")

    page.goto(f"{site_url}guides/classroom/starter/index.html")
    exercise = page.locator(".kept-exercise", has_text="South leads the 10 of Bells")
    give(exercise, [1])
    exercise.get_by_role("button", name="Clear my answer").click()
    page.reload()
    exercise.get_by_role("button", name="Bring my answer back").click()
    expect(exercise.locator('[data-choice="1"]:disabled')).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_a_half_played_exercise_outlasts_a_reload_even_with_storage_blocked(page, link):
    page.add_init_script(BLOCKED_STORAGE)
    page.on("dialog", lambda dialog: dialog.accept())
    Student(page, link, "Ann")
    give(page.locator("#question"), ["11B"])
    expect(page.locator('[data-move="11B"]')).to_have_count(0)
    page.reload()
    give(page.locator("#question"), ["10B"])
    expect(page.locator(".ff-exercise")).to_have_attribute("data-verdict", "right")


@pytest.mark.slow
def test_a_class_goes_with_its_tab_and_can_be_forgotten(page, site_url, files):
    teach = f"{site_url}teach/index.html"
    worker = HeldDownload(page, ENGINES_WORKER)
    page.goto(teach)
    choose(page, "Choose hand-ins", files / "Ada Sample.json")
    expect(page.locator("#mark-status")).to_have_text("Marking…")
    page.reload()
    expect(page.locator("#mark-unread")).to_contain_text("before it had read Ada Sample.json")
    worker.finish()
    choose(page, "Choose hand-ins", *(files / name for name in CLASS))
    page.get_by_role("button", name="This is Zoë Exämple").click()
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#mark-report")).to_be_empty()
    page.reload()
    page.get_by_role("button", name="Go back to the earlier class (3 files)").click()
    expect(page.locator(".mark-name")).to_have_text(["Ada Sample", "Zoë Exämple", "Ben Other"])
    assert texts_in(page, site_url) == {}

    page.get_by_label("Keep this class").check()
    assert "Ada Sample" in texts_in(page, site_url)["marking"]
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget this class").click()
    expect(page.locator("#mark-report")).to_be_empty()
    assert texts_in(page, site_url) == texts_in(page, site_url, "sessionStorage") == {}
