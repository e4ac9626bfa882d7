"""The claims of Fox's guided round and its three mistakes."""

from foxfire import fox

ROUND = fox.GAME.tonight().first_round
AFTER = {call.moves[0]: played for call, played in zip(ROUND.calls, ROUND.played(), strict=True)}


def suit_held(move, seat, suit):
    return [card for card in AFTER[move].state.hands[seat] if card.suit == suit]


def test_the_tricks_go_as_the_reasons_say():
    end = AFTER["3B"].state
    assert "".join("SN"[trick.winner] for trick in end.view(None).taken) == "SNSSNSNSNSNNN"
    assert (end.tricks, end.scores, end.legal_moves(), end.dealer) == ((6, 7), (3 + 1, 6 + 1), ("deal",), 1)
    assert "North has 7 points and South has 4" in ROUND.afterwards
    assert AFTER["11M"].state.tricks == (6, 6) and AFTER["4M"].state.tricks == (6, 5)


def test_the_hands_are_as_the_reasons_say():
    assert AFTER["8B"].state.legal_moves() == ("1B",) and AFTER["1B"].state.to_act == 1
    assert AFTER["11K"].state.why_not("4K").rule == "FOX-MONARCH"
    assert suit_held("discard 1M", 0, "M") == ["8M"]
    assert not suit_held("11B", 1, "B") and not suit_held("6M", 0, "M")
    assert (AFTER["3K"].state.trump, AFTER["swap 5K"].state.trump) == ("M", "K")


def test_the_players_are_told_what_to_draw_and_to_score():
    assert AFTER["10B"].deed == "South plays the 10 of Bells." and AFTER["10B"].upshot == ""
    assert AFTER["5M"].upshot == "The card drawn is the 10 of Moons."
    assert AFTER["10K"].upshot == "South takes the trick, and has 2. South scores 1 point."
    assert AFTER["3B"].upshot == "North takes the trick, and has 7. South scores 3 points. North scores 6 points."


def test_the_scripts_scores_and_the_mistake_of_a_tenth_trick():
    scored = [fox.position(hands=("", ""), decree="2B", tricks=(won, 13 - won)).scores for won in range(14)]
    assert [mine for mine, _ in scored] == [6, 6, 6, 6, 1, 2, 3, 6, 6, 6, 0, 0, 0, 0]
    assert scored[10] == (0, 6)


def test_the_mistake_of_following_a_trump_with_a_witch():
    assert fox.position(hands=("4M 2B", "9K 2M"), decree="6M").play("4M").legal_moves() == ("2M",)


def test_the_mistake_of_saving_the_new_trump():
    assert fox.position(hands=("10B 2B", "3K 4K"), decree="6M").play("10B", "3K", "swap 4K").tricks == (0, 1)
