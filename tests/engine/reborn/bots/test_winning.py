"""The search for a win, and the positions that it is made on, follow Reborn's rules."""

from collections import Counter
from random import Random

import pytest

from foxfire import coach, reborn
from tests.engine.ashes.bots.test_winning import seen_win, winners_after_following
from tests.engine.reborn.bots.test_players import wander
from tests.engine.reborn.kit import new_game
from tests.engine.reborn.story import story, use

WALL = "Hammer Knight"
WINS = {
    "Overkill past a blocker": (2, {"units": ("Iron Rhino", WALL)}),
    "Gigantic past a small unit": (7, {"units": ("Iron Rhino", "Mist Spirit")}),
    "Gaze on the blocker": (1, {"units": ("Blue Jaguar", WALL)}),
    "Pain Link": (1, {"units": ("Living Doll (1 wound)", WALL)}),
    "Chant of Revenge": (1, {"spells": ("Chant of Revenge (1 status)", ""), "units": ("", WALL)}),
    "Abundance against an empty pile": (2, {"spells": ("Abundance", ""), "piles": ("3 Purge", "")}),
    "destroying a unit of its own": (
        2,
        {"hands": ("Final Cry", ""), "units": ("Mist Spirit", WALL), "dice": ("natural power, ceremonial power", "")},
    ),
    "ending the round": (1, {"units": ("", f"Blood Puppet, {WALL}"), "passes": 1}),
}


def against_coal(life, **position):
    return reborn.position(phoenixborn=("Maeoni (exhausted)", f"Coal ({15 - life} wounds)"), **position)


@pytest.mark.parametrize("way", WINS)
def test_it_wins_by(way):
    life, position = WINS[way]
    state = against_coal(life, **position)
    assert coach.hint(state).reason.endswith("This way you win the game.")
    assert winners_after_following(state, Random(way)) == (0,)
    assert seen_win(against_coal(life + 1, **position)) is None


@pytest.mark.parametrize(("life", "move"), [(3, "done"), (2, "block Masked Wolf with Three-Eyed Owl")])
def test_it_counts_on_sympathy_pain_only_if_it_survives_the_hit(life, move):
    state = story(
        "attack phoenixborn, send Masked Wolf, done",
        phoenixborn=("Coal (13 wounds)", f"Saria ({20 - life} wounds)"),
        hands=("", "Sympathy Pain"),
        units=("Masked Wolf", "Three-Eyed Owl"),
        dice=("", "charm power"),
    )
    hint = coach.hint(state)
    assert (hint.move, "you win the game" in hint.reason) == (move, life == 3)


def test_a_card_that_the_owl_has_seen_is_known_to_the_search_and_to_imagine():
    facts = {
        "phoenixborn": ("Saria (exhausted)", "Jessa (17 wounds)"),
        "hands": ("", "Redirect"),
        "units": ("Masked Wolf", "Gilder (exhausted)"),
        "dice": ("charm class", "charm power"),
    }
    assert not seen_win(reborn.position(**facts)).is_certain
    seen = use("Summon Three-Eyed Owl", "end turn, pass, end turn", **facts)
    assert seen_win(seen) is None
    assert all(reborn.imagine(seen.view(0), seed).hands[1] == ("Redirect",) for seed in range(5))


def test_an_imagined_pile_lacks_the_conjuration_that_is_set_aside():
    facts = {"phoenixborn": ("Coal", "Aradel"), "dice": ("natural power", "")}
    state = story("use natural power, target Butterfly Monk", units=("", "Butterfly Monk"), **facts)
    assert state.players[1].playing == ("Butterfly Monk",)
    assert reborn.imagine(state.view(0), 0).players[1].conjurations.count("Butterfly Monk") == 1


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_game_looks_the_same_and_has_the_boxs_conjurations(seed):
    for state in list(wander(seed))[::5]:
        for seat in (0, 1):
            imagined = reborn.imagine(state.view(seat), seed)
            assert imagined.view(seat).players == state.view(seat).players
            assert Counter(imagined.players[1 - seat].conjurations) == Counter(state.players[1 - seat].conjurations)


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 36), marks=pytest.mark.slow)])
def test_a_promised_win_stands_against_any_defence(seeds):
    rng, promised = Random(0), 0
    for seed in seeds:
        state, bot = new_game(seed), reborn.bot("casual", seed)
        states = [state]
        while not state.is_over:
            states.append(state := state.play(bot.choose(state.view(state.to_act))))
        for state in states[-12:-1:2]:
            if win := seen_win(state):
                assert winners_after_following(state, rng, reactions=win.is_certain) == (state.to_act,)
                promised += 1
    assert promised >= len(seeds)
