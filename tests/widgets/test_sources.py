"""What a check tells the notebook's page: the code, its helpers, the verdict, and any use of the solution."""

import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from foxfire import fox
from foxfire_widgets import Exercise
from foxfire_widgets.sources import Sources, is_like, sources_of

LONG = "def f(a):\n" + "".join(f"    a = a * {number} + len(str(a))\n" for number in range(9)) + "    return a"


@pytest.fixture
def after_cells():
    """Runs cells as a notebook does, and gives the sources of what the last one evaluates to."""
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}))

    def run(*cells):
        return sources_of([shell.run_cell(cell, store_history=True) for cell in cells][-1].result, "choose")

    yield run
    shell.restore_sys_module_state()


def test_helpers_are_what_the_function_really_uses_as_they_last_ran(after_cells):
    own = "def choose(view):\n    return max(view, key=lambda card: worth(card))"
    assert after_cells(
        "import math\nfrom functools import cache\nunused = 1\nBONUS = {}\ncard = 'no helper'",
        "for rank in (7, 9):\n    BONUS[rank] = 2\nprint(BONUS)",
        "def worth(card):\n    return 'old'",
        "@cache\ndef root(card):\n    return math.sqrt(card)\n\ndef worth(card):\n    return root(card) + BONUS[card]",
        own,
        "1 / 0\ndef worth(card):\n    return 'never ran'",
        "def broken(:",
        "choose",
    ) == (
        own,
        [
            "import math",
            "from functools import cache",
            "BONUS = {}",
            "for rank in (7, 9):\n    BONUS[rank] = 2",
            "@cache\ndef root(card):\n    return math.sqrt(card)",
            "def worth(card):\n    return root(card) + BONUS[card]",
        ],
    )


def test_a_bot_of_a_class_and_of_another_name_is_found(after_cells):
    own = "class Mine:\n    def choose(self, view):\n        return LAST"
    assert after_cells("LAST = -1", own, "mine = Mine()", "mine") == (
        f"{own}\n\nchoose = mine  # This is what was checked.",
        ["LAST = -1", "mine = Mine()"],
    )


def test_a_lambda_brings_what_it_uses_and_not_the_rest_of_its_line(after_cells):
    assert after_cells("task = lambda bot: bot", "LAST = -1", "task(lambda view: LAST)").helpers == ["LAST = -1"]


def test_the_learners_own_module_comes_whole(after_cells, tmp_path, monkeypatch):
    (tmp_path / "my_ideas.py").write_text("import json\n\nBEST = 9\n")
    monkeypatch.syspath_prepend(tmp_path)
    found = after_cells("import my_ideas", "def choose(view):\n    return my_ideas.BEST", "choose")
    del sys.modules["my_ideas"]
    assert found.helpers == ["%%writefile my_ideas.py\nimport json\n\nBEST = 9", "import my_ideas"]


@pytest.mark.parametrize("answer", [fox.bot("casual"), max, 7])
def test_what_the_learner_did_not_write_is_said_to_be_so(answer):
    assert "was not written in this notebook" in sources_of(answer, "choose").text


def test_a_copy_of_a_long_solution_is_noticed_however_it_was_got():
    assert is_like(Sources(LONG.replace("\n", "  # mine\n").replace("f(", "g("), []), LONG)
    assert not is_like(Sources(LONG[: len(LONG) // 2], []), LONG)
    assert not is_like(Sources("def f(a):\n    return a", []), "def f(a):\n    return a")


@pytest.fixture
def contest():
    contest = Exercise.bot("player", "?", "fox", seeds=[5], options={"target": 1}, solution="pass")
    contest.sent = []
    contest.send = lambda message: contest.sent.extend([message["written"]] if "written" in message else [])
    return contest


def test_every_check_is_sent_even_if_it_is_like_the_last(contest):
    for _ in range(2):
        assert contest.check(lambda view: view.legal_moves()[0])
    assert fox.new_game(5, target=1).play(*contest.sent[0]["games"][0]) == contest.games[0]
    assert "view.legal_moves()[0]" in contest.sent[0]["text"]
    contest.check(lambda view: 1 / 0)
    assert [(sent["check"], len(sent["games"])) for sent in contest.sent] == [("passed", 1)] * 2 + [("failed", 0)]
    assert "ZeroDivisionError" in contest.sent[-1]["verdict"]


def test_the_solution_is_reported_by_button_and_by_call(contest):
    told = {"name": "player", "saw_solution": True}
    contest.solution()
    assert contest.sent == [told]
    contest.check(max)
    assert "your teacher is told" in contest.scene["note"]
    contest._receive(contest, {"do": "solution"}, [])
    assert contest.sent[2:] == [told]
