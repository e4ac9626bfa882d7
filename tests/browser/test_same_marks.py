"""A student's browser and a teacher's Python agree on all that marks are replayed from."""

import json
from pathlib import Path

from tests.engine.teaching.assignments import pins
from tests.engine.teaching.assignments.test_generator import PINS


def test_pyodide_has_the_pinned_drills_puzzles_and_opponents(pyodide):
    source = Path(pins.__file__).read_text(encoding="utf-8")
    assert pyodide(source + "{name: pin() for name, pin in pinnable().items()}") == json.loads(PINS.read_bytes())
