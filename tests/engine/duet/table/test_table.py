"""Secrets, previews and the computer partners."""

import json

import pytest

from foxfire import duet
from foxfire.teaching.table.session import Session
from tests.benchmarks.bench_duet import wins
from tests.benchmarks.intervals import wilson
from tests.engine.kits import played


def scene(state, seat):
    session = Session(state)
    session.look(seat)
    return json.dumps(session.scene())


def test_the_second_giver_learns_nothing_of_the_first_gift():
    state = duet.position(("7D 8D 2S", "4R 6R 10R"), "6S").play("7D")
    one, other = state.play("give 8D"), state.play("give 2S")
    assert one.view(1) == other.view(1)
    assert scene(one, 1) == scene(other, 1)
    assert one.why_not("give 8D") == other.why_not("give 8D")
    assert (one.view(0).gift, one.view(None).gift, one.view(1).gift) == ("8D", "8D", None)
    assert one.play("give 4R").public_view() == other.play("give 6R").public_view()


def test_a_partner_remembers_a_gift_until_it_is_played():
    state = duet.position(("7D 8D 2S", "4R 6R 10R"), "6S").play("7D", "give 8D", "give 4R")
    assert (state.view(0).known, state.view(1).known, state.play("8D").view(0).known) == (("8D",), ("4R",), ())


def test_an_answer_to_an_heir_does_not_tell_whether_the_suit_was_held():
    held, lacked = (duet.position(("9D 6R", f"4S {other}"), "6S").play("9D", "4S") for other in ("8D", "8R"))
    assert held.view(0) == lacked.view(0)
    assert len(held.view(1).log) == len(lacked.view(1).log) + 1


def test_previews_are_for_the_follower_s_legal_cards_only():
    state = duet.position(("10D 6R 2R", "2D 5D 4S"), "6S").play("10D")
    previews = duet.GAME.board(state.view(1))["previews"]
    assert {card: each["text"] for card, each in previews.items()} == {
        "2D": "South takes it: off South's end.",
        "5D": "South takes it: to -4 (gem), to -3 (gem) or to -1 (gem).",
    }
    assert duet.GAME.board(state.view(0))["previews"] == duet.GAME.board(state.public_view())["previews"] == {}


def endings(state, stock):
    """Where the trick in progress can leave the tracker: a space, or None for off the path."""
    if not state.trick:
        return {None if state.stock < stock or "DUET-LOST" in repr(state.outcome) else state.tracker}
    moves = state.legal_moves()[:1] if state.asks == "give" else state.legal_moves()
    return set().union(*(endings(state.play(move), stock) for move in moves))


def test_a_preview_shows_what_then_happens():
    answering = [state for states in played("duet")[:8] for state in states if state.asks == "card" and state.trick]
    for state in answering:
        for card, preview in duet.GAME.board(state.view(state.to_act))["previews"].items():
            sure = {each["space"] for each in preview["landings"] if not each["unsure"]}
            assert sure <= endings(state.play(card), state.stock) <= {each["space"] for each in preview["landings"]}
    assert len(answering) > 50


def test_a_person_chooses_the_forest_even_from_the_north_seat():
    session = Session(duet.position(("", ""), "6S"), opponent="casual", seat=1)
    assert not session.is_waiting
    assert session.handle({"do": "play", "move": "cover +"})["refusal"] is None
    assert session.state.forest == (0, 1)


def casual(state):
    return duet.bot("casual", 1).choose(state.view(state.to_act))


def test_the_casual_partner_steers_for_a_gem_and_stays_on_the_path():
    assert casual(duet.position(("8D 2R 4R", "2D 4D 6D"), "6S", gems={-3: 1, 1: 1}).play("8D")) == "4D"
    assert casual(duet.position(("10D 2R", "2D 6D"), "6S", gems={-2: 1, 2: 1}, forest=(0, 2)).play("10D")) == "6D"
    assert casual(duet.position(("8D 2R", "1D 6R"), "6S", gems={2: 2}).play("8D", "1D")) == "move +2"


def test_the_casual_partner_uses_its_powers_to_win():
    assert casual(duet.position(("7D 8D 10D 4D", "2R 6R 8R 10R"), "6S", gems={3: 1}).play("7D")) == "give 10D"
    assert casual(duet.position(("8D 4D 6D", "3R 6R 4S"), "6S", gems={4: 1}).play("8D", "3R", "ask 1")) == "swap 6R"


@pytest.mark.parametrize("level", ["random", "casual"])
def test_no_partner_gives_up(level):
    view = duet.position(("4D", "8D"), "6S", round=3).view(0)
    assert "resign" in view.legal_moves()
    assert {duet.bot(level, seed).choose(view) for seed in range(20)} == {"4D"}


def test_two_casual_partners_win_at_least_three_games_in_ten_on_level_one():
    assert wilson(wins("casual", 1, 30)[0], 30)[0] > 0.3
