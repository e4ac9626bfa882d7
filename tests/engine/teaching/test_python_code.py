"""A game written as Python makes that same game, and holds nothing that runs but Foxfire's own calls."""

import ast
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import foxfire
from foxfire import FoxfireError, ashes, duet, fox
from foxfire.core import registry
from foxfire.teaching.links import pack, to_link
from foxfire.teaching.python_code import as_python, cell_for

foxfire.games()
RULE_SETS = list(registry._versions.values())
WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")
SEEDED = settings(max_examples=6, derandomize=True, deadline=None, database=None)
NASTY = st.lists(st.sampled_from(['"', "'", '"""', "\\", "\n", "\r", "\0", "\u2028", "é", "{x}", ");exit(", "a"])).map(
    "".join
)


def run(code):
    """The state that the code leaves, once it is known to hold only imports, literals and the expected calls."""
    allowed = {"position", "new_game", "play", "game", "load", "print"}
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call):
            assert getattr(node.func, "attr", None) in allowed or node.func.id in allowed
            for argument in (*node.args, *(keyword.value for keyword in node.keywords)):
                ast.literal_eval(argument)
    names = {}
    exec(code, names)
    return names["state"]


def test_a_position_reads_as_a_person_would_write_it():
    assert as_python(WITCHES.play("9B", "9K")).splitlines() == [
        "from foxfire import fox",
        "",
        'state = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")',
        'state = state.play("9B", "9K")',
    ]
    assert as_python(duet.new_game(0, level=2)).endswith("state = duet.new_game(level=2, seed=0)")


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: f"{rule_set.name} {rule_set.version}")
@SEEDED
@given(data=st.data())
def test_any_game_under_any_rules_comes_back_the_same(rule_set, data):
    starts = [st.integers(0, 10**30).map(rule_set.new_game)]
    starts += [st.sampled_from([example.state for example in examples])] if (examples := rule_set.examples()) else []
    state, rng = data.draw(st.one_of(starts)), data.draw(st.randoms(use_true_random=True))
    for _ in range(data.draw(st.integers(0, 80))):
        state = state if state.is_over else state.play(rng.choice(state.legal_moves()))
    code = as_python(foxfire.load(state.record()))
    assert "load" not in code
    assert (run(code), run(code).record()) == (state, state.record())


@pytest.mark.parametrize("game", foxfire.games(), ids=lambda game: game.name)
def test_the_rule_books_examples_come_back_the_same(game):
    for shown in game.examples()[::3]:
        code = as_python(shown.state)
        assert "load" not in code
        assert run(code) == shown.state


def test_a_deal_that_was_written_by_hand_is_kept():
    state = foxfire.load(fox.new_game(1).record().replace("seed: 1", "seed: 2"))
    assert state.hands != fox.new_game(2).hands
    assert run(as_python(state)) == state


@settings(SEEDED, max_examples=15)
@given(NASTY)
@example('");exit("')
def test_a_decks_name_stays_text(name):
    boxed = ashes.DECKS["coal"]
    try:
        deck = replace(boxed, name=f"My {name} deck", cards=(*boxed.cards[1:], "Root Armor"))
        state = foxfire.load(ashes.new_game(1, decks=(deck, "noah")).record())
    except FoxfireError:
        assert not name.isprintable()
        return
    assert run(as_python(state)) == state


@settings(SEEDED, max_examples=30)
@given(NASTY)
def test_a_bad_link_gives_the_example_and_its_fault_as_text(text):
    for link in (text, pack("game", 1, WITCHES.record() + f"South: x{text}")):
        code = cell_for(link, as_python(WITCHES))
        assert "only an example" in code
        assert run(code) == WITCHES
    assert run(cell_for(to_link(WITCHES.play("9B")), "")) == WITCHES.play("9B")
