"""The First Five that a deck list names is offered to its player, and taken by the computer."""

import pytest

import foxfire
from foxfire import ashes
from foxfire.core import registry
from foxfire.teaching.table.session import Session

FIVE = ("Chant of Revenge", "One Hundred Blades", "Protect", "Spiked Armor", "Strengthen")
PLAIN_LIST = str(ashes.DECKS["coal"])
LISTED = ashes.read_deck(f"{PLAIN_LIST}\nFirst Five: {', '.join(FIVE)}")


def reloaded(state):
    return foxfire.load(state.record())


def test_the_player_is_shown_the_lists_five_and_takes_it_in_one_tap():
    session = Session(reloaded(ashes.new_game(1, decks=(LISTED, "noah"))), opponent="casual")
    scene = session.scene()
    assert all(card in scene["prompt"] for card in FIVE)
    assert "Take your list's five" in [control["label"] for control in scene["controls"]]
    session.handle({"do": "play", "move": "suggested five"})
    assert session.state.players[0].picked == FIVE


def test_the_player_may_pick_another_five():
    other = ("Anchornaut", *FIVE[1:])
    state = ashes.new_game(1, decks=(LISTED, LISTED))
    for five in (other, FIVE):
        state = state.play(*(f"pick {card}" for card in five), "done")
    assert [side.first_five for side in state.players] == [other, FIVE]


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_the_computer_takes_the_five_of_its_list(level):
    state, bot = reloaded(ashes.new_game(1, decks=("noah", LISTED))), ashes.bot(level, 1)
    while state.question.kind == "first five":
        state = state.play(bot.choose(state.view(state.to_act)))
    assert state.players[1].first_five == FIVE


def test_a_hint_follows_the_list_and_says_so():
    hint = ashes.GAME.hint(ashes.new_game(1, decks=(LISTED, "noah")).view(0), 1)
    assert hint.move.removeprefix("pick ") in FIVE
    assert "deck list" in hint.reason


def test_the_other_seat_cannot_tell_that_there_is_one():
    listed, plain = (ashes.new_game(1, decks=(deck, "noah")).view(1) for deck in (LISTED, "coal"))
    assert listed.players == plain.players
    assert ashes.GAME.prompt(listed) == ashes.GAME.prompt(plain)


@pytest.mark.parametrize(
    "deck",
    [
        ashes.DECKS["coal"],
        ashes.read_deck(PLAIN_LIST),
        ashes.Deck("Coal", LISTED.cards, LISTED.dice, first_five=FIVE[:4]),
        ashes.Deck("Coal", LISTED.cards, LISTED.dice, first_five=("Fear", *FIVE[1:])),
    ],
)
def test_a_deck_with_no_legal_five_of_its_own_is_recorded_without_one(deck):
    assert 'option decks: ["coal", "noah"]' in ashes.new_game(1, decks=(deck, "noah")).record()


def test_the_first_releases_rules_write_the_record_that_they_wrote():
    record = registry.game("ashes", version="").new_game(1, decks=(LISTED, "noah")).record()
    assert record == 'Foxfire record, format 1\ngame: ashes\nstart: new game\noption decks: ["coal", "noah"]\nseed: 1\n'
