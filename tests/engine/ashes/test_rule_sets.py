"""A later rule set has cards of its own, and changes nothing under the rules in the box."""

import copy
import json
import pickle
from pathlib import Path

import pytest

import foxfire
from foxfire import ashes
from foxfire.ashes.cards import AshesCard
from foxfire.ashes.game import FIRST_RELEASE, with_cards
from foxfire.core import registry
from foxfire.core.hooks.forms import Sheet
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.subjects import opponent
from foxfire.duel.effects.zones import Summon
from foxfire.duel.model.abilities import on_play
from foxfire.duel.model.cards import changed
from tests.engine import seeded
from tests.engine.ashes.story import RICH, asked, play, wounds
from tests.engine.teaching.assignments.pins import pinnable

SAMPLES = Path(__file__).parents[2] / "samples"
RELEASED_RECORD = (SAMPLES / "record-1-ashes.txt").read_text(encoding="utf-8")
RHINO = ashes.card("Iron Rhino")


@pytest.fixture
def sparks():
    """A rule set with a new reaction. It is free, so nearly every attack opens a window for it."""
    text = "Play it after attackers are declared: 1 damage to the enemy Phoenixborn."
    spark = AshesCard("Spark", "reaction spell", on_play(text, Damage(opponent, 1), when=when.ATTACKERS_ARE_DECLARED))
    return with_cards("Sparks", spark)


@pytest.fixture
def tame():
    """A rule set whose Iron Rhino has attack 3, not 5, and a limit of 2, not 5."""
    return with_cards("Tame Rhino", changed(RHINO, attack=3, limit=2))


def attacked(game, hand):
    return play(game.position(units=("Gilder", ""), hands=("", hand)), "attack phoenixborn, send Gilder, done")


def summoned(game):
    return play(game.position(spells=("Summon Iron Rhino", ""), dice=(RICH, "")), "use Summon Iron Rhino")


def spark_list():
    return str(ashes.DECKS["coal"]).replace("Protect", "Spark")


def test_a_new_reaction_leaves_a_released_record_as_it_was(sparks):
    assert foxfire.load(RELEASED_RECORD).record() == RELEASED_RECORD
    assert foxfire.load(RELEASED_RECORD, game=sparks).rule_set is FIRST_RELEASE


def test_the_released_moves_do_not_fit_the_rule_set_with_the_new_reaction(sparks):
    relabelled = RELEASED_RECORD.replace("format 1", "format 2").replace("game: ashes", "game: ashes\nrules: Sparks")
    with pytest.raises(foxfire.RecordError, match=r"turn|respond"):
        foxfire.load(relabelled, game=sparks)


@pytest.mark.parametrize("level", ["random", "casual"])
def test_a_new_reaction_leaves_seeded_games_as_released(sparks, level):
    released = json.loads((SAMPLES / "seeded-games-1.json").read_bytes())["ashes"][level]
    assert [seeded.fingerprint(seeded.play(FIRST_RELEASE, level, seed)) for seed in (0, 1)] == released[:2]


def test_a_new_reaction_leaves_what_marks_are_replayed_from_as_released(sparks):
    released = json.loads((SAMPLES / "generator-1.json").read_bytes())
    pins = {name: pin() for name, pin in pinnable(1).items() if name.startswith("ashes ")}
    assert pins == {name: pin for name, pin in released.items() if name.startswith("ashes ")}


def test_the_box_does_not_know_the_new_card(sparks):
    assert (len(ashes.CARDS), len(ashes.GAME.cards), len(sparks.cards)) == (78, 78, 79)
    assert set(sparks.rules) - set(ashes.RULES) == {"ASH-CARD-SPARK"}
    with pytest.raises(foxfire.NotationError, match="not a card"):
        ashes.position(hands=("Spark", ""))


def test_the_new_reaction_is_played_in_its_own_rule_set(sparks):
    after = play(attacked(sparks, "Spark"), "play spark")
    assert wounds(after) == (1, 1)
    assert "Spark deals 1 damage to Aradel Summergaard. [ASH-CARD-SPARK]" in map(repr, after.log)
    assert after.rule_set.rule("ASH-CARD-SPARK").authority == "house"


def test_a_window_opens_for_the_rule_sets_reactions_whether_or_not_they_are_held(sparks):
    assert asked(attacked(sparks, "Fear")) == (1, "respond")
    assert asked(attacked(ashes.GAME, "Fear")) == (0, "turn")


def test_a_later_record_names_its_rules_and_loads_only_with_them(sparks):
    state = play(attacked(sparks, "Spark"), "play Spark")
    assert state.record().startswith("Foxfire record, format 2\ngame: ashes\nrules: Sparks\n")
    assert foxfire.load(state.record(), game=sparks) == state
    with pytest.raises(foxfire.RecordError, match="Sparks"):
        foxfire.load(state.record())


@pytest.mark.parametrize("level", ["random", "casual", "expert"])
def test_bots_play_a_whole_game_with_the_new_card_and_a_table_can_draw_it(sparks, level):
    state, bot = sparks.new_game(4, decks=(sparks.draft(spark_list()).deck, "jessa")), sparks.bot(level, 4, work=20)
    drawn = set()
    while not state.is_over:
        view = state.view(state.to_act)
        drawn |= set(sparks.board(view)["faces"])
        assert set(view.legal_moves()) <= {control.move for control in sparks.controls(view)}
        state = state.play(bot.choose(view))
    assert "Spark" in drawn
    assert foxfire.load(state.record(), game=sparks) == state


