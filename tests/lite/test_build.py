import json

import pytest

from foxfire_lite import jupyterlite
from foxfire_lite.build import MANIFEST, build
from foxfire_lite.errors import SiteError
from foxfire_lite.files import read_tree, write_tree
from foxfire_lite.replacing import replacing
from tests.lessons.samples import MONARCH, lessons_from


def paths_of(site):
    return json.loads((site / MANIFEST).read_bytes())


@pytest.mark.parametrize(
    ("files", "out", "message"),
    [
        ({"essays/mine.txt": b"precious"}, "essays", "not a Foxfire site"),
        ({"essays/.hidden": b"precious"}, "essays", "not a Foxfire site"),
        ({"mine.txt": b"precious"}, "mine.txt", "not a Foxfire site"),
        ({f"pages/{MANIFEST}": b"{}", "pages/.git/HEAD": b"precious"}, "pages", "Git repository"),
        ({MANIFEST: b"{}"}, ".", "current folder"),
    ],
)
def test_out_never_replaces_what_is_not_a_site(tmp_path, monkeypatch, files, out, message):
    monkeypatch.chdir(tmp_path)
    write_tree(tmp_path, files)
    with pytest.raises(SiteError, match=message):
        build(tmp_path / out)
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


def test_a_failed_build_leaves_the_previous_site(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    previous = {MANIFEST: b"{}", "index.html": b"last week's"}
    write_tree(tmp_path / "site", previous)
    monkeypatch.setattr(jupyterlite, "install", fail)
    with pytest.raises(OSError, match="No space"):
        build(tmp_path / "site")
    assert read_tree(tmp_path / "site") == previous
    assert [path.name for path in tmp_path.iterdir()] == ["site"]


def test_a_rebuild_replaces_the_site_and_keeps_the_addresses_of_unchanged_files(tmp_path, site):
    with replacing(tmp_path / "site") as previous:
        write_tree(previous, {MANIFEST: b"{}", "stale.html": b""})
    theirs = {"CNAME": b"cards.example", "marks.csv": b"Ada,9", "my-lessons/week-1.md": b"# Week 1"}
    write_tree(tmp_path / "site", theirs)
    lessons_from(tmp_path / "lessons", {"club/my first.md": "# Is 1 `<b>2</b>`?"})
    build(tmp_path / "site", tutorials=tmp_path / "lessons", own=tmp_path / "site/my-lessons")
    assert not (tmp_path / "site/stale.html").exists()
    assert {name: (tmp_path / "site" / name).read_bytes() for name in theirs} == theirs
    assert (tmp_path / "site/jupyter/files/week-1.ipynb").exists()
    index = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert "guides/club/my%20first/index.html" in index
    assert "Is 1 <code>&lt;b&gt;2&lt;/b&gt;</code>?" in index
    assert [kind for kind, path in paths_of(site).items() if path != paths_of(tmp_path / "site")[kind]] == ["previews"]


@pytest.mark.slow
def test_the_sitemap_alone_knows_the_base_url(tmp_path):
    lessons_from(tmp_path / "lessons", {"fox/play.md": "# Play", "fox/monarch.md": MONARCH})
    build(tmp_path / "site", base_url="https://example.org/club/", tutorials=tmp_path / "lessons")
    files = read_tree(tmp_path / "site")
    assert [name for name, data in files.items() if b"example.org/club" in data] == ["sitemap.xml"]
    for page in ("", "questions/fox/monarch/", "questions/fox/no-suit/", "rules/fox/", "tonight/fox/"):
        assert f"<loc>https://example.org/club/{page}index.html</loc>".encode() in files["sitemap.xml"]
