"""The contract that every game keeps."""

import copy
import json
import pickle
from random import Random

import pytest

import foxfire
from foxfire.core.rules import GENERAL
from foxfire.teaching.table.session import Session
from tests.engine.kits import kit, played, random_game, sampled

BOXES = [game.name for game in foxfire.games()]
VARIANTS = [
    pytest.param(f"{name} {seed}", marks=pytest.mark.slow)
    for name in BOXES
    if hasattr(kit(name), "random_variant")
    for seed in range(1, 5)
]


@pytest.fixture(params=BOXES + VARIANTS)
def name(request):
    return request.param


@pytest.fixture
def game(name):
    return kit(name).new_game(0).rule_set


@pytest.fixture(params=BOXES)
def game_in_the_box(request):
    return foxfire.game(request.param)


def test_random_games_end_with_an_outcome_and_never_get_stuck(name, game):
    for *states, last in played(name):
        assert all(state.legal_moves() and state.outcome is None and state.to_act in (0, 1) for state in states)
        assert (last.to_act, last.legal_moves()) == (None, ())
        assert set(last.outcome.winners) <= {0, 1}
        assert last.outcome.rule in game.rules
        assert last.outcome.text


def test_cards_are_conserved(name):
    pieces = kit(name).pieces
    for states in played(name):
        start = pieces(states[0])
        assert all(pieces(state) == start for state in states)


def test_a_move_is_legal_exactly_when_nothing_forbids_it(name, game):
    for state in sampled(name, 6):
        legal = state.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in (*legal, *kit(name).candidates(state)):
            refusal = state.why_not(move)
            assert (refusal is None) == (move in legal)
            if refusal is None:
                assert state.play(move).moves[-1] == move
                continue
            assert refusal.rule in game.rules or refusal.rule in GENERAL
            assert (refusal.rule == "GAME-OVER") == state.is_over
            with pytest.raises(foxfire.IllegalMove) as raised:
                state.play(move)
            assert (raised.value.rule, raised.value.text) == (refusal.rule, refusal.text)


def test_a_move_is_its_notation_in_any_letter_case(name):
    for state in sampled(name, 6):
        for move in state.legal_moves():
            assert (move, hash(move)) == (str(move), hash(str(move)))
            assert state.read_move(f"  {move.swapcase()} ") == move
            assert pickle.loads(pickle.dumps(move)) == move


@pytest.mark.parametrize("nonsense", ["", "xyzzy", "\0", "9" * 5000, None, 9, ["9B"]], ids=lambda text: repr(text)[:9])
def test_unreadable_moves_raise(name, nonsense):
    for state in (played(name)[0][0], played(name)[0][-1]):
        with pytest.raises(foxfire.NotationError):
            state.why_not(nonsense)
        with pytest.raises(foxfire.NotationError):
            state.play(nonsense)


def test_every_ruling_cites_a_rule_and_reads_as_a_sentence(name, game):
    def is_plain(value):
        return all(map(is_plain, value)) if isinstance(value, tuple) else isinstance(value, str | int)

    for states in played(name):
        for ruling in states[-1].log:
            assert ruling.rule in game.rules or ruling.rule in GENERAL
            assert not ruling.text[0].islower()
            assert ruling.text[-1] in ".!?"
            assert is_plain(ruling.values)


def test_a_record_loads_back_equal_at_any_point(name):
    for state in sampled(name, 2):
        loaded = foxfire.load(state.record())
        assert (loaded, hash(loaded)) == (state, hash(state))
        assert (loaded.log, loaded.view(None), loaded.record()) == (state.log, state.view(None), state.record())


def test_a_loaded_game_goes_on_with_the_same_luck(name):
    for states in played(name)[:5]:
        middle = len(states) // 2
        assert foxfire.load(states[middle].record()).play(*states[-1].moves[middle:]) == states[-1]


def test_loading_uses_the_written_luck_not_the_seed(name):
    state = played(name)[1][-1]
    loaded = foxfire.load(state.record().replace(f"seed: {state.seed}\n", "seed: 987654321\n"))
    assert loaded.log == state.log
    assert loaded != state