def test_a_hint_and_an_imagined_game_keep_to_the_rule_set(sparks):
    view = attacked(sparks, "Spark").view(1)
    assert sparks.hint(view, 1).move in ("play Spark", "decline")
    assert ashes.imagine(view, 1).legal_moves() == ("play Spark", "decline")


def test_the_deck_builder_offers_the_rule_sets_cards(sparks):
    assert sparks.draft(spark_list()).problems == ()
    assert "Spark" in sparks.draft("").drawn()["faces"]
    assert "'Spark' is not a card" in ashes.GAME.draft(spark_list()).problems[0].text
    assert "Spark" not in ashes.GAME.draft("").drawn()["faces"]


def test_the_referee_edits_a_position_under_its_own_rules(sparks):
    from_nothing, from_a_game = (
        Sheet({"South hand 1": "Spark"}, base) for base in (None, sparks.position(hands=("Fear", "")))
    )
    sparks.forms[0].fill(from_nothing)
    ashes.GAME.forms[0].fill(from_a_game)
    for sheet in (from_nothing, from_a_game):
        assert sheet.state.rule_set is sparks
        assert "Spark" in sheet.state.hands[0]


def test_a_changed_card_equals_its_name_but_not_the_card_in_the_box(tame):
    rhino = tame.read_card("iron rhino")
    assert rhino == "Iron Rhino"
    assert rhino != RHINO
    assert (rhino.attack, rhino.life, RHINO.attack) == (3, 4, 5)
    assert tame.read_card("Iron Worker") == ashes.card("Iron Worker")


def test_an_unchanged_spell_summons_the_changed_card(tame):
    states = summoned(tame), summoned(ashes.GAME)
    assert [state.piece("Iron Rhino").attack for state in states] == [3, 5]
    assert [state.players[0].conjurations.count("Iron Rhino") for state in states] == [1, 4]


def test_a_changed_card_is_changed_in_the_rule_book_and_on_its_face(tame):
    assert list(tame.rules) == list(ashes.RULES)
    assert "Attack 3, life 4" in tame.rule("ASH-CARD-IRON-RHINO").statement
    assert "Attack 5, life 4" in foxfire.rule("ASH-CARD-IRON-RHINO").statement
    face = tame.board(summoned(tame).view(0))["faces"]["Iron Rhino"]
    assert (face["values"]["attack"], face["deck"]) == ("3", "coal")


def test_a_deck_from_the_box_is_played_with_the_rule_sets_cards():
    later = with_cards("Strong", changed(ashes.card("Coal"), life=30), changed(ashes.card("Iron Worker"), attack=9))
    state = later.new_game(1, decks=(ashes.DECKS["coal"], "coal"))
    assert 'option decks: ["coal", "coal"]' in state.record()
    for side in state.players:
        assert side.phoenixborn.life == 30
        assert [card.attack for card in side.pile if card == "Iron Worker"] == [9, 9, 9]


def test_a_butterfly_monk_counts_a_changed_summon():
    later = with_cards("Dear Monks", changed(ashes.card("Summon Butterfly Monk"), price="main, basic"))
    state = later.position(units=("Butterfly Monk", ""), spells=("2 Summon Butterfly Monk", ""))
    assert state.piece("Butterfly Monk").life == 2


def test_a_rule_set_can_be_revised_again(tame):
    later = with_cards("Frail Worker", changed(ashes.card("Iron Worker"), life=1), base=tame)
    state = later.position(units=("Iron Rhino, Iron Worker", ""))
    assert (state.rule_set, state.piece("Iron Rhino").attack, state.piece("Iron Worker").life) == (later, 3, 1)


def test_a_card_that_could_not_be_played_with_is_refused():
    with pytest.raises(foxfire.FoxfireError, match="needs a ready-made deck"):
        with_cards("Heroes", AshesCard("Nobody", "phoenixborn", life=10))
    hound = AshesCard("Hound", "conjuration", life=1, limit=1)
    with pytest.raises(foxfire.FoxfireError, match="summons Hound"):
        with_cards("Hounds", AshesCard("Whistle", "action spell", on_play("Summon a Hound.", Summon(hound))))


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("clone", [pickled, copy.copy, copy.deepcopy])
def test_cards_decks_views_and_states_are_pickled_and_copied(own_games, tame, clone):
    registry.register(tame)
    registry.register(ashes.GAME)
    for game in (ashes.GAME, tame):
        rhino, deck, state = game.read_card("Iron Rhino"), game.draft("coal").deck, summoned(game)
        assert clone(rhino) is rhino
        assert (clone(deck), clone(deck).conjurations) == (deck, deck.conjurations)
        assert (clone(state), clone(state.view(0))) == (state, state.view(0))
        assert clone(state).rule_set is clone(state.view(0)).rule_set is game


def test_an_unregistered_card_is_copied_but_never_unpickled_as_the_one_in_the_box(tame):
    rhino = tame.read_card("Iron Rhino")
    assert copy.copy(rhino) is copy.deepcopy(rhino) is rhino
    with pytest.raises(foxfire.FoxfireError, match="Tame Rhino"):
        pickled(rhino)
