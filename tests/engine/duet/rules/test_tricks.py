"""Tricks, paws and the five powers."""

from itertools import permutations

import pytest

import foxfire
from foxfire import duet


def trick(led, answer, **options):
    """North leads with Stars as trump. Each player has a spare card, so that the round goes on."""
    spare = [card for card in ("4D", "6D", "8S", "10S") if card not in (led, answer)][-2:]
    return duet.position((f"{answer} {spare[0]}", f"{led} {spare[1]}"), "3S", leader=1, **options).play(led, answer)


def rules(state):
    return [each.rule for each in state.log]


def test_there_are_46_rules_and_none_claims_the_rulebook():
    assert len(duet.RULES) == 46
    assert {rule.authority for rule in duet.RULES.values()} == {"community", "derived", "house"}
    assert all(rule.source for rule in duet.RULES.values() if rule.authority == "community")


@pytest.mark.parametrize(
    ("caveat", "ids"),
    [
        ("house rule", "FOXES-LAST REFILL-COVERED"),
        ("sources differ", "BOARD-A ROUND-NO-TOKEN TRACKER-STAYS INFO"),
        ("one source", "LEVELS ORDER FOXES GAZELLE GAZELLE-TWO COMBINE GIFT GIFT-LAST HEIR"),
        ("one source, partly house rule", "BOARD-B SUPPLY RESIGN"),
        ("partly house rule", "ROUND-FOREST"),
    ],
)
def test_doubtful_rules_say_so(caveat, ids):
    assert {id for id, rule in duet.RULES.items() if rule.caveat == caveat} == {f"DUET-{id}" for id in ids.split()}


def test_the_deck_and_its_paws():
    assert [f"{rank}{suit}" for suit in "DRS" for rank in range(1, 11)] == list(duet.DECK)
    assert [card.paws for card in duet.DECK] == [0, 3, 2, 1, 1, 2, 0, 2, 0, 3] * 3
    assert [card.character for card in duet.DECK[:10:2]] == ["Musician", "Foxes", "Gazelle", "Gift", "Royal Heir"]
    assert duet.card("Royal Heir of Stars") is duet.card("s9")


def test_five_paws_reach_the_last_space():
    after = trick("6S", "2S")
    assert (after.last_trick.winner, after.tracker, after.gems_left, after.stock) == (1, 5, 11, 4)
    assert 5 not in after.gems


def test_six_paws_leave_the_path():
    after = trick("10D", "2D")
    assert (after.tracker, after.forest, after.gems[4], after.gems_left, after.stock) == (0, (0, 1), 2, 12, 3)


def test_no_paws_collect_a_gem_after_the_gift():
    after = trick("9R", "7R", tracker=3).play("give 8S", "give 10S")
    assert (after.tracker, after.gems[3], after.hands, after.leader) == (3, 1, (("10S",), ("8S",)), 1)
    assert {"DUET-ZERO", "DUET-GIFT-LAST"} <= set(rules(after))


@pytest.mark.parametrize(
    ("led", "answer", "winner", "distances", "rule"),
    [
        ("1D", "8D", 0, "-2 +2", "DUET-MUSICIAN"),
        ("5R", "10R", 0, "-4 -3 -1", "DUET-GAZELLE"),
        ("5R", "5D", 1, "0 +1 +2", "DUET-GAZELLE-TWO"),
        ("5R", "1R", 1, "-1 0 +1", "DUET-COMBINE"),
        ("5R", "4R", 1, "+1 +2", "DUET-GAZELLE"),
        ("5R", "9R", 0, "-1 0", "DUET-GAZELLE"),
    ],
)
def test_the_winner_chooses_the_move_and_leads_whichever_way_it_went(led, answer, winner, distances, rule):
    choosing = trick(led, answer)
    assert (choosing.to_act, choosing.legal_moves()) == (winner, tuple(f"move {each}" for each in distances.split()))
    assert rule in rules(choosing)
    for distance in distances.split():
        after = choosing.play(f"move {distance}")
        assert (after.tracker, after.leader, after.to_act) == (int(distance), winner, winner)


@pytest.mark.parametrize(("led", "answer"), [("1D", "1R"), ("1D", "9D"), ("9R", "1R")])
def test_a_musician_with_no_paws_asks_nothing(led, answer):
    after = trick(led, answer, tracker=-3)
    assert (after.asks, after.tracker, after.gems[-3]) == ("card", -3, 1)


@pytest.mark.parametrize(
    ("led", "answer", "move", "rule"),
    [
        ("1D", "8D", "move +1", "DUET-MUSICIAN"),
        ("1D", "8D", "move 0", "DUET-MUSICIAN"),
        ("1D", "8D", "move -9", "DUET-MOVE"),
        ("5R", "10R", "move -2", "DUET-GAZELLE"),
        ("5R", "10R", "move 0", "DUET-GAZELLE"),
        ("5R", "10R", "move +3", "DUET-MOVE"),
        ("5R", "10R", "8S", "GAME-STEP"),
    ],
)
def test_a_wrong_move_is_refused_by_its_rule(led, answer, move, rule):
    assert trick(led, answer).why_not(move).rule == rule


def test_forest_is_off_the_path_too():
    after = trick("8R", "9D", tracker=3, forest=(0, 1))
    assert (after.tracker, after.forest, after.gems[3], after.gems_left) == (0, (0, 2), 4, 12)


def test_a_fall_collects_nothing_at_the_start_and_covers_the_end_overrun():
    after = trick("10D", "1D", tracker=-3, gems={0: 1, -5: 2}).play("move -3")
    assert (after.last_trick.winner, after.tracker, after.forest, after.gems) == (1, 0, (1, 0), {-4: 2, 0: 1})


