"""One file backs up all that the browser keeps, and a restore of it destroys nothing."""

import json

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire.teaching.assignments import read_hand_in
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import PHONE, lesson_url, serving, wait_until_ready
from tests.browser.notebooks import type_in_first_cell, wait_until_stored
from tests.browser.plain_pages import BLOCKED_STORAGE, FILL_STORAGE, is_too_wide
from tests.browser.stored import SAMPLES, entry, put, sample, set_aside, texts_in

STORED = sample("storage-1.json", "classroom-storage-1.json")
BACKUP = (SAMPLES / "backup-1.json").read_text(encoding="utf-8")
PATHS = """async () => {
    const { readFiles } = await import(document.querySelector("[src$='backup.js']").src + "/../jupyter-files.js");
    return (await readFiles()).map((file) => file.path);
}"""


def backup_of(storage=None, files=()):
    """A backup written from the description in docs/formats.md."""
    parts = [{name: json.dumps(found) for name, found in (storage or {}).items()}, list(files)]
    check = 0x811C9DC5
    for byte in json.dumps(parts, separators=(",", ":"), ensure_ascii=False).encode():
        check = (check ^ byte) * 0x01000193 % 2**32
    return json.dumps(
        {"foxfire": "backup", "format": 1, "check": f"{check:08x}", "storage": parts[0], "files": parts[1]}
    )


def download(page, site_url):
    page.goto(f"{site_url}index.html")
    page.get_by_role("link", name="Back up or restore").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download a backup").click()
    return saved.value.path().read_bytes()


def restore(page, site_url, data):
    """For each fate, the lines that the page lists under it."""
    page.goto(f"{site_url}backup/index.html")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a backup").click()
    buffer = data.encode() if isinstance(data, str) else data
    chooser.value.set_files({"name": "<b>mine.json", "mimeType": "application/json", "buffer": buffer})
    expect(page.locator("#restored:not(:empty), #problem:not(:empty)")).to_be_visible()
    lists = page.locator("[data-fate]").all()
    return {found.get_attribute("data-fate"): found.locator("li").all_text_contents() for found in lists}


@pytest.fixture(scope="module")
def other_url(site):
    """The same site on another origin, and under another path."""
    with serving(site, prefix="/club/") as url:
        yield url


def test_every_key_is_restored_on_another_site_with_no_python(new_page, site_url, other_url):
    page = new_page(**PHONE)
    texts = put(page, site_url, STORED | {"not yet invented": {"version": 9, "value": "狐"}, "pad:duet:x": "{"})
    page.evaluate("localStorage['foxfire:/another/class/:finished'] = 'theirs'")
    fates = restore(page, other_url, download(page, site_url))
    assert texts_in(page, other_url) == texts
    assert list(fates) == ["added"]
    assert {"Saved games 1", "Finished lessons 2", "Other work 1"} <= set(fates["added"])
    assert not page.workers
    assert not is_too_wide(page)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_is_restored_however_an_editor_saved_it(page, site_url, encoding):
    fates = restore(page, site_url, BACKUP.replace("\n", "\r\n").encode(encoding))
    assert "Notebooks and files 2" in fates["added"]
    assert page.evaluate(PATHS) == ["Mine", "Mine/notes.txt", "Mine/sums.ipynb"]
    page.goto(f"{site_url}learn/fox/index.html")
    expect(page.locator("#step-2")).to_be_visible()


def test_a_restore_destroys_nothing_and_a_second_changes_nothing(page, site_url):
    [game] = (name for name in STORED if name.startswith("game:"))
    mine = {
        game: entry(STORED[game]["value"] | {"record": fox.new_game(1).record()}),
        "pad:fox:score": entry({"round 1 tricks": 3}),
        "course:fox": "damaged",
    }
    texts = put(page, site_url, mine | {"finished": entry(["fox/two-witches", "duet/mine"])})
    notes = {"path": "Mine/notes.txt", "type": "file", "format": "text", "content": "Newer notes"}
    restore(page, site_url, backup_of(files=[notes]))

    fates = restore(page, site_url, BACKUP)
    assert (fates["both"], fates["aside"]) == (["Saved games 1", "Notebooks and files 1"], ["Score pads 1"])
    after, theirs = texts_in(page, site_url), json.loads(BACKUP)["storage"]
    assert (after[game], after["pad:fox:score"]) == (texts[game], texts["pad:fox:score"])
    assert [name[:5] for name, text in after.items() if text == theirs[game]] == ["game:"]
    assert json.loads(after["finished"])["value"] == ["fox/two-witches", "duet/mine", "fox/learn-1-tricks"]
    assert set(set_aside(page, site_url)) == {"damaged", theirs["pad:fox:score"]}
    assert "Mine/notes (from backup).txt" in page.evaluate(PATHS)

    assert list(restore(page, site_url, BACKUP)) == ["aside", "same"]
    assert texts_in(page, site_url) == after

    for in_use in (theirs, texts):
        page.reload()
        page.get_by_role("button", name="Use this one").click()
        assert texts_in(page, site_url)["pad:fox:score"] == in_use["pad:fox:score"]
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#asides li", has_text="damaged").get_by_role("button", name="Delete").click()
    assert set_aside(page, site_url) == [theirs["pad:fox:score"]]


