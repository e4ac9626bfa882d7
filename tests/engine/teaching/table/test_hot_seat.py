"""Two people at one screen: nobody sees or takes the other seat."""

from random import Random

import pytest

from foxfire import fox
from foxfire.core.seats import NAMES
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.specs import session_from
from tests.engine.teaching.table.wandering import any_intent, near_a_rounds_end, reloaded


def shown_hands(session):
    return [seat for seat, hand in enumerate(session.view().hands) if hand is not None]


def do(session, action, **details):
    return session.handle({"do": action, **details})


def between_two(state):
    return Session(state, opponent="hot-seat", coach=GameCoach())


def between_rounds(name, seed):
    session = session_from({"record": near_a_rounds_end(name, seed).record(), "opponent": "hot-seat"})
    while not session.game.is_shared(session.state.public_view()):
        do(session, "reveal")
        do(session, "play", move=str(session.state.legal_moves()[0]))
    return session


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ["fox", "duet", "ashes"])
def test_only_someone_who_has_said_who_they_are_sees_or_plays_their_cards(name, seed):
    """`holder` is what an onlooker can be sure of. Only "I am South" sets it, and a passed screen clears it."""
    random = Random(seed)
    session = session_from({"record": near_a_rounds_end(name, seed).record(), "opponent": "hot-seat", "recall": True})
    scene, holder, holders = session.scene(), None, set()
    for _ in range(150):
        before = session.state
        if random.random() < 0.06:
            session, intent, holder = reloaded(session), {"do": "reload"}, None
            scene = session.scene()
        else:
            intent, called = any_intent(scene, random), scene["handover"]
            scene = session.handle(intent)
            holder = called if intent["do"] == "reveal" and called is not None else holder
        state, game = session.state, session.game
        if intent["do"] == "play" and state is not before:
            assert before.to_act == holder or game.is_shared(before.public_view())
        is_looked_at_together = any(at.is_over or game.is_shared(at.public_view()) for at in (before, state))
        if scene["handover"] is not None or intent["do"] == "new" or (state is not before and is_looked_at_together):
            holder = None
        holders.add(holder)

        view = state.public_view() if holder is None else state.view(holder)
        assert scene["board"] in (game.board(view), game.board(state.public_view())), intent
        assert {ruling["text"] for ruling in scene["rulings"]} <= {ruling.text for ruling in view.log}, intent
        review = scene["coach"]["review"]
        assert review is None or (holder is not None and review["name"] == NAMES[holder]), intent
    assert holders == {None, 0, 1}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", ["fox", "duet"])
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_the_next_round_begins_with_a_hand_over_whoever_played_last(name, seed, is_reloaded):
    session = between_rounds(name, seed)
    session = reloaded(session) if is_reloaded else session
    while session.game.is_shared(session.state.public_view()):
        assert (shown_hands(session), session.handover) == ([], None)
        do(session, "play", move=str(session.state.legal_moves()[0]))
    assert (shown_hands(session), session.handover) == ([], session.state.to_act)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_waits_for_its_player_and_gives_them_no_claim_on_the_next_deal(seat):
    session = between_rounds("fox", 0)
    scene = do(session, "review", seat=seat)
    assert (scene["coach"]["review"], scene["prompt"]) == (None, f"Pass the screen to {NAMES[seat]}.")
    assert do(session, "reveal")["coach"]["review"]["name"] == NAMES[seat]
    scene = do(session, "play", move="deal")
    assert (shown_hands(session), scene["handover"]) == ([], session.state.to_act)


def test_undo_on_the_hand_over_screen_asks_for_the_screen_back():
    session = between_two(fox.new_game(1, dealer=1))
    assert (
        do(session, "play", move=next(card for card in session.state.hands[0] if card.rank % 2 == 0))["handover"] == 1
    )
    assert (do(session, "undo")["handover"], shown_hands(session)) == (0, [])


def test_a_new_game_begins_with_a_hand_over_even_to_the_same_seat():
    session = between_two(fox.new_game(1, dealer=1))
    assert shown_hands(session) == [0]
    assert (do(session, "new")["handover"], shown_hands(session)) == (0, [])


def test_open_hands_take_agreement_and_end_in_a_hand_over():
    session = between_two(fox.new_game(1, dealer=1))
    assert "Both players must agree" in do(session, "look", seat=None)["error"]
    assert shown_hands(session) == [0]
    do(session, "look", seat=None, agreed=True)
    assert shown_hands(session) == [0, 1]
    assert (do(session, "hide")["handover"], shown_hands(session)) == (0, [])


def test_an_agreement_to_open_hands_ends_with_a_reload_or_a_new_game():
    session = between_two(fox.new_game(1))
    do(session, "look", seat=None, agreed=True)
    assert shown_hands(reloaded(session)) == []
    do(session, "new")
    assert shown_hands(session) == []


def test_a_computer_that_joins_takes_the_seat_of_whoever_is_not_holding_the_screen():
    session = between_two(fox.new_game(1, dealer=0))
    do(session, "reveal")
    assert shown_hands(session.changed(opponent="casual")) == [1]


def test_a_friend_who_joins_begins_with_a_hand_over():
    session = Session(fox.new_game(1, dealer=1), opponent="casual").changed(opponent="hot-seat")
    assert (session.handover, shown_hands(session)) == (0, [])
