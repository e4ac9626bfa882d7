"""The claims of Duet's set-up, its guided round and its three mistakes."""

from foxfire import duet

TONIGHT = duet.GAME.tonight()
ROUND = TONIGHT.first_round
AFTER = {call.moves[0]: played for call, played in zip(ROUND.calls, ROUND.played(), strict=True)}


def test_the_box_and_the_board():
    assert "30 cards" in TONIGHT.box and "22 gems, 4 forest tokens" in TONIGHT.box
    assert "1, 1, 2, 1, 1, 0, 1, 1, 2, 1, 1" in TONIGHT.set_up[1].text
    new = duet.new_game(1)
    assert (ROUND.start.gems, ROUND.start.stock, ROUND.start.tracker) == (new.gems, new.stock, new.tracker)


def test_the_tracker_goes_as_the_reasons_say_and_a_gem_is_called_only_when_one_is_taken():
    tricks = [call for call in AFTER.values() if " wins. " in call.upshot]
    assert "".join(call.upshot[0] for call in tricks) == "SNSNSSNNNSS"
    assert [call.state.tracker for call in tricks] == [-3, 3, 3, 1, -1, -2, 3, 0, 4, 2, -3]
    taken = 0
    for call in tricks[:-1]:
        taken += "take a gem" in call.upshot
        assert call.state.gems_left == 12 - taken
    assert "space +3, on North's side" in tricks[1].upshot
    assert "space \N{MINUS SIGN}3, on South's side: take a gem. Add a gem at each plus mark" in tricks[-1].upshot
    assert "the start: no gem. Cover the last space at North's end" in AFTER["2S"].upshot


def test_the_hands_are_as_the_reasons_say():
    assert "10D" in AFTER["9D"].state.hands[1]
    assert AFTER["ask 0"].state.legal_moves() == ("10D",) and AFTER["ask 0"].state.decree == "4S"
    assert "9R" in AFTER["give 9R"].state.hands[0] and "4R" in AFTER["give 9R"].state.hands[1]
    assert not [card for card in AFTER["6R"].state.hands[0] if card.suit == "R"]


def test_the_round_ends_as_its_last_words_say():
    end = AFTER["cover -"].state
    assert (end.gems_left, end.stock, end.forest) == (12 - 9 + 5, 2, (1, 1))
    assert "8 gems to collect, 2 forest tokens" in ROUND.afterwards
    assert (end.play("deal").dealer, end.play("deal").tracker) == (0, end.tracker)


def test_the_mistake_of_taking_too_many_gems():
    state = duet.position(hands=("8D 2R", "4D 4R"), decree="2S").play("8D", "4D")
    assert (state.tracker, state.gems[-3], state.gems_left) == (-3, 1, 11)


def test_the_mistake_of_giving_up_at_the_last_token():
    state = duet.position(hands=("10D 10R 4S", "2D 2R 6S"), decree="2S", forest=(2, 1)).play("10D", "2D")
    assert state.stock == 0 and not state.is_over
    assert state.play("10R", "2R").is_over
