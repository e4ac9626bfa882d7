"""Teaching follows a position's own rules, and neither new wording nor a later rule set changes a mark."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import foxfire
from foxfire import coach, fox
from foxfire.core import registry, rulings
from foxfire.core.rules import Rule, RuleBook
from foxfire.teaching import assignments, exercises
from foxfire.teaching.api import games
from foxfire.teaching.assignments import Assignment, assignment, mark, sample_hand_in
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.links import from_link, to_link
from foxfire.teaching.table import comparisons, pictures
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.specs import session_from, spec_of

HAND_IN = (Path(__file__).parents[2] / "samples/hand-in-1.foxfire.json").read_bytes()
RELEASED_SCORES = [4, 1, 2, 1, 0, 1]

BOW = Rule("FOX-BOW", "Manners", "Bow after each move.", "house")
LEAD = replace(fox.RULES["FOX-LEAD"], statement="Lead what you like.")


def with_a_bow(game, **changes):
    """A later rule set that logs one more ruling after every move."""

    class Polite(game.state):
        def _apply(self, move, step):
            position = super()._apply(move, step)
            step.log(BOW, "The player bows.")
            return position

    rules = {**game.rules, BOW.id: BOW} | ({LEAD.id: LEAD} if game is fox.GAME else {})
    return game.revised("Polite", state=Polite, rules=RuleBook.of(rules.values()), **changes)


POLITE = with_a_bow(fox.GAME, hint=None, judge=None, analyst=None)
WITCHES = POLITE.position(("9B 4K", "9K 2M"), "5M")


def forget_what_was_drawn():
    for cache in (assignment._from_text, assignment._drawn, fox.GAME.puzzles, foxfire.game("duet").puzzles):
        cache.cache_clear()


@pytest.fixture
def fresh_questions():
    yield
    forget_what_was_drawn()


def marked(text):
    """All that a teacher gets from a hand-in, with the positions that the student was asked about."""
    forget_what_was_drawn()
    marks, hand_in = mark(text), assignments.read_hand_in(text)
    asked = [question.spec for item in range(len(marks.items)) for question in hand_in.exercises(item)]
    return {
        "id": marks.assignment.id,
        "scores": [item.score for item in marks.items],
        "rules": [(item.asked, item.missed, item.note) for item in marks.items],
        "games": [state.record() for item in marks.items for state in item.games],
        "positions": [spec.get("record") or spec.get("state") for spec in asked],
    }


def hand_in_of_every_game():
    """It has each game's drills, and a lesson whose own question gives as a reason a ruling with no gaps to fill."""
    over = fox.position(("2B", "4B"), "2M").play("2B", "4B")
    question = exercises.choose("May South play on?", ["Yes", "No"], "No", because=over.why_not("2B"))
    items = [assignments.drill(game.name, count=20) for game in foxfire.games()]
    items += [assignments.lesson("end", "The end", exercises=[question]), assignments.puzzle("duet")]
    return sample_hand_in(Assignment("All", items), "Ann", wrong=[(0, 1), (1, 2), (2, 3)]).text()


def test_rewording_every_ruling_changes_no_mark(fresh_questions, monkeypatch):
    texts = [HAND_IN, hand_in_of_every_game()]
    before = list(map(marked, texts))
    monkeypatch.setattr(rulings, "shown", lambda key: "Reworded.")
    assert {ruling.text for ruling in fox.new_game(1).log} == {"Reworded."}
    assert list(map(marked, texts)) == before
    assert [marks["scores"] for marks in before] == [RELEASED_SCORES, [19, 19, 19, 20, 1, 1]]


def test_a_later_rule_set_with_an_added_ruling_changes_no_mark(fresh_questions, own_games):
    texts = [HAND_IN, hand_in_of_every_game()]
    before = list(map(marked, texts))
    for game in foxfire.games():
        registry.register(with_a_bow(game))
    assert fox.new_game(1).rule_set.version == "Polite"
    assert list(map(marked, texts)) == before
    assert before[0]["scores"] == RELEASED_SCORES


def statements(shown):
    return [(ruling["game"], ruling["statement"]) for ruling in shown if ruling["rule"] in (LEAD.id, BOW.id)]


def test_a_table_and_a_picture_state_the_rules_of_their_own_position():
    led, expected = WITCHES.play("4K"), [("fox", LEAD.statement), ("fox", BOW.statement)]
    assert statements(Session(WITCHES).handle({"do": "play", "move": "4K"})["rulings"]) == expected
    assert statements(pictures.prediction("Who?", ["South", "North"], 1, led.log, led)["rulings"]) == expected
    first_release = fox.position(("9B 4K", "9K 2M"), "5M")
    sides = comparisons.comparison((WITCHES, "4K"), (first_release, "4K"), ("Polite", "Box"))["sides"]
    assert [statements(side["rulings"]) for side in sides] == [expected, [("fox", fox.RULES["FOX-LEAD"].statement)]]


def test_an_exercise_may_teach_a_rule_that_only_its_position_has():
    attempt = Attempt(exercises.move("Lead a Key.", WITCHES, "4K", rule="FOX-BOW"))
    attempt.act({"do": "hint"})
    attempt.act({"do": "play", "move": "9B"})
    assert (attempt.scene()["hint"], attempt.verdict.missed) == (BOW.statement, ("FOX-BOW",))


@pytest.mark.parametrize("version", ["", "Polite"])
def test_a_table_its_link_and_its_saved_form_keep_their_rule_set(own_games, version):
    registry.register(POLITE)
    registry.register(fox.GAME.revised("Latest"))
    rule_set = foxfire.game("fox", version=version)
    session = Session(fox.new_game(1, rule_set=rule_set), opponent=rule_set.bot("casual", 5))
    session.handle({"do": "new"})
    assert session.state.rule_set is from_link(to_link(session.state)).rule_set is rule_set
    assert foxfire.load(games.open_link(to_link(session.state))["record"]).rule_set is rule_set
    assert session_from(json.loads(json.dumps(spec_of(session)))).state.rule_set is rule_set


@pytest.mark.parametrize(
    "ask", [coach.hint, coach.review, lambda state: coach.refutation(state, "4K")], ids=["hint", "review", "solver"]
)
def test_the_coach_names_the_rule_set_that_it_cannot_help_with(ask):
    with pytest.raises(foxfire.FoxfireError, match="The Fox in the Forest under the rules 'Polite'"):
        ask(WITCHES)


@pytest.mark.parametrize("action", ["hint", "review"])
def test_a_table_offers_no_help_that_its_rule_set_lacks(action):
    scene = Session(WITCHES, coach=GameCoach()).handle({"do": action})
    assert "under the rules 'Polite'" in scene["error"]
    assert (scene["coach"]["can_hint"], scene["coach"]["can_review"]) == (False, [])
