"""Studies: their questions, their link and file, the editor's help, and a study in an assignment."""

import json
from pathlib import Path
from random import Random

import pytest

import foxfire
from foxfire import FoxfireError, ashes, duet, fox
from foxfire.core.chance import Chance
from foxfire.core.rulings import Ruling
from foxfire.teaching import assignments, exercises, studies
from foxfire.teaching.api import assignments as page
from foxfire.teaching.api import studies as api
from foxfire.teaching.exercises.endings import endings
from foxfire.teaching.links import to_link
from foxfire.teaching.studies import Study
from tests.engine.teaching.studies.witches import ENDING, GAME, START, STEPS, STUDY, TRICK

SAMPLES = Path(__file__).parents[3] / "samples"


def test_the_engine_supplies_each_answer_and_the_rule_against_a_wrong_one():
    _, winner, allowed, following, move, choice, number, _ = STUDY.exercises
    assert winner.question == "North plays the 10 of Bells. Who takes the trick?"
    assert (winner.solution, winner.check("North").missed) == ("South", ("FOX-WITCH-RANK",))
    assert allowed.solution == ["Play the 10 of Bells"]
    assert allowed.check(["Play the 10 of Bells", "Play the 2 of Moons"]).missed == ("FOX-WITCH-SUIT",)
    assert following.solution.startswith("North scores 1 point for the Treasure")
    assert following.check(following.solution.replace("North", "South")).missed == ("FOX-TREASURE",)
    assert not following.check(following.solution.replace("1 point", "2 points"))
    assert move.check("10B") and move.check("7K").missed == ("FOX-FOLLOW",)
    assert choice.check("North") and not choice.check("South")
    assert number.check("25%") and number.check("0.3").missed == ("FOX-DEAL",)


def options_of(exercise):
    return sorted(choice.label for choice in exercise.asked.choices)


def test_what_happens_next_gives_no_reason_that_fits_only_the_true_option():
    asked = exercises.what_next(fox.position(hands=("6B 4K", "2B 7K"), decree="5M").play("6B"), ["2B"])
    assert options_of(asked) == ["North takes the trick.", "South takes the trick.", "That move is not allowed."]
    assert asked.solution == "South takes the trick."
    assert "6 of Bells is higher" in asked.check("North takes the trick.").replies[0].text


def test_what_happens_next_offers_each_player_with_each_amount():
    assert options_of(STUDY.exercises[3]) == [
        f"{name} scores {points} for the Treasure in the trick."
        for name in ("North", "South")
        for points in ("1 point", "2 points")
    ]


def test_what_happens_next_passes_over_an_event_that_only_retells_a_move():
    state = fox.position(hands=("5B 4K", "2B 7K"), decree="8M", pile="6M")
    assert exercises.what_next(state, ["5B", "discard 4K", "2B"]).solution == "South takes the trick."


def test_the_true_amount_may_be_the_lowest_the_middle_or_the_highest():
    wounds = Ruling("ASH-DAMAGE", "{0} takes {1}: that makes {2}.", ("Hammer Knight", "3 wounds", 4))
    options = [endings(wounds, (), Chance(seed)) for seed in range(20)]
    assert {sorted(each).index("Hammer Knight takes 3 wounds.") for each in options} == {0, 1, 2}


def test_what_also_happens_is_never_a_false_option():
    south, north = (Ruling("ASH-DRAW", "{0} draws {1}.", (name, "1 card")) for name in ("South", "North"))
    assert north.text not in endings(south, [south, north], Chance(0))


def test_moves_with_commas_in_them_are_listed_apart():
    asked = exercises.allowed(fox.position(hands=("6B 4K 5K", "1B 2B 8K"), decree="5M").play("6B"))
    assert asked.check(["Play the 8 of Keys"]).text.endswith(
        "Left out: Play the 1 of Bells, Swan; Play the 2 of Bells."
    )


def test_a_variant_is_asked_about_under_its_own_rules():
    plain = fox.variant("No Witch", powers={9: None}).position(hands=("9B 4K", "10B 2M"), decree="5M")
    study = Study("Plain nines", [{"record": plain.play("9B", "10B").record(), "at": 1, "ask": "winner"}])
    assert studies.from_link(study.link).exercises[0].solution == "North"


def test_a_trick_of_duet_is_taken_before_the_tracker_moves():
    state = duet.position(hands=("3R 2D", "1R 4D"), decree="10S").play("3R", "ask 0", "keep", "1R")
    assert api.edit({"record": state.record()}, ask="winner")["shown"]["key"]["answer"] == "South"


