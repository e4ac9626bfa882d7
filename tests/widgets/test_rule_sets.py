"""A position under a revised rule set is drawn with that rule set's own cards and rules."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from foxfire import ashes, fox
from foxfire.ashes.cards import AshesCard
from foxfire.ashes.game import with_cards
from foxfire.core.rules import RuleBook
from foxfire.duel.effects.harm import Damage
from foxfire.duel.effects.subjects import opponent
from foxfire.duel.model.abilities import on_play
from foxfire.duel.model.cards import changed
from foxfire.fox.rules.swan import Swan
from foxfire_widgets import Compare, Picture, Predict, Table
from foxfire_widgets.trees import tree
from tests.browser.bare_widget import show
from tests.browser.tables import click
from tests.engine.fox.kit import with_powers

EVEN_SWANS = with_powers("Even Swans", [Swan(2)])
HANDS = {"hands": ("2B 1K", "6B 4K"), "decree": "5M"}
START = EVEN_SWANS.position(**HANDS)
SWAN_RULE = "If you lose a trick with a 2"


def opened_rule(widget, rule):
    ruling = widget.locator(f"[data-rule={rule}]").last
    ruling.locator("summary").click()
    return ruling.locator(".ff-rule")


def test_a_table_has_the_rule_sets_faces_and_rules(page):
    table = show(page, Table(START))
    expect(table.locator('[data-card="2B"] .ff-card-name')).to_have_text("Swan")
    expect(table.locator('[data-card="1K"] .ff-card-name')).to_have_text("Keys")
    click(table, "2B", "6B")
    expect(opened_rule(table, "FOX-SWAN")).to_contain_text(SWAN_RULE)


@pytest.mark.parametrize("shown", [START, START.view(0), START.hands[0]], ids=["state", "view", "cards"])
def test_a_picture_has_the_rule_sets_faces(page, shown):
    expect(show(page, Picture(shown)).locator('[data-card="2B"] .ff-card-name')).to_have_text("Swan")


def test_each_side_of_a_comparison_has_its_own_faces_and_rules(page):
    box = fox.position(hands=("1B 2K", "6B 4K"), decree="5M")
    sides = show(page, Compare((box, "1B", "6B"), (START, "2B", "6B"))).locator(".ff-side")
    expect(sides.first.locator('[data-card="2K"] .ff-card-name')).to_have_text("Keys")
    expect(sides.last.locator('[data-card="2B"] .ff-card-name')).to_have_text("Swan")
    expect(opened_rule(sides.first, "FOX-SWAN")).to_contain_text("If you lose a trick with a 1")
    expect(opened_rule(sides.last, "FOX-SWAN")).to_contain_text(SWAN_RULE)


def test_a_prediction_has_the_rules_of_its_position(page):
    rulings = START.play("2B", "6B").log
    question = show(page, Predict("Who leads next?", ["South", "North"], 0, because=rulings, position=START))
    question.get_by_role("button", name="South").click()
    expect(opened_rule(question, "FOX-SWAN")).to_contain_text(SWAN_RULE)


def test_a_table_that_is_given_another_state_takes_up_its_rules(page):
    rules = [replace(rule, statement=f"Reworded: {rule.id}") for rule in fox.GAME.rules.values()]
    widget = Table(fox.position(**HANDS))
    widget.state = fox.GAME.revised("Reworded", rules=RuleBook.of(rules)).position(**HANDS)
    table = show(page, widget)
    click(table, "2B", "4K")
    expect(opened_rule(table.locator(".ff-refusal"), "FOX-FOLLOW")).to_contain_text("Reworded: FOX-FOLLOW")


def test_an_ashes_table_has_the_rule_sets_changed_and_new_cards(page):
    spark = AshesCard("Spark", "action spell", on_play("1 damage to the enemy Phoenixborn.", Damage(opponent, 1)))
    game = with_cards("Tame Rhino", changed(ashes.card("Iron Rhino"), attack=3), spark)
    table = show(page, Table(game.position(units=("Iron Rhino", ""), hands=("Spark", ""))))
    table.locator('[data-label="Iron Rhino"]').hover()
    expect(table.locator('.ff-ashes-popup [data-value="attack"]')).to_have_text("3attack")
    emblem = table.locator('[data-card="Spark"] .ff-ashes-emblem use').get_attribute("href")
    expect(page.locator(f"symbol{emblem}")).to_have_count(1)


def test_a_tree_follows_the_rule_sets_order_of_play_to_the_end_of_the_round():
    ending = EVEN_SWANS.position(**HANDS, tricks=(9, 2))
    # South's 2 is a Swan that loses, so South also leads the last trick.
    assert "2B 6B 1K 4K: the end" in repr(tree(ending))
