"""A table after a reload is the table before it."""

import copy
from random import Random

import pytest

from foxfire import ashes, duet, fox
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.snapshots import MOST_BRANCHES, furthest, snapshot_of
from foxfire.teaching.table.specs import session_from, spec_of, summary_of
from tests.engine.kits import random_game
from tests.engine.teaching.table.wandering import any_intent, near_a_rounds_end, reloaded

THREE_TRICKS = fox.position(("10B 8B 4K", "2B 6B 2M"), "6M")
LINE = ["10B", "2B", "8B", "6B"]


def do(session, *actions):
    """Each action is an intent's name, or else a move."""
    names = ("undo", "redo", "new", "rejoin", "bring back", "restart")
    return [session.handle({"do": word} if word in names else {"do": "play", "move": word}) for word in actions][-1]


def seen(session):
    """A refusal, a hint and a review are answers to a question, and are asked for again."""
    return {key: value for key, value in session.scene().items() if key not in ("turn", "refusal", "coach")}


def all_that_undo_and_redo_reach(session):
    """It leaves the session at its first moment."""
    while session.undo_stack.can_redo:
        session.redo()
    found = [session.state.record()]
    while session.undo_stack.can_undo:
        session.undo()
        found.append(session.state.record())
    return found


def played(count):
    """A match after this many moves with a choice in them, played with open hands."""
    session = Session(fox.new_game(1))
    for _ in range(count):
        do(session, str(session.state.legal_moves()[0]))
    return session


@pytest.mark.parametrize("opponent", [None, "casual"])
@pytest.mark.parametrize("name", ["fox", "duet", "ashes"])
def test_a_table_that_is_reloaded_at_random_goes_on_like_one_that_is_not(name, opponent):
    random = Random(f"{name} {opponent}")
    spec = {"record": near_a_rounds_end(name, 1).record(), "opponent": opponent, "recall": True}
    steady, shaken = session_from(spec), session_from(spec)
    for _ in range(80):
        intent = any_intent(steady.scene(), random)
        if intent["do"] == "new":  # its deal is random
            continue
        steady.handle(intent)
        shaken.handle(intent)
        if random.random() < 0.2 and not steady.is_waiting:
            shaken = reloaded(shaken)
        assert seen(shaken) == seen(steady), intent
    assert all_that_undo_and_redo_reach(shaken) == all_that_undo_and_redo_reach(steady)


def test_looking_back_does_not_shorten_the_game_that_is_kept():
    session = played(8)
    end = session.state
    do(session, "undo", "undo", "undo")
    assert snapshot_of(session)["record"] == end.record()
    again = reloaded(session)
    assert again.state == session.state != end
    do(again, "redo", "redo", "redo")
    assert again.state == end


def test_a_stray_move_while_looking_back_can_be_taken_back_with_all_that_it_displaced():
    session = played(8)
    end = session.state
    while session.undo_stack.can_undo:
        do(session, "undo")
    stray = do(session, str(session.state.legal_moves()[-1]))
    assert (stray["can"]["redo"], stray["can"]["bring back"]) == (False, True)
    session = reloaded(session)
    assert not do(session, "bring back")["can"]["bring back"]
    assert session.state == end


def test_one_move_taken_back_is_not_offered_again():
    session = played(1)
    do(session, "undo")
    assert not do(session, str(session.state.legal_moves()[-1]))["can"]["bring back"]


def test_the_whole_game_before_new_game_is_one_undo_away_after_a_reload():
    session = played(8)
    end = session.state
    do(session, "undo", "undo", "new")
    session = reloaded(session)
    assert session.state.history.length == 0
    do(session, "undo")
    assert furthest(session) == session.state == end


def test_another_opponent_keeps_the_place_and_the_undone_moves():
    session = played(8)
    end = session.state
    do(session, "undo", "undo", "undo")
    again = reloaded(session, opponent="hot-seat")
    assert again.state == session.state
    do(again, "redo", "redo", "redo")
    assert again.state == end


def test_a_lesson_keeps_its_place_and_back_to_the_lesson_returns_to_it():
    spec = spec_of(Session(THREE_TRICKS, line=LINE))
    session = session_from(spec)
    do(session, "10B", "2B", "4K", "2M")
    session = reloaded(session, **spec, recall=False)
    assert session.scene()["guide"]["progress"] is None
    assert do(session, "rejoin")["guide"]["move"] == "8B"


def test_if_the_lesson_has_changed_the_game_stays_and_back_to_the_lesson_finds_the_new_one():
    session = session_from(spec_of(Session(THREE_TRICKS, line=LINE)))
    do(session, "10B", "2B")
    changed = spec_of(Session(THREE_TRICKS, line=["8B", "6B"]))
    session = reloaded(session, **changed, recall=False)
    assert (session.state.moves, session.scene()["guide"]["progress"]) == (("10B", "2B"), None)
    assert do(session, "rejoin")["guide"]["move"] == "8B"


def test_a_snapshot_of_another_position_or_game_is_passed_over():
    other = fox.position(("9B 4K", "9K 2M"), "5M")
    assert reloaded(Session(THREE_TRICKS.play("10B")), record=other.record()).state == other
    assert reloaded(played(2), record=duet.new_game(1).record()).state == duet.new_game(1)


def test_only_so_many_branches_are_kept_and_the_longest_is_among_them():
    session = played(20)
    end = session.state
    for card in fox.new_game(1).legal_moves():
        session.jump_to(session.start.play(card))
    assert len(snapshot_of(session)["session"]["branches"]) == MOST_BRANCHES - 1
    assert end.record() in all_that_undo_and_redo_reach(reloaded(session))


def test_whatever_is_damaged_in_a_snapshot_the_game_opens():
    session = played(6)
    end = session.state
    whole = snapshot_of(session)
    for junk in (None, -1, 10**12, "x", [], [[]], [None] * 8, {"a": 1}):
        damaged = [whole["session"] | {key: junk} for key in whole["session"]]
        for place in range(8):
            damaged.append(copy.deepcopy(whole["session"]))
            damaged[-1]["now"][place] = junk
        for kept in (junk, *damaged):
            again = reloaded(session, kept=whole | {"session": kept})
            assert again.state == end
            assert again.handle({"do": "undo"})["error"] is None


def test_a_summary_says_the_round_the_score_and_the_decks():
    assert summary_of(fox.new_game(1, target=16)) == {
        "standing": "Round 1 · South 0, North 0, playing to 16",
        "outcome": "",
    }
    second = next(state for state in random_game(fox.new_game(1), 1) if "deal" in state.moves)
    assert summary_of(second)["standing"].startswith("Round 2 · South {}, North {}".format(*second.scores))
    assert summary_of(duet.new_game(1))["standing"] == "Level 1 · Round 1 of 3 · 12 gems left"
    assert summary_of(ashes.new_game(1, decks=("coal", "jessa")))["standing"] == (
        "Set-up · Coal Roarkwin (15 life) against Jessa Na Ni (18 life)"
    )
