"""A variant's cards do what they say, and say what they do."""

import pickle
from pathlib import Path

import pytest

import foxfire
from foxfire import ashes
from foxfire.ashes.game import with_cards
from foxfire.core.hooks.forms import Sheet
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.subjects import itself
from foxfire.duel.model.abilities import triggered
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.variants.numbers import numbers_of
from tests.engine.ashes.story import RICH, play, units, wounds

HOUNDS = {"Iron Rhino": {"attack": 3}, "Ember Hound": {"like": "Iron Worker", "life": 1}}
SAMPLE = Path(__file__).parents[3] / "samples" / "record-2-ashes-variant.txt"


def varied(cards):
    return ashes.variant("Ours", cards=cards)


def story(cards, line, **facts):
    return play(varied(cards).position(**{"dice": (RICH, ""), **facts}), line)


def test_a_change_is_a_house_rule_worded_from_the_change():
    assert [(rule.id, rule.authority, rule.statement) for rule in varied(HOUNDS).changes] == [
        (
            "ASH-HOUSE-EMBER-HOUND",
            "house",
            "Ember Hound is a new ally, like Iron Worker. It has life 1, not 2. "
            "It takes the place of Iron Worker in Coal's deck.",
        ),
        ("ASH-HOUSE-IRON-RHINO", "house", "Iron Rhino has attack 3, not 5."),
    ]


def test_a_summon_makes_the_changed_conjuration_and_the_box_is_as_it_was():
    state = story(HOUNDS, "use Summon Iron Rhino", spells=("Summon Iron Rhino", ""))
    assert state.piece("Iron Rhino").attack == 3
    assert state.rule_set.board(state.view(0))["faces"]["Iron Rhino"]["values"]["attack"] == "3"
    assert (ashes.card("Iron Rhino").attack, len(ashes.GAME.cards)) == (5, 78)


def test_two_variants_of_one_name_do_not_mix():
    one, other = varied({"Gilder": {"life": 3}}), varied({"Gilder": {"life": 4}})
    assert one != other
    assert one.read_card("Gilder") != other.read_card("Gilder")
    assert [
        foxfire.load(game.position(units=("Gilder", "")).record()).piece("Gilder").life for game in (one, other)
    ] == [3, 4]


def test_what_changes_nothing_is_dropped_and_names_are_made_standard():
    cards = {"coal": {"life": 15, "spellboard": 6}, "hammer-knight": {"cost": "basic, leaf, goat"}, "Gilder": {}}
    assert varied(cards).house_rules.changes == {"cards": {"Coal Roarkwin": {"spellboard": 6}}}


def test_a_number_in_a_cards_text_changes_with_its_words_and_its_name():
    cards = {"Stormwind Sniper": {"damage": 5}}
    state = story(cards, "play Stormwind Sniper, use Stormwind Sniper, target Coal", hands=("Stormwind Sniper", ""))
    assert wounds(state) == (0, 5)
    assert state.rule_set.read_card("Stormwind Sniper").text.startswith(
        "Ambush 5: When it comes into play, you may deal 5 "
    )


@pytest.mark.parametrize("box", [game for game in foxfire.games() if isinstance(game.cards, CardSet)], ids=str)
def test_every_number_that_is_offered_changes_both_the_effects_and_the_text(box):
    for card in box.cards:
        for key in numbers_of(card):
            new = box.variant("Nine", cards={card.name: {key: 9}}).read_card(card)
            assert numbers_of(new)[key].value == 9
            assert "9" in new.summary + new.text


def test_a_question_is_reworded_with_its_card():
    state = story({"Mist Typhoon": {"draw": 2}}, "play Mist Typhoon", hands=("Mist Typhoon", ""))
    assert state.question.why == "Mist Typhoon: you may draw 2 cards."
    assert state.play("accept").hand_sizes[0] == 2


def test_no_rule_quotes_a_number_that_has_changed_without_saying_so():
    game = varied({"Spiked Armor": {"damage": 3}})
    assert "hit of 4" not in game.rule("ASH-CARD-SPIKED-ARMOR").statement
    assert game.rule("ASH-MANDATORY").statement.endswith("as it is in the box. Spiked Armor deals 3 damage, not 2.")


def test_an_x_becomes_a_number_and_its_explanation_goes():
    game = varied({"Silver Snake": {"attack": 2}})
    assert game.position(units=("Silver Snake (3 status)", "")).piece("Silver Snake").attack == 2
    assert "X is" not in game.read_card("Silver Snake").text


@pytest.mark.parametrize(
    ("given", "cost"),
    [
        (4, "main action, 1 ceremonial power, 1 natural class, 2 basic"),
        (1, "main action, 1 ceremonial power"),
        ("2 basic", "main action, 2 basic"),
        ("Side action, frog", "side action, 1 natural power"),
        ("nothing", "main action"),
    ],
)
def test_a_cost_is_a_number_of_dice_or_words(given, cost):
    assert str(varied({"Hammer Knight": {"cost": given}}).read_card("Hammer Knight").cost) == cost


def test_a_refusal_quotes_the_changed_cost():
    state = varied({"Fear": {"cost": 2}}).position(hands=("Fear", ""), dice=("frog", ""))
    assert state.why_not("play Fear").text == "Fear costs 2 basic, and South is short of 1 basic."


