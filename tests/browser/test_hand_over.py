"""A student's code belongs to that student, and no page claims more than has happened."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from foxfire.teaching.assignments import Assignment, lesson, mark, read_hand_in
from tests.browser import chromium
from tests.browser.harness import TIMEOUT_MS, lesson_url, wait_until_ready, watch
from tests.browser.notebooks import accept_dialog, choose_from_menu, upload, wait_until_stored
from tests.browser.plain_pages import BLOCKED_STORAGE
from tests.browser.stored import put, sample, texts_in
from tests.browser.student import Student, received, sign_in, write_and_check

LESSON = "classroom/write-a-bot"
DEALS = {"game": "fox", "seeds": list(range(1, 21)), "opponent": "random", "options": {"target": 1}}
BOTS = Assignment("Bots", [{"kind": "games", "lesson": LESSON, "name": "choose", **DEALS}, lesson(LESSON, "Read")])
BROKEN = "def choose(view):\n    return 1 / 0"


def bot(remark):
    return f"def choose(view):\n    return view.legal_moves()[0]  # {remark}"


@pytest.fixture
def link(site_url):
    return f"{site_url}assignment/index.html#{BOTS.link}"


def cell(notebook, text):
    return notebook.locator(".jp-CodeCell .cm-content").filter(has_text=text).last


def run(notebook, text):
    cell(notebook, text).click()
    cell(notebook, text).page.keyboard.press("Shift+Enter")


def check(notebook, text=None):
    """Run the lesson's check, on this text if there is one."""
    if text:
        write_and_check(notebook, text)
    run(notebook, "task.check(choose)")


def command(notebook, name):
    notebook.evaluate("(name) => void jupyterapp.commands.execute(name)", name)


def press(page, name):
    page.get_by_role("button", name=name).filter(visible=True).click()


def add_file(student, file):
    with student.page.expect_file_chooser() as chooser:
        press(student.page, "Add the work from my file")
    chooser.value.set_files(file)
    expect(student.page.locator("#item-title")).to_have_text("Read")  # It is the first item that is not done.
    student.open(0)


def has_code(student, text):
    expect(student.page.get_by_label("Your code")).to_have_value(text)


def test_a_used_or_omitted_id_is_asked_about(page, link):
    Student(page, link, "Ada Sample", "17")
    press(page, "Not you?")
    sign_in(page, "Ben Other", "17")
    expect(page.locator("#doubt")).to_contain_text("The id 17 is in use")
    press(page, "No, I am somebody else")
    expect(page.locator("#who")).to_have_text("Ben Other (17)")
    press(page, "Not you?")
    sign_in(page, "ada sample")
    press(page, "Yes, I am Ada Sample (17)")
    expect(page.locator("#who")).to_have_text("Ada Sample (17)")
    press(page, "Not you?")
    assert sorted(page.locator("#known-list button").all_inner_texts()) == [
        "Carry on as Ada Sample (17)",
        "Carry on as Ben Other (17)",
    ]


@pytest.mark.slow
def test_two_students_at_one_computer(page, link, tmp_path):
    ada = Student(page, link, "Ada Sample")
    left_open = ada.notebook()
    check(left_open)
    expect(received(left_open)).to_contain_text("the starter code for “choose”, with its 20 games")
    press(left_open, "Show the solution")
    expect(page.locator("#task")).to_contain_text("You have opened the solution")
    command(left_open, "notebook:clear-all-cell-outputs")
    check(left_open, bot("Ada's"))
    has_code(ada, bot("Ada's"))
    check(left_open, BROKEN)
    expect(received(left_open)).to_contain_text("keeps what last passed")
    adas = ada.hand_in(tmp_path)
    expect(left_open.locator("#ff-whose")).to_contain_text("Are you Ada Sample?")

    ben = Student(page.context.new_page(), link, "Ben Other")
    expect(page.locator("#workspace")).to_be_hidden()
    expect(left_open.locator("#ff-whose")).to_contain_text("This notebook is Ada Sample")
    left_open.keyboard.press("Escape")
    left_open.keyboard.press("Escape")
    with left_open.expect_navigation(url=re.compile("jupyter")):
        press(left_open, "I am Ben Other: open mine")
    wait_until_ready(left_open)
    expect(cell(left_open, "def choose")).to_contain_text("return max(cards")
    check(left_open, bot("Ben's"))
    has_code(ben, bot("Ben's"))

    press(page, "Carry on as Ada Sample")
    has_code(ada, BROKEN)
    [work, _] = read_hand_in(ada.hand_in(tmp_path).read_bytes()).work
    assert (work.text, len(work.games), work.saw_solution) == (bot("Ada's"), 20, True)
    assert work == read_hand_in(adas.read_bytes()).work[0]