def test_gems_pushed_under_the_tracker_are_not_collected():
    board = {"ends": (-1, 1), "gems": {1: 2}, "plus": [], "tokens": 1}
    assert trick("8R", "6R", board=board).gems == {0: 2}


def test_only_the_space_stopped_on_gives_a_gem_and_only_one():
    assert trick("8R", "4R", gems={1: 1, 2: 1, 3: 2}).gems == {1: 1, 2: 1, 3: 1}


def test_every_plain_trick_goes_to_the_best_trump_or_the_best_of_the_suit_led():
    plain = [card for card in duet.DECK if card.rank % 2 == 0]
    for led, answer in permutations(plain, 2):
        after = duet.position((led, answer), "3S", board={"ends": (-6, 6)}).play(led, answer)
        best = max((led, answer), key=lambda card: (card.suit == "S", card.suit == led.suit, card.rank))
        assert after.tracker == (led.paws + answer.paws) * (-1 if best is led else 1)


def test_following_suit_is_owed_unless_an_heir_is_led():
    state = duet.position(("9D 8D", "4D 4S"), "6S")
    assert state.play("8D").why_not("4S").rule == "DUET-FOLLOW"
    assert state.play("9D").legal_moves() == ("4D", "4S")
    assert state.play("9D", "4S").tracker == 1
    assert state.play("9D", "4D").tracker == -1


def test_an_heir_played_second_must_follow_and_is_no_trump():
    assert duet.position(("8D 2R", "4D 9R"), "6S").play("8D").why_not("9R").rule == "DUET-FOLLOW"
    assert trick("4D", "9R").last_trick.winner == 1


def test_the_foxes_name_one_player_whose_new_trump_decides_the_trick():
    asking = duet.position(("8D 4D", "3R 6R"), "6S").play("8D", "3R")
    assert (asking.to_act, asking.legal_moves()) == (1, ("ask 0", "ask 1"))
    assert (asking.play("ask 0").to_act, asking.play("ask 0").legal_moves()) == (0, ("swap 4D", "keep"))
    assert asking.play("ask 0", "keep").tracker == -4
    after = asking.play("ask 1", "swap 6R")
    assert (after.decree, after.hands[1], after.tracker) == ("6R", ("6S",), 4)


def test_a_swap_after_led_foxes_changes_what_must_follow():
    assert duet.position(("3D 6R", "8D 4R"), "6S").play("3D", "ask 1", "swap 8D").legal_moves() == ("4R", "6S")
    assert duet.position(("3D 6R", "8S 4R"), "6D").play("3D", "ask 1", "swap 8S").legal_moves() == ("6D",)


def test_a_played_card_stays_when_its_swap_brings_the_suit_led():
    after = duet.position(("8D 4S", "3R 6R"), "6D").play("8D", "3R", "ask 1", "swap 6R")
    assert (after.last_trick.cards, after.hands[1]) == (("8D", "3R"), ("6D",))


def test_two_foxes_act_in_turn():
    after = duet.position(("3D 4D", "3R 6R"), "6S").play("3D", "ask 0", "swap 4D", "3R", "ask 1", "swap 6R")
    assert (after.hands, after.decree, after.last_trick.winner) == ((("6S",), ("4D",)), "6R", 1)


def test_foxes_in_the_last_trick():
    led = duet.position(("3D", "8D"), "6S").play("3D")
    assert (led.legal_moves(), led.why_not("ask 0").rule) == (("ask 1",), "DUET-FOXES-LAST")
    assert led.play("ask 1", "swap 8D").legal_moves() == ("6S",)
    assert duet.position(("8D", "3D"), "6S").play("8D", "3D").asks == "cover"


def test_a_card_that_only_changes_hands_has_no_power():
    after = duet.position(("3D 7R", "8D 4R"), "5S").play("3D", "ask 0", "swap 7R", "8D")
    assert (after.asks, after.tracker) == ("card", 4)


def test_gifts_are_chosen_in_turn_and_cross_together():
    state = duet.position(("7D 8D 2S", "4R 6R 10R"), "6S").play("7D")
    assert (state.to_act, state.legal_moves()) == (0, ("give 8D", "give 2S"))
    chosen = state.play("give 8D")
    assert (chosen.to_act, chosen.hands) == (1, state.hands)
    assert chosen.why_not("give 8D").rule == "GAME-NOT-HELD"
    after = chosen.play("give 4R")
    assert after.hands == (("4R", "2S"), ("8D", "6R", "10R"))
    assert (after.legal_moves(), after.why_not("6R").rule) == (("8D",), "DUET-FOLLOW")


def test_two_gifts_are_two_exchanges_and_the_second_may_undo_the_first():
    state = duet.position(("7D 4R 6R", "7R 2S 8S"), "6S").play("7D", "give 4R", "give 2S", "7R")
    assert (state.to_act, state.asks) == (1, "give")
    assert state.play("give 4R", "give 2S").hands == (("4R", "6R"), ("2S", "8S"))


@pytest.mark.parametrize("cards", [("7D", "8D"), ("8D", "7D"), ("7D", "7R")])
def test_a_gift_does_nothing_in_the_last_trick(cards):
    assert duet.position(cards, "6S").play(*cards).asks == "cover"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("move 2", "move +2"),
        ("Move \N{MINUS SIGN}2", "move -2"),
        ("move -0", "move 0"),
        ("ask North", "ask 1"),
        ("cover south", "cover -"),
        ("give up", "resign"),
        ("give 4 of roses", "give 4R"),
    ],
)
def test_moves_are_read_as_people_type_them(text, move):
    assert duet.new_game(1).read_move(text) == move


@pytest.mark.parametrize("text", ["move", "move far", "ask 2", "cover", "give", "11D", "9B", "discard 4R"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(foxfire.NotationError):
        duet.new_game(1).play(text)
