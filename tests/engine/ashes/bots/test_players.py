"""The casual and the expert player act with purpose, in any position, and from their view alone."""

from itertools import islice
from random import Random

import pytest

from foxfire import ashes
from foxfire.duel.bots import heuristics, lookahead
from foxfire.duel.flow.tasks import KINDS
from tests.engine.ashes.kit import PAIRINGS, new_game, twin


def wander(seed):
    """Half-sensible play, which reaches both full boards and silly ones."""
    state, rng, bot = new_game(seed), Random(seed), ashes.bot("casual", seed)
    while not state.is_over:
        yield state
        sensible = rng.random() < 0.7
        state = state.play(bot.choose(state.view(state.to_act)) if sensible else rng.choice(state.legal_moves()))


def turn_of(state, level="casual", **options):
    """The moves of the seat to act, and the state once another seat is asked."""
    seat, bot, moves = state.to_act, ashes.bot(level, 0, **options), []
    while state.to_act == seat:
        moves.append(bot.choose(state.view(seat)))
        state = state.play(moves[-1])
    return moves, state


def test_it_summons():
    _, state = turn_of(ashes.position(spells=("Summon Blue Jaguar", ""), dice=("2 natural basic", "")))
    assert [unit.card for unit in state.players[0].units] == ["Blue Jaguar"]


def test_it_meditates_for_the_one_face_that_it_lacks_and_then_uses_it():
    moves, state = turn_of(ashes.position(spells=("Summon Butterfly Monk", ""), dice=("natural basic", "")))
    assert moves[:4] == ["meditate", "discard top", "done", "turn natural basic to power"]
    assert [unit.card for unit in state.players[0].units] == ["Butterfly Monk"]


def test_it_does_not_meditate_when_no_face_would_help():
    moves, _ = turn_of(ashes.position(spells=("Summon Butterfly Monk", ""), dice=("illusion basic", "")))
    assert moves == ["pass", "end turn"]


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_it_takes_a_win(level):
    state = ashes.position(
        phoenixborn=("Aradel", "Coal (12 wounds)"),
        units=("Blue Jaguar, Mist Spirit", "Iron Rhino (exhausted)"),
        spells=("Summon Blue Jaguar", ""),
        dice=("2 natural basic", ""),
    )
    assert turn_of(state, level)[1].outcome.winners == (0,)


def test_it_does_not_send_a_small_unit_into_a_big_one():
    assert turn_of(ashes.position(units=("Mist Spirit", "Iron Rhino")))[0] == ["pass", "end turn"]


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_it_blocks_the_blow_that_would_end_the_game(level):
    state = ashes.position(phoenixborn=("Aradel", "Coal (12 wounds)"), units=("Iron Rhino, Mist Spirit", "Iron Worker"))
    state = state.play("attack phoenixborn", "send Iron Rhino", "send Mist Spirit", "done")
    assert turn_of(state, level)[0] == ["block Iron Rhino with Iron Worker", "done"]


def test_it_guards_a_good_unit_from_a_small_blow_unless_that_would_lose():
    for wounds, move in ((1, "guard with Coal Roarkwin"), (13, "decline")):
        state = ashes.position(
            phoenixborn=("Aradel", f"Coal ({wounds} wounds)"),
            units=("Blue Jaguar", "Hammer Knight (1 wound, exhausted)"),
        )
        state = state.play("attack unit", "send Blue Jaguar", "done", "target Hammer Knight")
        assert turn_of(state)[0][0] == move


def test_it_aims_harm_at_the_enemy_and_help_at_its_own():
    state = ashes.position(hands=("Root Armor", ""), units=("Gilder", "Iron Worker"), dice=("2 natural class", ""))
    assert turn_of(state.play("play Root Armor", "pay"))[0][0] == "attach to Gilder"
    assert turn_of(state.play("use Aradel", "pay"))[0][0] == "target Iron Worker"


def test_the_expert_sees_a_win_that_takes_two_steps():
    # Water Blast on the only blocker lets the Spirit through. The heuristics would rather destroy the bigger unit.
    state = ashes.position(
        phoenixborn=("Aradel", "Coal (14 wounds)"),
        units=("Mist Spirit", "Iron Worker, Hammer Knight (1 wound, exhausted)"),
        dice=("natural class", ""),
    ).play("use Aradel", "pay")
    assert turn_of(state)[0][0] == "target Hammer Knight"
    assert turn_of(state, "expert")[1].outcome.winners == (0,)


def test_every_question_has_a_heuristic():
    assert set(lookahead.SEARCHED) < set(heuristics._HEURISTICS) == set(KINDS)


@pytest.mark.parametrize("seed", range(12))
def test_the_heuristics_score_exactly_the_legal_moves(seed):
    for state in wander(seed):
        assert tuple(heuristics.scores(state._position)) == state.legal_moves()


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_player_is_repeatable_and_blind_to_what_it_has_not_seen(level):
    rng, compared = Random(0), 0
    for state in islice(wander(1), 5, 300, 12):
        view = state.view(state.to_act)
        move = ashes.bot(level, 3, work=20).choose(view)
        assert move in state.legal_moves()
        if (other := twin(state, state.to_act, rng)) and other.view(state.to_act) == view:
            assert ashes.bot(level, 3, work=20).choose(other.view(state.to_act)) == move
            compared += 1
    assert compared


@pytest.mark.parametrize("seed", range(0, len(PAIRINGS), 5))
def test_casual_beats_random_and_two_casual_players_finish(seed):
    for levels in (("casual", "random"), ("casual", "casual")):
        state, bots = ashes.new_game(seed, decks=PAIRINGS[seed]), [ashes.bot(level, seed) for level in levels]
        while not state.is_over:
            state = state.play(bots[state.to_act].choose(state.view(state.to_act)))
            assert state.round < 25
        assert state.outcome.winners == (0,) or "random" not in levels


def built_deck(rng):
    """Any legal deck at all, which need not have the dice for its cards."""
    phoenixborn = rng.choice([card for card in ashes.CARDS.values() if card.kind == "phoenixborn"])
    pool = [card for card in ashes.CARDS.values() if card.kind not in ("phoenixborn", "conjuration")]
    cards = rng.sample([card for card in pool if card.unique_to in (None, phoenixborn)] * 3, 30)
    return ashes.Deck(phoenixborn, cards, rng.choices(("ceremonial", "charm", "illusion", "natural"), k=10))


@pytest.mark.parametrize("seed", range(4))
def test_two_casual_players_finish_with_built_decks(seed):
    rng, bot = Random(seed), ashes.bot("casual", seed)
    state = ashes.new_game(seed, decks=(built_deck(rng), built_deck(rng)))
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
        assert state.round < 40
