"""The still picture that each widget saves with its output."""

import struct
import zlib
from base64 import b64decode

import anywidget
import pytest
from bs4 import BeautifulSoup
from ipywidgets import HBox, IntSlider, VBox

from foxfire import duet, fox
from foxfire_lite.rendering.games import drawn_games
from foxfire_widgets import (
    Compare,
    DeckBuilder,
    Drills,
    Exercise,
    Picture,
    Predict,
    PuzzleTable,
    ReviewTable,
    Table,
)
from foxfire_widgets.base import stills_in
from foxfire_widgets.bundle import board_path

WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")
WIDGET = "application/vnd.jupyter.widget-view+json"
GAMES = [game for game in drawn_games() if board_path(game.name).is_relative_to(board_path("fox").parents[1])]


def still(widget):
    data, _ = widget._repr_mimebundle_()
    assert WIDGET in data
    return {kind: value for kind, value in data.items() if kind != WIDGET}


def pictures_in(html):
    """The width and height of each picture, once it is known to be a whole PNG."""
    sizes = []
    for image in BeautifulSoup(html, "html.parser").find_all("img"):
        png = b64decode(image["src"].removeprefix("data:image/png;base64,"))
        width, height = struct.unpack(">II", png[16:24])
        assert len(zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])) == (width + 1) * height
        sizes.append((width, height))
    return sizes


@pytest.mark.parametrize(
    ("make", "boards", "words"),
    [
        (lambda: Table(WITCHES), 1, "South (0 tricks, 0 points): 9 of Bells, 4 of Keys"),
        (lambda: Picture(fox.cards("3B 11M")), 1, "3 of Bells, 11 of Moons"),
        (lambda: Picture(()), 1, "No cards"),
        (lambda: Picture(duet.position(("6S", "2S"), "4S", forest=(1, 0))), 1, "left): forest, "),
        (lambda: Predict("Who wins?", ["South", "North"], 0, position=WITCHES), 1, "Who wins?"),
        (lambda: Compare((WITCHES, "9B", "9K"), (WITCHES, "2M")), 2, "Not allowed."),
        (lambda: Exercise.move("Lead a card.", WITCHES, rule="FOX-LEAD"), 1, "Lead a card."),
        (lambda: Drills("fox", "winner", seed=1), 1, "Decree"),
        (lambda: PuzzleTable("fox-2"), 1, "Decree"),
        (lambda: ReviewTable(fox.new_game(1), "casual"), 1, "hidden cards"),
        (lambda: DeckBuilder("coal"), 0, "Phoenixborn: Coal Roarkwin"),
    ],
)
def test_every_widget_has_a_still_that_needs_no_script_style_or_svg(make, boards, words):
    data = still(make())
    assert len(pictures_in(data["text/html"])) == boards
    assert ("image/png" in data) == (boards == 1)
    assert words in data["text/plain"]
    tags = BeautifulSoup(data["text/html"], "html.parser").find_all()
    assert {tag.name for tag in tags} <= {"div", "p", "strong", "ul", "li", "pre", "img"}
    assert not any(tag.has_attr("style") for tag in tags)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_game_paints_its_own_board_from_the_deal_to_the_end(game):
    assert board_path(game.name).with_name("still.py").is_file()
    state, bot, seen = game.new_game(3), game.bot("random", 3), []
    while not state.is_over and len(seen) < 400:
        seen.append(state := state.play(bot.choose(state.view(state.to_act))))
    pictures = [still(Picture(state.view(0)))["image/png"] for state in seen[:: len(seen) // 4]]
    assert len(set(pictures)) == len(pictures)
    assert pictures_in(still(Picture(game.cards[:3]))["text/html"])


def test_a_hidden_hand_and_an_unguessed_answer_change_nothing_in_the_still():
    other = fox.position(("9B 4K", "1B 11K"), "5M")
    assert still(Table(WITCHES, "casual")) == still(Table(other, "casual"))
    assert still(Table(WITCHES)) != still(Table(other))
    choices, log = ["South", "North"], WITCHES.play("9B", "9K").log
    assert still(Predict("Who?", choices, 0, because=log)) == still(Predict("Who?", choices, 1))
    assert still(Exercise.choose("Who?", choices, 0, rule="FOX-LEAD")) == still(
        Exercise.choose("Who?", choices, 1, rule="FOX-LEAD")
    )


def test_a_users_words_stay_text():
    question = '<img src=x onerror="alert(1)"> 谁赢?'
    page = BeautifulSoup(still(Predict(question, ["<b>", "&"], 0))["text/html"], "html.parser")
    assert [tag.text for tag in page.find_all(["strong", "li"])] == [question, "<b>", "&"]


def test_the_front_end_can_ask_for_the_latest_still_and_that_is_no_move(monkeypatch):
    table, sent = Table(WITCHES), []
    monkeypatch.setattr(table, "send", sent.append)
    table.play("9B")
    table._handle_custom_msg({"do": "still"}, [])
    assert [list(message) for message in sent] == [["still"]]
    assert "South led: 9 of Bells" in sent[0]["still"]["text/plain"]
    assert table.scene["error"] is None


def test_a_layout_has_the_stills_of_the_widgets_in_it():
    assert len(pictures_in(stills_in(VBox([IntSlider(), HBox([Picture(WITCHES), Table(WITCHES)])])))) == 2
    assert stills_in(HBox([IntSlider()])) is None


def test_anywidgets_metadata_is_kept_since_colab_draws_nothing_without_it(monkeypatch):
    metadata = {WIDGET: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}
    monkeypatch.setattr(anywidget._util, "get_repr_metadata", lambda: metadata)
    verdict = Exercise.choose("Who?", ["South", "North"], 0, rule="FOX-LEAD").check("North")
    for thing in (Table(WITCHES), WITCHES, WITCHES.view(0), WITCHES.decree, WITCHES.hands[0], verdict):
        data, kept = thing._repr_mimebundle_()
        assert WIDGET in data
        assert kept == metadata
        assert "object at 0x" not in data["text/plain"]
