"""Downloads and the cache, against a server on this machine."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxfire_lite.errors import SiteError
from foxfire_lite.files import hashes_under, sha256, write_tree
from foxfire_lite.runtime import compiler
from foxfire_lite.runtime.cache import cached
from foxfire_lite.runtime.download import fetch_core, fetch_wheels
from foxfire_lite.runtime.wheels import own_wheels
from tests.browser.harness import serving

PINS = {"one.mjs": sha256(b"one"), "two.wasm": sha256(b"two")}


@pytest.fixture
def mirror(tmp_path, monkeypatch, empty_cache):
    """A folder that stands in for Pyodide's CDN and for the package index, on a machine without npm."""
    folder = tmp_path / "mirror"
    write_tree(folder, {"one.mjs": b"one", "two.wasm": b"two"})
    with serving(folder) as url:
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            monkeypatch.delenv(name)
        settings = {"FOXFIRE_PYODIDE_URL": url, "PIP_INDEX_URL": url, "PIP_CONFIG_FILE": os.devnull}
        for name, value in {**settings, "PATH": str(tmp_path), "no_proxy": "127.0.0.1"}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
        yield folder


def test_without_npm_the_core_comes_from_the_cdn_once(mirror):
    assert [path.read_bytes() for path in fetch_core(PINS)] == [b"one", b"two"]
    (mirror / "one.mjs").unlink()
    assert [path.read_bytes() for path in fetch_core(PINS)] == [b"one", b"two"]


def test_a_damaged_download_in_the_cache_is_fetched_again(mirror):
    fetch_core(PINS)[0].write_bytes(b"on")
    assert fetch_core(PINS)[0].read_bytes() == b"one"


def test_a_failed_download_names_the_file_and_its_advice_works(mirror, empty_cache):
    (mirror / "two.wasm").unlink()
    with pytest.raises(SiteError, match=r"(?s)Could not download two\.wasm.*404.*run the command again") as caught:
        fetch_core(PINS)
    assert str(caught.value).endswith(f"put it in {empty_cache / 'downloads'}")
    (empty_cache / "downloads/two.wasm").write_bytes(b"two")
    assert len(fetch_core(PINS)) == 2


def test_a_filters_page_in_place_of_a_file_is_refused(mirror, empty_cache):
    (mirror / "two.wasm").write_bytes(b"<h1>Blocked</h1>")
    with pytest.raises(SiteError, match=r"two\.wasm.*SHA-256 differs"):
        fetch_core(PINS)
    assert not (empty_cache / "downloads/two.wasm").exists()


def test_a_missing_wheel_is_named_and_the_others_are_kept(mirror, empty_cache):
    name = "foxfire-0-py3-none-any.whl"
    wheel = own_wheels(None)[name]
    write_tree(mirror, {f"foxfire/{name}": wheel, "foxfire/index.html": f'<a href="{name}">{name}</a>'.encode()})
    with pytest.raises(SiteError, match=r"Could not download absent-1-py3-none-any\.whl"):
        fetch_wheels({name: sha256(wheel), "absent-1-py3-none-any.whl": sha256(b"")})
    assert (empty_cache / "downloads" / name).read_bytes() == wheel


def test_builds_at_the_same_time_do_a_step_once(empty_cache):
    made = []

    def make(folder):
        made.append(folder)
        time.sleep(0.1)
        write_tree(folder, {"result": b"whole"})

    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: (cached("step", 1, make) / "result").read_bytes(), range(3)))
    assert (results, len(made)) == ([b"whole"] * 3, 1)


def test_an_interrupted_step_is_done_again_from_nothing(empty_cache):
    def interrupted(folder):
        write_tree(folder, {"half": b""})
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", 1, interrupted)
    folder = cached("step", 1, lambda folder: write_tree(folder, {"whole": b""}))
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_without_a_compiler_ci_stops_and_a_person_gets_a_notice(empty_cache, monkeypatch, capsys):
    monkeypatch.setattr(compiler, "_recipes", lambda folder: [("uv", [empty_cache / "no-such-tool"])])
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SiteError, match=r"(?s)cannot be precompiled.*uv could not"):
        compiler.compiler()
    monkeypatch.delenv("CI")
    assert compiler.compiler() is None
    assert "not precompiled" in capsys.readouterr().err


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "deep/.file").write_bytes(b"wh"),
        lambda folder: (folder / "deep/.file").write_bytes(b"whale"),
        lambda folder: (folder / "deep/.file").unlink(),
        lambda folder: (folder / "stray").touch(),
        lambda folder: folder.with_suffix(".done").write_bytes(b"\xff"),
        shutil.rmtree,
    ],
    ids=["cut", "changed", "lost", "added", "record", "gone"],
)
def test_a_damaged_step_is_noticed_and_done_again(empty_cache, capsys, damage):
    def step():
        return cached("step", 1, lambda folder: write_tree(folder, {"deep/.file": b"whole"}))

    damage(step())
    assert hashes_under(step()) == hashes_under(step()) == {"deep/.file": sha256(b"whole")}
    assert capsys.readouterr().err.count("is damaged, so it is made again") == 1


def test_a_compiler_that_no_longer_works_is_made_again(tmp_path, monkeypatch):
    working = compiler.compiler()
    monkeypatch.setenv("FOXFIRE_CACHE", str(tmp_path))
    venv = [working, "-m", "venv", "--without-pip"]
    monkeypatch.setattr(compiler, "_recipes", lambda folder: [("venv", [*venv, folder])])
    python = compiler.compiler()
    python.unlink()  # It is a link to the real one.
    python.write_bytes(b"\x7fELF")
    assert list(compiler.bytecode({"a.py": b""}, compiler.compiler(), "-b")) == ["a.pyc"]