@pytest.mark.parametrize(
    "resave",
    [str.upper, str.lower, lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n")],
    ids=["upper", "lower", "windows"],
)
def test_a_record_survives_being_saved_another_way(name, game, resave):
    for state in (played(name)[2][-1], *(example.state for example in game.examples())):
        loaded = foxfire.load(resave(state.record()))
        if game.house_rules:  # a variant's name keeps the capitals that it is written with
            assert loaded.record().lower() == state.record().lower()
        else:
            assert loaded == state


def test_a_view_is_unchanged_when_hidden_cards_are_rearranged(name):
    rng = Random(0)
    twins = 0
    for state in sampled(name, 4):
        for seat in (0, 1):
            twin = kit(name).twin(state, seat, rng)
            if twin is None:
                continue
            twins += twin.view(None) != state.view(None)
            assert twin.view(seat) == state.view(seat)
            assert twin.public_view() == state.public_view()
            assert scene_of(twin, seat) == scene_of(state, seat)
            if state.to_act == seat:
                moves = kit(name).candidates(state)
                assert [twin.why_not(move) for move in moves] == [state.why_not(move) for move in moves]
    assert twins >= 20


def scene_of(state, seat):
    session = Session(state)
    session.look(seat)
    return json.dumps(session.scene())


def test_a_view_holds_neither_the_seed_nor_the_state(name):
    states = random_game(kit(name).new_game(123456789123), 0)
    state = states[len(states) // 3]
    for seat in (0, 1):
        view = state.view(seat)
        stored = pickle.dumps(view)
        assert pickle.loads(stored) == view
        assert b"Foxfire record" not in stored
        assert (123456789123).to_bytes(5, "little") not in stored
        assert (view.seat, view.to_act, view.hand, view.hands[1 - seat]) == (
            seat,
            state.to_act,
            state.hands[seat],
            None,
        )
        assert view.legal_moves() == (state.legal_moves() if seat == state.to_act else ())


def test_one_seed_gives_one_game(name, game):
    new_game = kit(name).new_game
    assert random_game(new_game(3), 3)[-1] == played(name)[3][-1]
    assert played(name)[3][-1] != played(name)[4][-1]
    fresh = game.new_game()
    assert game.new_game(fresh.seed) == fresh


def test_playing_leaves_the_old_state_as_it_was(name):
    for state in sampled(name, 2):
        before = (state.record(), state.view(None))
        for move in state.legal_moves()[:3]:
            assert state.play(move) == state.play(move) != state
        assert (state.record(), state.view(None)) == before
        with pytest.raises(AttributeError):
            state.to_act = 0


def test_states_copy_and_pickle(name):
    state = max((states[-1] for states in played(name)), key=lambda each: len(each.moves))
    assert pickle.loads(pickle.dumps(state)) == copy.deepcopy(state) == copy.copy(state) == state


def test_states_and_views_show_themselves(name):
    for state in sampled(name, 1):
        for thing in (state, state.view(0), state.view(1), state.public_view()):
            assert "South" in str(thing)
            assert "South" in thing._repr_html_()


def test_a_table_offers_every_legal_move(name, game):
    for state in sampled(name, 6):
        if not state.is_over:
            view = state.view(state.to_act)
            offered = [control.move for control in game.controls(view)]
            assert set(state.legal_moves()) <= set(offered)
            assert len(set(offered)) == len(offered)
            assert game.prompt(view)
            assert game.automatic(view) in (None, *state.legal_moves())


def test_bots_choose_legal_moves_from_the_seed_and_the_view_alone(name, game):
    states = [state for state in sampled(name, 1)[:30] if not state.is_over]
    for level in game.bots:
        used = game.bot(level, 7, work=50)
        for state in states:
            view = state.view(state.to_act)
            assert used.choose(view) == game.bot(level, 7, work=50).choose(view)
            assert used.choose(view) in state.legal_moves()


def test_every_rule_has_an_example_that_shows_it(game_in_the_box):
    shown = set()
    for rules, state, line in game_in_the_box.examples():
        Session(state, line=line)
        refused = set()
        for move in line:
            if refusal := state.why_not(move):
                refused.add(refusal.rule)
            else:
                state = state.play(move)
        assert set(rules) <= refused | {ruling.rule for ruling in state.log}
        shown |= set(rules)
    assert shown == set(game_in_the_box.rules)