@pytest.mark.slow
def test_code_goes_home_and_comes_back_with_its_helpers(new_page, site_url, link, tmp_path):
    helper = "import mybot\n\ndef first(moves):\n    return moves[mybot.BEST]"
    uses_it = "def choose(view):\n    return first(view.legal_moves())"
    school = Student(new_page(), link, "Ada Sample")
    notebook = school.notebook()
    upload(notebook, {"mybot.py": b"BEST = 0"})
    cell(notebook, "foxfire.simulate(").click()
    notebook.keyboard.press("ControlOrMeta+a")
    notebook.keyboard.insert_text(helper)
    notebook.keyboard.press("Shift+Enter")
    check(notebook, uses_it)
    expect(received(notebook)).to_contain_text("with 1 helper, the file mybot.py and its 20 games")
    file = school.hand_in(tmp_path / "school")
    notebook.close()

    home = Student(new_page(), link, "Ada Sample")
    add_file(home, file)
    has_code(home, uses_it)
    notebook = home.notebook()
    expect(cell(notebook, "def choose")).to_contain_text("return first(")
    run(notebook, "%%writefile mybot.py")
    run(notebook, "def first(")
    check(notebook, f"{uses_it}  # at home")
    has_code(home, f"{uses_it}  # at home")
    file = home.hand_in(tmp_path / "home")
    home.page.context.close()

    school.hand_in(tmp_path / "school")  # So the work at school was saved last.
    add_file(school, file)
    has_code(school, f"{uses_it}  # at home")
    expect(school.page.locator("#notices")).to_contain_text("from your file is newer")
    school.page.get_by_text("Earlier versions", exact=True).click()
    press(school.page, "Go back to this one")
    has_code(school, uses_it)
    school.page.get_by_text("Earlier versions", exact=True).click()
    press(school.page, "Go back to this one")
    has_code(school, f"{uses_it}  # at home")
    notebook = school.notebook()
    with notebook.expect_navigation():
        press(notebook, "Bring in that code")
    wait_until_ready(notebook)
    expect(cell(notebook, "def choose")).to_contain_text("# at home")
    expect(notebook.locator(".jp-RawCell")).to_contain_text(["Set aside"])
    expect(notebook.locator("#ff-whose")).to_be_hidden()

    school.page.goto(f"{site_url}teach/index.html")
    school.page.set_input_files("#mark-files", file)
    school.page.locator(".mark-marks summary").click()
    expect(school.page.locator(".mark-marks pre")).to_have_text([f"{uses_it}  # at home", helper, "BEST = 0"])
    expect(school.page.locator(".mark-marks")).to_contain_text("It uses the student's file mybot.py.")
    expect(school.page.locator(".mark-marks")).to_contain_text("The code passed its check")


@pytest.mark.slow
def test_a_renamed_copy_still_belongs_to_its_assignment_even_when_that_is_closed(page, link):
    ada = Student(page, link, "Ada Sample")
    notebook = ada.notebook()
    for entry, name in (("Rename…", "first.ipynb"), ("Save Notebook As…", "best.ipynb")):
        choose_from_menu(notebook, "File", entry)
        accept_dialog(notebook, name)
        notebook.wait_for_url(re.compile(f"{name}$"))
    notebook.reload()
    wait_until_ready(notebook)
    page.close()
    for text in (bot("renamed"), BROKEN):
        check(notebook, text)
        expect(notebook.locator("#ff-written")).to_contain_text("is not in your hand-in yet")
        press(notebook, "Stay here")
    ada.page = notebook.context.new_page()
    ada.page.goto(link)
    press(ada.page, "Carry on as Ada Sample")
    expect(received(notebook)).to_contain_text("keeps what last passed: your code for “choose”, with its 20 games")
    notebook.close()
    assert "best.ipynb" in ada.notebook().url


