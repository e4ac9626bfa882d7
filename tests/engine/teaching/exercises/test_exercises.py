"""Every checker, with right answers and wrong ones."""

import json

import pytest

from foxfire import FoxfireError, duet, fox
from foxfire.teaching import exercises
from foxfire.teaching.api.exercises import act_on_exercise
from foxfire.teaching.exercises.attempts import Attempt

WITCHES = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")
MOON_LED = fox.position(hands=("8M 2B 4B", "9K 2M 10M"), decree="5M").play("8M")
THREE_TRICKS = fox.position(hands=("8M 4B 10K", "6M 2K 6B"), decree="4K")


def trump_question():
    replies = {"Bells": ("FOX-FOLLOW", "Bells were led."), "Keys": "Nobody chose Keys."}
    suits = ["Bells", "Keys", "Moons"]
    return exercises.choose("Trump?", suits, "Moons", replies=replies, position=WITCHES, seat=0, rule="FOX-WINNER")


def playable():
    hand = MOON_LED.hands[1]
    replies = {card: MOON_LED.why_not(card) for card in hand}
    return exercises.choose("Which?", hand, MOON_LED.legal_moves(), replies=replies, position=hand, rule="FOX-FOLLOW")


def two_witches():
    winner = lambda after: after.taken[-1].winner  # noqa: E731
    return exercises.predict("Who?", WITCHES, ["9B", "9K"], winner, ["South", "North"], rule="FOX-WITCH-TWO")


def take_it():
    replies = {"2m": ("FOX-WINNER", "The 2 is lower than the 8.")}
    return exercises.move("Take the trick.", MOON_LED, lambda after: after.tricks[1] == 1, replies=replies)


def two_tricks():
    return exercises.goal("Take two.", THREE_TRICKS, lambda after: after.tricks[0] == 2, moves=4, rule="FOX-NEXT-LEAD")


def steer():
    state = duet.position(hands=("10D 2R", "2D 4R"), decree="6S")
    return exercises.goal("North takes one.", state, lambda after: after.leader == 1, moves=2, both=True)


ANSWERS = [  # Each answer with the rules that it misses, or None if it is right.
    (trump_question, "Moons", None),
    (trump_question, 2, None),
    (trump_question, "Bells", ["FOX-FOLLOW"]),
    (trump_question, "Keys", ["FOX-WINNER"]),
    (playable, ["10M", "2M"], None),
    (playable, ["2M"], ["FOX-FOLLOW"]),
    (playable, ["2M", "10M", "9K"], ["FOX-WITCH-SUIT"]),
    (two_witches, "South", None),
    (two_witches, "North", ["FOX-WITCH-TWO"]),
    (take_it, "10M", None),
    (take_it, "10 of moons", None),
    (take_it, "2M", ["FOX-WINNER"]),
    (take_it, "9K", ["FOX-WITCH-SUIT"]),
    (take_it, "4B", ["GAME-NOT-HELD"]),
    (two_tricks, ["8M", "10K"], None),
    (two_tricks, ["10K", "8M"], None),
    (two_tricks, ["4B"], ["FOX-NEXT-LEAD"]),
    (two_tricks, ["8M", "4B"], ["FOX-NEXT-LEAD"]),
    (steer, ["2R", "4R"], None),
    (steer, ["10D"], []),
    (steer, ["2R", "2D"], ["DUET-FOLLOW"]),
]


@pytest.mark.parametrize(("make", "answer", "missed"), ANSWERS)
def test_an_answer_is_right_or_names_the_rule_missed_here_and_after_a_trip_through_json(make, answer, missed):
    exercise = make()
    copy = exercises.from_spec(json.loads(json.dumps(exercise.spec)))
    for verdict in (exercise.check(answer), copy.judge(exercise.steps(answer))):
        assert (bool(verdict), list(verdict.missed)) == (missed is None, missed or [])
        assert [reply.rule for reply in verdict.replies] == (missed or [])
    assert copy.spec == exercise.spec


