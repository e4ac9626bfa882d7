"""What every game's "Teach it tonight" must hold to. Each game's own claims are in its practice/test_tonight.py."""

import re

import pytest

from foxfire import ashes, duet, fox, reborn
from foxfire.core.words import NUMBER_WORDS

each_game = pytest.mark.parametrize("game", [fox.GAME, duet.GAME, ashes.GAME, reborn.GAME], ids=lambda game: game.name)


def numbers_in(text):
    words = re.findall(r"\w+", text.lower())
    return {int(word) for word in words if word.isdigit()} | {NUMBER_WORDS.index(w) for w in words if w in NUMBER_WORDS}


@each_game
def test_the_engine_plays_the_round_and_applies_the_rule_that_each_call_names(game):
    first_round = game.tonight().first_round
    before = first_round.start
    for call in first_round.played():
        assert call.rule in {ruling.rule for ruling in call.state.log[len(before.log) :]}, call.deed
        assert call.deed.endswith(".") and call.reason.endswith(".")
        before = call.state
    assert before.rule_set is game


@each_game
def test_nothing_in_the_round_is_left_to_chance(game):
    *_, last = game.tonight().first_round.played()
    assert not any(link.luck for link in last.state.history.links() if link.move)


@each_game
def test_the_script_can_be_read_in_five_minutes_and_there_are_three_mistakes(game):
    tonight = game.tonight()
    assert 400 <= sum(len(passage.text.split()) for passage in tonight.script) <= 5 * 120
    assert len(tonight.mistakes) == 3


@each_game
def test_each_figure_in_a_passage_is_in_the_rules_that_it_cites(game):
    tonight = game.tonight()
    for passage in (*tonight.set_up, *tonight.script, *tonight.mistakes):
        cited = " ".join(f"{game.rules[id].topic} {game.rules[id].statement}" for id in passage.rules)
        figures = set(map(int, re.findall(r"\d+", f"{passage.heading} {passage.text}")))
        assert cited and figures <= numbers_in(cited), passage.heading


@pytest.mark.parametrize("game", [fox.GAME, duet.GAME], ids=lambda game: game.name)
def test_a_trick_games_round_plays_every_power_and_the_script_gives_each_its_number(game):
    tonight = game.tonight()
    played = [game.read_card(move) for call in tonight.first_round.calls for move in call.moves if move[0].isdigit()]
    powers = {card.rank: card.character for card in game.cards if card.character}
    assert {card.rank for card in played} >= set(powers)
    script = " ".join(passage.text for passage in tonight.script)
    reasons = " ".join(call.reason for call in tonight.first_round.calls)
    for rank, name in powers.items():
        assert f"The {rank} is the {name}:" in script and re.search(f"An? {rank} is (a|the) {name}", reasons)


@pytest.mark.parametrize("game", [fox.GAME, duet.GAME], ids=lambda game: game.name)
def test_cards_handed_out_as_the_words_say_are_those_of_the_round(game):
    first_round = game.tonight().first_round
    said = dict(first_round.stacking)

    def hand(text):
        suits = re.findall(r"(\w+) ([\d, ]+)\.", text)
        return [f"{rank} of {suit}" for suit, ranks in suits for rank in ranks.split(", ")]

    top = {"pile": re.search(r"\d+ of \w+", said["Pile"])[0]} if "Pile" in said else {}
    hands = hand(said["South's hand"]), hand(said["North's hand"])
    laid = game.position(hands=hands, decree=re.search(r"\d+ of \w+", said["Decree"])[0], dealer=1, **top)
    assert "North counts as the dealer" in said["Seats"]
    assert laid == first_round.start and laid.view(0).hand_sizes == game.new_game(1).view(0).hand_sizes


@each_game
def test_other_rules_do_not_inherit_the_boxs_script(game):
    assert game.revised("Club Rules").tonight is None
