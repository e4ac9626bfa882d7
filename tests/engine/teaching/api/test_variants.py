"""The rule lab's calls: a recipe, its link, and its code."""

import json
from pathlib import Path
from random import Random

import pytest

import foxfire
from foxfire import FoxfireError, fox
from foxfire.teaching.api import lab, variants
from foxfire.teaching.api.calls import call
from foxfire.teaching.links import LinkError, pack

SAMPLE = Path(__file__).parents[3] / "samples" / "lab-link-1.txt"
VARIED = [game for game in foxfire.games() if game.switches]
each_game = pytest.mark.parametrize("game", VARIED, ids=lambda game: game.name)

WITCHES = {"game": "fox", "name": "Last word", "answers": {"two witches": "second"}, "options": {"target": 16}}
RUN = {"games": 3, "level": "random", "seed": 7}


def contents(recipe, run=None):
    """What the page puts in a link."""
    described = variants.describe(recipe)
    return recipe | {"base": described["base"], "changes": described["changes"], "run": run}


def link_of(value):
    return pack("lab", 1, json.dumps(value))


def finished(record, **run):
    while not (report := lab.compare(record, **run))["is_done"]:
        pass
    return report


def test_a_recipe_deals_a_game_under_its_rules_its_name_and_its_options():
    state = foxfire.load(variants.new_game(WITCHES))
    assert state.rule_set == fox.variant("Last word", two_witches="second")
    assert state.history.start.options["target"] == 16


@each_game
def test_untouched_switches_are_the_rules_in_the_box(game):
    described = variants.describe({"game": game.name})
    assert (described["rules"], described["record"], described["error"]) == ([], None, None)
    with pytest.raises(FoxfireError, match="changes no rule"):
        variants.new_game({"game": game.name})


@each_game
def test_the_ideas_differ_and_each_can_be_played(game):
    ideas = variants.ideas(game)
    assert len({idea["title"] for idea in ideas}) == len(ideas) >= 4
    for idea in ideas:
        rule_set = foxfire.load(variants.new_game({"game": game.name, "answers": idea["answers"]})).rule_set
        assert rule_set.version == idea["title"]
        assert [rule.statement for rule in rule_set.changes] == [rule["statement"] for rule in idea["rules"]] != []


@pytest.mark.slow
@each_game
def test_every_what_if_changes_a_rule_and_travels(game):
    for rule in game.what_ifs:
        recipe = variants.what_if(game.name, rule.lower())["recipe"]
        assert variants.open_link(link_of(contents(recipe)))["recipe"]["answers"] == recipe["answers"]


def test_a_rule_with_no_switch_is_named():
    with pytest.raises(FoxfireError, match="no switch for the rule GAME-OVER"):
        variants.what_if("fox", "GAME-OVER")


@pytest.mark.parametrize(
    ("recipe", "title"),
    [
        ({"game": "duet", "answers": {"rounds": 4, "refill": True}}, "A game has at most 4 rounds"),
        ({"game": "ashes", "answers": {"card 1": "Iron Rhino", "Iron Rhino attack": 3}}, "Iron Rhino has attack 3"),
        (
            {"game": "ashes", "answers": {"card name": "Troll", "like": "Iron Worker"}},
            "Troll is a new ally, like Iron Worker",
        ),
        ({"game": "duet", "answers": {"paws 2": 1, "paws 10": 1}}, "The 2s have 1 paw, the 10s have 1 paw"),
        ({"game": "fox", "answers": {"two witches": "second"}}, "Two Witches in one trick: The second wins"),
        (WITCHES | {"name": "  Two\u2028 words "}, "Two words"),
    ],
)
def test_its_name(recipe, title):
    assert variants.describe(recipe)["title"] == title


def test_a_name_that_is_made_from_many_changes_fits():
    title = variants.describe({"game": "fox", "answers": {f"points {tricks}": 5 for tricks in range(14)}})["title"]
    assert title.endswith(", and more")
    assert len(title) <= 60


def test_a_new_name_is_the_same_measurement():
    assert variants.describe(WITCHES)["record"] == variants.describe(WITCHES | {"name": "Other"})["record"]


def test_a_variant_that_cannot_be_keeps_its_form_and_says_why():
    described = variants.describe({"game": "ashes", "answers": {"like": "Iron Worker", "card name": "x" * 500}})
    assert described["record"] is None
    assert "name" in described["error"]
    assert any(part["title"] == "Invent a card" for part in described["switches"]["sections"])


def test_the_scene_from_kept_records_is_the_one_that_was_measured():
    report = finished(variants.describe({"game": "fox", "answers": {"follow": "free"}})["record"], **RUN)
    parting = report["parting"]
    assert variants.side_by_side(parting["before"], parting["after"], report["titles"]) == parting["scene"]


