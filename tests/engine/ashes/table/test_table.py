"""What the table does for a player of Ashes."""

import json
from random import Random

import pytest

from foxfire import ashes
from foxfire.teaching.table.session import Session

ARMIES = {"units": ("Iron Rhino, Mist Spirit", "Hammer Knight, Gilder")}


def table(opponent=None, line=(), **position):
    return Session(ashes.position(**position), opponent=opponent, line=line)


def do(session, action, **details):
    scene = session.handle({"do": action, **details})
    assert scene["error"] is None
    return scene


def play(session, *moves):
    return [do(session, "play", move=move) for move in moves][-1]


def control(scene, move):
    return next(control for control in scene["controls"] if control["move"] == move)


def test_the_suggested_first_five_is_one_tap_and_one_undo():
    session = Session(ashes.new_game(1, decks=("coal", "noah")), opponent="random")
    play(session, "pick Anchornaut", "suggested five")
    five = ("Anchornaut", "Expand Energy", "Hammer Knight", "Iron Worker", "Summon Iron Rhino")
    assert (session.state.players[0].picked, session.state.to_act) == (five, 1)
    do(session, "undo")
    assert session.state.players[0].picked == ("Anchornaut",)
    assert "suggested five" not in [control["move"] for control in play(session, "pick Protect")["controls"]]


def test_the_lowest_dice_are_paid_unasked_and_can_be_changed():
    session = table(hands=("Anchornaut", ""), dice=("natural power, charm basic", ""))
    assert play(session, "play Anchornaut")["assist"]["change"] == "dice"
    assert session.state.players[0].dice == ("natural power",)
    assert do(session, "change")["board"]["owed"][0]["words"] == "1 basic"
    play(session, "pay natural power")
    assert (session.state.players[0].dice, session.state.piece("Anchornaut").seat) == (("charm basic",), 0)


def test_the_dice_chosen_leave_the_rest_of_the_hand_affordable():
    session = table(
        phoenixborn=("Noah", None), hands=("Anchornaut, Redirect", ""), dice=("charm class, natural class", "")
    )
    play(session, "play Anchornaut")
    assert session.state.players[0].dice == ("charm class",)


def test_there_is_nothing_to_change_where_the_dice_are_all_alike():
    session = table(hands=("Anchornaut", ""), dice=("3 charm basic", ""))
    assert play(session, "play Anchornaut")["assist"]["change"] == ""


def test_a_choice_with_one_option_is_made_unless_every_step_is_asked_for():
    position = {"units": ("", "Iron Worker"), "dice": ("natural class", "")}
    session = table(**position)
    play(session, "use Aradel Summergaard")
    assert session.state.players[1].discard == ("Iron Worker",)
    session = table(**position)
    do(session, "ask", all=True)
    play(session, "use Aradel Summergaard", "pay")
    assert session.state.legal_moves() == ("target Iron Worker",)


@pytest.mark.parametrize(
    ("moves", "what"),
    [
        (["attack phoenixborn", "send Iron Rhino"], "attack"),
        (["attack unit", "send all"], "attack"),
        (["meditate", "discard top", "done"], "meditation"),
        (["use Aradel Summergaard"], "play"),
        (["play Anchornaut", "change"], "payment"),
    ],
)
def test_what_is_unfinished_can_be_backed_out_of(moves, what):
    session = table(**ARMIES, hands=("Anchornaut", ""), dice=("natural class, charm basic", ""))
    for move in moves:
        scene = do(session, "change") if move == "change" else play(session, move)
    assert scene["assist"]["cancel"] == what
    assert do(session, "cancel")["assist"]["cancel"] == ""
    assert session.state == session.start


def test_there_is_no_backing_out_of_an_ability_that_the_other_player_set_off():
    session = table(
        units=("Iron Rhino", "Butterfly Monk"), spells=("", "Summon Butterfly Monk"), dice=("natural power", "")
    )
    scene = play(session, "use natural power", "target Butterfly Monk")
    assert (session.state.to_act, session.state.question.kind, scene["assist"]["cancel"]) == (1, "target", "")


def test_passing_is_warned_of_only_with_a_useful_play_left():
    def warning(**position):
        return control(table(**position).scene(), "pass")["warning"]

    assert warning(hands=("Anchornaut, Hammer Knight", ""), dice=("charm basic", ""), units=("Gilder", "")) == (
        "You could still play Anchornaut or attack. If North passes too, the round ends."
    )
    summon = {"spells": ("Summon Gilder", ""), "dice": ("natural class", ""), "phoenixborn": ("Maeoni", None)}
    assert warning(**summon, passes=1) == "You could still use Summon Gilder. North has passed, so this ends the round."
    assert warning(**summon, units=("3 Gilder (exhausted)", "")) == ""
    assert warning(hands=("Hammer Knight", ""), units=("Living Doll", "")) == ""


def test_a_used_reaction_is_marked_until_the_turn_ends():
    session = table(units=("Iron Rhino", "Gilder"), hands=("", "Redirect"), dice=("", "charm class"))
    scene = play(session, "attack phoenixborn", "done", "play Redirect")
    assert [side["reacted"] for side in scene["board"]["sides"]] == [False, True]
    while session.state.turn == 0:
        scene = play(session, session.state.legal_moves()[-1])
    assert [side["reacted"] for side in scene["board"]["sides"]] == [False, False]


