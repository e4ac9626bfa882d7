"""The referee's forms, filled in as a page fills them."""

import json
from itertools import permutations
from random import Random

import pytest

import foxfire
from foxfire import duet, fox
from foxfire.teaching.api.games import new_game, open_link, options_of
from foxfire.teaching.api.referee import judge
from foxfire.teaching.links import pack


def trick(game, trump, led, answer=None, **more):
    more = {name.replace("_", " "): value for name, value in more.items()}
    return judge(game, "trick", {"trump": trump, "led": led, "answer": answer, **more})


def rules(sheet):
    return [ruling["rule"] for ruling in sheet["rulings"]]


def fields(sheet):
    return {field["name"]: field for section in sheet["sections"] for field in section["fields"]}


def test_fox_gives_the_winner_the_next_leader_and_the_points():
    sheet = trick("fox", "M", "1B", "7B")
    assert sheet["verdict"] == [
        "The 7 of Bells wins: North, who answered.",
        "South leads next.",
        "North scores 1 point.",
    ]
    assert {"FOX-SWAN", "FOX-TREASURE"} <= set(rules(sheet))


def test_a_fox_asks_for_the_new_trump_and_it_decides_this_trick():
    asked = trick("fox", "M", "10B", "3K")
    assert (asked["verdict"], fields(asked)["swap 3K"]["value"]) == ([], None)
    assert trick("fox", "M", "10B", "3K", swap_3K="keep")["verdict"][0].startswith("The 10 of Bells wins")
    swapped = trick("fox", "M", "10B", "3K", swap_3K="K")["verdict"]
    assert (swapped[0], swapped[-1]) == ("The 3 of Keys wins: North, who answered.", "Keys are trump now.")


def test_a_fox_that_did_not_follow_cannot_lay_the_suit_led():
    sheet = trick("fox", "M", "10B", "3K", swap_3K="B")
    assert sheet["verdict"] == ["North may not play the 3 of Keys."]
    assert "must have held it" in sheet["notes"][0]


def test_on_the_last_trick_a_fox_asks_nothing_and_the_round_is_scored():
    sheet = trick("fox", "M", "7B", "3K", last=True, won=9)
    assert "swap 3K" not in fields(sheet)
    assert sheet["verdict"][1] == "The round scores 1 for South and 6 for North."  # Greedy with a Treasure; Humble


def test_a_hand_shows_what_may_be_played_and_why_not():
    sheet = trick("fox", "M", "11B", hand=["1B", "4B", "8B", "2M"])
    assert sheet["verdict"] == ["North may play the 1 of Bells or the 8 of Bells."]
    assert [ruling["rule"] for ruling in sheet["rulings"] if ruling.get("refused")] == ["FOX-MONARCH", "FOX-FOLLOW"]


def test_a_card_in_two_places_is_named_and_the_fields_stay():
    sheet = trick("fox", "M", "9B", "9B")
    assert "9 of Bells appears 2 times" in sheet["error"]
    assert (fields(sheet)["led"]["value"], sheet["record"]) == ("9B", None)


@pytest.mark.parametrize(("game", "trump"), [(fox, "M"), (duet, "S")], ids=["fox", "duet"])
def test_any_two_cards_get_a_verdict_that_names_no_other_card(game, trump):
    for led, answer in permutations(game.DECK, 2):
        swaps = {f"swap {card}": "keep" for card in (led, answer)}
        sheet = trick(game.GAME.name, trump, led, answer, tracker=0, **swaps)
        assert " wins: " in sheet["verdict"][0], (led, answer)
        assert {card for ruling in sheet["rulings"] for card in ruling["cards"]} == {led, answer}


def test_duet_asks_for_the_tracker_and_then_for_the_winners_choice():
    assert "tracker's space" in trick("duet", "S", "1D", "6D")["verdict"][-1]
    asked = trick("duet", "S", "1D", "6D", tracker=1)
    assert [option["value"] for option in fields(asked)["move 1D 6D"]["options"]] == ["move -2", "move +2"]
    moved = trick("duet", "S", "1D", "6D", tracker=1, move_1D_6D="move -2")["verdict"]
    assert moved[1:] == ["The tracker moves from +1 to -1. Collect one gem there, if it has any.", "North leads next."]


def test_duets_forest_shortens_the_path_and_can_lose_the_game():
    assert "from the start to +5" in trick("duet", "S", "6D", "10D", tracker=0)["verdict"][1]
    assert "runs off the path" in trick("duet", "S", "6D", "10D", tracker=0, forest_1=1)["verdict"][1]
    assert "lose together" in trick("duet", "S", "6D", "10D", tracker=0, level=2, forest_1=3)["verdict"][1]


def test_after_a_led_gift_the_hand_is_the_one_that_north_then_holds():
    assert trick("duet", "S", "7D", hand=["2D", "4R"])["verdict"] == ["North may play only the 2 of Doves."]


def test_duets_last_foxes_make_north_play_the_old_decree():
    assert trick("duet", "S", "3D", "4S", last=True, swap_3D="R")["verdict"][0].startswith("The 3 of Doves wins")
    assert "cannot have been the decree" in trick("duet", "S", "3D", "4R", last=True, swap_3D="R")["error"]


