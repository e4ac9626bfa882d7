"""The expert partner: its guesses fit what it has seen, and it plays from its view alone."""

from itertools import islice
from random import Random

import pytest

from foxfire import FoxfireError, duet
from foxfire.core.chance import Chance
from foxfire.duet.bots.search import evaluation, fitting, weights
from foxfire.duet.bots.search.determinization import partner_hands
from foxfire.duet.bots.search.position import from_view
from foxfire.duet.bots.search.rollouts import greedy_move
from foxfire.duet.bots.search.tables import ALL, BIT, cards_in
from foxfire.duet.practice.puzzles import puzzles
from tests.engine.duet.bots.test_solver import in_play, moves_of
from tests.engine.duet.kit import new_game, twin


def wander(seed):
    state, rng = new_game(seed), Random(seed)
    while not state.is_over:
        yield state
        state = state.play(rng.choice(moves_of(state)))


def guesses(state, count=200):
    return [set(hand) for hand in islice(partner_hands(state.view(state.to_act), Chance(0)), count)]


@pytest.mark.parametrize("seed", range(1, 8, 2))
def test_no_card_of_the_true_hand_is_ruled_out_and_no_seen_card_is_guessed(seed):
    for state in filter(in_play, wander(seed)):
        seat, hands = state.to_act, guesses(state, 150)
        elsewhere = {
            *state.hands[seat],
            state.decree,
            *state.trick,
            *(card for trick in state.taken for card in trick.cards),
        }
        assert {len(hand) for hand in hands} == {len(state.hands[1 - seat])}
        assert set(state.hands[1 - seat]) <= set().union(*hands) <= set(duet.DECK) - elsewhere


def test_a_void_holds_for_all_but_the_card_that_was_given():
    state = duet.position(("8D 7D 4D 2D 6R", "2R 4R 8R 4S 6S"), "10R", gems={5: 9}).play("8D", "4S")
    state = state.play("7D", "give 4D", "give 2R")
    state = state.play("4D")
    assert not any(card.suit == "D" for hand in guesses(state) for card in hand)
    kept = duet.position(("8D 7S 4D 2D 6R", "2R 4R 8R 4S 6S"), "10R", gems={5: 9}).play("8D", "4S")
    kept = kept.play("7S", "give 4D", "give 2R", "6S")
    assert all({card for card in hand if card.suit == "D"} == {"4D"} for hand in guesses(kept))


def test_answering_a_royal_heir_shows_no_void():
    state = duet.position(("9D 4R 6R", "2D 4S 6S"), "10R").play("9D", "4S")
    assert any(card.suit == "D" for hand in guesses(state) for card in hand)


def test_a_decree_that_the_partner_took_is_in_every_guess():
    state = duet.position(("3D 4R 6R", "2D 4S 6S"), "10R").play("3D", "ask 1", "swap 4S", "2D")
    assert all("10R" in hand for hand in guesses(state))


def test_a_rollout_does_not_look_at_the_partners_hand():
    for state in filter(in_play, wander(1)):
        position, seat = from_view(state.view(None)), state.to_act
        undealt = ALL & ~(position.hands[0] | position.hands[1])
        trade = sum(BIT[card] for card in (*cards_in(undealt)[:1], *cards_in(position.hands[1 - seat])[:1]))
        hands = tuple(hand if holder == seat else hand ^ trade for holder, hand in enumerate(position.hands))
        assert greedy_move(position, undealt) == greedy_move(position._replace(hands=hands, gift=None), undealt ^ trade)
        assert greedy_move(position, undealt) in position.moves()


@pytest.mark.parametrize("seed", range(3))
def test_the_expert_is_legal_repeatable_and_blind_to_what_it_has_not_seen(seed):
    bot, rng = duet.bot("expert", 5, work=60), Random(seed)
    for state in islice(wander(seed), 0, None, 2):
        view = state.view(state.to_act)
        move = bot.choose(view)
        assert move in moves_of(state)
        chances = duet.estimate(view, work=30)
        assert list(chances) == moves_of(state)
        assert all(0 <= chance <= 1 for chance in chances.values())
        if in_play(state) and (other := twin(state, state.to_act, rng)):
            assert duet.bot("expert", 5, work=60).choose(other.view(state.to_act)) == move


def test_with_open_hands_the_expert_solves_every_easy_puzzle():
    for puzzle in puzzles():
        if puzzle.grade == "easy":
            assert duet.bot("expert", 0).choose(puzzle.state.view(None)) == puzzle.answer


def test_a_sure_win_and_a_sure_defeat_are_estimated_exactly():
    # From +3, the 8D takes the trick and moves 3 south, to the last gem. The 2D loses it, and runs off North's end.
    state = duet.position(("8D 2D", "4D 4R"), "6S", leader=1, round=3, tracker=3, gems={0: 1}, forest=(2, 2))
    view = state.play("4D").view(0)
    assert duet.estimate(view) == {"2D": 0, "8D": 1}
    assert duet.bot("expert", 0).choose(view) == "8D"
    assert duet.bot("expert", 0, seconds=0.01).choose(view) == "8D"


def test_an_estimate_needs_a_view():
    with pytest.raises(FoxfireError, match="cannot peek"):
        duet.estimate(duet.new_game(1))
    assert duet.estimate(duet.new_game(1, dealer=0).view(0)) == {}


def test_each_feature_has_its_weight():
    position = from_view(duet.new_game(1).view(None))
    assert list(evaluation.board_features(position.board.path, 1, 33)) == list(weights.BOARD)
    assert list(evaluation.hand_features(position.hands, 11)) == list(weights.HANDS)


def test_fitting_writes_weights_of_the_same_names(tmp_path):
    fitting.main(str(tmp_path / "weights.py"), "4", "0")
    written = {}
    exec((tmp_path / "weights.py").read_text("utf-8"), written)
    assert (list(written["BOARD"]), list(written["HANDS"])) == (list(weights.BOARD), list(weights.HANDS))
    assert written["BOARD"]["tricks"] > 0 > written["BOARD"]["gems"]


def test_two_experts_win_on_level_1():
    state, bot = duet.new_game(0), duet.bot("expert", 0, work=300)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    assert state.outcome.winners == (0, 1)
