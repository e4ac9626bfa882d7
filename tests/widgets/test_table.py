"""The Python half of the table."""

import pytest

import foxfire
from foxfire import fox
from foxfire_widgets import Table

WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")


def test_state_follows_the_front_end_and_can_be_observed():
    table, seen = Table(WITCHES), []
    table.observe(lambda change: seen.append(change.new.moves), "state")
    for intent in ({"do": "play", "move": "9B"}, {"do": "look", "seat": 1}, {"do": "undo"}):
        table._handle_custom_msg(intent, [])
    assert (seen, table.viewpoint) == ([("9B",), ()], 1)


def test_setting_the_state_redraws_and_tells_observers_once():
    table, seen = Table(WITCHES), []
    table.observe(lambda change: seen.append(change.new), "state")
    table.state = WITCHES.play("9B")
    assert seen == [WITCHES.play("9B")]
    assert table.scene["board"]["trick"]["cards"][0]["card"] == "9B"


def test_the_computer_answers_a_state_that_is_set():
    table = Table(WITCHES, "casual")
    table.state = WITCHES.play("4K")
    assert table.state.moves[:2] == ("4K", "9K")
    assert table.state.to_act == 0


def test_an_observer_may_set_the_state():
    table = Table(WITCHES)
    table.observe(lambda change: change.new.is_over and setattr(table, "state", WITCHES), "state")
    table.play("9B", "9K", "4K", "2M")
    assert (table.state, table.scene["outcome"]) == (WITCHES, None)


@pytest.mark.parametrize(("name", "value"), [("state", "9B"), ("opponent", "clever"), ("viewpoint", 2)])
def test_a_bad_value_is_refused_and_the_game_is_kept(name, value):
    table = Table(WITCHES)
    table.play("9B")
    with pytest.raises(foxfire.FoxfireError):
        setattr(table, name, value)
    table.undo()
    assert (table.state, table.opponent, table.viewpoint) == (WITCHES, None, None)


def test_against_a_bot_nothing_secret_goes_to_the_browser():
    state = fox.new_game(987654321, dealer=1)
    sent = {key: value for key, value in Table(state, "casual").get_state().items() if key != "_esm"}
    assert not any(f"'{card}'" in str(sent) for card in (*state.hands[1], *state.pile))
    assert "987654321" not in str(sent)


def test_a_fault_in_a_callback_is_shown_on_the_board():
    class Broken:
        def choose(self, view):
            raise KeyError("oops")

    table = Table(WITCHES, Broken())
    table._handle_custom_msg({"do": "play", "move": "9B"}, [])
    table._handle_custom_msg({"do": "advance"}, [])
    assert (table.scene["error"], table.state.moves) == ("KeyError: 'oops'", ("9B",))


def test_none_sets_open_hands_and_no_opponent_but_is_no_state():
    table = Table(WITCHES, "casual")
    table.viewpoint = None
    assert table.scene["viewer"] is None
    table.opponent = None
    table.play("4K")
    assert table.state.moves == ("4K",)
    with pytest.raises(foxfire.FoxfireError, match="needs a state"):
        table.state = None
