"""The claims of Ashes' checklists, its dice chart, its guided round and its three mistakes."""

import re
from collections import Counter
from itertools import combinations
from random import Random

from foxfire import ashes
from foxfire.duel import dice
from foxfire.duel.practice.tonight.box import DICE_OF_EACH_KIND

TONIGHT = ashes.GAME.tonight()
ROUND = TONIGHT.first_round
CALLS = list(ROUND.played())
KINDS = {"black": "ceremonial", "pink": "charm", "purple": "illusion", "blue": "natural"}


def dice_in(text):
    """The dice that a person would pick up on reading "2 leaves and 1 black basic"."""
    text = re.sub("|".join(KINDS), lambda colour: KINDS[colour[0]], text)
    found = re.findall(r"(\d+) (\w+ basic|kni|lea|mask|frog|goat)", text)
    return Counter({dice.die({"kni": "knife", "lea": "leaf"}.get(name, name)): int(count) for count, name in found})


def test_the_checklists_account_for_every_card_in_the_box():
    items = [item for checklist in TONIGHT.checklists for item in checklist.items[1:]]
    assert sum(int(item.split()[0]) for item in items if " dice " not in item) == 241  # as the rulebook lists them
    assert "6 Phoenixborn, each with a deck of 30 cards, and 61 conjurations" in TONIGHT.box


def test_each_checklist_builds_its_boxed_deck():
    for checklist, deck in zip(TONIGHT.checklists, ashes.DECKS.values(), strict=True):
        cards = [item.rstrip("\N{NO-BREAK SPACE}★") for item in checklist.items[1:] if "(" not in item]
        pool = [item.partition(" dice")[0] for item in checklist.items if " dice " in item]
        assert ashes.Deck(checklist.title, ", ".join(cards), ", ".join(pool)) == deck
        assert {item[2:-2] for item in checklist.items if "★" in item} == set(deck.first_five)
    assert [checklist.is_needed for checklist in TONIGHT.checklists] == [True, True, False, False, False, False]


def test_the_box_has_dice_for_any_two_decks():
    for one, other in combinations(ashes.DECKS.values(), 2):
        assert max(Counter(one.dice + other.dice).values()) <= DICE_OF_EACH_KIND


def test_a_face_in_the_chart_pays_for_those_to_its_right():
    assert TONIGHT.pieces.columns == ["1 power", "3 class", "2 basic"]
    assert [piece.name for piece in dict(TONIGHT.pieces.rows)["natural (blue)"]] == ["frog", "leaf", "basic"]
    for _, pieces in TONIGHT.pieces.rows:
        faces = [dice.die(piece.key) for piece in pieces]
        assert [[face.pays(symbol) for symbol in faces] for face in faces] == [[1, 1, 1], [0, 1, 1], [0, 0, 1]]


def test_the_script_gives_each_dice_power_and_says_what_status_tokens_are():
    script = " ".join(passage.text for passage in TONIGHT.script)
    for words in ("blue frog deals", "purple wolf exhausts", "pink snake sits", "black goat brings", "Status tokens"):
        assert words in script
    assert "spent dice" not in script.lower()


def test_the_round_goes_the_same_from_the_words_however_the_piles_are_shuffled():
    said = dict(ROUND.stacking)
    hands = [re.split(", | and ", said[f"{name}'s hand"].rstrip(".")) for name in ("South", "North")]
    rolls = [", ".join(dice_in(said[f"{name}'s dice"]).elements()) for name in ("South", "North")]
    top = re.search(r"put a (.+) on top of North's", said["Draw piles"])[1]
    for seed in range(3):
        piles = []
        for key, taken in (("aradel", hands[0]), ("coal", [*hands[1], top])):
            rest = list((Counter(map(str, ashes.DECKS[key].cards)) - Counter(taken)).elements())
            piles.append(Random(seed).sample(rest, len(rest)))
        laid = ashes.position(phase="prepare", hands=hands, piles=(piles[0], [top, *piles[1]]), rolls=rolls, seed=seed)
        *_, last = ROUND._replace(start=laid).played()
        assert repr(last.state) == repr(CALLS[-1].state)


def test_people_who_move_their_dice_as_called_have_the_engines_dice():
    pools = [Counter(side.dice) for side in ROUND.start.players]
    for call in CALLS:
        pool = pools[call.deed.startswith("North")]
        if spent := re.match(r"Spend (.+?)\.", call.upshot):
            pool.subtract(dice_in(spent[1]))
        if turned := re.match(r"Turn (.+) to (.+?)\.", call.upshot):
            pool.subtract(dice_in(turned[1]))
            pool.update(dice_in(turned[2]))
        assert pools == [Counter(side.dice) for side in call.state.players], call.deed


def test_each_call_names_the_cards_that_its_moves_play_or_use():
    for call in ROUND.calls:
        for move in call.moves:
            if named := re.match(r"(?:play|use|send|target|guard with) ([A-Z][\w ]+\w)", move):
                assert named[1].split()[-1] in call.deed, move


def test_the_tokens_are_called_as_the_cards_say():
    upshots = " ".join(call.upshot for call in CALLS)
    for sentence in (
        "Iron Worker gets 1 status token.",
        "Hammer Knight gets 2 wounds.",
        "Mist Spirit goes to the conjuration pile. Iron Worker gets 1 wound and 1 exhaustion token.",
        "Aradel gets 4 wounds.",
        "Hammer Knight goes to the discard pile.",
        "Coal gets 2 wounds.",
        "Iron Worker heals 1 wound.",
    ):
        assert sentence in upshots


def test_the_round_ends_as_its_last_words_say():
    end = CALLS[-1].state
    assert (end.round, end.phase, end.first_player, end.players[1].discard[0]) == (1, "recovery", 0, "Protect")
    later = end.play("done", "done", "done", "done")
    assert (later.round, later.to_act, later.hand_sizes, later.piece("Iron Worker").status) == (2, 1, (5, 5), 2)


def test_the_mistake_of_drawing_a_first_hand():
    state = ashes.new_game(1).play("pick Root Armor")
    assert len(state.legal_moves()) == 9 and state.why_not("pick Root Armor").rule == "ASH-FIRSTFIVE"


def test_the_mistake_of_sitting_out_after_a_pass():
    passed, acted = (next(i for i, call in enumerate(CALLS) if words in call.deed) for words in ("passes", "Rhino"))
    assert passed < acted and CALLS[passed].deed.startswith("North") and CALLS[acted].deed.startswith("North")


def test_the_mistake_of_always_hitting_back():
    state = ashes.position(units=("Mist Spirit", "Iron Rhino")).play("attack phoenixborn", "send Mist Spirit", "done")
    state = state.play("block Mist Spirit with Iron Rhino", "done")
    assert "counter" in state.legal_moves()
    assert state.play("decline").piece("Iron Rhino").exhaustion == 0
