"""What IPython, and so every Jupyter, shows of a FoxfireError."""

import re

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config


@pytest.fixture
def run(capsys):
    """Runs a cell, and returns what it showed."""
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}))

    def run(cell):
        shell.run_cell(cell, store_history=True)
        return re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)

    run("from foxfire import fox")
    yield run
    shell.restore_sys_module_state()


def test_a_mistyped_card_shows_its_statement_and_the_message_and_the_rest_on_request(run):
    shown = run('x = 1\nfox.position(\n    ("9X 4K", "9K 2M"),\n    "5M",\n)\ny = 2').splitlines()
    assert shown[:5] == [
        "This cell, line 2",
        "--->  2 fox.position(",
        '      3     ("9X 4K", "9K 2M"),',
        '      4     "5M",',
        "      5 )",
    ]
    assert shown[6].startswith("NotationError: ") and "9X" in shown[6]
    assert shown[7:] == ["", "For the full traceback, run %tb in a cell."]
    full = run("%tb")
    assert "read_hands" in full and "9X" in full


def test_the_learners_own_functions_and_files_are_named(run, tmp_path, monkeypatch):
    (tmp_path / "my_moves.py").write_text("def lead(state):\n    return state.play('2M')\n")
    monkeypatch.syspath_prepend(tmp_path)
    run("import my_moves\ndef go(state):\n    return my_moves.lead(state)")
    shown = run('%time go(fox.position(("9B", "2M"), "5M"))')
    assert re.findall(r"^(.+), line \d+, in (\w+)", shown, re.MULTILINE) == [("A cell", "go"), ("my_moves.py", "lead")]
    assert "IllegalMove: " in shown and "_after" not in shown


def test_any_other_error_keeps_its_traceback(run):
    assert "Traceback" in run("fox.new_game(1).hands[2]")
