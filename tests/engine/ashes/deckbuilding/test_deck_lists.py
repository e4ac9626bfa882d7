"""Reading deck lists, and the deck builder's edits."""

import re
from collections import Counter
from pathlib import Path

import pytest

import foxfire
from foxfire import ashes
from foxfire.ashes.decks import CORE_SET
from foxfire.duel.deckbuilding.decklist import DeckList
from foxfire.teaching.api.decks import edit

EXPORT = (Path(__file__).parents[3] / "samples" / "ashes-live-export.txt").read_text(encoding="utf-8")
CARDS = dict.fromkeys(
    ("Chant of Revenge", "Summon False Demon", "Summon Iron Rhino", "Anchornaut", "Hammer Knight", "Iron Worker"), 3
) | {"Stormwind Sniper": 2, "One Hundred Blades": 3, "Molten Gold": 3, "Final Cry": 1, "Summon Sleeping Widows": 3}
DECK = ashes.Deck("Coal", CARDS, "4 ceremonial, 2 illusion, 4 natural")
HEAD = "Coal\n4 ceremonial, 2 illusion, 4 natural\n"


def typed(form="{count} {name}", head=HEAD, joint="\n", **changes):
    cards = CARDS | {name.replace("_", " "): count for name, count in changes.items()}
    return head + joint.join(form.format(name=name, count=count) for name, count in cards.items() if count)


def problems(text):
    with pytest.raises(ashes.DeckError) as caught:
        ashes.read_deck(text)
    return [(problem.rule, problem.text) for problem in caught.value.problems]


def test_an_export_from_ashes_live_is_read_and_played():
    deck = ashes.read_deck(EXPORT)
    assert (deck, deck.name) == (DECK, "Knights, Demons and 3 Widows")
    assert Counter(deck.conjurations) == {"Iron Rhino": 5, "False Demon": 5, "Sleeping Widow": 6}
    state = ashes.new_game(1, decks=(deck, "jessa"))
    assert set(state.legal_moves()) == {f"pick {name}" for name in CARDS}
    assert foxfire.load(state.record()) == state


@pytest.mark.parametrize(
    "form",
    [
        *("{count}x {name}", "{count} x {name}", "{count}X {name}", "{count}x{name}", "x{count} {name}"),
        *("{name} x{count}", "{name} x {count}", "{name} {count}x", "{name} ({count})", "{name} (x{count})"),
        *("{name} {count}", "{name}: {count}", "{name} - {count}", "{count} - {name}", "({count}) {name}"),
        *("{count}\u00d7 {name}", "{name} \u00d7{count}", "{count}\u00a0{name}", "{count} copies of {name}"),
        *("- {count} {name}", "\u2022 {name} x{count}", "1. {count}x {name}", "**{count}x** [[{name}]]"),
        *(
            "{count}\t{name}",
            "{name}\t{count}\t",
            '"{name}",{count}',
            "{count};{name};;",
            "Ally,{name},{count}.0",
            "{name},{count},core set",
        ),
        *(
            "| {count} | {name} |",
            "{count} {name} # a comment",
            "{count} {name} // why, and when",
            "  {count}  {name}\n",
        ),
    ],
)
def test_a_count_is_read_however_it_is_written(form):
    assert ashes.read_deck(typed(form)) == DECK


@pytest.mark.parametrize(
    "head",
    [
        "Phoenixborn:\nCoal Roarkwin\nDice (10):\nCeremonial x4\nIllusion x2\nNatural x4\n",
        "PB: coal\nDice: 4 ceremonial / 2 illusion / 4 nature\nAllies\n",
        "# Mine\n## Phoenixborn\n1x Coal\n## Dice\n4 ceremonial dice, 2 illusion dice and 4 natural dice\n## Cards\n",
        "Friday's deck\nby me\n\nCoal\n4 ceremonial 2 illusion 4 natural\nCard,Count\n",
        "Fear\n\nPhoenixborn: Coal\nDice: 4 ceremonial, 2 illusion, 4 natural\nTotal: 30\nThe good stuff:\n",
        "Coal\nRhino rush\nDice - 4 ceremonial, 2 illusion, 4 natural\n",
        "Name: Rhinos\nA fast deck\nPhoenixborn Coal\nDice 4 ceremonial, 2 illusion, 4 natural\n",
        "[b]Rhino rush[/b]\n[b]Phoenixborn:[/b] Coal\n4 ceremonial, 2 illusion, 4 natural\n",
        "Coal\nSideboard:\n3 Fear\n2 Fire Archer\n\n4 ceremonial, 2 illusion, 4 natural\n5 Iron Rhino\n",
    ],
)
def test_titles_headings_and_asides_are_passed_over(head):
    assert ashes.read_deck(typed(head=head)) == DECK


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        str.lower,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \n\n"),
        lambda text: re.sub("\n+", "\n", text),
    ],
)
def test_letter_case_line_ends_and_blank_lines_make_no_difference(change):
    assert ashes.read_deck(change(EXPORT)) == DECK


def test_cards_may_share_a_line_or_be_repeated():
    assert ashes.read_deck(typed(joint=", ")) == DECK
    assert ashes.read_deck(HEAD + "\n".join(Counter(CARDS).elements())) == DECK