@pytest.mark.parametrize("game", foxfire.games(), ids=str)
def test_every_kind_of_question_fits_a_real_game(game):
    random, state = Random(5), game.new_game(seed=5)
    for _ in range(22):
        state = state if state.is_over else state.play(random.choice(state.legal_moves()))
    draft = {"record": state.record(), "seat": 0, "stretch": 3}
    for kind in {"winner", "allowed", "next", "move"} & set(api.edit(draft)["shown"]["kinds"]):
        edited = api.edit(draft, ask=kind)
        study = Study("Real", [edited["step"] | {"moves": [edited["shown"]["legal"][0][0]]}])
        asked = studies.from_link(study.link).exercises[0]
        assert asked.check(asked.solution)
        assert asked.mistake is None or not asked.check(asked.mistake)


def test_a_hidden_hand_stays_hidden_in_the_moves_that_lead_up():
    state = fox.position(hands=("4K 6M", "5B 7K"), decree="8M", leader=1).play("5B", "discard 7K")
    scene = api.act({"record": state.record(), "stretch": 2, "seat": 0}, "Step 1")["scene"]
    assert "5 of Bells" in json.dumps(scene)
    assert "7K" not in json.dumps(scene) and "7 of Keys" not in json.dumps(scene)


def test_the_explanation_waits_for_the_answer_and_a_model_answer_is_only_in_the_key():
    assert "alone" not in json.dumps(api.act(STEPS[1], "", None, {"do": "choose", "picked": [1]})["scene"])
    assert api.act(STEPS[1], "", None, {"do": "choose", "picked": [0]})["scene"]["story"]["explanation"]
    assert "She is a trump" not in json.dumps(api.act(STEPS[7], "", None, {"do": "type", "text": "No idea"}))
    assert api.worksheet(STUDY.spec)[7]["explanation"] == "She is a trump."


def test_an_equal_move_is_warned_of_until_it_is_ticked():
    """Whichever card South leads, the 10 of Moons takes one trick and the 2 of Bells loses the other."""
    step = {"record": ENDING.record(), "ask": "move"}
    advice = api.advise(step | {"moves": ["2B"]})
    assert advice["is_warning"] and "“Play the 10 of Moons” is just as good" in advice["text"]
    assert not api.advise(step | {"moves": ["2B", "10M"]})["is_warning"]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_better_move_is_warned_of_and_a_worse_one_is_refuted(seat):
    """With 9 tricks, ducking with the 2 keeps 6 points, and the 10 makes the player Greedy."""
    order = slice(None, None, -1 if seat else 1)
    state = fox.position(hands=("10M 2M", "4M 6B")[order], decree="8K", tricks=(9, 2)[order], leader=1 - seat)
    step = {"record": state.play("4M").record(), "ask": "move"}
    assert "“Play the 2 of Moons” is better" in api.advise(step | {"moves": ["10M"]})["text"]
    assert not api.advise(step | {"moves": ["2M"]})["is_warning"]
    tried = api.act(step | {"moves": ["2M"]}, "", None, {"do": "play", "move": "10M"})
    assert "Greedy" in tried["scene"]["verdict"]["remark"] and tried["result"] is False


def test_a_game_with_no_solver_says_that_it_cannot_rank_the_moves():
    state = ashes.position(units=("Iron Worker", "Iron Worker"))
    assert "cannot rank" in api.advise({"record": state.record(), "ask": "move", "moves": ["pass"]})["text"]


def test_the_editor_goes_back_to_a_position_that_has_the_question():
    step = api.new_step(to_link(TRICK))
    assert (step["at"], api.edit(step, ask="winner")["step"]["at"]) == (2, 1)
    assert api.edit(step | {"ask": "move"}, at=1)["step"]["moves"] == ["10B"]
    assert api.edit(step, ask="number")["shown"]["problem"] == "Write your question."


def test_a_link_holds_no_more_of_the_game_than_its_step_needs():
    assert [len(foxfire.load(step["record"]).moves) for step in STUDY.spec["steps"]] == [2, 2, 1, 4, 1, 4, 0, 2]
    assert studies.from_link(STUDY.link).spec == studies.from_file(STUDY.text()).spec == STUDY.spec


def test_luck_that_was_written_by_hand_is_kept():
    dealt, other = fox.new_game(seed=1), fox.new_game(seed=2)
    record = dealt.record().replace("seed: 1", "seed: 2")
    step = studies.from_link(Study("Stacked", [{"record": record}]).link).steps[0].step
    assert step.state.hands == dealt.hands != other.hands


