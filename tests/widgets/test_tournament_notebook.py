"""The class's bots in one notebook, and what a bot's check shows."""

import json

import pytest

from foxfire.teaching.assignments import Assignment, HandIn
from foxfire.teaching.assignments.written import Code, History
from foxfire.teaching.marking.tournament_notebook import notebook_of
from foxfire_widgets import entrants
from foxfire_widgets.exercises import illustrate_verdict
from tests.engine.teaching.feedback.marked_class import BOT, BOT_ITEM

BOTS = Assignment("Bots", [BOT_ITEM])
CHOOSE = "def choose(view):\n    return pick(view.legal_moves())\n"
FIRST, LAST = (f"def pick(moves):\n    return moves[{place}]\n" for place in (0, -1))
CLASS = {
    "First": [FIRST, CHOOSE + "task.check(choose)"],
    "Last": ["%%writefile mine.py\n" + LAST, "from mine import pick", CHOOSE + "'''\\\n''' ; x = \"\"\"\\\\\"\"\""],
    "Loop": [FIRST + "while True:\n    try:\n        pass\n    except:\n        pass\n" + CHOOSE],
    "Slow": ["def choose(view):\n    while True: pass"],
    "<b>Typo</b>": ["def choose(view)\n    pass"],
    "Escape": ["'''); escaped = True; ('''"],
}


def cells_for(students):
    hand_ins = [(name, HandIn(BOTS, name)) for name in students]
    for (_, hand_in), (*helpers, text) in zip(hand_ins, students.values(), strict=True):
        hand_in.work[0].code = History([Code(text, helpers=helpers)])
    return json.loads(notebook_of(hand_ins, 0))["cells"]


def run(cells):
    names = {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec(cell["source"].replace("games=20", "games=2"), names)
    return names


def test_one_students_slip_spoils_nobody_else(monkeypatch, capsys):
    monkeypatch.setattr(entrants, "SECONDS", 0.3)
    cells = cells_for(CLASS)
    assert "holds your students' code" in cells[0]["source"]
    assert all("long" in cell["metadata"]["tags"] for cell in cells if cell["cell_type"] == "code")
    names = run(cells)
    league, players, view = names["league"], names["bots"].players, BOT.deals.start(1).view(0)
    assert league.names == ("First", "Last", "Loop", "Slow") and "escaped" not in names
    assert (players["First"](view), players["Last"](view)) == (view.legal_moves()[0], view.legal_moves()[-1])
    assert {row["at_fault"] for row in league.rows} == {None, 3} and league.wins["Slow"] == 0
    assert names["final"].is_over and "Slow" not in names["finalists"]
    assert "<b>Typo</b>'s bot is left out" in capsys.readouterr().out


def test_a_lone_bot_plays_the_computer():
    assert run(cells_for({"Ada": [FIRST + CHOOSE]}))["league"].names == ("Ada", "The computer (casual)")


@pytest.mark.slow
def test_a_check_shows_the_losses_and_three_decisions():
    verdict, games = BOT.play(lambda view: view.legal_moves()[0])
    html = illustrate_verdict(verdict)[0]["text/html"]
    assert [f"<li>Deal {game.seed}." in html for game in games] == [game.outcome.winners != (0,) for game in games]
    assert html.count("Your bot chose") == html.count("<img") == 3
