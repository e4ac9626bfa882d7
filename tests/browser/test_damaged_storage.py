"""A damaged stored value locks nobody out, and is set aside with a word, never destroyed."""

import json

import pytest
from playwright.sync_api import expect

from foxfire.teaching.assignments import read_hand_in
from tests.browser.plain_pages import FILL_STORAGE
from tests.browser.stored import SAMPLES, entry, put, sample, set_aside, texts_in

STORED = sample("storage-1.json", "classroom-storage-1.json", "classwork-storage-1.json")
KEY = "cd497e4f-20bb0486f8c1a732"
WORK = STORED[f"assignment:{KEY}"]["value"]
GOOD_FILE = {"name": "zoe.foxfire.json", "mimeType": "application/json", "buffer": WORK["text"].encode()}
CUT_SHORT = entry(WORK | {"text": WORK["text"][:300]})
LINK = (SAMPLES / "assignment-1.txt").read_text(encoding="utf-8").strip()
EXERCISE = next(name for name in STORED if name.startswith("exercise:"))
RUN = STORED["drills:fox"]["value"]["runs"][""]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def downloaded_copy(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the damaged copy").click()
    return download.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("damaged", [CUT_SHORT, slow('{"version": 1, "val'), slow(entry(5)), slow(entry({"text": 7}))])
def test_a_student_with_a_damaged_hand_in_carries_on_from_their_file(page, site_url, damaged):
    [text] = put(page, site_url, {f"assignment:{KEY}": damaged}).values()
    page.goto(f"{site_url}assignment/index.html#{LINK}")
    page.set_input_files("#file", GOOD_FILE)
    expect(page.locator("#progress-text")).to_have_text("6 of 6 done. Score: 9 of 12.")
    expect(page.locator(".damaged")).to_contain_text("copy of your work is damaged")
    assert set_aside(page, site_url) == [text] == [downloaded_copy(page)]


@pytest.mark.slow
@pytest.mark.parametrize("way_in", ["carry on", "sign in", "from a notebook"])
def test_every_way_in_gets_past_a_damaged_hand_in(page, site_url, way_in):
    put(page, site_url, {f"assignment:{KEY}": CUT_SHORT, f"place:{KEY}": entry({"item": 99})})
    page.goto(f"{site_url}assignment/index.html{f'?for={KEY}' if way_in == 'from a notebook' else ''}#{LINK}")
    if way_in == "carry on":
        page.get_by_role("button", name="Carry on as Zoë Adams").click()
    if way_in == "sign in":
        page.get_by_label("Your first and last name").fill("Zoë Adams")
        page.keyboard.press("Enter")
    expect(page.get_by_text("If you have your file from Hand in")).to_be_visible()
    page.get_by_label("Your first and last name").fill("Zoë Adams")
    page.keyboard.press("Enter")
    expect(page.locator("#progress-text")).to_have_text("0 of 6 done. Score: 0 of 12.")
    expect(page.locator(".damaged")).to_have_count(1)


@pytest.mark.parametrize(
    ("name", "damaged", "address", "works"),
    [
        ("teach-draft", entry({"title": "Week 2", "chosen": [None]}), "teach/index.html", "#maker:not([inert])"),
        ("teach-draft", "Week 2", "teach/index.html", "#maker:not([inert])"),
        ("marking", entry({"uploads": 3}), "teach/index.html", "#mark-work:not([inert])"),
        slow(
            "marking",
            entry(STORED["marking"]["value"] | {"roster": {"name": "a.csv", "data": "A", "count": 1}}),
            "teach/index.html",
            "#mark-work:not([inert])",
        ),
        slow("drills:fox", entry({"drill": "", "runs": None}), "play/index.html?drills=fox", ".drills .ff-title"),
        slow(
            EXERCISE,
            entry({"first": [{}]}),
            "guides/classroom/starter/index.html",
            ".kept-exercise:not([inert]) [data-move]",
        ),
        slow(f"written:{KEY}", entry({"a": None}), f"assignment/index.html?for={KEY}", "#workspace"),
    ],
)
def test_a_page_sets_its_damaged_work_aside_and_works(page, site_url, name, damaged, address, works):
    texts = put(page, site_url, {f"assignment:{KEY}": entry(WORK), name: damaged})
    page.goto(site_url + address)
    expect(page.locator(".damaged")).to_contain_text("It is set aside, not deleted.")
    expect(page.locator(works).first).to_be_visible()
    assert set_aside(page, site_url) == [texts[name]]


@pytest.mark.slow
def test_one_damaged_run_of_drills_costs_no_other(page, site_url):
    put(page, site_url, {"drills:fox": entry({"drill": "winner", "runs": {"": RUN, "winner": RUN | {"seed": "x"}}})})
    page.goto(f"{site_url}play/index.html?drills=fox")
    expect(page.locator(".damaged")).to_be_visible()
    page.get_by_label("Ask me").select_option("")
    expect(page.locator("[data-note]")).to_have_text("3 of 4 right.")


def test_with_no_room_to_set_it_aside_the_damaged_copy_is_offered(page, site_url):
    put(page, site_url, {"teach-draft": "Week 2"})
    page.evaluate(FILL_STORAGE)
    page.goto(f"{site_url}teach/index.html")
    expect(page.locator(".damaged")).to_contain_text("There is no room to keep it")
    assert downloaded_copy(page) == "Week 2"


def test_any_page_sets_an_unreadable_text_aside_before_it_writes(page, site_url):
    put(page, site_url, {"course:fox": '{"version": 1, "value": "fox/lea'})
    page.goto(f"{site_url}learn/fox/index.html#step-2")
    expect(page.locator("#step-2")).to_be_visible()
    page.get_by_role("link", name="Back up or restore").click()
    expect(page.locator("#asides li")).to_contain_text(["Places in a course (fox)Found damaged on"])


def test_the_sample_of_kept_classwork_is_read(page, site_url):
    put(page, site_url, {name: STORED[name] for name in STORED if not name.startswith("written:")})
    page.goto(f"{site_url}assignment/index.html#{LINK}")
    expect(page.get_by_label("Your first and last name")).to_have_value("Ben Oth")
    page.get_by_role("button", name="Carry on as Zoë Adams").click()
    expect(page.get_by_label("Your code")).to_have_value("def points(tricks):\n    return tri")
    handed = read_hand_in(json.loads(texts_in(page, site_url)[f"assignment:{KEY}"])["value"]["text"])
    assert handed.work[4].text.endswith("return tri")

    page.goto(f"{site_url}teach/index.html")
    expect(page.locator(".mark-name")).to_have_text(["Zoe Adamms"])
    page.goto(f"{site_url}guides/classroom/starter/index.html")
    expect(page.locator(".ff-exercise-hint")).to_contain_text("A Fox can change trump.")
    expect(page.locator(".ff-exercise [data-choice][aria-pressed=true]")).to_have_count(1)
    page.goto(f"{site_url}backup/index.html")
    expect(page.locator("#asides b")).to_have_text(["Score pads (fox, score)"])
