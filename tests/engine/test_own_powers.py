"""A power that a student writes: what it can do, and what it is told when it goes wrong."""

import inspect
import json
import random
import re

import pytest

import foxfire
from foxfire import duet, fox
from foxfire.teaching.table.session import Session
from tests.engine.kits import random_game


class Owl(fox.Power):
    name = "Owl"
    author = "Mia"
    statement = "If you lose a trick with a {rank}, you score 2 points."

    def after_trick(self, play):
        if not play.won:
            play.score(2)


class Squirrel(fox.Power):
    statement = "When you play $a_rank, you may draw a card. If you do, discard one."

    def when_played(self, play):
        play.ask("Do you draw?", ["Yes", "No"])

    def when_chosen(self, play, choice):
        if choice == "Yes":
            drawn = play.draw()
            play.ask(f"you drew the {drawn}. Which card goes?", play.hand)
        elif choice != "No":
            play.discard(choice)


class Mouse(fox.Power):
    statement = "A {rank} beats an 11, and counts as a 10 against the rest. Its player leads next."

    def beats(self, rival, was_led):
        return True if rival.rank == 11 else None

    def counts_as_rank(self, rival):
        return 10

    def next_leader(self, play):
        return play.player


class Bully(fox.Power):
    def statement(self, rank):
        return f"A led {rank} must be answered with an even card, if you have one."

    def answers(self, hand, led):
        return [card for card in hand if card.rank % 2 == 0] or hand


class Thief(fox.Power):
    statement = "Look at the other hand, trade a card at random, and make one the decree."

    def when_played(self, play):
        play.look(play.other_hand)
        if play.hand and play.other_hand:
            play.trade(play.pick(play.hand), play.pick(play.other_hand))
            play.swap_decree(play.hand[0])
            play.say(f"{play.player} grins at {play.opponent} {{hah}}")


class Hare(duet.Power):
    statement = "With $a_rank in the trick, the tracker moves one space. Its player may then take a gem."

    def lengths(self, led, answer):
        return {1}

    def when_played(self, play):
        play.ask("Which gem?", play.gems, play.partner)

    def when_chosen(self, play, space):
        play.collect_gem(space)

    def after_trick(self, play):
        if not play.won:
            play.add_gem()


ZOO = fox.variant("Zoo", powers={2: Owl, 4: Squirrel(), 6: Mouse(6), 8: Bully, 10: Thief}, follow="suit or trump")
HARES = duet.variant("Hares", powers={2: Hare, 6: Hare})


def test_a_power_that_picks_the_next_leader_says_so_under_its_rule():
    state = fox.variant("Mice", powers={2: Mouse}).position(("2B 4K", "6M 8K"), "5M").play("2B", "6M")
    assert (state.tricks, state.to_act) == ((0, 1), 0)
    assert (state.log[-1].text, state.log[-1].rule) == ("Because of the Mouse, South leads next.", "FOX-OWN-MOUSE")


def test_a_power_scores_and_its_rule_is_its_authors():
    state = ZOO.position(("2B 4K", "3B 6M"), "5M").play("2B", "3B", "keep")
    assert state.scores == (2, 0)
    (told,) = (ruling for ruling in state.log if "Owl" in ruling.text)
    assert told.text == "South scores 2 points for the Owl."
    rule = ZOO.rule(told.rule)
    assert (rule.statement, rule.basis) == ("If you lose a trick with a 2, you score 2 points.", "A house rule by Mia")
    assert ZOO.face(ZOO.read_card("Owl of Keys"))["power"] == rule.statement


def test_a_powers_points_count_toward_the_last_round_in_a_tie():
    state = ZOO.position(("2B", "3B"), "5M", tricks=(6, 6), scores=(17, 16)).play("2B", "3B")
    assert (state.scores, state.outcome.winners) == ((22, 22), (1,))
    assert "6 points to 5" in state.outcome.text


def test_a_question_is_asked_answered_and_kept_from_the_other_player():
    state = ZOO.position(("4B 1K", "3B 6M"), "5M", pile="9K").play("4B")
    assert [control.label for control in ZOO.controls(state.view(0))][:2] == ["Yes", "No"]
    assert "Do you draw?" in state.why_not("1K").text
    state = state.play("choose YES")
    assert ZOO.prompt(state.view(0)) == "Squirrel: You drew the 9 of Keys. Which card goes?"
    session = Session(state)
    session.look(1)
    assert not re.search("9K|9 of Keys", json.dumps(session.scene()))
    assert state.play("choose 1K").hands[0] == ("9K",)


def test_a_power_decides_the_trick_or_the_answers_and_says_so():
    state = ZOO.position(("11M 1K", "6M 3K"), "5M").play("11M", "6M")
    assert (state.tricks, state.leader) == ((0, 1), 1)
    assert "As a Mouse, the 6 of Moons beats the 11 of Moons." in [ruling.text for ruling in state.log]
    refusal = ZOO.position(("8B 1K", "3B 6M"), "5M").play("8B").why_not("3B")
    assert refusal.text == "The 8 of Bells is a Bully, so North may answer only with the 6 of Moons."


def test_a_duet_power_sets_the_move_and_can_win_the_game():
    start = HARES.position(("2D 4R", "10D 8R"), "4S", gems={1: 2, 3: 1})
    state = start.play("2D", "choose 3", "10D")
    assert (state.tracker, state.gems) == (1, {1: 2})
    assert HARES.position(("2D 4R", "10D 8R"), "4S", gems={3: 1}).play("2D", "choose 3").outcome.winners == (0, 1)