@pytest.mark.slow
def test_a_students_two_copies_are_merged(page, site_url):
    [name] = (name for name in STORED if name.startswith("assignment:"))
    begun = read_hand_in(STORED[name]["value"]["text"])
    begun.work[0].answers = [[] for _ in begun.work[0].answers]
    put(page, site_url, {name: entry(STORED[name]["value"] | {"text": begun.text()})})
    assert restore(page, site_url, BACKUP)["merge"] == ["Work on assignments 1"]
    page.goto(f"{site_url}assignment/index.html?for={name.partition(':')[2]}")
    expect(page.locator("#progress-text")).to_have_text("6 of 6 done. Score: 9 of 12.")
    assert set_aside(page, site_url) == []


def test_a_bad_file_is_refused_with_its_cause(page, site_url):
    hand_in = next(found["value"]["text"] for name, found in STORED.items() if name.startswith("assignment:"))
    causes = [
        ("", "It is empty"),
        (b"\x89PNG\r\n", "not a Foxfire backup"),
        (hand_in, "It is a hand-in"),
        (fox.new_game(1).record(), "the record of a game"),
        (BACKUP[:-40], "cut short"),
        (BACKUP.replace("Week 2", "Week 3"), "changed since it was made"),
        (BACKUP.replace('"format": 1', '"format": 2', 1), "A newer Foxfire made it: it has format 2"),
        ('{"foxfire": "backup", "format": 1, "storage": null}', "a part of it is missing"),
        (backup_of(files=[{"path": "../a", "type": "file"}]), "not as a backup has it"),
        (backup_of({f"game:{number}": 1 for number in range(20_001)}), "20,000 things"),
        (
            backup_of()[:-1]
            + ', "files": [{"path": "a", "type": "file", "content": '
            + "[" * 10**5
            + "]" * 10**5
            + "}]}",
            "damaged",
        ),
    ]
    for data, cause in causes:
        assert restore(page, site_url, data) == {}
        assert cause in page.inner_text("#problem")
        assert page.inner_text("#problem").startswith("<b>mine.json was not restored.")
    assert (texts_in(page, site_url), page.evaluate(PATHS)) == ({}, [])


@pytest.mark.slow
def test_what_is_too_large_is_refused_or_left_out_by_name(page, site_url, tmp_path):
    for name in "ab":
        restore(page, site_url, backup_of(files=[{"path": name, "type": "file", "content": name * 26_000_000}]))
    data = download(page, site_url)
    expect(page.locator("#save-problem")).to_contain_text("download them from Jupyter: b.")
    assert restore(page, site_url, data) == {"same": ["Notebooks and files 1"]}
    (tmp_path / "huge.json").write_bytes(data * 2)
    page.set_input_files("#file", tmp_path / "huge.json")
    expect(page.locator("#problem")).to_contain_text("50 MB")


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_what_storage_will_not_take_is_named(page, site_url, trouble):
    if trouble == "blocked":
        page.add_init_script(BLOCKED_STORAGE)
    else:
        put(page, site_url, {})
        page.evaluate(FILL_STORAGE)
    assert "Saved games 1" in restore(page, site_url, BACKUP)["failed"]


@pytest.mark.slow
def test_an_edited_notebook_is_restored_on_another_site(open_lesson, site_url, other_url):
    page = open_lesson("fox/two-witches")
    type_in_first_cell(page, "mine = 'kept'")
    wait_until_stored(page, ["fox/two-witches.ipynb"])
    assert restore(page, other_url, download(page, site_url)) == {"added": ["Notebooks and files 1"]}
    page.goto(lesson_url(other_url, "fox/two-witches"))
    expect(page.locator(".jp-CodeCell .cm-content").first).to_have_text("mine = 'kept'")


@pytest.mark.slow
@pytest.mark.parametrize("form", ["json", "text"])
def test_no_script_in_a_restored_notebook_runs(page, site_url, form):
    shown = {"text/html": "<i>Saved</i><script>window.ran = true</script>", "text/plain": "Saved"}
    output = {"output_type": "display_data", "data": shown, "metadata": {}}
    cell = {
        "cell_type": "code",
        "source": "1",
        "metadata": {"trusted": True},
        "outputs": [output],
        "execution_count": 1,
    }
    content = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    content = content if form == "json" else json.dumps(content)
    restore(
        page, site_url, backup_of(files=[{"path": "a.ipynb", "type": "notebook", "format": form, "content": content}])
    )
    page.goto(lesson_url(site_url, "a"))
    wait_until_ready(page)
    expect(page.locator(".jp-OutputArea-output")).to_contain_text("Saved")
    assert page.evaluate("window.ran") is None


@pytest.mark.slow
def test_it_works_offline(page, server):
    put(page, server.url, STORED)
    page.get_by_role("button", name="Keep offline").click()
    expect(page.get_by_role("button", name="Remove the offline copy")).to_be_visible()
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    server.is_down = True
    assert list(restore(page, server.url, download(page, server.url))) == ["same"]
    forgive_failed_downloads(page)


@pytest.mark.parametrize("folder", ["play", "assignment", "teach", "learn/fox", "referee", "jupyter/notebooks"])
def test_a_page_that_keeps_work_says_that_safari_may_forget(site, folder):
    assert "Safari may forget a site after a week" in (site / folder / "index.html").read_text(encoding="utf-8")