def test_a_measured_game_goes_on_under_the_variants_own_name():
    recipe = WITCHES | {"answers": {"follow": "free"}}
    records = finished(variants.describe(recipe)["record"], **RUN)["parting"]["after"]
    box, mine = (foxfire.load(variants.renamed(record, "Last word")) for record in records)
    assert (box, mine.rule_set) == (foxfire.load(records[0]), fox.variant("Last word", follow="free"))
    assert mine.record() == records[1].replace("House rules", "Last word")


def test_a_links_code_finds_what_the_page_found():
    recipe = WITCHES | {"name": '"); import os #', "answers": {"follow": "free"}}
    names = {}
    exec(variants.cell_for(link_of(contents(recipe, RUN)), "example"), names)
    assert names["variant"] == fox.variant(recipe["name"], follow="free")
    results = foxfire.compare_rules(names["variant"], **names["experiment"], **names["state"].history.start.options)
    report = finished(variants.describe(recipe)["record"], **RUN)
    on_the_page = {figure["name"]: figure["text"] for group in report["figures"].values() for figure in group}
    assert {name: repr(figure) for name, figure in results.differences.items()} == on_the_page


def test_a_bad_links_code_is_the_example_and_the_fault(capsys):
    names = {}
    exec(variants.cell_for(link_of(contents(WITCHES))[:-9], "example = 1"), names)
    assert names["example"] == 1
    assert "cut short" in capsys.readouterr().out


def test_the_samples_open():
    hound = {"like": "Iron Worker", "life": 1, "replaces": "Iron Worker"}
    found = [variants.open_link(link) for link in SAMPLE.read_text(encoding="utf-8").split()]
    assert [(variants.describe(opened["recipe"])["changes"], opened["run"]) for opened in found] == [
        (
            {"points": {"10": 2}, "powers": {"7": None}, "two_witches": "second", "follow": "free"},
            {"games": 100, "level": "casual", "seed": 0},
        ),
        ({"paws": {"2": 1}, "rounds": 4, "board": {"tokens": 2}}, None),
        ({"cards": {"Iron Rhino": {"attack": 3}, "Ember Hound": hound}}, None),
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"base": "Revision 99"}, "does not have the rules called 'Revision 99'"),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"answers": {"two witches": "first"}}, "a change that this lab's switches do not make"),
        ({"answers": {"two witches": "neither"}}, "changes no rule"),
        ({"answers": {"follow": {}}}, "'follow' must be text"),
        ({"answers": dict.fromkeys(map(str, range(301)), 1)}, "at most 300 answers"),
        ({"options": []}, "answers are an object"),
        ({"run": RUN | {"games": 5001}}, "from 1 to 5,000"),
        ({"run": RUN | {"level": "expert"}}, "not measure with 'expert' players"),
    ],
)
def test_a_bad_link_names_its_cause(change, cause):
    with pytest.raises(LinkError, match=cause):
        variants.open_link(link_of(contents(WITCHES) | change))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("lab.1." + "A" * 60_000 + ".end", "too long"),
        (pack("lab", 2, "{}"), "format 2"),
        (pack("lab", 1, "[" * 100_000), "nested more than 20 deep"),
        (pack("game", 1, ""), "of the kind 'game'"),
    ],
    ids=["long", "newer", "deep", "a game's"],
)
def test_a_link_that_cannot_be_read(link, cause):
    with pytest.raises(FoxfireError, match=cause):
        variants.open_link(link)


ODD = [None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "none", "Iron Rhino", "\ud800", "x" * 999, [], [[]], {}]


def damaged(value, random):
    """The same JSON, with one part dropped or replaced."""
    if not isinstance(value, dict) or not value or random.random() < 0.1:
        return random.choice(ODD)
    key = random.choice(list(value))
    rest = {other: part for other, part in value.items() if other != key}
    return rest if random.random() < 0.2 else rest | {key: damaged(value[key], random)}


@pytest.mark.parametrize("tries", [40, pytest.param(1000, marks=pytest.mark.slow)])
@each_game
def test_a_damaged_link_is_refused_or_has_the_rules_that_it_states(game, tries):
    random = Random(game.name)
    whole = [contents({"game": game.name, "answers": idea["answers"]}, RUN) for idea in variants.ideas(game)]
    refused = 0
    for _ in range(tries):
        given = damaged(random.choice(whole) | {"name": "Mine", "options": {"target": 16, "level": 2}}, random)
        reply = json.loads(call("variants.open_link", json.dumps({"link": link_of(given)})))
        refused += "error" in reply
        if "result" in reply:
            described = variants.describe(reply["result"]["recipe"])
            assert (described["changes"], described["error"]) == (given["changes"], None)
    assert 0 < refused < tries