@pytest.mark.slow
def test_the_lessons_own_notebook_says_that_it_is_for_practice_and_leads_to_the_students(page, site_url, link):
    ada = Student(page, link, "Ada Sample")
    reading = page.context.new_page()
    reading.goto(f"{site_url}guides/{LESSON}/index.html")
    reading.get_by_role("link", name="Write it in the notebook").click()
    wait_until_ready(reading)
    press(reading, "No, I am only practising")
    check(reading, bot("practice"))
    expect(reading.locator("#ff-written")).to_contain_text("this check is not handed in")
    has_code(ada, "")
    press(reading, "I am Ada Sample: hand it in")
    has_code(ada, bot("practice"))

    press(reading, "Show the solution")
    expect(page.locator("#task")).to_contain_text("You have opened the solution")

    wait_until_stored(reading, [f"{LESSON}.ipynb"])
    reading.goto(f"{lesson_url(site_url, LESSON)}&for={page.evaluate('history.state.key')}")  # the released address
    press(reading, "I am Ada Sample: open mine")
    press(reading, "Yes: carry on from it")  # as with a notebook that was edited under the first release
    wait_until_ready(reading)
    expect(reading.locator("#ff-owner")).to_contain_text("Ada Sample")
    expect(cell(reading, "def choose")).to_contain_text("# practice")
    reading.evaluate("() => void (Date.now = () => new Date().getTime() + 11 * 60_000)")
    press(reading, "Yes, I am Ada Sample")
    expect(reading.locator("#ff-whose")).to_be_hidden()

    press(page, "Not you?")
    sign_in(page, "Ben Other")
    press(reading, "I am Ben Other: open mine")
    press(reading, "No: give me my own")
    expect(cell(reading, "def choose")).to_contain_text("return max(cards", timeout=TIMEOUT_MS)


@pytest.mark.slow
def test_in_another_sites_frame_the_notebook_opens_in_that_frame(browser, site_url, link, tmp_path):
    platform = tmp_path / "platform.html"
    platform.write_text(f'<iframe src="{link}" style="width: 95vw; height: 95vh"></iframe>')
    # Playwright turns off the partitioning of storage, with other features. A later list replaces its own.
    with chromium.launch(SimpleNamespace(chromium=browser.browser_type), "--disable-features=Translate") as usual:
        context = usual.new_context()
        context.set_default_timeout(TIMEOUT_MS)
        page, problems = context.new_page(), watch(context)
        page.goto(platform.as_uri())
        assignment = page.frame_locator("iframe")
        sign_in(assignment, "Ada Sample")
        press(assignment, "Open the notebook")
        notebook = assignment.frame_locator("iframe")
        expect(notebook.locator("#ff-bar")).to_have_attribute("data-state", "ready", timeout=TIMEOUT_MS)
        check(notebook, bot("framed"))
        expect(received(notebook)).to_contain_text("with its 20 games")
        press(notebook, "Back to the assignment")
        with page.expect_download() as download:
            assignment.get_by_role("button", name="Hand in", exact=True).click()
        assert mark(download.value.path().read_bytes()).items[0].text == bot("framed")

        tab = context.new_page()  # It cannot see the frame's work, and says so.
        tab.goto(assignment.locator("iframe").get_attribute("src"))
        expect(tab.locator("#nobody")).to_be_visible()
        assert (texts_in(tab, site_url), problems) == ({}, [])


@pytest.mark.slow
def test_with_storage_blocked_a_check_still_arrives(page, link):
    page.context.add_init_script(BLOCKED_STORAGE)
    ada = Student(page, link, "Ada Sample")
    notebook = ada.notebook()
    check(notebook, bot("unkept"))
    expect(received(notebook)).to_contain_text("This browser is not keeping your work")
    has_code(ada, bot("unkept"))


@pytest.mark.slow
def test_the_sample_of_a_sitting_and_a_waiting_check_is_read(page, site_url):
    stored = sample("hand-over-storage-1.json")
    put(page, site_url, stored)
    page.goto(f"{site_url}assignment/index.html?for={stored['sitting']['value']['key']}")
    expect(page.locator("#standing")).to_contain_text("“winner”, with 1 helper. Its check failed.", timeout=TIMEOUT_MS)
    assert not [name for name in texts_in(page, site_url) if name.startswith("check:")]
