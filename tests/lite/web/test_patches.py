"""docs/upgrading.md lists every patch to JupyterLite and Pyodide, each with a test that exists."""

import re
from pathlib import Path

import pytest

from foxfire_lite.files import PACKAGE, visible_files

TESTS = Path(__file__).parents[2]
JUPYTER = PACKAGE / "web" / "jupyter"
CHECKLIST = (TESTS.parent / "docs" / "upgrading.md").read_text(encoding="utf-8")
ROWS = dict(re.findall(r"^\| `([^`]+)` \|.*\| ([^|]*)\|$", CHECKLIST, flags=re.MULTILINE))
"""The last column of each table, by the file in its first."""


def test_every_patch_has_a_row():
    files = [*visible_files(JUPYTER / "patches"), *visible_files(JUPYTER / "kernel")]
    patches = {path.relative_to(JUPYTER).as_posix() for path in files if path.name != "__init__.py"}
    assert patches == {name for name in ROWS if not name.startswith("../")}


@pytest.mark.parametrize("name", ROWS)
def test_a_row_names_a_file_and_its_tests(name):
    assert (JUPYTER / name).is_file()
    guards = re.findall(r"`(\S+\.py)::(\w+)`", ROWS[name])
    assert guards
    for module, test in guards:
        assert f"\ndef {test}(" in (TESTS / module).read_text(encoding="utf-8")
