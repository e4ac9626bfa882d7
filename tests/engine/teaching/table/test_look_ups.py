"""A table's grid of the deck knows what its screen may show, and no more."""

from foxfire import ashes, fox
from foxfire.teaching.table.session import Session
from tests.engine.teaching.table.friends import casual, guest, host


def cards_in_hands(session):
    grid = session.handle({"do": "look up", "what": "cards"})["look_up"]["grid"]
    return {card["card"] for suit in grid["suits"] for card in suit["cards"] if card["place"] in ("mine", "theirs")}


def test_the_grid_follows_the_viewpoint():
    state = fox.new_game(1)
    session = Session(state, opponent="casual", seat=state.to_act)
    for viewpoint, seen in ((0, state.hands[0]), (1, state.hands[1]), (None, (*state.hands[0], *state.hands[1]))):
        session.look(viewpoint)
        assert cards_in_hands(session) == set(seen)


def test_at_a_hand_over_the_grid_has_neither_hand():
    state = fox.new_game(1)
    session = Session(state, opponent="hot-seat", is_held=False)
    assert cards_in_hands(session) == set()
    session.handle({"do": "reveal"})
    assert cards_in_hands(session) == set(state.hands[state.to_act])
    assert "look_up" not in session.handle({"do": "hide"})
    assert cards_in_hands(session) == set()


def test_a_friend_by_link_sees_only_their_own_hand():
    sender = host(fox.new_game(1))
    sender.take_turn(casual)
    friend = guest(sender.send())
    assert cards_in_hands(friend.session) == set(friend.session.state.hands[friend.seat])


def test_a_game_with_no_grid_offers_none():
    scene = Session(ashes.new_game(1)).handle({"do": "look up", "what": "cards"})
    assert not scene["can"]["cards"] and "has no grid" in scene["error"]
