"""The drills of every game, and a learner's run through them."""

import json
import re
from itertools import permutations

import pytest

import foxfire
from foxfire.core.chance import Chance
from foxfire.teaching.api.exercises import act_on_drills
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.exercises.drills import Run, drills_of, topics_of

SEEDS = range(25)
TOPICS = [(game.name, topic) for game in foxfire.games() for topic in topics_of(game, game.drills())]


def asked(game, name):
    chosen = foxfire.game(game)
    return [topic.ask(Chance(seed)) for topic in topics_of(chosen, drills_of(chosen, name)) for seed in SEEDS]


@pytest.mark.parametrize(("game", "topic"), TOPICS, ids=[f"{topic.drill.name}-{topic.rule}" for _, topic in TOPICS])
def test_each_question_turns_on_its_rule_and_each_wrong_choice_names_one(game, topic):
    exercises = [topic.ask(Chance(seed)) for seed in SEEDS]
    for exercise in exercises:
        question, right = exercise.asked, exercise.steps(exercise.solution)
        assert exercise.judge(right)
        assert topic.rule in [ruling.rule for ruling in question.because]
        for place in range(len(question.choices)):
            picked = sorted({*right} ^ {place}) if question.several else [place]
            if picked and picked != right:
                verdict = exercise.judge(picked)
                assert (verdict.right, bool(verdict.replies)) == (False, True)
                assert all(rule in foxfire.game(game).rules for rule in verdict.missed)
    assert len({(exercise.question, exercise.spec["record"]) for exercise in exercises}) >= 8
    assert json.dumps(Attempt(exercises[0]).scene())


@pytest.mark.parametrize(
    ("game", "name"), [(game.name, drill.name) for game in foxfire.games() for drill in game.drills()]
)
def test_no_one_answer_will_do_for_a_whole_drill(game, name):
    answers = [str(exercise.steps(exercise.solution)) for exercise in asked(game, name)]
    assert max(map(answers.count, answers)) < 0.75 * len(answers)


def named_cards(game, question):
    return [foxfire.game(game).read_card(text) for text in re.findall(r"\d+ of [A-Z]\w+", question)]


def test_fox_tricks_go_as_the_rule_book_says():
    for exercise in asked("fox", "winner"):
        led, *swapped, answer = named_cards("fox", exercise.question)
        trump = (swapped or [exercise.asked.state.decree])[0].suit
        is_lone = (led.rank == 9) != (answer.rank == 9)
        suits = [trump if is_lone and card.rank == 9 else card.suit for card in (led, answer)]
        follower_wins = answer.rank > led.rank if suits[0] == suits[1] else suits[1] == trump
        assert exercise.question.startswith(exercise.solution) != follower_wins, exercise.question


def test_fox_leads_are_followed_as_the_rule_book_says():
    for exercise in asked("fox", "legal"):
        (led,), hand = named_cards("fox", exercise.question), exercise.asked.state.hands[0]
        following = [card for card in hand if card.suit == led.suit]
        if led.rank == 11:
            following = [card for card in following if card.rank in (1, max(held.rank for held in following))]
        assert exercise.solution == [card.name for card in following or hand]


def test_the_duet_tracker_lands_as_the_rule_book_says():
    for exercise in asked("duet", "tracker"):
        state, (led, answer) = exercise.asked.state, named_cards("duet", exercise.question)
        follower_wins = answer.rank > led.rank if led.suit == answer.suit else answer.suit == state.decree.suit
        winner = 1 - state.leader if follower_wins else state.leader
        space = state.tracker + (led.paws + answer.paws) * (1 if winner else -1)
        assert int(exercise.solution.split()[0].replace("\N{MINUS SIGN}", "-")) == (space if abs(space) <= 5 else 0)


def test_ashes_costs_are_paid_as_the_rule_book_says():
    def pays(die, symbol):
        return symbol == "basic" or die in (symbol, symbol.replace("class", "power"))

    for exercise in asked("ashes", "pay"):
        south = exercise.asked.state.players[0]
        for card, choice in zip(south.hand, exercise.asked.choices, strict=True):
            ways = permutations(south.dice, len(card.cost.dice))
            assert choice.is_right == any(all(map(pays, way, card.cost.dice)) for way in ways)
            assert choice.label.startswith(card)


def test_ashes_fights_end_as_the_rule_book_says():
    for exercise in asked("ashes", "battle"):
        units = [player.units[0] for player in exercise.asked.state.players]
        hits = [units[0].attack, 0 if "does not counter" in exercise.question else units[1].attack]
        falls = [units[seat].wounds + hits[1 - seat] >= units[seat].life for seat in (0, 1)]
        for seat in (0, 1):
            if "Battle Advantage" in units[seat].abilities and falls[1 - seat]:
                falls[seat] = False
        assert exercise.solution == ["Neither", units[0].label, units[1].label, "Both"][falls[0] + 2 * falls[1]]


def test_in_ashes_a_block_stops_one_attacker_and_nothing_spills_over():
    for exercise in asked("ashes", "block"):
        unblocked = [
            unit for unit in exercise.asked.state.players[0].units if f"blocks {unit.label}" not in exercise.question
        ]
        assert int(exercise.solution) == sum(unit.attack for unit in unblocked)


def answer(run, right):
    exercise = run.attempt.exercise
    run.act({"do": "choose", "picked": exercise.steps(exercise.solution if right else exercise.mistake)})
    run.act({"do": "next"})
    return exercise.rule


def test_a_faultless_run_meets_every_rule_before_any_comes_again():
    rules = [topic.rule for name, topic in TOPICS if name == "fox"]
    run = Run("fox", seed=1)
    assert sorted(answer(run, True) for _ in rules) == sorted(rules)
    assert run.scene()["note"] == f"{len(rules)} of {len(rules)} right."


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_rule_comes_back_until_it_has_been_right_twice(seed):
    run = Run("fox", "winner", seed)
    missed = answer(run, False)
    later = [answer(run, True) for _ in range(5)]
    assert (later[1], list(run.owed)) == (missed, [missed])
    assert (answer(run, True), run.owed) == (missed, {})


def test_a_question_cannot_be_skipped_or_answered_twice():
    run = Run("duet", seed=2)
    run.act({"do": "next"})
    exercise = run.attempt.exercise
    for answer in (exercise.mistake, exercise.solution):
        run.act({"do": "choose", "picked": exercise.steps(answer)})
    assert (run.number, run.answered, run.right) == (0, 1, 0)


def test_a_run_that_is_stored_after_every_step_goes_as_one_that_is_not():
    run = Run("fox", seed=4)
    progress = run.progress
    for number in range(12):
        exercise = run.attempt.exercise
        picked = exercise.steps(exercise.solution if number % 3 else exercise.mistake)
        for intent in ({"do": "choose", "picked": picked}, {"do": "next"}):
            run.act(intent)
            report = act_on_drills("fox", "", json.loads(json.dumps(progress)), intent)
            progress = report["progress"]
            assert report["scene"] == run.scene()


def test_an_unknown_drill_is_refused_with_the_names_that_there_are():
    with pytest.raises(foxfire.FoxfireError, match=r"no drill 'tracker'.*'winner'"):
        Run("fox", "tracker")
