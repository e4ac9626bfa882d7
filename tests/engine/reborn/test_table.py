"""Reborn's board, its referee and its deck lists."""

import pytest

import foxfire
from foxfire import ashes, reborn
from foxfire.teaching.api import decks, games
from foxfire.teaching.api.referee import in_other_edition, judge
from foxfire.teaching.table import scenes

EXPORT = """Shadows, tuned

Phoenixborn: Noah Redmoon

Dice:
5x Ceremonial
5x Illusion

Cards (30 / 30):

Ready Spells (9):
3x Small Sacrifice
3x Summon False Demon
3x Summon Masked Wolf (Noah Redmoon)

Allies (3):
3x Stormwind Sniper

Alteration Spells (3):
3x Fade Away

Action Spells (9):
3x Bound Soul
3x Resummon
3x Sleight of Hand

Reaction Spells (6):
3x Shadow Strike
3x Summon Sleeping Widows

Conjuration Pile:
2x False Demon
5x Masked Wolf (Noah Redmoon)
6x Sleeping Widow

Created with https://ashes.live"""


def board(state):
    return state.rule_set.board(state.view(None))


def fields(filled):
    return {field["name"]: field for section in filled["sections"] for field in section["fields"]}


def offer(game, text):
    return decks.edit(game, "", {"do": "write", "text": text}).get("other_edition")


def test_the_table_names_its_edition_and_its_errata():
    names = [scenes.edition(game) for game in (ashes.GAME, reborn.GAME, reborn.printing(False))]
    assert names == [
        "first edition (2015)",
        "Reborn, Master Set (2021)",
        "Reborn, Master Set (2021) as printed in 2021",
    ]


def test_the_board_shows_a_spent_guard_screams_and_an_enemy_charm_die():
    state = reborn.position(
        phoenixborn=("Jessa", "Coal"),
        units=("", "Hammer Knight (1 charm)"),
        guarded=(False, True),
        screamed=(True, False),
    )
    south, north = board(state)["sides"]
    assert (south["guarded"], south["screamed"], north["guarded"], north["screamed"]) == (False, True, True, False)
    (knight,) = north["units"]
    assert (knight["values"]["attack"], knight["charm_attack"]) == (2, -1)
    assert "South's charm die (-1 attack)" in knight["state"]


def test_a_destroyed_unit_is_shown_set_aside():
    state = reborn.position(units=("Iron Worker", "Gilder, Anchornaut"), guarded=(False, True))
    state = state.play("attack unit", "send Iron Worker", "done", "target Gilder")
    while "use Gilder" not in state.legal_moves():
        state = state.play("decline")
    assert [(held["card"], held["badge"]) for held in board(state)["playing"]] == [("Gilder", "set aside")]
    assert reborn.GAME.prompt(state.view(1)).endswith("You may respond with Gilder's Inheritance 1.")


def test_a_parallel_cost_names_both_symbols():
    assert [sign["words"] for sign in reborn.GAME.face(reborn.card("Sympathy Pain"))["cost"]] == [
        "1 charm power or sympathy power"
    ]


def test_the_referee_has_fields_for_the_guard_screams_and_the_errata():
    answers = {"North guarded": True, "South screamed": True, "Molten Gold": "printed"}
    state = foxfire.load(judge("reborn", "position", answers)["record"])
    assert (state.players[1].guarded, state.players[0].screamed) == (True, True)
    assert state.rule_set is reborn.printing("Three-Eyed Owl")
    again = fields(judge("reborn", "position", {}, state.record()))
    assert {name: again[name]["value"] for name in answers} == answers
    assert not answers.keys() & fields(judge("ashes", "position", {})).keys()


def test_the_lobby_keeps_its_errata_fields_when_a_list_is_faulty():
    filled = games.options_of("reborn", {"south": "list", "south list": "3 Protect"})
    assert "It is in the first-edition core set" in filled["error"]
    assert "Three-Eyed Owl" in fields(filled)


def test_the_referee_repeats_a_line_in_the_other_edition_as_far_as_it_is_legal():
    state = ashes.position(units=("Iron Worker, Anchornaut", "Gilder"))
    carried = in_other_edition(state.play("attack unit", "send Iron Worker", "send Anchornaut").record())
    assert foxfire.load(carried["record"]) == state.in_edition().play("attack unit", "send Iron Worker")
    assert "stops at move 3 of 3" in carried["note"]
    assert in_other_edition(ashes.position(hands=("Protect", "")).record()) == {
        "obstacles": ("South's hand has Protect, which Reborn does not have.",)
    }


def test_an_export_of_ashes_live_is_read():
    deck = reborn.read_deck(EXPORT)
    assert (deck.name, sorted(deck.cards)) == ("Shadows, tuned", sorted(reborn.DECKS["noah"].cards))
    assert offer("reborn", EXPORT) is None


def test_a_list_is_recognised_as_the_other_editions():
    assert offer("ashes", EXPORT)["game"] == "reborn"
    assert "Resummon and Shadow Strike are only in the Reborn Master Set" in offer("ashes", EXPORT)["text"]
    assert offer("reborn", str(ashes.DECKS["coal"]))["label"] == "Open it in the first edition"


def test_a_list_of_shared_cards_is_recognised_by_its_conjurations():
    text = f"{ashes.DECKS['maeoni']}\n\nConjuration Deck:\n5x Gilder\n3x Silver Snake (Maeoni Viper)"
    assert offer("ashes", text) is None
    assert "5 copies of Gilder" in offer("reborn", text)["text"]
    assert offer("reborn", str(ashes.DECKS["maeoni"])) is None


@pytest.mark.parametrize(("game", "other"), [(ashes, reborn), (reborn, ashes)])
def test_each_edition_knows_the_cards_that_only_the_other_has(game, other):
    edition = game.GAME.cards.edition
    assert set(edition.other_cards) == other.CARDS.keys() - game.CARDS.keys()
    assert edition.other_box == other.GAME.cards.edition.box


@pytest.mark.parametrize("change", [("5x Illusion", "5x Astral"), ("Bound Soul", "Summon Frostback Bear")])
def test_a_later_card_or_die_is_said_to_be_beyond_the_box(change):
    with pytest.raises(reborn.DeckError, match="none from an expansion or from Ascendancy") as raised:
        reborn.read_deck(EXPORT.replace(*change))
    assert len(raised.value.problems) == 1
