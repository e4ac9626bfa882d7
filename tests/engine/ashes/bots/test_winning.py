"""The expert, and so the hint, takes a win that it can see, and a win that it promises is real."""

from pathlib import Path
from random import Random

import pytest

import foxfire
from foxfire import ashes, coach
from foxfire.duel.bots import reach
from foxfire.duel.bots.winning import find_win
from foxfire.duel.imagining import imagined_position
from tests.engine.ashes.kit import new_game

WALL = "Iron Rhino"
WINS = {
    "a spell": (3, {"hands": ("Molten Gold", ""), "units": ("", WALL), "dice": ("2 natural power", "")}),
    "an ally's arrival": (
        2,
        {"hands": ("Stormwind Sniper", ""), "units": ("", WALL), "dice": ("ceremonial class, 2 illusion class", "")},
    ),
    "meditating for a spell": (3, {"hands": ("Molten Gold", ""), "dice": ("2 natural basic", "")}),
    "a charm die, then an attack": (3, {"units": ("Blue Jaguar", ""), "dice": ("charm power", "")}),
    "a natural die on the blocker": (2, {"units": ("Blue Jaguar", "Masked Wolf"), "dice": ("natural power", "")}),
    "Bypass": (2, {"units": ("Blue Jaguar", WALL), "spells": ("Hypnotize", ""), "dice": ("3 charm power", "")}),
    "more attackers than blockers": (1, {"units": ("2 Mist Spirit, Blue Jaguar", f"2 {WALL}")}),
    "destroying a unit of its own": (
        2,
        {"hands": ("Final Cry", ""), "units": ("Mist Spirit", WALL), "dice": ("natural power, ceremonial power", "")},
    ),
    "ending the round": (1, {"units": ("", f"Blood Puppet, {WALL}"), "passes": 1}),
}


def against_coal(life, version=None, **position):
    rules = foxfire.game("ashes", version=version)
    return rules.position(phoenixborn=("Maeoni (exhausted)", f"Coal ({15 - life} wounds)"), **position)


def seen_win(state):
    return find_win(imagined_position(state.view(state.to_act), 0))


def winners_after_following(state, rng, reactions=True):
    """The seat to act does as the expert says, against a random defence, until its opponent has a turn."""
    seat, expert = state.to_act, state.rule_set.bot("expert", 0, work=1)
    while not state.is_over:
        if state.to_act == seat:
            state = state.play(expert.choose(state.view(seat)))
        else:
            assert state.question.kind != "turn"
            state = state.play(rng.choice([m for m in state.legal_moves() if reactions or not m.startswith("play ")]))
    return state.outcome.winners


@pytest.mark.parametrize("seed", range(3))
def test_the_hint_attacks_when_either_a_block_or_none_would_lose(seed):
    # Unblocked, Living Doll deals Noah's last wound. If it destroys the blocker, Jessa's ability does.
    state = foxfire.load((Path(__file__).parent / "win-in-sight.txt").read_text(encoding="utf-8"))
    hint = coach.hint(state, seed)
    assert hint.move == "attack phoenixborn" and "you win the game" in hint.reason
    assert winners_after_following(state, Random(seed), reactions=False) == (0,)


@pytest.mark.parametrize("version", ["", None])
@pytest.mark.parametrize("way", WINS)
def test_it_wins_by(way, version):
    life, position = WINS[way]
    state = against_coal(life, version, **position)
    assert coach.hint(state).reason.endswith("This way you win the game.")
    assert winners_after_following(state, Random(way)) == (0,)
    assert seen_win(against_coal(life + 2, version, **position)) is None


def test_it_wins_in_the_other_turn():
    state = ashes.position(
        phoenixborn=("Coal (12 wounds)", "Saria"),
        hands=("", "Sympathy Pain"),
        units=("Mist Spirit", WALL),
        dice=("", "2 charm class"),
    ).play("attack phoenixborn", "send Mist Spirit", "done")
    assert coach.hint(state).move == "done"  # Saria has to be hurt to play it.
    assert winners_after_following(state, Random(0)) == (1,)


def test_it_prefers_the_win_that_no_reaction_stops_and_warns_of_the_other():
    # With a charm die, a unit and a hidden card, North might Redirect an attack. Wounds cannot be redirected.
    table = {"units": ("Blue Jaguar", "Gilder (exhausted)"), "dice": ("2 natural power", "charm class")}
    both = coach.hint(against_coal(2, hands=("Molten Gold", "Protect"), **table))
    assert both.move == "play Molten Gold" and both.reason.endswith("you win the game.")
    attack = coach.hint(against_coal(2, hands=("", "Protect"), **table))
    assert attack.reason.endswith("you win the game, unless North holds a reaction spell that stops it.")


def test_no_win_is_promised_that_one_block_would_stop():
    assert seen_win(against_coal(3, units=("Iron Rhino, Blue Jaguar", "Mist Spirit"))) is None


def test_the_sums_are_read_from_the_cards():
    reaches = reach.reaches(ashes.GAME.cards)
    assert (reaches["Molten Gold"].damage, reaches["Shadow Counter"].damage) == (3, 0)  # the second hits only units
    assert (reaches["Summon Sleeping Widows"].attack, reaches["Summon Iron Rhino"].attack) == (4, None)
    assert (reaches["Jessa Na Ni"].per_unit, reaches["Blood Puppet"].curse) == (1, 1)


def test_a_promised_win_stands_against_any_defence():
    rng, promised = Random(0), 0
    for seed in range(5):
        state, bot = new_game(seed), ashes.bot("casual", seed)
        states = [state]
        while not state.is_over:
            states.append(state := state.play(bot.choose(state.view(state.to_act))))
        for state in states[-12:-1:2]:
            if win := seen_win(state):
                assert winners_after_following(state, rng, reactions=win.is_certain) == (state.to_act,)
                promised += 1
    assert promised >= 5