@pytest.mark.parametrize("game", [ZOO, HARES], ids=str)
def test_whole_games_replay_and_bots_play_them(game):
    for seed in range(4):
        states = random_game(game.new_game(seed), seed)
        assert foxfire.load(states[-1].record(), game=game).log == states[-1].log
        assert all(game.rule(ruling.rule) and ruling.text[-1] in ".!?" for ruling in states[-1].log)
    for state in states[:-1][:40]:
        view = state.view(state.to_act)
        assert set(state.legal_moves()) <= {control.move for control in game.controls(view)}
        assert json.dumps(Session(state).scene())
        assert game.bot("casual", 1).choose(view) in state.legal_moves()
    with pytest.raises(foxfire.RecordError, match=f"{game.version}.* written in Python"):
        foxfire.load(states[-1].record())


@pytest.mark.parametrize(
    ("module", "original"), [(module, power) for module in (fox, duet) for power in module.DECK[0].deck.powers], ids=str
)
def test_a_pasted_and_renamed_copy_plays_as_the_original(module, original):
    kind, pasted = type(original), {"__name__": "__main__"}
    source = inspect.getsource(inspect.getmodule(kind)).replace(f'name = "{kind.name}"', 'name = "Copy"')
    exec(source, pasted)
    copy = module.variant("Copy", powers={original.rank: pasted[kind.__name__]})
    for seed in range(3):
        end = random_game(module.new_game(seed), seed)[-1]
        again = copy.new_game(seed).play(*end.moves)
        assert again.outcome == end.outcome
        assert all(copy.rule(ruling.rule) for ruling in again.log)
    beside = module.variant("Both", powers={2: pasted[kind.__name__]})
    assert all(beside.rule(ruling.rule) for ruling in random_game(beside.new_game(1), 1)[-1].log)


def test_a_subclass_of_a_power_in_the_box_speaks_under_its_own_name():
    class Egret(type(fox.card("1B").power)):
        name = "Egret"

    state = fox.variant("Egrets", powers={2: Egret}).position(("2B 1K", "4B 3K"), "5M").play("2B", "4B")
    assert repr(state.log[-1]) == "South lost with an Egret, the 2 of Bells, and so leads next. [FOX-OWN-EGRET]"


def test_one_class_may_be_on_two_ranks_with_different_numbers():
    class Egg(fox.Power):
        def __init__(self, points):
            self.points = points

        @property
        def statement(self):
            return f"A {self.rank} brings its winner {self.points}."

        def after_trick(self, play):
            play.score(self.points, play.winner)

    game = fox.variant("Eggs", powers={2: Egg(1), 4: Egg(3)})
    assert game.position(("2B", "4B"), "5M").play("2B", "4B").scores == (0, 4)
    assert game.rules["FOX-OWN-EGG"].statement == "A 2 brings its winner 1. A 4 brings its winner 3."


def divides(self, play):
    play.score(1 // 0)


FAULTS = [
    ("after_trick", divides, r"after_trick\(\) failed at line \d+, `play.score\(1 // 0\)`. ZeroDivisionError"),
    ("after_trick", lambda self, play: play.scor(1), "Did you mean score"),
    ("after_trick", lambda self, play: 2, "returned 2, but must return nothing"),
    ("after_trick", lambda self, play: play.score("2"), "whole number"),
    ("after_trick", lambda self, play: play.ask("Well?", ["a"]), "not after the trick"),
    ("after_trik", lambda self, play: None, "Did you mean after_trick"),
    ("after_trick", lambda self: None, r"def after_trick\(self, play\)"),
    ("answers", lambda self, hand, led: [], "no move"),
    ("answers", lambda self, hand, led: ["11M"], "cards of the hand"),
    ("counts_as_trump", lambda self, rival: "yes", "True, False or None"),
    ("next_leader", lambda self, play: "South", "such as play.player"),
    ("when_played", lambda self, play: play.won, "Nobody has taken the trick yet"),
    ("when_played", lambda self, play: play.draw() and None, "one must be discarded"),
    ("when_played", lambda self, play: play.position.set_hand(0, ()), "lost 4K"),
    ("when_played", lambda self, play: play.position.set_hand(0, play.hand * 2), "made an extra 4K"),
    ("when_played", lambda self, play: play.position.set_hand(0, list(play.hand)), "Use a tuple"),
    ("when_played", lambda self, play: play.position.ask(0, "swap"), "no move"),
    ("when_played", lambda self, play: setattr(self, "count", 1), "changed self.count"),
    ("when_played", lambda self, play: play.score(random.randint(1, 3)), "play.pick"),
]


@pytest.mark.parametrize(("hook", "code", "cause"), FAULTS, ids=[cause for _, _, cause in FAULTS])
def test_a_faulty_hook_gives_a_short_error_that_names_the_power(hook, code, cause):
    faulty = type("Toad", (fox.Power,), {"statement": "Something happens.", hook: code})
    with pytest.raises(foxfire.PowerError, match=cause) as raised:
        fox.variant("Toads", powers={2: faulty}).position(("2B 4K", "8B 6M"), "5M").play("2B", "8B")
    assert all(word in str(raised.value) for word in ("Toad", hook))
    assert len(str(raised.value)) < 300


def test_a_power_cannot_ask_for_ever_or_reach_an_earlier_state():
    kept = []

    class Parrot(fox.Power):
        statement = "It asks and asks."

        def when_played(self, play, choice=None):
            kept.append(play)
            play.ask("Again?", ["yes"])

        when_chosen = when_played

    state = fox.variant("Parrots", powers={2: Parrot}).position(("2B 4K", "8B 6M"), "5M").play("2B")
    kept[0].score(5)
    assert state.scores == (0, 0)
    with pytest.raises(foxfire.PowerError, match="at most 20 questions"):
        state.play(*["choose yes"] * 20)
