"""A sure win of the match, held to plain minimax over the engine."""

from random import Random

from foxfire import coach, fox
from foxfire.fox.bots.search import monte_carlo
from foxfire.fox.bots.search.sure_wins import SureWins


def ending(rng, cards=fox.DECK):
    """Two or three tricks from the end of a round that may end the match."""
    size, tricks = rng.choice((2, 3)), rng.randint(2, 8)
    *held, decree = rng.sample(list(cards), 2 * size + 1)
    scores = rng.randint(14, 20), rng.randint(14, 20)
    return fox.position((held[:size], held[size:]), decree, tricks=(tricks, 13 - size - tricks), scores=scores)


def south_can_force_a_win(state):
    if state.asks in ("deal", "nothing"):
        return state.is_over and state.outcome.winners == (0,)
    return (all if state.to_act else any)(south_can_force_a_win(state.play(move)) for move in state.legal_moves())


def sure_moves(view):
    sure_wins = SureWins(view)
    return [move for move in view.legal_moves() if move in sure_wins]


def test_with_open_hands_and_no_woodcutter_it_is_minimax():
    rng, mattered = Random(0), 0
    for _ in range(150):
        state = ending(rng, [card for card in fox.DECK if card.rank != 5])
        winning = [move for move in state.legal_moves() if south_can_force_a_win(state.play(move))]
        assert sure_moves(state.view(None)) == winning
        mattered += 0 < len(winning) < len(state.legal_moves())
    assert mattered >= 10


def test_the_expert_keeps_a_sure_win_against_any_play_whatever_its_guesses_say(monkeypatch):
    monkeypatch.setattr(monte_carlo, "_trials", lambda *_: ())
    rng, expert, promised = Random(1), fox.bot("expert", 0), 0
    for _ in range(400):
        state, is_promised = ending(rng), False
        while state.asks not in ("deal", "nothing"):
            if state.to_act:
                state = state.play(rng.choice(state.legal_moves()))
                continue
            sure, move = sure_moves(state.view(0)), expert.choose(state.view(0))
            assert move in sure or not (sure or is_promised)
            assert not sure or south_can_force_a_win(state.play(move))
            promised += 0 < len(sure) < len(state.legal_moves())
            state, is_promised = state.play(move), bool(sure)
    assert promised >= 10


def test_the_hint_gives_the_match_as_its_reason():
    # The highest trump takes a seventh trick, for 21 points. North can then reach 17 at most.
    state = fox.position(("11M 2B", "4K 6K"), "2M", tricks=(6, 5), scores=(15, 11), leader=1).play("4K")
    hint = coach.hint(state)
    assert hint.move == "11M"
    assert hint.reason == "It takes the trick. From here you can win the match in this round, whatever North holds."
