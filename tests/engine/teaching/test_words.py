"""A player is shown words, and never notation: at a table, in a puzzle, in an exercise and in a review."""

import pytest

import foxfire
from foxfire import ashes, coach, duet, fox
from foxfire.core import Chance
from foxfire.core.hooks.forms import Sheet
from foxfire.core.labels import story_of
from foxfire.core.replay import play_again, states_of
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.exercises.choices import Choose
from foxfire.teaching.exercises.goals import PuzzleMove
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.puzzle_coach import puzzle_session
from foxfire.teaching.table.session import Session
from tests.engine.coach.endings import PUZZLED
from tests.engine.kits import kit, random_game
from tests.notation import notation_in

GAMES = ("fox", "duet", "ashes")


def test_notation_is_noticed_wherever_it_is_shown():
    shown = ["South move -3", "North 10S", "Ask 1", "cover +", "Attack phoenixborn"]
    scene = {"move": "9B", "label": "Cover +5, at North's end", "rulings": [{"text": text} for text in shown]}
    assert notation_in(scene) == shown


def test_a_line_of_duet_is_told_trick_by_trick():
    """The Musician lets South, who takes the trick, go either way by the paws on the cards."""
    state = duet.position(("8D 3S 4R", "1D 2R 6R"), "6S")
    assert story_of(state, ["8D", "1D", "move -2", "3S", "ask 1", "swap 2R"]) == (
        "South plays the 8 of Doves; North plays the 1 of Doves; South moves the tracker 2 toward South. "
        "South plays the 3 of Stars and offers North the swap; North swaps the 2 of Roses for the decree."
    )


def test_a_dealt_hand_is_told_by_its_suits():
    deal = "1B 2B 3B 4B 5B 6B 7B 8B 9B 10B 11B 1K 2M 2K 3K 4K 5K 6K 7K 8K 9K 10K 11K 1M 3M 4M 5M 6M 7M 8M 9M 10M 11M"
    lines = ["Foxfire record, format 1", "game: fox", "start: new game", "option dealer: 1", "seed: 0"]
    state = foxfire.load("\n".join([*lines, f"chance deal: {', '.join(deal.split())}"]))
    told = "Only South sees South's hand: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 11 of Bells; 1 of Keys; 2 of Moons."
    assert told in [ruling.text for ruling in state.log]


def test_a_lessons_forbidden_move_has_words_though_the_game_does_not_offer_it():
    """The Musician offers the 8's two paws either way, and not one."""
    state = duet.position(("8D 4R", "1D 6R"), "6S", gems={1: 1}).play("8D", "1D")
    labels = {control["move"]: control["label"] for control in Session(state, line=["move +1"]).scene()["controls"]}
    assert labels["move +1"] == "Move 1 toward North: to +1 (gem)"


def test_a_game_with_no_story_of_its_own_lists_its_labels():
    told = story_of(ashes.position(units=("Gilder", "")), ["attack phoenixborn", "send Gilder"])
    assert told == "South: Attack Phoenixborn. South: Attack with Gilder."


def test_the_referee_names_the_move_that_it_could_not_make_again():
    sheet = Sheet({})
    played = states_of(fox.position(("2B 3K", "4M 6K"), "2M").play("2B", "6K"))
    play_again(sheet, played, fox.position(("2B 3K", "4B 6K"), "2M"), lambda old, new, move: move)
    assert "“Play the 6 of Keys”" in sheet.notes[0]


@pytest.mark.parametrize("name", GAMES)
def test_no_scene_ruling_label_or_refusal_of_a_random_game_has_notation(name):
    for seed in range(3):
        states = random_game(kit(name).new_game(seed), seed)
        assert not notation_in([ruling.text for ruling in states[-1].log])
        for state in states[:: 1 + len(states) // 25]:
            view, moves = state.view(state.to_act), [state.read_move(move) for move in kit(name).candidates(state)]
            refusals = [refusal.text for refusal in map(state.why_not, moves) if refusal]
            labels = [view.rule_set.label(view, move) for move in moves]
            assert not notation_in([Session(state).scene(), refusals, labels])


@pytest.mark.parametrize("name", GAMES)
def test_every_rules_example_is_in_words(name):
    for example in foxfire.game(name).examples():
        session = Session(example.state, line=example.line)
        while example.line and (move := (scene := session.scene())["guide"]["move"]):
            assert not notation_in([scene, session.handle({"do": "play", "move": move})])


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_in_words(name):
    for example in foxfire.game(name).examples()[::8]:
        assert not notation_in(Session(example.state, coach=GameCoach()).handle({"do": "hint"}))


@pytest.mark.parametrize("name", PUZZLED)
def test_every_first_move_of_a_puzzle_is_answered_in_words(name):
    for puzzle in coach.puzzles(name, grade="easy"):
        exercise = PuzzleMove(puzzle)
        assert not notation_in(exercise.solution_labels())
        for move in puzzle.state.legal_moves():
            intent, attempt = {"do": "play", "move": move}, Attempt(exercise)
            attempt.act(intent)
            assert not notation_in([puzzle_session(puzzle).handle(intent), attempt.scene()])


@pytest.mark.parametrize("name", GAMES)
def test_no_drill_asks_or_answers_in_notation(name):
    for drill in foxfire.game(name).drills():
        for seed, rule in enumerate(drill.rules):
            attempt = Attempt(Choose(drill.ask(Chance(seed), rule)))
            attempt.answer([0])
            assert not notation_in(attempt.scene())


def test_a_review_is_in_words():
    start = duet.position(("8D 4R", "1D 6R"), "6S", round=3, gems={2: 1})
    review = coach.review(start.play("8D", "1D", "move -2"))
    assert "Move 2 toward South: to -2 (no gem). Bad decision. Better: Move 2 toward North: to +2 (gem)." in repr(
        review
    )
    assert not notation_in(repr(review))
