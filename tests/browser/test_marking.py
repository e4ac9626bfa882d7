"""Marking on teach/, by a teacher's own clicks."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire_lite.cli import main
from foxfire_lite.files import write_tree
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide, linked, table_of
from tests.engine.teaching.classroom import hand_in, zipped
from tests.engine.teaching.rosters.test_rosters import as_xlsx, sample
from tests.lite.grading.test_samples import ADA, SAMPLES, ZOE, table, with_marks

CODE = "<script>document.title = 'ran'</script>"
FILES = {
    "ada.json": hand_in("Ada Sample", wrong=[(0, 0)], code=CODE, saved="2026-09-07T10:00:00Z").encode(),
    "class.zip": zipped(
        {
            "early.json": hand_in("sample, ada", saved="2026-09-07T09:00:00Z"),
            "zoe.json": hand_in("Zoe Exampel"),
            "bold.json": hand_in("<b>Bold</b>"),
            "sum.json": hand_in("=1+1"),
            "<i>essay.txt": "My holiday",
            "bomb.json": b"a" * 40_000_000,
        }
    ),
    "roster.xlsx": as_xlsx(Class=sample("canvas")),
    "unclear.csv": b"Name,Student\nAda Sample,Ben Other",
}


def choose(page, button, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(paths)


def test_a_teacher_marks_a_zip_settles_the_names_and_gets_what_the_command_gives(new_page, site_url, tmp_path):
    write_tree(tmp_path, FILES)
    page = new_page(**PHONE)
    page.goto(f"{site_url}teach/index.html#mark")
    choose(page, "Choose the roster", tmp_path / "unclear.csv")
    expect(page.locator("#mark-roster-problem")).to_contain_text("could each be the students' names")
    choose(page, "Choose hand-ins", *(tmp_path / name for name in ("ada.json", "class.zip", "roster.xlsx")))
    expect(page.locator("#mark-status")).to_have_text("5 hand-ins marked. 2 files could not be marked.")
    expect(page.locator("#mark-roster-name")).to_have_text("roster.xlsx: 3 students.")
    expect(page.locator(".mark-problems strong")).to_have_text(["class.zip/<i>essay.txt", "class.zip/bomb.json"])
    expect(page.locator(".mark-name")).to_have_text(["Ada Sample", "Zoe Exampel", "<b>Bold</b>", "=1+1"])
    expect(page.locator(".mark-score")).to_have_text(["3 / 4", "4 / 4", "4 / 4", "4 / 4"])
    expect(page.locator(".mark-duplicates")).to_contain_text("class.zip/early.json (4 of 4)")

    page.locator(".mark-marks summary").first.click()
    expect(page.locator(".mark-marks pre").first).to_have_text(CODE)
    expect(page.locator("#mark-report :is(b, i, script)")).to_have_count(0)
    lesson = page.locator(".mark-rules li", has_text="missed FOX-WITCH-TWO").get_by_role("link")
    expect(lesson).to_have_attribute("href", f"{site_url}questions/fox/two-witches/index.html")
    assert not is_too_wide(page)

    page.get_by_role("button", name="This is Zoë Exämple").click()
    expect(page.locator(".mark-missing li")).to_have_text(["Ben O'Dummy"])
    page.get_by_label("Student for <b>Bold</b>").focus()
    page.get_by_label("Student for <b>Bold</b>").select_option(label="Ben O'Dummy")
    page.get_by_role("button", name="Match", exact=True).click()
    expect(page.locator(".mark-missing")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the gradebook").click()
    gradebook = Path(download.value.path()).read_bytes()
    assert [line.split(",")[-1] for line in gradebook.decode().splitlines()[3:]] == ["3", "4", "4", "", "4"]
    assert gradebook.decode().splitlines()[-1].startswith("'=1+1 (not matched),")

    options = ["--roster", tmp_path / "roster.xlsx", "--csv", tmp_path / "marks.csv"]
    options += ["--match", "zoe.json", "1002", "--match", "bold.json", "1003"]
    assert main(["grade", *map(str, [tmp_path / "ada.json", tmp_path / "class.zip", *options])]) == 0
    assert (tmp_path / "marks.csv").read_bytes() == gradebook

    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#mark-report")).to_be_empty()


@pytest.mark.slow
def test_chardet_is_downloaded_with_the_first_file_and_again_if_that_fails(phone, server, tmp_path):
    files = {"zoe.json": hand_in("Zoë Côté").encode("utf-16"), "names.csv": "Name\nZoë Côté\n".encode("cp1252")}
    write_tree(tmp_path, files)
    phone.goto(linked(server.url, "referee", fox.new_game(1)))
    table_of(phone)
    assert not [path for path in server.asked if "chardet" in path]
    phone.goto(f"{server.url}teach/index.html#mark")
    server.cuts = "chardet.zip"
    choose(phone, "Choose hand-ins", *(tmp_path / name for name in files))
    note = phone.locator("#mark .engine-note[data-state=failed]")
    expect(note).to_contain_text("chardet.zip could not be downloaded")
    server.cuts = ""
    note.get_by_role("button", name="Try again").click()
    expect(phone.locator("#mark-roster-name")).to_have_text("names.csv: 1 student.")
    expect(phone.locator(".mark-name")).to_have_text(["Zoë Côté"])
    expect(phone.locator(".mark-score")).to_have_text(["4 / 4"])
    expect(phone.locator(".mark-missing")).to_have_count(0)
    assert not [path for path in server.asked if "openpyxl" in path]
    forgive_failed_downloads(phone)


@pytest.mark.slow
def test_a_folder_dropped_twice_is_marked_once(page, site_url, tmp_path):
    write_tree(tmp_path, {"7B/late/ada.json": FILES["ada.json"], "7B/.DS_Store": b"\0", "7B/names.csv": b"Ada Sample"})
    page.goto(f"{site_url}teach/index.html")
    page.locator("#mark-drop").scroll_into_view_if_needed()
    box = page.locator("#mark-drop").bounding_box()
    mouse = page.context.new_cdp_session(page)
    for _ in range(2):
        for step in ("dragEnter", "dragOver", "drop"):
            data = {"items": [], "files": [str(tmp_path / "7B")], "dragOperationsMask": 1}
            mouse.send("Input.dispatchDragEvent", {"type": step, "x": box["x"] + 20, "y": box["y"] + 20, "data": data})
    expect(page.locator("#mark-roster-name")).to_have_text("7B/names.csv: 1 student.")
    with page.expect_download() as download:  # It waits its turn behind the second drop.
        page.get_by_role("button", name="Download the gradebook").click()
    assert Path(download.value.path()).read_text(encoding="utf-8-sig") == "Name,Quiz score\nAda Sample,3\n"
    expect(page.locator(".mark-duplicates, .mark-problems")).to_have_count(0)


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the gradebook").click()
    return table(Path(download.value.path()))


def answer_out_of(page, maximum):
    page.get_by_label("Out of", exact=True).fill(maximum)
    page.get_by_label("Out of", exact=True).press("Enter")


def test_the_teacher_is_asked_for_the_maximum_and_before_a_mark_is_replaced(phone, site_url):
    roster = "moodle-gradebook-en.csv"
    phone.goto(f"{site_url}teach/index.html#mark")
    choose(phone, "Choose hand-ins", SAMPLES / ZOE, SAMPLES / roster)
    expect(phone.locator(".mark-question")).to_contain_text("does not give that column's maximum")
    phone.get_by_role("button", name="Download the gradebook").click()
    expect(phone.locator("#mark-status")).to_contain_text("will not import as it stands")
    expect(phone.locator(".mark-destination")).to_be_focused()
    phone.get_by_role("button", name="Out of 100").click()
    expect(phone.locator(".mark-scaled")).to_have_text("75 of 100 in the gradebook")
    assert downloaded(phone) == with_marks(roster, {(1, 6): "75"})

    phone.get_by_label("Out of", exact=True).fill("0")
    phone.get_by_role("button", name="Download the gradebook").click()
    expect(phone.locator(".mark-question")).to_contain_text("cannot be out of 0")
    expect(phone.locator("#mark-status")).to_contain_text("will not import as it stands")

    phone.get_by_role("combobox", name="Column").select_option(label="I: Last downloaded from this course")
    expect(phone.get_by_label("Out of", exact=True)).to_have_value("")
    answer_out_of(phone, "20")
    expect(phone.locator(".mark-clashes td")).to_have_text(["Zoë Adams", "1798190000", "15"])
    assert not is_too_wide(phone)
    phone.get_by_role("button", name="Replace 1 cell").click()
    expect(phone.locator(".mark-question")).to_have_count(0)
    phone.reload()
    expect(phone.locator(".mark-summary")).to_contain_text("out of 20, as you said")
    assert downloaded(phone) == with_marks(roster, {(1, 8): "15"})


@pytest.mark.slow
def test_every_sample_gives_its_marks_or_its_cause(page, site_url, tmp_path):
    def give(roster, hand_ins=None):
        if hand_ins:
            page.get_by_role("button", name="Start again").click()
            expect(page.locator("#mark-report")).to_be_empty()
            choose(page, "Choose hand-ins", SAMPLES / hand_ins)
        choose(page, "Choose the roster", SAMPLES / roster)
        expect(page.locator("#mark-roster-name")).to_contain_text(roster)

    anonymous = zipped({"Participant_72_assignsubmission_file/a.json": hand_in("Ada Sample")})
    write_tree(tmp_path, {"names.txt": b"Ada Sample\nBen Other\n", "all.zip": anonymous})
    page.goto(f"{site_url}teach/index.html#mark")
    choose(page, "Choose hand-ins", tmp_path / "names.txt", SAMPLES / ADA)
    expect(page.locator("#mark-roster-name")).to_have_text("names.txt: 2 students.")
    expect(page.locator("#mark-status")).to_have_text("1 hand-in marked.")

    for roster, hand_ins, marks in [
        ("brightspace.csv", None, {(1, 4): "15"}),
        ("canvas.csv", None, {(3, 5): "15"}),
        ("moodle-worksheet-anonymous.csv", tmp_path / "all.zip", {(2, 2): "100"}),
        ("moodle-worksheet-en.csv", ZOE, {(1, 4): "75"}),
        ("moodle-worksheet-de.csv", None, {(1, 5): "18"}),
    ]:
        give(roster, hand_ins)
        assert downloaded(page) == with_marks(roster, marks)
    for roster, cause in [
        ("moodle-gradebook-de.csv", "does not give that column's maximum"),
        ("canvas-zero-points.csv", "a maximum of 0"),
        ("moodle-worksheet-scale.csv", "a scale in words"),
    ]:
        give(roster)
        expect(page.locator(".mark-question")).to_contain_text(cause)

    give("canvas.csv", "canvas-student-zips.zip")
    page.get_by_role("button", name="This is Ben Dummy").click()
    assert downloaded(page) == with_marks("canvas.csv", {(4, 5): "5", (5, 5): "20", (6, 5): "20"})
    give("roster-x000D.xlsx", ADA)
    assert downloaded(page)[1] == ["Ada Sample\n", "Good\nstart", "3"]
    give("roster-macroman.csv")
    expect(page.locator(".mark-encoding")).to_contain_text("It was read as Windows-1252")
    page.get_by_label("choose the right spelling").select_option(label="Zoë Exämple, José Müller · Mac Roman")
    expect(page.locator(".mark-missing")).to_contain_text("José Müller")
    assert downloaded(page)[2][0] == "Zoë Exämple"