@pytest.mark.parametrize("key", ashes.DECKS)
def test_a_printed_deck_reads_back(key):
    deck = ashes.read_deck(str(ashes.DECKS[key]))
    assert (deck, deck.name) == (ashes.DECKS[key], ashes.DECKS[key].name)


def test_every_problem_is_told_at_once_with_its_rule():
    text = typed(head="Aradel\n5 natural\n3 Divine\n", Iron_Worker=0, Iron_Wroker=3, Fire_Archer=2, Anchornaut=4)
    assert problems(text) == [
        (
            "ASH-DICEPOOL",
            "Line 3: 'Divine' is not a kind of dice of the first-edition core set. Foxfire has the 78 cards and the "
            "four kinds of dice in that box, and none from an expansion or from Ascendancy.",
        ),
        ("ASH-DECK", "Line 14: 'Iron Wroker' is not a card of the first-edition core set. Did you mean Iron Worker?"),
        ("ASH-DECK", "Line 15: 'Fire Archer' is not a card of the first-edition core set."),
        ("ASH-DECK", "A deck has 30 cards, and this has 33."),
        ("ASH-DECK", "There are 4 copies of Anchornaut, and the limit is 3."),
        ("ASH-DECK", "One Hundred Blades is unique to Coal Roarkwin, so Aradel Summergaard cannot have it."),
        ("ASH-DICEPOOL", "A deck has 10 dice, and this has 8."),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (typed(Molten_Gold=0, Moltn_Gold=3), "Did you mean Molten Gold?"),
        (typed(head=HEAD.replace("illusion", "ilusion")), "Did you mean illusion?"),
        (typed(head=HEAD.replace("Coal", "Phoenixborn: Coal Roarkin")), "Did you mean Coal Roarkwin?"),
        (typed(head=HEAD.replace("Coal", "Phoenixborn: Brennen Blackcloud")), "'Brennen Blackcloud' is not"),
        (typed(head=HEAD.replace("Coal", "")), "names no Phoenixborn"),
        (typed(head="Noah\n" + HEAD), "Noah Redmoon and Coal Roarkwin"),
        (typed(Molten_Gold=0, Iron_Rhino=3), "Iron Rhino is a conjuration"),
        (typed(Molten_Gold=9999), "10026"),
        (typed() + "\nFirst Five: Anchornaut, Fear", "five different cards"),
        ("https://ashes.live/decks/share/57be4c41/", "Export"),
    ],
)
def test_one_slip_is_one_problem(text, cause):
    [(_, told)] = problems(text)
    assert cause in told


def test_a_first_five_is_kept_apart_from_the_thirty():
    five = ("Anchornaut", "Final Cry", "Hammer Knight", "Iron Worker", "Molten Gold")
    text = typed(head=HEAD + "First 5:\n" + "\n".join(five) + "\n")
    on_one_line = [f"{typed()}\n{label} {', '.join(five)}" for label in ("FF:", "First 5 -", "First five")]
    for deck in map(ashes.read_deck, (text, text.replace("\n", "\n\n"), *on_one_line)):
        assert (deck, deck.first_five) == (DECK, five)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"3 Fear", "text"),
        ("x" * 10_001, "10,000"),
        ("Fear\n" * 201, "200"),
        ("9999x Fear\nFear", "Fear add up to 10,000"),
    ],
)
def test_what_is_no_deck_list_is_refused(text, cause):
    with pytest.raises(foxfire.NotationError, match=cause):
        ashes.read_deck(text)


def test_a_tap_in_the_builder_keeps_what_it_could_not_read():
    scene = edit("ashes", typed(Fire_Archer=2) + "\nNotes:\nMulligan hard", {"do": "add", "name": "Final Cry", "by": 1})
    assert all(line in scene["text"] for line in ("2x Final Cry", "2x Fire Archer", "Mulligan hard"))
    assert scene["draft"]["totals"]["cards"] == {"have": 31, "need": 30}


@pytest.mark.parametrize("line", ["::Abundance", "2x Abundance [old] [new]", "2x Abundance (old) (new)"])
def test_a_tap_in_the_builder_turns_no_unread_line_into_a_card(line):
    scene = edit("ashes", f"1x Fear\n{line}", {"do": "add", "name": "Fear", "by": 1})
    assert "Abundance" in scene["text"]
    assert DeckList(CORE_SET, scene["text"]).cards == {"Fear": 2}


def test_a_deck_may_be_named_with_a_number():
    listed = DeckList(CORE_SET, "Name: 2015\n2x Fear")
    assert (listed.name, listed.cards) == ("2015", {"Fear": 2})


def test_the_builder_offers_unique_cards_only_to_their_own_phoenixborn():
    def on_offer(name):
        shelves = edit("ashes", "", {"do": "choose", "name": name})["draft"]["shelves"]
        return {card["name"] for shelf in shelves for card in shelf["cards"]}

    assert on_offer("Coal") - on_offer("Aradel") == {"One Hundred Blades"}


@pytest.mark.parametrize(
    "intent",
    [None, {"do": "fly"}, {"do": "choose", "name": "Fear"}, {"do": "add", "name": "Fear", "by": 9}, {"do": "write"}],
)
def test_a_bad_edit_is_reported_and_loses_nothing(intent):
    scene = edit("ashes", EXPORT, intent)
    assert scene["error"]
    assert scene["text"] == EXPORT
