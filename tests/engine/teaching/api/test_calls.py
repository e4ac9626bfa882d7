import json
import re
from pathlib import Path

import pytest

import foxfire_lite
from foxfire.teaching.api.calls import TOPICS, call

CALL_IN_A_SCRIPT = re.compile(r'\b(?:call|askEngine)\(\s*"(\w+\.\w+)"')


def test_the_pages_call_exactly_the_names_on_offer():
    scripts = Path(foxfire_lite.__file__).parent.rglob("*.js")
    called = {name for script in scripts for name in CALL_IN_A_SCRIPT.findall(script.read_text(encoding="utf-8"))}
    assert called == {name for calls in TOPICS.values() for name in calls()}


@pytest.mark.parametrize("name", ["games.load", "links.to_link", "games", ""])
def test_a_function_that_is_not_in_the_table_is_refused_by_name(name):
    assert f"no function {name!r}" in json.loads(call(name, "{}"))["error"]
