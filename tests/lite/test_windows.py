"""The build under Windows' rule about open files."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from foxfire_lite.files import MANIFEST, write_tree
from foxfire_lite.runtime.cache import cache_folder
from foxfire_lite.runtime.compiler import compiler
from tests import windows
from tests.distribution import PURE, wheel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The rule is enforced through /proc.")


def python(*arguments):
    return subprocess.run([sys.executable, windows.__file__, *map(str, arguments)], capture_output=True, text=True)


def test_the_rule_holds_in_a_module_that_another_runs(tmp_path):
    write_tree(tmp_path, {"careless.py": b"import os\nwith open(__file__): os.rename(__file__, 'moved')"})
    command = [sys.executable, "-m", "careless"]
    source = f"import subprocess; subprocess.run({command}, cwd={str(tmp_path)!r}, env={{'PYTHONPATH': '.'}})"
    assert "being used by another process" in python("-c", source).stderr


def test_a_wheel_is_precompiled(tmp_path):
    [name] = files = wheel("cards", "COUNT = 33")
    write_tree(tmp_path, files)
    paths = f"Path({str(tmp_path / 'out')!r}), [Path({str(tmp_path / name)!r})], Path({str(compiler())!r})"
    done = python("-c", f"from foxfire_lite.runtime.install import Path, _make_runtime; _make_runtime({paths})")
    assert done.returncode == 0, done.stderr
    with ZipFile(tmp_path / "out" / name) as archive:
        assert b"cards/__init__.py" in archive.read("cards/__init__.pyc")


@pytest.mark.slow
@pytest.mark.usefixtures("site")  # It fills the cache, from which this takes only the downloads.
def test_a_first_build_and_a_rebuild_work(tmp_path, monkeypatch):
    shutil.copytree(cache_folder() / "downloads", tmp_path / "cache/downloads")
    monkeypatch.setenv("PATH", str(compiler().parent))
    monkeypatch.setenv("FOXFIRE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CI", "true")
    write_tree(tmp_path, {"lessons/one.md": b"# One\n```python\nimport mock_deck\n```"})
    build = f"build(Path({str(tmp_path / 'site')!r}), tutorials=Path({str(tmp_path / 'lessons')!r}), packages=%r)"
    write_tree(tmp_path, PURE)
    wheels = [str(tmp_path / name) for name in PURE]
    source = f"from foxfire_lite.build import Path, build; {build % wheels}; {build % wheels[:2]}"
    done = python("-c", source)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "site" / MANIFEST).exists()
    assert len(list(tmp_path.glob("site/runtime/*/mock_*.whl"))) == 2
