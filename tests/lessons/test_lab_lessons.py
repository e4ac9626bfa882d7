"""The lessons that measure something find the same on other deals, and on more of them."""

import re

import pytest

from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.running import run_lesson
from tests.lessons.samples import lessons_from

MEASURING = [*sorted((TUTORIALS / "lab").glob("*.md")), TUTORIALS / "classroom/fair-rule.md"]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "times_the_deals"), [(11, 1), (12, 1), (13, 3)])
@pytest.mark.parametrize("path", MEASURING, ids=lambda path: path.stem)
def test_its_finding_is_not_a_lucky_seed(path, seed, times_the_deals, tmp_path):
    text, seeds = re.subn(r"(?m)^seed = 0$", f"seed = {seed}", path.read_text(encoding="utf-8"))
    assert seeds == 1
    text = re.sub(r"(?m)^deals = \d+$", rf"\g<0> * {times_the_deals}", text)
    run_lesson(*lessons_from(tmp_path, {path.name: text}))
