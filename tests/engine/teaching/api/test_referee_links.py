"""What a link puts on the referee's page."""

import json
from pathlib import Path

import pytest

import foxfire
from foxfire.teaching.api.referee import judge
from foxfire.teaching.api.referee_links import open_link
from foxfire.teaching.links import from_link, pack

SAMPLES = Path(__file__).parents[3] / "samples"
TRICK = {"game": "fox", "form": "trick", "answers": {}, "base": None}


def test_the_sample_of_each_kind_of_form_opens():
    pad, trick, position = (judge(**open_link(link)) for link in (SAMPLES / "link-form-1.txt").read_text().split())
    assert pad["verdict"] == ["South 8, North 8."]
    assert "from the start to +5" in trick["verdict"][1]
    state = foxfire.load(position["record"])
    assert [unit.card for unit in state.players[0].units] == ["Iron Worker", "Gilder"]
    assert (state.piece("Iron Rhino").wounds, state.rule_set.version) == (3, "")


def test_a_link_to_a_game_opens_in_the_form_that_edits_it():
    link = (SAMPLES / "link-1.txt").read_text()
    assert judge(**open_link(link))["record"] == from_link(link).record()


def test_a_shared_verdict_opens_in_its_own_form():
    sheet = judge("fox", "trick", {"trump": "M", "led": "1B", "answer": "7B"})
    assert judge(**open_link(pack("game", 1, sheet["record"]))) == sheet


def test_answers_that_no_field_accepts_are_dropped():
    answers = {"trump": "M", "led": "99Z", "answer": {}, "won": float("nan")}
    assert open_link(pack("form", 1, json.dumps(TRICK | {"answers": answers})))["answers"] == {
        "trump": "M",
        "led": None,
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 100_000, "does not hold"),
        (json.dumps(TRICK | {"answers": []}), "does not hold"),
        (json.dumps(TRICK | {"base": 5}), "does not hold"),
        (json.dumps(TRICK | {"game": "chess"}), "no game 'chess'"),
        (json.dumps(TRICK | {"form": "other"}), "no form 'other'"),
    ],
    ids=["nested", "answers", "base", "game", "form"],
)
def test_a_link_that_holds_no_form_is_refused(text, message):
    with pytest.raises(foxfire.FoxfireError, match=message):
        open_link(pack("form", 1, text))


def test_a_newer_format_is_named():
    with pytest.raises(foxfire.FoxfireError, match="in format 2"):
        open_link(pack("form", 2, json.dumps(TRICK)))
