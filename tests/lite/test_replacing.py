"""A build removes only what a build wrote."""

import json
import os
import shutil
from pathlib import Path

import pytest

from foxfire_lite.errors import SiteError
from foxfire_lite.files import MANIFEST, hashes_under, publish, read_tree, sha256, write_tree
from foxfire_lite.lessons.notebooks import notebook_files
from foxfire_lite.replacing import WRITTEN, replacing
from tests.lessons.samples import lessons_from

OLD = {MANIFEST: b"{}", "index.html": b"old", "guides/gone/index.html": b"old", "same.js": b"same"}
NEW = {MANIFEST: b"{ }", "index.html": b"new", "play/index.html": b"new", "same.js": b"same"}
THEIRS = {"CNAME": b"cards.example", "marks.csv": b"Ada,9", "my-lessons/one.md": b"# One", "guides/notes.txt": b"Mine"}


def put(site, files, lessons=None):
    with replacing(site, lessons) as new:
        write_tree(new, files)


@pytest.fixture
def out(tmp_path):
    put(tmp_path / "site", OLD)
    return tmp_path / "site"


def test_the_teachers_files_are_not_touched_and_stale_ones_go(out, capsys):
    write_tree(out, {**THEIRS, ".well-known/key": b"hidden"})
    (out / "empty").mkdir()
    (out / "marks.csv").chmod(0o400)
    before = (out / "marks.csv").stat()
    for _ in range(2):
        put(out, NEW, lessons=out / "my-lessons")
    assert read_tree(out) == NEW | THEIRS
    after = (out / "marks.csv").stat()
    assert (after.st_ino, after.st_mode, after.st_ctime_ns) == (before.st_ino, before.st_mode, before.st_ctime_ns)
    assert (out / ".well-known/key").exists() and (out / "empty").is_dir() and not (out / "guides/gone").exists()
    assert "CNAME, guides/notes.txt, marks.csv, my-lessons/one.md. These are untouched" in capsys.readouterr().err
    assert [path.name for path in out.parent.iterdir()] == ["site"]


def test_a_file_that_was_edited_or_is_in_the_way_is_kept_under_another_name(out, capsys):
    write_tree(out, {"index.html": b"first", "guides/gone/index.html": b"edited", "play": b"a file"})
    put(out, NEW)
    write_tree(out, {"index.html": b"second"})
    put(out, NEW)
    kept = {"index (yours).html": b"first", "index (yours 2).html": b"second", "play (yours)": b"a file"}
    assert read_tree(out) == NEW | kept | {"guides/gone/index.html": b"edited"}
    assert "index.html is not as a build wrote it, so it is kept as index (yours).html" in capsys.readouterr().err


def test_nothing_is_written_or_removed_through_a_link(out, tmp_path):
    write_tree(tmp_path / "elsewhere", {"index.html": b"old"})
    shutil.rmtree(out / "guides/gone")
    for name in ("guides/gone", "play"):
        (out / name).symlink_to(tmp_path / "elsewhere")
    put(out, NEW)
    assert read_tree(tmp_path / "elsewhere") == {"index.html": b"old"}
    assert (out / "play/index.html").read_bytes() == b"new"


@pytest.mark.parametrize("folder", ["", "guides"])
def test_lessons_among_the_sites_own_files_are_refused(out, folder):
    with pytest.raises(SiteError, match="Copy your lessons out of it"):
        put(out, NEW, lessons=out / folder)
    assert read_tree(out) == OLD


@pytest.mark.parametrize("held", ["index.html", "guides/gone/index.html", "play/index.html"])
def test_a_file_that_cannot_be_moved_leaves_the_whole_previous_site(out, monkeypatch, held):
    def rename(source, target, rename=os.rename):
        if Path(source) == out / held or (held not in OLD and Path(target) == out / held):
            raise PermissionError(13, "The file is being used by another process", str(source))
        rename(source, target)

    write_tree(out, THEIRS)
    with monkeypatch.context() as patched, pytest.raises(SiteError, match=f"{held}.*close it and build again"):
        patched.setattr(os, "rename", rename)
        put(out, NEW)
    assert read_tree(out) == OLD | THEIRS
    put(out, NEW)
    assert read_tree(out) == NEW | THEIRS


def test_in_a_site_of_the_first_release_what_its_build_wrote_goes_and_the_rest_stays(tmp_path):
    out = tmp_path / "site"
    notebooks = notebook_files(lessons_from(tmp_path / "lessons", {"gone.md": "# Gone", "edited.md": "# Edited"}))
    release = {"files": {name: [sha256(b"old")[:16], 3] for name in ("index.html", "guides/gone/index.html")}}
    listing = {"content": [{"path": name} for name in notebooks]}
    built = {
        MANIFEST: json.dumps({"packages": publish(out, "packages", {"foxfire.whl": b"old"})}).encode(),
        "service-worker.js": f"self.release = {json.dumps(release)};\nimportScripts('a.js');\n".encode(),
        "jupyter/api/contents/all.json": json.dumps(listing).encode(),
        "jupyter/files/gone.ipynb": notebooks["gone.ipynb"],
        **dict.fromkeys([*release["files"], "jupyter/index.html"], b"old"),
    }
    theirs = {
        **THEIRS,
        "jupyter/files/edited.ipynb": notebooks["edited.ipynb"].replace(b"Edited", b"Mine"),
        "jupyter/files/class.csv": b"Ada",
        "jupyter/notes.txt": b"Mine",
    }
    write_tree(out, {**built, **theirs, "404.html": b"The school's own"})
    new = {**NEW, **dict.fromkeys(["404.html", "jupyter/index.html", "service-worker.js"], b"new")}
    put(out, new)
    assert read_tree(out) == new | theirs | {"404 (yours).html": b"The school's own"}


def test_a_real_site_that_has_lost_its_list_is_still_known_file_by_file(site, tmp_path):
    out = shutil.copytree(site, tmp_path / "site", ignore=lambda *_: [WRITTEN])
    new = {name: b"new" for name in hashes_under(out) if name.startswith("jupyter/") and "/files/" not in name}
    new |= {MANIFEST: b"{}", ".nojekyll": b""}
    put(out, new)
    assert set(hashes_under(out)) == {*new, WRITTEN}
