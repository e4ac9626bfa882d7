"""What a player can know, the bots and the hints, under other rules than the box's."""

import pytest

from foxfire import FoxfireError, coach, duet, fox
from foxfire.fox.bots.prizes import prize_of
from tests.engine.tricks.guesses import check_even, check_round, fox_truths, grid, states_of
from tests.engine.tricks.home_made import Crown, Hoard, Magpie, Squirrel, Wish, random_variant

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 5, 7, 15))]


@pytest.mark.parametrize("module", [fox, duet])
@pytest.mark.parametrize("seed", SEEDS)
def test_in_a_random_variant_a_guess_gives_the_same_view_and_no_deduction_is_wrong(module, seed):
    check_round(random_variant(module, seed), seed)


@pytest.mark.parametrize("module", [fox, duet])
@pytest.mark.parametrize("seed", SEEDS)
def test_every_level_and_the_hint_play_a_random_variant(module, seed):
    game = random_variant(module, seed)
    states = list(states_of(game, seed))
    for state in [state for state in states if not state.is_over]:
        for level in ("random", "casual", "expert"):
            assert game.bot(level, seed, work=1).choose(state.view(state.to_act)) in state.legal_moves()
    state = states[-5] if len(states) > 5 else states[0]
    hint = coach.hint(state)
    assert hint.move in state.legal_moves()
    assert hint.reason
    assert not hint.rule or hint.rule in game.rules


@pytest.mark.parametrize(("follow", "lacks"), [("suit", {"B"}), ("suit or trump", {"B", "M"}), ("free", set())])
def test_what_an_answer_shows_depends_on_the_rule_for_following(follow, lacks):
    game = fox.variant("Following", follow=follow)
    truths = fox_truths("2B 4K 8K", "6K", ["2B", "6K"], unknown=2, drawn=0, game=game)
    view = truths[0].view(0)
    check_even(view, truths, lambda state: min(state.hands[1]).rank < 4, draws=300)
    assert {card[-1] for card, entry in grid(view).items() if entry["place"] == "not theirs"} == lacks


def test_only_a_power_that_moved_cards_makes_the_clues_void():
    def after(power):
        state = fox.variant("Own", powers={2: power}).position(("4B 6K 8K", "2K 4M 10K"), "6M", pile="9B 10B")
        return state.play("4B", "2K").view(0)

    assert grid(after(Crown))["9B"]["chance"] == 0
    assert grid(after(Squirrel))["9B"]["chance"] > 0
    assert "The Squirrel moved cards in trick 1" in fox.deck_grid(after(Squirrel))["notes"][0]


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_takes_a_tenth_trick_only_where_it_pays(level):
    options = {"hands": ("10B 2B 2K", "6B 8K 10K"), "decree": "5M", "leader": 1, "tricks": (9, 1)}
    for points, card in (({0: 7}, "2B"), ({10: 20, 11: 20, 12: 20}, "10B")):
        game = fox.variant("Points", points=points)
        assert game.bot(level, 0, work=3000).choose(game.position(**options).play("6B").view(0)) == card


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(("power", "prize", "card"), [(Crown, 3, "10B"), (Hoard, -3, "4B")])
def test_a_bot_wants_a_trick_that_scores_and_ducks_one_that_costs(level, power, prize, card):
    game = fox.variant("Prizes", powers={6: power})
    assert prize_of(game.read_card("6B"), game) == prize
    state = game.position(("10B 4B", "6B 8K"), "5M", leader=1, scores=(9, 9)).play("6B")
    assert game.bot(level, 0, work=3000).choose(state.view(0)) == card


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_gives_the_best_answer_to_a_power_that_it_has_never_met(level):
    wishing = fox.variant("Wishes", powers={2: Wish}).position(("2B 4K", "6B 8K"), "5M").play("2B")
    gleaning = duet.variant("Magpies", powers={2: Magpie}).position(("2D 4R", "6D 8R"), "6S", gems={0: 1}).play("2D")
    for state, move in ((wishing, "choose 4"), (gleaning, "choose yes")):
        assert {state.rule_set.bot(level, seed, work=1000).choose(state.view(0)) for seed in range(4)} == {move}


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_partner_counts_the_variants_paws(level):
    """The 2 of the box has three paws and the 4 has one. Here they are the other way round."""
    game = duet.variant("Paws", paws={2: 1, 4: 3})
    state = game.position(("2D 4D", "10D 8R"), "6S", leader=1, tracker=-2, gems={2: 1}).play("10D")
    assert game.bot(level, 0, work=1000).choose(state.view(0)) == "2D"


def test_a_hint_gives_the_variants_points_and_powers():
    game = fox.variant("Gentle", points={10: 9, 11: 9}, powers={10: "treasure", 7: None})
    hint = coach.hint(game.position(("10B 2B", "6B 8K"), "5M", leader=1, tricks=(9, 2)).play("6B"))
    assert (hint.move, hint.rule) == ("10B", "FOX-TREASURE")
    assert "you took this trick every time" in hint.reason
    assert "tricks, which these rules score as 9 points" in hint.reason


def test_a_hint_tells_where_the_variants_paws_send_the_tracker():
    game = duet.variant("Paws", paws={2: 1, 4: 3})
    hint = coach.hint(game.position(("2D 4D", "10D 8R"), "6S", leader=1, tracker=-2, gems={2: 1, 0: 1}).play("10D"))
    assert hint.move == "2D"
    assert "collected a gem every time, and stayed on the path. Most often the tracker stopped on +2." in hint.reason


@pytest.mark.parametrize("module", [fox, duet])
@pytest.mark.parametrize("seed", [0, 1])
def test_what_must_be_exact_refuses_a_variant_by_its_name(module, seed):
    state = random_variant(module, seed).new_game(1, dealer=1)
    asks = [
        module.solve,
        module.best_line,
        module.move_values,
        coach.review,
        lambda state: module.estimate(state.view(0)),
    ]
    for ask in [*asks, lambda state: coach.refutation(state, state.legal_moves()[0])]:
        with pytest.raises(FoxfireError, match=f"'Random {seed}'") as refusal:
            ask(state)
        assert not set(str(refusal.value)) & set("[{")