def test_an_extra_cost_stays_one_die_more_than_the_changed_cost():
    state = story(
        {"Summon Mist Spirit": {"ability_cost": 2}}, "use Summon Mist Spirit", spells=("Summon Mist Spirit", "")
    )
    after = play(state, "choose extra")
    assert (units(after)[0], len(after.players[0].dice)) == ("Mist Spirit, Mist Spirit #2", 7)


def test_a_phoenixborn_has_its_changed_room():
    state = story({"Aradel": {"battlefield": 2}}, "", units=("2 Mist Spirit", ""), hands=("Iron Worker", ""))
    assert state.why_not("play Iron Worker").text == "South's battlefield is full: all 2 slots are taken."


def test_a_borrowed_ability_works_and_cites_its_new_card():
    cards = {"Hedgehog": {"like": "Iron Worker", "abilities": ["spiked skin"], "life": 5}}
    state = story(
        cards,
        "attack unit, send Blue Jaguar, done, target Hedgehog, decline, decline",
        units=("Blue Jaguar", "Hedgehog"),
    )
    assert units(state) == ("", "Hedgehog (2 wounds)")
    assert "Hedgehog's Spiked Skin 2 deals 2 damage to Blue Jaguar. [ASH-CARD-HEDGEHOG]" in map(repr, state.log)


def test_an_ability_can_be_taken_away():
    line = "attack unit, send Mist Spirit, done, target False Demon, decline, decline"
    state = story({"False Demon": {"without": "Illusion"}}, line, units=("Mist Spirit", "False Demon"))
    assert units(state)[1] == "False Demon (1 wound)"


def test_a_new_card_is_in_a_ready_made_deck_and_may_be_in_any_list():
    game = varied(HOUNDS)
    pile = game.new_game(1).players[1].pile
    assert (pile.count("Ember Hound"), pile.count("Iron Worker")) == (3, 0)
    assert [game.face(game.read_card(name))["deck"] for name in ("Ember Hound", "Iron Worker")] == ["coal", "coal"]
    assert game.draft(str(ashes.DECKS["noah"]).replace("Fade Away", "Ember Hound")).problems == ()


def test_a_new_card_takes_the_place_that_it_is_given_or_a_free_one():
    like = {"like": "Fear"}
    game = varied({"Awe": like, "Dread": like | {"replaces": "fear"}, "Fright": like | {"replaces": None}})
    assert [entry["replaces"] for entry in game.house_rules.changes["cards"].values()] == ["Blood Archer", "Fear", None]
    assert game.options(Sheet({})) == {"decks": ("jessa", "aradel")}


def test_a_new_conjuration_comes_with_a_spell_that_summons_it():
    cards = {"Ember Ox": {"like": "Gilder", "attack": 4}}
    state = story(cards, "use Summon Ember Ox, decline", spells=("Summon Ember Ox", ""), units=("", "Iron Worker"))
    assert state.piece("Ember Ox").attack == 4
    assert "Summon an Ember Ox." in state.rule_set.read_card("Summon Ember Ox").text
    assert state.rule_set.new_game(1, decks=("maeoni", "coal")).players[0].conjurations.count("Ember Ox") == 5


def test_a_deck_that_has_lost_its_only_summon_can_be_imagined():
    game = varied({"Awe": {"like": "Fear", "replaces": "Summon Iron Rhino"}})
    view = game.new_game(1).view(0)
    assert game.imagine(view, 1).view(0).players == view.players


def test_a_card_may_be_like_another_new_card():
    game = varied({"Alpha": {"like": "Pup", "attack": 6}, "Pup": {"like": "Iron Worker", "life": 1}})
    assert (game.read_card("Alpha").attack, game.read_card("Alpha").life) == (6, 1)


def test_a_variant_of_a_variant_has_the_changes_of_both():
    later = varied(HOUNDS).variant("Ours", cards={"ember hound": {"attack": 4}, "iron-rhino": {"attack": 5, "life": 2}})
    assert later == varied({"Iron Rhino": {"life": 2}, "Ember Hound": {"like": "Iron Worker", "attack": 4, "life": 1}})


def test_a_variant_and_its_cards_are_pickled():
    game = varied(HOUNDS)
    for thing in (game, game.read_card("Ember Hound"), game.draft("coal").deck, game.new_game(1).view(1)):
        assert pickle.loads(pickle.dumps(thing)) == thing


def test_a_stored_record_of_a_variant_opens_whole():
    text = SAMPLE.read_text(encoding="utf-8")
    state = foxfire.load(text)
    assert (state.record(), state.rule_set.version, state.is_over) == (text, "Hounds", True)


def test_cards_that_set_each_other_off_without_end_are_stopped():
    echo = triggered(when.IT_RECEIVES_DAMAGE, "When it receives damage, 1 damage to it.", Damage(itself, 1))
    game = with_cards("Echoes", ashes.AshesCard("Echo", "ally", echo, life=3))
    with pytest.raises(foxfire.FoxfireError, match="without end"):
        play(game.position(units=("Echo", ""), dice=("frog", "")), "use frog, target Echo")


@pytest.mark.parametrize("written", ["3 dice", "3"])
def test_a_number_of_dice_may_be_written_in_words(written):
    in_words, as_number = (ashes.variant("Cheap", cards={"Blood Archer": {"cost": cost}}) for cost in (written, 3))
    assert in_words == as_number