def pad(*rounds, target=21):
    answers = {"target": target}
    for number, (tricks, *sevens) in enumerate(rounds, 1):
        answers[f"round {number} tricks"] = tricks
        answers |= {f"round {number} treasures {seat}": count for seat, count in enumerate(sevens)}
    return judge("fox", "score", answers)


def test_the_score_pad_adds_up_and_asks_for_the_next_round():
    sheet = pad((7, 2, 1), (10, 1, 0))
    assert sheet["verdict"] == ["South 9, North 10."]
    assert fields(sheet)["round 3 tricks"]["value"] is None


def test_the_score_pad_breaks_a_tie_by_the_last_round_or_calls_a_draw():
    tie = pad((6, 2, 0), (6, 2, 0), (7, 0, 1), target=16)  # 5:6, 5:6, 6:4
    assert (rules(tie)[-1], "South wins" in tie["verdict"][0]) == ("FOX-TIE", True)
    assert "round 4 tricks" not in fields(tie)
    assert rules(pad((7, 0, 3), (7, 0, 3), (7, 0, 3), target=16))[-1] == "FOX-TIE-AGAIN"


def test_the_score_pad_refuses_a_fourth_treasure():
    assert "only 3 of the 7s" in pad((7, 2, 2))["error"]
    assert "Round 2 has 4" in pad((7, 0, 0), (None, 3, 1))["error"]
    offered = fields(pad((None, 2, 1)))
    assert [offered[f"round 1 treasures {seat}"]["most"] for seat in (0, 1)] == [2, 1]


def test_removing_a_round_moves_the_later_ones_up_even_those_after_the_end():
    sheet = pad((7, 3, 0), (7, 3, 0), (2, 0, 1), target=16)  # 9 and 9 more end it in round 2
    assert sheet["notes"] == ["The match ended in round 2. The pad keeps 1 later round, uncounted."]
    renames = fields(sheet)["remove 2"]["renames"]
    assert (renames["round 2 tricks"], renames["round 3 treasures 1"]) == (None, "round 2 treasures 1")
    assert "round 1 tricks" not in renames


def test_a_duet_win_is_scored():
    sheet = judge("duet", "score", {"level": 2, "round": 2, "cards": 3, "stock": 1})
    assert "39 points" in sheet["verdict"][0]  # 20 for the level, 10 for the round, 6 cards, 3 for the token


def test_a_changed_card_is_played_in_place_of_the_old_one():
    base = fox.position(("9B 4K", "9K 2M"), "5M").play("9B", "9K").record()
    sheet = judge("fox", "position", {"north": ["9M", "2M"]}, base)
    state = foxfire.load(sheet["record"])
    assert (state.moves, state.tricks) == (("9B", "9M"), (0, 1))
    assert "before the last 2 moves" in fields(sheet)["how far back"]["label"]
    assert "repeated the last 2 moves, with each new card in the old one's place. That is a guess" in sheet["notes"][0]


def test_a_move_that_the_change_forbids_is_left_unmade_and_explained():
    base = fox.position(("9B 4K", "9K 2M"), "5M").play("9B", "9K").record()
    sheet = judge("fox", "position", {"north": ["9K", "2B"]}, base)
    assert foxfire.load(sheet["record"]).moves == ("9B",)
    assert "North holds Bells" in sheet["notes"][0]


EDITORS = [(game, form) for game in foxfire.games() for form in game.forms if form.edits]


@pytest.mark.parametrize(("game", "form"), EDITORS, ids=[game.name for game, _ in EDITORS])
def test_any_moment_of_a_game_opens_unchanged(game, form):
    states, bot = [example.state for example in game.examples()], game.bot("random", 1)
    state = game.new_game(1)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
        states += [state] if len(state.moves) % 7 == 0 or state.is_over else []
    for state in states:
        sheet = judge(game.name, form.name, {}, state.record())
        assert (sheet["error"], sheet["record"]) == (None, state.record())


@pytest.mark.parametrize("game", foxfire.games(), ids=lambda game: game.name)
def test_any_taps_give_a_sheet_whose_game_loads(game):
    random = Random(1)
    for form in game.forms:
        answers = {}
        for _ in range(150):
            sheet = json.loads(json.dumps(judge(game.name, form.name, answers)))
            assert sheet["record"] is None or foxfire.load(sheet["record"]).game == game.name
            field = random.choice(list(fields(sheet).values()))
            cards = [card for row in field.get("rows", ()) for card in row]
            offered = [option["value"] for option in field.get("options", ())] or cards or [0, 1, 2, True]
            value = random.sample(cards, 3) if field["kind"] == "cards" else random.choice(offered)
            answers[field["name"]] = value if random.random() < 0.9 else random.choice([None, {}, [[]], "<b>", -7])


def test_a_shared_verdict_opens_as_it_was_filled_in():
    sheet = trick("duet", "S", "6D", "10D", tracker=0)
    opened = open_link(pack("game", 1, sheet["record"]))
    assert judge(opened["game"], opened["form"], opened["answers"]) == sheet


def test_a_new_game_takes_its_games_own_options():
    assert [option["value"] for option in fields(options_of("duet"))["level"]["options"]] == [1, 2, 3]
    assert foxfire.load(new_game("fox", {"target": 35})).target == 35
