"""Over seeded games, no hint gives a reason that speaks against its own move.

Each fault is a pair of claims that cannot both be why a move is made. The experts think briefly here, which makes
their moves odder, and so the test harder.
"""

import re

import pytest

import foxfire
from foxfire import ashes, coach, fox
from foxfire.duel.practice import hints as ashes_hints
from foxfire.duet.practice import hints as duet_hints
from foxfire.fox.practice import hints as fox_hints
from foxfire.fox.practice import plan_reasons

LOSES = r"can (almost always beat it|beat it about [7-9] times)|It leaves the trick|turns it round: \w+th takes"
TAKES = r"will (hardly ever have to take it|have to take it about (once|[23] times))|It takes the trick|she takes the"
FORCED = r"every card that you may play"
GIVES_TREASURE = r"gives \w+th \d points? for Treasure|A buried Treasure"
MORE = r"Aim for 7 to 9|A fifth and a sixth|the fewer tricks \w+ takes"
FEWER = r"Aim to stay Humble|take no more|take at most"
FAULTS = {
    "fox": [
        (LOSES, MORE),
        (TAKES, FEWER),
        (r"gets rid of the highest", MORE),
        (r"keeps your higher", FEWER),
        (r"you hold none of them", MORE),
        (rf"{FORCED} takes", FEWER),
        (rf"{FORCED} loses the trick\. (A Swan[^.]*\. )?({MORE})", r""),
        (rf"(choose trump|unseen|joins your hand|As before[^.]*)\. ({MORE}|{FEWER})", r""),
        (GIVES_TREASURE, r"only Treasures"),
    ],
    "duet": [
        (r"(answer your lead with it|^It has .* answer with)", r"The tracker leaves the path"),
        (r"The tracker leaves the path", r"No other .* either"),
        (r"The risk is", r"path, hardly ever"),
        (r"can no longer be won", r"clear the board|wins the game"),
    ],
    "ashes": [
        (r"than waiting does", r"you win the game"),
        (r"attack 0", r"can attack"),
        (r"With “[^”]+”, you win the game", r"(This way|If \w+th [^.]*,) (?!you win)"),
        (r"than waiting does", r"In an attack, [^,.]* takes \d+ wounds \(\d+ life left\)\."),
        (r"This way (?P<told>[^.]+)\. With “[^”]+”, (?P=told)\.", r""),
    ],
}
EXPLAINED = {"fox": fox_hints.explained, "duet": duet_hints.explained, "ashes": ashes_hints.explained}
GAMES = {"fox": ({"target": 1}, 4, 300), "duet": ({"level": 3}, 2, 100), "ashes": ({"decks": ("jessa", "noah")}, 1, 10)}
"""The options of a game, how many to play, and the expert's work."""


def faults_in(name, reason):
    return [pair for pair in FAULTS[name] if all(re.search(claim, reason) for claim in pair)]


@pytest.mark.parametrize("first_seed", [0, pytest.param(10, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", FAULTS)
def test_no_reason_speaks_against_its_move(name, first_seed, monkeypatch):
    monkeypatch.setattr(plan_reasons, "STAKES_WORK", 1)
    game, (options, games, work) = foxfire.game(name), GAMES[name]
    for seed in range(first_seed, first_seed + games * (5 if first_seed else 1)):
        state, expert = game.new_game(seed, **options), game.bot("expert", seed, work=work)
        while not state.is_over:
            view = state.view(state.to_act)
            hint = EXPLAINED[name](view, expert.choose(view), seed)
            assert hint.reason and not faults_in(name, hint.reason), hint
            state = state.play(hint.move)


def test_a_card_that_is_led_to_lose_is_explained_by_what_it_keeps():
    state = fox.new_game(0)
    assert {"11M", "11K", "8M"} <= set(state.view(state.to_act).hand) and state.decree.suit == "K"
    reason = fox_hints.explained(state.view(state.to_act), state.read_move("8M"), 0).reason
    assert "Letting this trick go keeps the 11 of Keys" in reason and "7 of the 12 left after this one" in reason
    assert not faults_in("fox", coach.hint(state).reason)


def reason_for(state, move):
    return fox_hints.explained(state.view(state.to_act), state.read_move(move), 0).reason


def test_a_trick_that_is_taken_on_the_way_to_humble_is_explained():
    state, casual = fox.new_game(seed=12, dealer=1).play("6B"), fox.bot("casual", 12)
    while state.to_act == 1:
        state = state.play(casual.choose(state.view(1)))
    reason = reason_for(state, "9K")
    assert "she takes the trick, as would every card that you may play" in reason
    assert "to lose a later trick with" in reason and "up to 3 is Humble" in reason
    assert not faults_in("fox", reason)


@pytest.mark.parametrize("tricks", [(1, 10), (10, 1), None])
def test_a_treasure_that_is_given_up_is_told_as_a_cost(tricks):
    state = fox.position(("7B 11B", "1K 10M"), "10K", tricks=tricks, leader=1).play("1K")
    reason = reason_for(state, "7B")
    assert "That gives North 1 point for Treasure. Even so, no move did better" in reason
    assert "only Treasures" not in reason
    assert "only Treasures" in reason_for(state, "11B")


def test_a_move_that_serves_no_plan_is_put_down_to_the_play_outs():
    # South needs both tricks, loses this one whatever it plays, and throws the better card.
    state = fox.position(("2B 10B", "4K 6M"), "10K", tricks=(5, 6), leader=1).play("4K")
    reason = reason_for(state, "10B")
    assert "No move did better" in reason and not re.search(MORE, reason)
    assert "keeps your higher Bells" in reason_for(state, "2B")


@pytest.mark.parametrize(("deck", "ally"), [("coal", "Anchornaut"), ("jessa", "Living Doll")])
def test_an_ally_with_no_attack_is_picked_for_its_text(deck, ally):
    state = ashes.new_game(0, decks=(deck, deck))
    reason = ashes_hints.explained(state.view(state.to_act), state.read_move(f"pick {ally}"), 0).reason
    assert ashes.card(ally).abilities[0].text in reason and "can attack" not in reason
