"""A deck list gives a legal deck or a FoxfireError, and the deck builder loses nothing of it."""

from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from foxfire import FoxfireError, ashes
from foxfire.ashes.decks import CORE_SET
from foxfire.duel.deckbuilding.decklist import DeckList
from foxfire.teaching.api.decks import edit

LINES = (Path(__file__).parents[1] / "samples" / "ashes-live-export.txt").read_text(encoding="utf-8").splitlines()
WORDS = [
    *"03x-:,()#[]\t\n",
    "9999",
    "//",
    "{0}",
    "Dice",
    "Notes",
    "Name",
    "Phoenixborn",
    "First Five",
    "natural",
    "time",
]

pieces = st.sampled_from(WORDS) | st.sampled_from(list(ashes.CARDS)) | st.text(max_size=4)
scraps = st.builds(str.join, st.sampled_from(["", " "]), st.lists(pieces, max_size=8))
damaged = st.dictionaries(st.integers(0, len(LINES) - 1), scraps, max_size=4).map(
    lambda changes: "\n".join(changes.get(place, line) for place, line in enumerate(LINES))
)
texts = damaged | st.lists(scraps, max_size=8).map("\n".join) | st.text(max_size=200)
names = st.sampled_from([*ashes.CARDS, "natural"]) | st.none() | st.text(max_size=4)


@given(texts)
def test_a_list_gives_a_playable_deck_or_says_why_not(text):
    try:
        deck = ashes.read_deck(text)
    except FoxfireError as error:
        assert str(error)
    else:
        assert ashes.new_game(1, decks=(deck, deck)).players[0].pile == deck.cards


@given(texts)
def test_writing_a_list_out_again_keeps_its_cards_and_dice(text):
    with suppress(FoxfireError):
        first = DeckList(CORE_SET, text)
        again = DeckList(CORE_SET, first.written())
        assert (again.phoenixborn, +again.cards, +again.dice) == (first.phoenixborn, +first.cards, +first.dice)


@given(texts, st.sampled_from(["add", "choose", "start", "clear", "write"]), names, st.integers(-2, 2) | st.none())
def test_any_edit_gives_a_scene(text, do, name, by):
    scene = edit("ashes", text, {"do": do, "name": name, "by": by, "text": name})
    assert scene["error"] is None or scene["text"] == text
