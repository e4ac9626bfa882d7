import pytest
from ipywidgets import HBox, interactive

import foxfire
from foxfire import ashes, fox
from foxfire_widgets import Compare, DeckBuilder, Drills, Picture, Predict, Table, add_board
from foxfire_widgets.bundle import bundle

WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")
WIDGET = "application/vnd.jupyter.widget-view+json"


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


@pytest.mark.parametrize("make", [lambda: Table(WITCHES), lambda: DeckBuilder("coal"), lambda: Drills("fox", seed=1)])
def test_every_intent_is_answered_once_even_one_that_fails(make, monkeypatch):
    widget, answers = make(), []
    monkeypatch.setattr(widget, "send", answers.append)
    widget._handle_custom_msg({"do": "juggle"}, [])
    assert "juggle" in widget.scene["error"]
    assert answers == [{"handled": True}]


def test_an_observers_fault_is_shown_on_the_deck_builder():
    builder = DeckBuilder("coal")
    builder.observe(lambda change: {}["oops"], "text")
    builder._handle_custom_msg({"do": "start", "name": "Noah"}, [])
    assert (builder.scene["error"], builder.deck) == ("KeyError: 'oops'", ashes.DECKS["noah"])


def test_widgets_compose_with_ipywidgets():
    table = Table(WITCHES)
    controls = interactive(
        lambda decree: setattr(table, "state", fox.position(("9B", "9K"), decree)), decree=["5M", "5K"]
    )
    HBox([controls, table, Picture(WITCHES)])
    controls.children[0].value = "5K"
    assert table.state.decree == "5K"


def test_the_engines_objects_are_illustrated_with_plain_html_as_a_fallback():
    for thing in (WITCHES, WITCHES.view(0), WITCHES.decree, WITCHES.hands[0]):
        assert {WIDGET, "text/html", "text/plain"} <= set(thing._repr_mimebundle_())


@pytest.mark.parametrize(
    ("choices", "answer", "place"),
    [(["Yes", "No"], True, 0), (["Yes", "No"], False, 1), (["South", "North"], 1, 1), ([1, 2, 0], 0, 2)],
)
def test_a_predictions_answer(choices, answer, place):
    assert Predict("?", choices, answer).scene["answer"] == place


@pytest.mark.parametrize(("choices", "answer"), [([3, 6], 1), (["a", "b"], 2), (["a", "b", "c"], True), (["a"], 0)])
def test_an_answer_that_is_no_choice_is_refused(choices, answer):
    with pytest.raises(foxfire.FoxfireError, match="choices"):
        Predict("?", choices, answer)


def test_a_comparison_marks_the_card_and_the_rulings_that_differ():
    left, right = Compare((WITCHES, "9B", "9K"), (fox.position(("9B 4K", "8K 2M"), "5M"), "9B", "8K")).scene["sides"]
    assert (left["changed"], right["changed"]) == (["9K"], ["8K"])
    marks = {ruling["rule"]: ruling["mark"] for ruling in left["rulings"]}
    assert (marks["FOX-LEAD"], marks["FOX-VOID"], marks["FOX-WITCH-TWO"]) == ("same", "changed", "only")


@pytest.mark.parametrize(
    ("source", "cause"), [('import x from "y";', "cannot be bundled"), ('import { a } from "./board.js";', "itself")]
)
def test_the_bundler_refuses_what_it_cannot_link(tmp_path, source, cause):
    (tmp_path / "board.js").write_text(source, encoding="utf-8")
    add_board("other", tmp_path / "board.js")
    with pytest.raises(foxfire.FoxfireError, match=cause):
        bundle(["other"])


def test_a_deck_builder_is_observed_and_keeps_its_list_through_a_bad_value():
    builder, seen = DeckBuilder("coal"), []
    builder.observe(lambda change: seen.append(builder.deck), "text")
    builder._handle_custom_msg({"do": "start", "name": "Noah"}, [])
    with pytest.raises(foxfire.FoxfireError, match="text"):
        builder.text = None
    assert seen == [builder.deck] == [ashes.DECKS["noah"]]
    with pytest.raises(foxfire.FoxfireError, match="no decks"):
        DeckBuilder(game="fox")


def test_none_sets_open_hands_and_no_opponent_but_is_no_state():
    table = Table(WITCHES, "casual")
    table.viewpoint = None
    assert table.scene["viewer"] is None
    table.opponent = None
    table.play("4K")
    assert table.state.moves == ("4K",)
    with pytest.raises(foxfire.FoxfireError, match="needs a state"):
        table.state = None
