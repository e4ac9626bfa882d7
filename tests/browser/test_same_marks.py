"""A student's browser and a teacher's Python agree on all that marks are replayed from."""

import json
from pathlib import Path

import pytest

from tests.engine.teaching.assignments import pins
from tests.engine.teaching.assignments.test_generator import PINS


@pytest.mark.parametrize("generator", PINS)
def test_pyodide_has_the_pinned_drills_puzzles_and_opponents(pyodide, generator):
    source = Path(pins.__file__).read_text(encoding="utf-8")
    found = pyodide(source + f"{{name: pin() for name, pin in pinnable({generator}).items()}}")
    assert found == json.loads(PINS[generator].read_bytes())
