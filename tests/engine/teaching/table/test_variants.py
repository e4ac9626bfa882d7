"""A variant keeps its name and its rules at a table, and wherever a table's game is taken."""

import json
from pathlib import Path

import pytest

from foxfire import FoxfireError, fox
from foxfire.teaching import exercises
from foxfire.teaching.api import games, referee, referee_links
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.exercises.deals import Deals
from foxfire.teaching.links import to_link
from foxfire.teaching.python_code import as_python
from foxfire.teaching.table import pictures
from foxfire.teaching.table.comparisons import comparison
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.snapshots import restore, snapshot_of
from foxfire.teaching.table.specs import session_from, spec_of
from tests.engine.teaching.table.friends import casual, guest, host
from tests.engine.teaching.table.variants import BROKEN, GENTLE, HOUNDS, OF_DATA, OWLS, WITCHES

each_variant = pytest.mark.parametrize("variant", OF_DATA, ids=lambda variant: variant.name)


def after(state, moves):
    for _ in range(moves):
        state = state.play(state.legal_moves()[0])
    return state


def winners(scene):
    return [side["position"]["board"]["last_trick"]["winner"] for side in scene["sides"]]


@each_variant
def test_a_table_names_its_variant_and_opens_its_own_book(variant):
    session = Session(variant.new_game(1))
    scene = json.loads(json.dumps(session.handle({"do": "look up", "what": "rules"})))
    assert scene["variant"]["name"] == variant.version
    assert [rule["statement"] for rule in scene["variant"]["changes"]] == [rule.statement for rule in variant.changes]
    book = {rule["rule"]: rule["statement"] for topic in scene["look_up"]["rules"] for rule in topic["rules"]}
    assert book == {id: rule.statement for id, rule in variant.rules.items()}
    assert scene["rulings"] and all(ruling["in_variant"] for ruling in scene["rulings"])
    assert Session(variant.base.new_game(1)).scene()["variant"] is None


@each_variant
def test_a_new_game_a_reload_and_the_saved_list_keep_the_variant(variant):
    session = Session(after(variant.new_game(1), 3), opponent="casual")
    session.handle({"do": "new"})
    assert session.state.seed != 1 and session.game == variant
    reloaded = session_from(json.loads(json.dumps(spec_of(session) | {"kept": snapshot_of(session)})))
    reloaded.undo()
    assert reloaded.state == after(variant.new_game(1), 3)
    assert games.summary(session.state.record())["variant"] == variant.version


@each_variant
def test_the_referee_judges_a_link_by_its_variant(variant):
    state = after(variant.new_game(1), 2)
    sheet = referee.judge(**referee_links.open_link(to_link(state)))
    assert sheet["variant"]["name"] == variant.version
    assert sheet["record"] == state.record()


@each_variant
def test_copied_python_makes_the_variant_and_the_game_again(variant):
    state, names = after(variant.new_game(1), 3), {}
    exec(as_python(state), names)
    assert names["variant"] == variant and names["state"] == state


def test_copied_python_reads_as_a_person_would_write_it():
    code = as_python(fox.variant("Kind", points={10: 2}).position(**WITCHES))
    assert code.splitlines()[:3] == ["from foxfire import fox", "", 'variant = fox.variant("Kind", points={10: 2})']


def test_a_friend_by_link_gets_the_variant():
    friend = host(GENTLE.new_game(1))
    friend.take_turn(casual)
    assert guest(friend.send()).session.game == GENTLE


def test_a_kept_table_of_other_rules_is_not_put_on_a_variants_table():
    with pytest.raises(FoxfireError, match="another game"):
        restore(Session(GENTLE.new_game(1)), snapshot_of(Session(fox.new_game(1))))


def test_a_power_in_python_has_no_link_and_says_why():
    for share in (to_link, as_python):
        with pytest.raises(FoxfireError, match="'Owls' has a rule written in Python"):
            share(OWLS.new_game(1))
    assert spec_of(Session(OWLS.new_game(1))) is None


def test_a_power_in_python_has_undo_slow_motion_hints_and_a_new_game():
    session = Session(after(OWLS.new_game(1), 4), coach=GameCoach())
    start = session.state
    session.play(start.legal_moves()[0])
    restore(session, snapshot_of(session))
    for intent in ("watch", "hint", "undo"):
        assert session.handle({"do": intent})["error"] is None
    assert session.state == start
    assert session.handle({"do": "new"})["variant"]["name"] == "Owls"


