"""Two friends who send a link back and forth."""

import json
from pathlib import Path
from random import Random

import pytest

from foxfire import ashes, duet, fox, reborn
from foxfire.ashes.game import FIRST_RELEASE
from foxfire.core.errors import FoxfireError
from foxfire.teaching.api import turns
from foxfire.teaching.links import pack, unpack
from foxfire.teaching.table.moves import forced_move
from foxfire.teaching.turn_links import Turn, read_turn, write_turn
from tests.engine.kits import random_game
from tests.engine.teaching.table.friends import Friend, casual, guest, host, play_by_link

SAMPLES = Path(__file__).parents[3] / "samples"


def four_cards():
    """South leads. Moons are trump, and no card has a power."""
    return fox.position(("2B 4B 6K 8K", "6B 8B 2K 4K"), "10M", tricks=(4, 5))


def after(friend, *moves):
    for move in moves:
        scene = friend.do("play", move=move)
        assert not scene["error"] and not scene["refusal"]
    return friend


def watched(friend):
    while friend.status == "watch":
        friend.do("advance")
    return friend


def texts(friend):
    return " ".join(ruling["text"] for ruling in friend.session.scene()["rulings"])


def cards_in(value):
    if isinstance(value, dict):
        return {value.get("card")}.union(*map(cards_in, value.values())) - {None}
    return set().union(*map(cards_in, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("start", [fox.new_game(1, target=16), duet.new_game(1)], ids=["fox", "duet"])
def test_a_whole_game_shows_each_friend_only_their_own_hand(start):
    round_ends = {0: set(), 1: set()}

    def look(friend):
        state, scene = friend.session.state, friend.session.scene()
        drawn = cards_in(scene["board"])
        assert drawn >= set(state.hands[friend.seat])
        assert not drawn & set(state.hands[1 - friend.seat])
        if not any(state.hands) and not scene["waiting"]:
            round_ends[friend.seat].add(state.moves.count("deal"))

    (one, other), links = play_by_link(start, look=look)
    end = one.session.state
    assert end.is_over and other.session.state == end
    assert (one.status, other.status) == ("over", "wait")
    assert round_ends[0] == round_ends[1] >= set(range(end.moves.count("deal"))) != set()
    # No link is wasted: whoever opens one has something to choose, or the end to see.
    assert all(len(state.hands[state.to_act]) > 1 or state.asks != "card" for state, *_ in map(read_turn, links[:-1]))


@pytest.mark.parametrize("game", [fox, duet, *(pytest.param(game, marks=pytest.mark.slow) for game in (ashes, reborn))])
def test_a_reload_at_any_moment_changes_nothing(game):
    random = Random(2)
    start = game.new_game(2, target=1) if game is fox else game.new_game(2)

    def reload(friend):
        if random.random() < 0.3:
            before = friend.kept, friend.status, friend.session.scene()["board"]
            friend.reload()
            assert (friend.kept, friend.status, friend.session.scene()["board"]) == before

    assert play_by_link(start, look=reload)[0][0].session.state.is_over


def test_a_friend_does_not_watch_a_secret_choice():
    south = host(ashes.new_game(1))
    south.take_turn(casual)
    north = watched(guest(south.send()))
    assert (north.seat, north.status) == (1, "move")
    chosen = [card for card in ashes.GAME.cards if card in " ".join(south.session.state.moves)]
    assert len(chosen) >= 5
    assert not [card for card in chosen if card in json.dumps(north.session.scene())]


def test_a_friend_with_no_choice_is_asked_all_the_same_if_that_is_a_secret():
    states = random_game(ashes.new_game(1), 1)[:-1]
    no_choice = [state for state in states if ashes.GAME.automatic(state.view(state.to_act))]
    made = {(ashes.GAME.is_secret(state.public_view()), bool(forced_move(state))) for state in no_choice}
    assert made == {(True, False), (False, True)}
    one_card_to_follow = four_cards().play("2B", "6B", "2K", "6K", "4B")
    assert one_card_to_follow.legal_moves() == ("8B",) and not forced_move(one_card_to_follow)


@pytest.mark.parametrize("dealer", [0, 1])
def test_whoever_starts_the_game_has_the_first_move(dealer):
    friend = host(fox.new_game(1, dealer=dealer))
    assert (friend.seat, friend.status) == (1 - dealer, "move")


def test_a_friend_watches_from_their_own_last_move():
    south = after(host(four_cards()), "2B")
    north = after(watched(guest(south.send())), "6B", "2K")
    south.open(north.send())
    tricks = [south.session.state.trick]
    while south.status == "watch":
        assert south.do("play", move="6K")["error"] and south.do("hint")["error"]
        tricks.append(south.do("advance") and south.session.state.trick)
    assert [" ".join(trick) for trick in tricks] == ["2B", "", "2K"]
    assert "6 of Bells" in texts(south) and "2 of Keys" in texts(south)


def test_a_last_card_needs_no_link_and_both_see_the_round_end():
    south = after(host(fox.position(("2B 4K", "6B 8K"), "10M", tricks=(5, 6))), "2B")
    north = after(watched(guest(south.send())), "6B", "8K")
    assert north.session.state.tricks == (5, 8)
    assert not north.session.scene()["can"]["undo"]
    after(north, "deal").take_turn(casual)
    south.open(north.send())
    assert watched(south).status == "go on"
    assert "South is Defeated" in texts(south)
    assert south.session.scene()["controls"] == []
    south.do("advance")
    assert len(watched(south).session.state.hands[0]) == 13


def test_undo_stops_at_a_link():
    south = after(host(four_cards()), "2B")
    south.reload()
    assert south.do("undo")["by_link"] == "move"
    link = after(south, "4B").send()
    for _ in range(2):
        assert not south.do("undo")["can"]["undo"] and south.send() == link
        south.reload()
    north = after(watched(guest(link)), "6B", "2K")
    for _ in range(3):
        north.do("undo")
    assert north.session.state.moves == ("4B",)


def test_undo_gives_no_peek_at_the_pile():
    swapper = after(host(fox.position(("3B 4K", "6B 8K"), "10M")), "3B", "swap 4K")
    assert swapper.session.scene()["can"]["undo"]
    south = after(host(fox.position(("5B 4K", "6B 8K"), "10M", pile="2M 4M")), "5B")
    assert not south.session.scene()["can"]["undo"]
    south.reload()
    assert not south.session.scene()["can"]["undo"]


@pytest.mark.parametrize("name", ["look", "reveal", "hide", "new", "try again", "restart", "bring back", "send"])
@pytest.mark.parametrize("seat", [1, None])
def test_no_intent_turns_the_table_or_leaves_the_game(name, seat):
    south = host(four_cards())
    before = south.session.scene()
    scene = south.do(name, seat=seat, agreed=True)
    assert "by link" in scene["error"] and scene | {"error": None} == before


def test_hints_and_reviews_are_for_ones_own_seat():
    south = host(four_cards())
    assert south.do("hint")["coach"]["hint"]["move"] in four_cards().hands[0]
    assert after(south, "2B").do("hint")["error"]
    friends, _ = play_by_link(fox.position(("2B 4B 6K", "6B 8B 2K"), "10M", tricks=(5, 5), scores=(20, 20)))
    for friend in friends:
        coach = friend.do("review", seat=1 - friend.seat)["coach"]
        assert coach["can_review"] == [friend.seat]
        assert coach["review"]["name"] == ("South", "North")[friend.seat]


def test_what_a_link_means_to_a_saved_game():
    south = after(host(four_cards()), "2B")
    first = south.send()
    north = watched(guest(first))
    assert (south.verdict(first), north.verdict(first)) == ("own", "same")
    elsewhere = after(Friend(north.kept), "8B", "4K").send()
    assert after(north, "6B").verdict(first) == "same"
    assert north.verdict(elsewhere) == "overtakes"
    second = after(north, "2K").send()
    assert [north.verdict(link) for link in (first, second, elsewhere)] == ["old", "own", "diverges"]
    south.open(second)
    assert [south.verdict(link) for link in (first, second, elsewhere)] == ["old", "same", "diverges"]
    assert host(fox.new_game(1)).verdict(first) == "unknown"

    fork = turns.open_link(elsewhere)["games"][0] | {"id": "fork"}
    assert [turns.open_link(link, [south.kept, fork])["saved"] for link in (second, elsewhere)] == ["saved", "fork"]
    assert turns.open_link(second, [south.kept | {"session": 7}])["verdict"] == "unknown"


def test_ones_own_link_in_an_empty_browser_is_the_same_turn():
    north = after(watched(guest(after(host(four_cards()), "2B").send())), "6B", "2K")
    link = north.send()
    again = Friend(turns.open_link(link)["games"][1])
    assert again.status == "wait" and again.send() == link


def test_a_link_keeps_its_rule_set_and_its_own_decks():
    text = json.loads((SAMPLES / "deck-storage-1.json").read_bytes())["deck:mjw0a1b2c3d4e5"]["value"]["text"]
    decks = (ashes.read_deck(text),) * 2
    for rules in (ashes.GAME, FIRST_RELEASE):
        turn = Turn(random_game(rules.new_game(1, decks=decks), 1)[-1], 1, 3)
        link = write_turn(turn)
        assert read_turn(link) == turn and read_turn(link).state.rule_set is rules
        assert len(link) < 1900


def test_a_match_to_21_fits_a_message():
    assert all(len(write_turn(Turn(random_game(fox.new_game(10**11 + n), n)[-1], 0, 0))) < 1900 for n in range(20))


def test_the_samples_open():
    lines = (SAMPLES / "turn-link-1.txt").read_text().splitlines()
    found = [read_turn(line).state for line in lines]
    assert [state.game for state in found] == ["fox", "duet", "ashes"]
    assert all(state.is_over for state in found)


def changed(link, **fields):
    return pack("turn", 1, json.dumps(json.loads(unpack("turn", 1, link)) | fields))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link[:-30], "cut short"),
        (lambda link: link[:40] + link[41:], "damaged"),
        (lambda link: link.replace("turn.1.", "turn.2."), "format 2"),
        (lambda link: changed(link, moves=[1]), "do not lead to the game"),
        (lambda link: changed(link, moves=[4]), "Move 1 of this link"),
        (lambda link: changed(link, moves=[0] * 10_001), "at most 10,000"),
        (lambda link: changed(link, moves=[0] * 2000), "after the end"),
        (lambda link: changed(link, since=2), "'since'"),
        (lambda link: changed(link, sender="me"), "'sender'"),
        (lambda link: changed(link, start="Foxfire record, format 2\ngame: fox\nrules: Later"), "'Later'"),
        (lambda link: pack("turn", 1, "[]"), "named fields"),
    ],
)
def test_a_bad_link_is_explained(spoil, cause):
    with pytest.raises(FoxfireError, match=cause):
        turns.open_link(spoil(after(host(four_cards()), "2B").send()))
