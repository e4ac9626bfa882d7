"""Reborn beside the first edition: its rule book, its errata, and its own keywords."""

import pickle
import subprocess
import sys

import pytest

import foxfire
from foxfire import ashes, reborn
from foxfire.core.hooks.forms import Sheet
from foxfire.reborn.edition import SUCCESSORS
from tests.engine.reborn.story import cast, refused, story, wounds


def test_the_book_has_fifty_rules_of_its_own_and_one_for_each_card():
    own = [id for id in reborn.RULES if id.startswith("ASHR-")]
    assert (len(own), len(reborn.CARDS)) == (50 + 78, 78)


def test_every_rule_of_the_first_edition_is_kept_replaced_or_dropped():
    general = {id for id in ashes.RULES if not id.startswith("ASH-CARD-")}
    assert general - set(reborn.RULES) - set(SUCCESSORS) == {"ASH-RESPARK", "ASH-FREE"}
    assert set(SUCCESSORS.values()) <= set(reborn.RULES)
    assert not set(SUCCESSORS) & set(reborn.RULES)


def test_a_rule_that_leans_on_the_communitys_engine_says_so_in_its_caveat():
    leaning = [rule for rule in reborn.RULES.values() if "community's engine" in rule.source]
    assert len(leaning) > 50
    assert all("community's engine" in rule.caveat for rule in leaning)
    assert reborn.RULES["ASH-SETUP"].caveat == "house rule, assumed from the first edition"
    assert reborn.RULES["ASHR-FATIGUE"].caveat == ""


def test_a_carried_over_id_means_the_first_editions_rule_whichever_was_imported():
    code = (
        "import foxfire, foxfire.reborn as r; print(foxfire.rule('ASH-TURN').authority, r.RULES['ASH-TURN'].authority)"
    )
    run = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=foxfire.__path__[0] + "/.."
    )
    assert run.stdout.split() == ["community", "rulebook"]


def test_the_unchanged_cards_read_the_same_but_are_not_equal():
    same = [card for card in reborn.CARDS.values() if card.first_edition == "same"]
    assert {card.name for card in same} == {card.name for card in ashes.CARDS.values() if card.reborn == "same"}
    for card in same:
        old = ashes.card(card.name)
        assert (card.summary, card.text) == (old.summary, old.text)
        assert card != old


@pytest.mark.parametrize(
    ("errata", "owls", "gold"),
    [(True, 2, "class"), (False, 3, "power"), ("three-eyed owl", 2, "power"), ("Molten Gold", 3, "class")],
)
def test_a_record_keeps_the_errata(errata, owls, gold):
    state = foxfire.load(reborn.new_game(1, decks=("saria", "maeoni"), errata=errata).record())
    assert state.rule_set is reborn.printing(errata)
    assert state.players[0].conjurations.count("Three-Eyed Owl") == owls
    molten = state.rule_set.read_card("Molten Gold")
    assert molten.cost.dice == (f"natural {gold}",) * 2
    assert pickle.loads(pickle.dumps(molten)) == molten


def test_only_the_molten_gold_of_2021_reaches_a_phoenixborn():
    assert wounds(cast("Molten Gold", "target Coal", errata=False)) == (0, 3)
    assert cast("Molten Gold", units=("", "Gilder")).legal_moves() == ("target Gilder",)


def test_the_form_for_a_new_game_asks_about_the_errata():
    options = reborn.GAME.options(Sheet({"Molten Gold": "printed", "Three-Eyed Owl": "printed"}))
    assert reborn.GAME.new_game(1, **options).rule_set is reborn.printing(False)


def test_errata_that_cannot_be_meant_are_refused():
    with pytest.raises(foxfire.PositionError, match="errata must be True, False"):
        reborn.position(errata="Gilder")
    with pytest.raises(foxfire.PositionError, match="has its own cards"):
        reborn.variant("Tame", cards={"Iron Rhino": {"attack": 3}}).position(errata=False)


def test_a_position_and_its_record_keep_a_spent_guard():
    state = story(
        "attack unit, send Iron Worker, done, target Gilder",
        units=("Iron Worker", "Gilder, Butterfly Monk"),
        guarded=(False, True),
    )
    assert refused(foxfire.load(state.record()), "guard with Coal") == "ASHR-GUARD"
    assert state.legal_moves() == ("guard with Butterfly Monk", "decline")
