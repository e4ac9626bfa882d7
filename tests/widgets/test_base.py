"""What all the widgets share: receiving intents, and fitting in with ipywidgets."""

import pytest
from ipywidgets import HBox, interactive

from foxfire import fox
from foxfire_widgets import DeckBuilder, Drills, Picture, Table

WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")


@pytest.mark.parametrize("make", [lambda: Table(WITCHES), lambda: DeckBuilder("coal"), lambda: Drills("fox", seed=1)])
def test_every_intent_is_answered_once_even_one_that_fails(make, monkeypatch):
    widget, answers = make(), []
    monkeypatch.setattr(widget, "send", answers.append)
    widget._handle_custom_msg({"do": "juggle"}, [])
    assert "juggle" in widget.scene["error"]
    assert answers == [{"handled": True}]


def test_widgets_compose_with_ipywidgets():
    table = Table(WITCHES)
    controls = interactive(
        lambda decree: setattr(table, "state", fox.position(("9B", "9K"), decree)), decree=["5M", "5K"]
    )
    HBox([controls, table, Picture(WITCHES)])
    controls.children[0].value = "5K"
    assert table.state.decree == "5K"