@pytest.mark.parametrize("opponent", [None, "hot-seat", "casual"])
def test_a_power_that_fails_is_named_and_the_table_goes_on(opponent):
    start = BROKEN.position(hands=("4B 8K", "6B 2K"), decree="5M")
    session = Session(start, opponent=opponent)
    session.handle({"do": "play", "move": "4B"})
    session.handle({"do": "reveal"})
    scene = session.handle({"do": "advance"} if opponent == "casual" else {"do": "play", "move": "6B"})
    assert "Owl" in scene["error"] and "ZeroDivisionError" in scene["error"]
    assert session.state == start.play("4B")
    assert session.handle({"do": "undo"})["error"] is None
    assert session.state == start


def test_one_side_of_a_variant_is_compared_with_the_box():
    scene = comparison((GENTLE.position(**WITCHES), "9B", "9K"))
    assert [side["title"] for side in scene["sides"]] == ["The game in the box", "Gentle"]
    assert winners(scene) == [0, 1]
    assert [side["changed"] for side in scene["sides"]] == [[], []]
    assert comparison((fox.position(**WITCHES), "9B", "9K"), GENTLE) == scene
    assert comparison((GENTLE.position(**WITCHES), "9B", "9K"), fox) == scene
    assert winners(comparison(GENTLE.position(**WITCHES).play("9B", "9K"))) == [0, 1]


def test_a_game_that_the_box_forbids_stops_at_the_refusal():
    free = fox.variant("Free", follow="free").position(hands=("8B 4K", "6B 2K"), decree="5M")
    box, varied = comparison(free.play("8B", "2K"))["sides"]
    assert (box["rulings"][-1]["rule"], box["rulings"][-1]["refused"]) == ("FOX-FOLLOW", True)
    assert varied["position"]["board"]["last_trick"]["winner"] == 0


def test_an_answer_to_a_powers_own_question_is_passed_over_in_the_box():
    class Jay(fox.Power):
        name, statement = "Jay", "Its player may score 1 point."

        def when_played(self, play):
            play.ask("Score?", ["yes", "no"])

        def when_chosen(self, play, choice):
            if choice == "yes":
                play.score(1)

    state = fox.variant("Jays", powers={4: Jay}).position(**WITCHES)
    sides = comparison((state, "4K", "choose yes", "9K"))["sides"]
    assert [side["position"]["board"]["seats"][0]["score"] for side in sides] == [0, 1]
    assert [ruling["text"] for ruling in sides[0]["rulings"] if ruling.get("refused")] == [
        "These rules have no move “choose yes”."
    ]


def test_a_comparison_that_cannot_be_made_says_why():
    with pytest.raises(FoxfireError, match="not of a variant"):
        comparison(fox.position(**WITCHES))
    with pytest.raises(FoxfireError, match="cannot be played as Hounds"):
        comparison(fox.position(**WITCHES), HOUNDS)
    with pytest.raises(FoxfireError, match=r"cannot be set up in Ashes.*Ember Hound"):
        comparison(HOUNDS.position(units=("Ember Hound", "")))


def test_a_question_with_no_position_states_the_variants_rules():
    played = GENTLE.position(**WITCHES).play("9B", "9K")
    statements = [GENTLE.rule(ruling.rule).statement for ruling in played.log]
    for because in (played, played.log):
        scene = pictures.prediction("Who wins?", ["South", "North"], 1, because, None)
        assert [ruling["statement"] for ruling in scene["rulings"]] == statements
        asked = exercises.choose("Who wins?", ["South", "North"], 1, because=because)
        attempt = Attempt(exercises.from_spec(json.loads(json.dumps(asked.spec))))
        attempt.answer([1])
        assert [ruling["statement"] for ruling in attempt.scene()["rulings"]] == statements
    with pytest.raises(FoxfireError, match="Give its state too"):
        pictures.prediction("Who?", ["South", "North"], 1, OWLS.position(**WITCHES).play("9B").log, None)


@pytest.mark.parametrize("variant", [GENTLE, OWLS], ids=["data", "python"])
def test_a_bot_exercise_is_played_under_its_variant(variant):
    contest = exercises.bot("mine", "Write one.", variant, seeds=[0], options={"target": 1}, solution="pass")
    verdict, played = contest.play(lambda view: view.legal_moves()[0])
    assert verdict and played[0].rule_set == variant


def test_a_variant_and_its_book_show_names_as_text():
    variant = fox.variant("<b>Bold</b>", follow="free")
    assert "&lt;b&gt;Bold" in variant._repr_html_() and "<b>" not in variant._repr_html_()
    assert variant.rules._repr_html_().count("<li>") >= len(variant.rules)
    assert fox.GAME._repr_html_() is None


def test_the_sample_specs_open_with_their_variant():
    specs = json.loads((Path(__file__).parents[3] / "samples/variant-specs-1.json").read_text(encoding="utf-8"))
    last_word = fox.variant("Last word", two_witches="second")
    assert exercises.from_spec(specs["choose"]).rule_set == last_word
    assert Deals.read(specs["games"], "the sample").start(0).rule_set == last_word