@pytest.mark.parametrize("make", dict.fromkeys(make for make, _, _ in ANSWERS))
def test_the_solution_passes_and_the_mistake_does_not(make):
    exercise = make()
    assert exercise.check(exercise.solution)
    assert exercise.judge(exercise.steps(exercise.mistake)).right is False


def test_a_wrong_answer_is_told_what_its_author_wrote():
    assert "Nobody chose Keys." in trump_question().check("Keys").text
    assert take_it().check("2M").replies[0].text == "The 2 is lower than the 8."
    assert playable().check(["2M", "9K"]).text == "Not quite. Wrongly picked: 9 of Keys. Left out: 10 of Moons."


def test_half_a_line_is_neither_right_nor_a_finished_try():
    assert two_tricks().judge(["8M"]) is None
    assert not two_tricks().check(["8M"])


def test_a_goal_is_defended_unless_the_learner_plays_both_seats():
    state = fox.position(hands=("6B 4K", "8B 2B"), decree="4M")

    def first_trick(after):
        return after.taken and after.taken[0].winner == 0

    assert not exercises.goal("Take the first.", state, first_trick, moves=2).check("6B")
    assert exercises.goal("Take the first.", state, first_trick, moves=2).check("4K")
    assert exercises.goal("Take the first.", state, first_trick, moves=2, both=True).check(["6B", "2B"])


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: exercises.choose("?", ["a"], "a"), "two or more choices"),
        (lambda: exercises.choose("?", ["a", "a"], "a"), "that differ"),
        (lambda: exercises.choose("?", ["a", "b"], "c"), "none of the choices"),
        (lambda: exercises.choose("?", ["a", "b"], []), "needs a right choice"),
        (lambda: exercises.choose("?", ["a", "b"], "a", rule="FOX-WICH"), "FOX-WITCH"),
        (lambda: exercises.choose("?", ["a", "b"], "a", position=WITCHES.view(0)), "the state itself"),
        (lambda: exercises.move("?", "9B"), "needs a state"),
        (lambda: exercises.move("?", WITCHES, lambda after: False), "No move does"),
        (lambda: exercises.goal("?", WITCHES, lambda after: True), "before any move"),
        (lambda: exercises.goal("?", THREE_TRICKS, lambda after: after.tricks[0] == 3), "cannot be forced"),
        (lambda: exercises.function("a b", "?", cases=[1], answer=abs, solution=""), "name"),
        (lambda: exercises.function("f", "?", cases=[], answer=abs, solution=""), "some `cases`"),
        (lambda: exercises.bot("b", "?", "fox", seeds=[1], solution="", opponent="expert"), "casual"),
        (lambda: exercises.bot("b", "?", "fox", seeds=[1], solution="", options={"level": 1}), "not options"),
        (lambda: trump_question().check("Stars"), "none of the choices"),
        (lambda: trump_question().judge([0, 1]), "one choice"),
    ],
)
def test_a_faulty_exercise_is_refused_with_its_cause(mistake, cause):
    with pytest.raises(FoxfireError, match=cause):
        mistake()


def trick(led, answer):
    return fox.position(hands=(led, answer), decree="4M").play(led, answer)


def winner_to_write():
    return exercises.function(
        "winner",
        "Who wins, with Moons as trump?",
        cases=[(fox.card(a), fox.card(b)) for a, b in TRICKS],
        answer=lambda *case: trick(*case).taken[-1].winner,
        because=trick,
        solution=SOLUTION,
        rule="FOX-WINNER",
    )


TRICKS = [("8B", "2B"), ("2B", "8B"), ("2B", "8K"), ("8B", "2M"), ("10B", "9K")]
SOLUTION = """
def winner(led, answer):
    return int(answer.rank == 9 or answer.suit == "M" or (answer.suit == led.suit and answer.rank > led.rank))
"""


def test_a_function_that_agrees_with_the_engine_is_right():
    names = {}
    exec(winner_to_write().solution, names)
    assert winner_to_write().check(names["winner"]).text == "Right. It agrees with the engine on all 5 cases."