def test_a_study_that_is_too_long_for_a_link_is_still_a_file():
    random = Random(1)
    words = ["".join(chr(random.randrange(0x4E00, 0x9FFF)) for _ in range(2000)) for _ in range(15)]
    made = api.make({"title": "Long", "steps": [{"record": GAME, "words": text} for text in words]})
    assert made["link"] is None
    assert [step["words"] for step in api.open_file(made["file"])["steps"]] == words
    with pytest.raises(FoxfireError, match="shorten a study"):
        page.make({"title": "Long", "items": [assignments.study(api.open_file(made["file"]))]})


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([], "at least one step"),
        ([{"record": GAME}] * 31, "at most 30"),
        ([{"record": GAME + "#\n" * 20_000}], "at most 20,000 lines"),
        ([{"record": GAME}, {"record": GAME, "at": 5}], "Step 2: .* from 0 to 4"),
        ([{"record": GAME, "words": "x" * 2001}], "at most 2,000"),
        ([{"record": GAME, "ask": "essay"}], "no kind of question 'essay'"),
        ([{"record": GAME, "ask": "winner"}], "No trick is finished"),
        ([{"record": GAME, "at": 1, "ask": "move", "moves": ["7K"]}], "FOX-FOLLOW"),
        ([STEPS[5] | {"right": [1]}], "Tick the right option"),
        ([STEPS[6] | {"number": "1,250"}], "1250 or 1.250"),
        ([{"record": START.record(), "coments": {}}], "Did you mean comments"),
    ],
)
def test_a_bad_study_is_refused_with_its_cause(steps, words):
    with pytest.raises(FoxfireError, match=words):
        Study("Bad", steps)


def test_a_newer_format_is_refused_by_name():
    with pytest.raises(FoxfireError, match="format 2"):
        studies.from_link(STUDY.link.replace("study.1.", "study.2."))
    with pytest.raises(FoxfireError, match="format 2"):
        studies.from_file(STUDY.text().replace('"format": 1', '"format": 2'))


def test_a_study_is_marked_by_replay_and_its_sentences_wait_for_the_teacher():
    assignment = assignments.Assignment("Week 1", [assignments.study(STUDY)])
    report = page.act(page.begin(assignment.link, "Ann")["text"])
    essay = "She counts as a trump. " * 50
    for intent in (
        {"do": "next"},
        {"do": "choose", "picked": [1]},
        {"do": "go", "item": 0, "number": 6},
        {"do": "type", "text": "0,25"},
        {"do": "next"},
        {"do": "type", "text": "A first thought."},
        {"do": "type", "text": essay},
    ):
        report = page.act(report["text"], report["at"], intent)
    assert report["items"][0]["results"] == ["done", False, None, None, None, None, True, "done"]
    hand_in = assignments.read_hand_in(report["text"])
    marks = hand_in.marks()
    assert (marks.score, marks.out_of, marks.missed) == (1, 6, ("FOX-WITCH-RANK",))
    assert hand_in.for_teacher() == [(0, 7)]
    answers = [
        asked.in_words(steps) for asked, steps in zip(hand_in.exercises(0), hand_in.work[0].answers, strict=True)
    ]
    assert (answers[1], answers[6], answers[7]) == ("North", "0,25", essay.strip())


def test_text_that_is_no_number_does_not_use_up_the_first_try():
    text = page.begin(assignments.Assignment("Week 1", [assignments.study(STUDY)]).link, "Ann")["text"]
    with pytest.raises(FoxfireError, match="is not a number"):
        page.act(text, {"item": 0, "number": 6}, {"do": "type", "text": "a quarter"})


def test_the_later_of_two_answers_in_sentences_is_kept():
    assignment = assignments.Assignment("Week 1", [assignments.study(STUDY)])
    school, home = (assignments.HandIn(assignment, "Ann") for _ in range(2))
    for hand_in, text, day in ((school, "Draft", 1), (home, "Better", 2)):
        hand_in.answer(0, 7, text)
        hand_in.saved = f"2026-01-0{day}T10:00:00Z"
    home.merge(school)
    school.merge(home)
    assert school.work[0].answers[7] == home.work[0].answers[7] == ["Better"]


def test_what_was_stored_in_format_1_opens_with_the_same_marks():
    link = (SAMPLES / "study-link-1.txt").read_text(encoding="utf-8")
    file = (SAMPLES / "study-1.foxfire-study.json").read_text(encoding="utf-8")
    assert studies.from_link(link).spec == studies.from_file(file).spec == STUDY.spec
    marks = assignments.mark((SAMPLES / "hand-in-study.foxfire.json").read_bytes())
    assert (marks.score, marks.claimed, marks.out_of, marks.missed) == (5, 5, 6, ("FOX-WITCH-RANK",))