def test_the_prompt_says_what_the_computer_is_doing():
    assert play(table("casual", **ARMIES), "attack phoenixborn", "send all")["prompt"] == "North is choosing blockers…"


@pytest.mark.parametrize("opponent", ["hot-seat", "random"])
def test_holding_no_reaction_looks_the_same_as_holding_one(opponent):
    def scenes(card):
        session = table(
            opponent, units=("Iron Rhino", "Gilder (exhausted)"), hands=("", card), dice=("", "charm class")
        )
        scene = play(session, "attack phoenixborn")
        assert session.state.question.kind == "respond"
        return scene, do(session, "watch")

    assert scenes("Redirect") == scenes("Fear")


def asked_to_respond(opponent, card):
    session = table(opponent, units=("Iron Rhino", "Gilder (exhausted)"), hands=("", card), dice=("", "charm class"))
    play(session, "attack phoenixborn")
    return session


def test_what_can_respond_is_named_only_to_the_player_who_is_asked():
    session = asked_to_respond("hot-seat", "2 Redirect, Fear")
    for view in (session.state.view(0), session.state.public_view()):
        assert ashes.GAME.prompt(view).endswith("You may respond.")
    assert "Redirect" not in json.dumps(session.scene())
    assert do(session, "reveal")["prompt"].endswith("You may respond with Redirect from your hand.")


def test_a_player_with_no_response_is_told_so():
    state = asked_to_respond("hot-seat", "Fear").state
    assert ashes.GAME.prompt(state.view(1)).endswith("You may respond, but have nothing to respond with.")


def test_an_ability_that_can_respond_is_named():
    session = table(units=("", "2 Blue Jaguar"), hands=("Anchornaut", ""), dice=("charm basic", "charm basic"))
    assert play(session, "play Anchornaut")["prompt"].endswith("You may respond with Blue Jaguar's Gaze 1.")


def test_slow_motion_shows_each_hit_land_and_the_stack_run_down():
    session = table(
        hands=("Mist Typhoon", ""), units=("", "Gilder, Iron Rhino"), dice=("illusion class, natural class", "")
    )
    play(session, "play Mist Typhoon", "decline", "resolve all")
    scene = do(session, "watch")
    boards = scene["slow_motion"]
    wounds = [tuple(unit["tokens"]["wound"] for unit in board["sides"][1]["units"]) for board in boards]
    assert len(boards) == len(scene["rulings"])
    assert list(dict.fromkeys(wounds)) == [(0, 0), (1, 0), (1, 1)]
    assert "Iron Rhino" in boards[wounds.index((1, 0))]["waiting"][-1]
    assert boards[-1]["waiting"] == []


def test_a_line_may_leave_out_what_the_table_does_and_rests_at_its_end():
    position = {"hands": ("Anchornaut", ""), "dice": ("charm basic", ""), "sides_left": 0}
    session = table(line=["use Anchornaut", "play Anchornaut"], units=("", ""), **position)
    assert control(session.scene(), "use Anchornaut")["refusal"]["rule"] == "ASH-ZONES"
    play(session, "use Anchornaut", "play Anchornaut")
    assert (session.done, session.state.turn, session.state.piece("Anchornaut").seat) == (True, 0, 0)


def test_a_lines_move_is_not_mistaken_for_a_try_in_a_window_that_closes_by_itself():
    line = ["attack phoenixborn", "play Anchornaut"]
    position = {"units": ("Iron Rhino", "Gilder (exhausted)"), "hands": ("", "Anchornaut"), "dice": ("", "charm class")}
    session = table(line=line, sides_left=0, **position)
    play(session, *line)
    assert (session.done, session.state.piece("Anchornaut").seat) == (True, 1)


@pytest.mark.parametrize("seed", range(3))
def test_every_move_has_one_place_and_no_board_shows_a_hidden_card(seed):
    keys, rng = list(ashes.DECKS), Random(seed)
    session = Session(ashes.new_game(seed, decks=(keys[seed], keys[seed + 3])), opponent="random")
    scene = session.scene()
    while not session.state.is_over:
        north = session.state.players[1]
        public = {*north.known, *north.discard, *north.playing, *north.removed, *(p.card for p in session.state.pieces)}
        assert not (set(north.hand) - public) & set(scene["board"]["faces"])
        if scene["waiting"]:
            scene = do(session, "advance")
            continue
        shortcuts = [shortcut.name for shortcut in ashes.GAME.shortcuts(session.view())]
        drawn = json.dumps({**scene["board"], "results": None, "faces": None, "powers": None})
        for move in (control["move"] for control in scene["controls"] if control["move"] not in shortcuts):
            assert f'"{move}"' in drawn
        if rng.random() < 0.1:
            assert len(do(session, "watch")["slow_motion"]) == len(scene["rulings"])
        scene = play(session, rng.choice([control["move"] for control in scene["controls"] if not control["refusal"]]))