@pytest.mark.parametrize(
    ("function", "told", "missed"),
    [
        (lambda led, answer: int(answer.rank > led.rank), "('2B', '8K') should give 0", "FOX-WINNER"),
        (lambda a, b: b.suit == "M" or (b.suit == a.suit and b.rank > a.rank), "on the 4 simpler cases", "FOX-WITCH"),
        (lambda led, answer: None, "is a `return` missing?", "FOX-WINNER"),
        (lambda led, answer: led.colour, "AttributeError", "FOX-WINNER"),
        (lambda: 0, "TypeError", "FOX-WINNER"),
    ],
)
def test_a_wrong_function_is_shown_its_simplest_counter_example(function, told, missed):
    verdict = winner_to_write().check(function)
    assert not verdict
    assert {"FOX-WINNER", "FOX-WITCH"} & {*verdict.missed} == {"FOX-WINNER", missed}
    assert told in verdict.text
    assert verdict.state.is_over


def test_a_function_that_was_called_or_that_empties_its_argument_spoils_nothing():
    exercise = exercises.function("top", "?", cases=[[2, 8]], answer=max, solution="")
    assert "no brackets" in exercise.check(8).text
    assert exercise.check(lambda ranks: ranks.pop())
    assert not exercise.check(lambda ranks: ranks[0])


def contest():
    return exercises.bot("player", "?", "fox", seeds=[1, 2, 3], options={"target": 1}, solution="")


def test_a_bot_that_keeps_to_the_rules_plays_every_deal_and_sees_only_its_own_hand():
    views = []
    verdict, games = contest().play(lambda view: views.append(view) or view.legal_moves()[0])
    assert verdict
    assert [(game.seed, game.is_over) for game in games] == [(1, True), (2, True), (3, True)]
    assert {view.seat for view in views} == {0}
    assert contest().check(fox.bot("casual", 1))


@pytest.mark.parametrize(
    ("player", "told"),
    [
        (lambda view: view.decree, "forbidden move"),
        (lambda view: None, "gave no move"),
        (lambda view: 1 / 0, "ZeroDivisionError"),
        ("9B", "Pass a function"),
    ],
)
def test_a_bot_that_does_not_is_told_where(player, told):
    verdict, games = contest().play(player)
    assert (verdict.right, games) == (False, ())
    assert told in verdict.text


@pytest.mark.parametrize("make", [trump_question, playable, two_tricks])
def test_the_solution_shows_only_after_a_first_try_and_that_try_is_kept(make):
    exercise = make()
    attempt = Attempt(exercise)
    attempt.act({"do": "solution"})
    scene = attempt.scene()
    assert (scene["solution"], scene["rulings"], scene["can"]["solution"]) == (None, [], False)
    assert all(choice["right"] is None for choice in scene["choices"])

    attempt.answer(exercise.steps(exercise.mistake))
    assert attempt.scene()["solution"] is None
    attempt.act({"do": "solution"})
    assert attempt.scene()["solution"]["text"].startswith("The answer: ")
    attempt.act({"do": "retry"})
    attempt.answer(exercise.steps(exercise.solution))
    assert (attempt.verdict.right, attempt.first) == (True, exercise.steps(exercise.mistake))


def test_a_move_exercise_does_not_give_away_the_forbidden_cards_or_a_closed_hand():
    scene = Attempt(exercises.move("?", MOON_LED, open_hands=False)).scene()
    offered = {control["move"]: control["refusal"] for control in scene["position"]["controls"]}
    assert offered == {"9K": None, "2M": None, "10M": None}
    assert "4B" not in json.dumps(scene)


def test_a_plain_page_carries_an_attempt_from_one_call_to_the_next():
    spec, progress = two_tricks().spec, None
    for intent in ({"do": "hint"}, {"do": "play", "move": "8M"}, {"do": "play", "move": "10K"}):
        report = json.loads(json.dumps(act_on_exercise(spec, progress, intent)))
        progress = report["progress"]
    assert report["scene"]["verdict"]["right"]
    assert report["scene"]["hint"] == fox.RULES["FOX-NEXT-LEAD"].statement
