"""One position, one line and one card under both editions."""

import pickle

import pytest

import foxfire
from foxfire import EditionError, FoxfireError, ashes, fox, reborn
from foxfire.teaching.table.comparisons import comparison

GUARDED = ("attack unit", "send Iron Worker", "done", "target Gilder", "guard with Coal")


def obstacles(state):
    with pytest.raises(EditionError) as raised:
        state.in_edition()
    assert pickle.loads(pickle.dumps(raised.value)).obstacles == raised.value.obstacles
    return raised.value.obstacles


def declining(state, *moves):
    """Make these moves, and decline whatever is offered between them and after them."""
    for move in (*moves, None):
        while state.question.kind in ("respond", "pause") and move not in state.legal_moves():
            state = state.play("decline" if "decline" in state.legal_moves() else "done")
        state = state.play(move) if move else state
    return state


def test_a_position_goes_there_and_back():
    given = {"phoenixborn": ("Aradel (3 wounds)", "Coal"), "units": ("Hammer Knight (1 wound, Root Armor)", "2 Gilder")}
    first = ashes.position(**given, dice=("natural power", ""), turn=1, seed=4)
    assert first.in_edition() == reborn.position(**given, dice=("natural power", ""), turn=1, seed=4)
    assert first.in_edition(reborn).in_edition("ashes") == first
    assert first.in_edition("ashes") is first
    assert ashes.position().in_edition() == reborn.position()
    assert first.in_edition(reborn.printing(False)).rule_set is reborn.printing(False)


def test_an_edition_can_be_named_as_the_pages_name_it():
    assert reborn.position().in_edition("First edition") == ashes.position()
    assert ashes.position().in_edition("first edition") == ashes.position()


@pytest.mark.parametrize(
    ("game", "card", "box"),
    [(reborn, "protect", "first-edition core set"), (ashes, "Blood Shaman", "Reborn Master Set")],
)
def test_a_card_of_the_other_edition_is_recognised(game, card, box):
    with pytest.raises(foxfire.NotationError, match=f"It is in the {box}.$"):
        game.position(hands=(card, ""))


def test_every_obstacle_is_named():
    state = ashes.position(
        phoenixborn=("Noah (16 wounds)", "Jessa"),
        hands=("Bring Forth, Shadow Counter", ""),
        units=(
            "Strange Copy (1 status), Leech Warrior",
            "3 Gilder, Iron Worker (1 charm), Enchanted Violinist (1 wound)",
        ),
        spells=("Expand Energy", ""),
        discards=("", "Protect"),
    )
    found = obstacles(state)
    expected = [
        "Strange Copy is on the battlefield",
        "Leech Warrior in play",
        "Iron Worker carries a charm die",
        "Expand Energy is on the spellboard",
        "hand has Bring Forth and Shadow Counter",
        "discard pile has Protect",
        "3 copies of Gilder, and its limit in Reborn is 2",
        "5 units, and in Reborn Jessa Na Ni has room for 4",
        "Noah Redmoon has 16 wounds, and its life in Reborn is 16",
        "Enchanted Violinist has 1 wound, and its life in Reborn is 1",
    ]
    assert len(found) == len(expected)
    assert all(words in sentence for words, sentence in zip(expected, found, strict=True))


def test_reborn_has_obstacles_of_its_own():
    found = obstacles(reborn.position(hands=("Cover", ""), units=("Butterfly Monk", "")))
    assert found == (
        "South's hand has Cover, which the first edition does not have.",
        "South's Butterfly Monk has 0 wounds, and its life in the first edition is 0.",
    )


def test_a_played_position_carries_its_wounds_and_its_spent_guard():
    played = declining(ashes.position(units=("Iron Worker", "Gilder")), *GUARDED)
    carried = played.in_edition()
    assert (carried.players[1].phoenixborn.wounds, carried.players[1].guarded) == (2, True)
    assert (carried.piece("Iron Worker").exhaustion, carried.main_left, carried.moves) == (1, False, ())
    assert carried.players[1].pile_size == played.players[1].pile_size
    assert foxfire.load(carried.record()) == carried


def test_a_half_done_action_is_begun_again():
    carried = reborn.position(units=("Iron Worker", "Gilder")).play(*GUARDED[:2]).in_edition()
    assert (carried.game, carried.question.kind, carried.moves) == ("ashes", "attackers", GUARDED[:2])


def test_a_turn_that_goes_differently_is_refused():
    asked_for_ambush = reborn.position(hands=("Stormwind Sniper", ""), dice=("ceremonial class, illusion class", ""))
    assert "goes differently" in obstacles(asked_for_ambush.play("play Stormwind Sniper"))[0]


def test_a_whole_game_carries_over_with_full_conjuration_piles():
    state, bot = ashes.new_game(3, decks=("aradel", "maeoni")), ashes.bot("casual", 1)
    assert "not a player's turn" in obstacles(state)[0]
    while state.phase != "turns":
        state = state.play(bot.choose(state.view(state.to_act)))
    carried = state.in_edition()
    assert (carried.hands[0], carried.players[1].dice) == (tuple(map(str, state.hands[0])), state.players[1].dice)
    assert carried.players[1].conjurations == ("Gilder", "Gilder", "Silver Snake")


@pytest.mark.parametrize(
    ("state", "edition", "words"),
    [
        (fox.new_game(1), "reborn", "has no other edition"),
        (ashes.position(), "fox", "not an edition"),
        (ashes.position(), 3, "not an edition"),
        (ashes.variant("Tame", cards={"Iron Rhino": {"attack": 3}}).position(), None, "has no other edition"),
    ],
)
def test_only_an_edition_will_do(state, edition, words):
    with pytest.raises(FoxfireError, match=words):
        state.in_edition(edition)


def test_compare_labels_the_editions_and_says_where_the_line_stops():
    line = ("attack unit", "send Iron Worker", "send Anchornaut", "done")
    state = ashes.position(units=("Iron Worker, Anchornaut", "Gilder"))
    first, later = comparison((state, *line))["sides"]
    assert (first["title"], later["title"], "note" in first) == ("First edition", "Reborn", False)
    assert later["note"].startswith("The line stops at move 3 of 4, “Attack with Anchornaut”")
    assert (later["rulings"][-1]["rule"], later["rulings"][-1]["refused"]) == ("ASHR-ATTACK-UNIT", True)
    assert comparison(state.play(*line)) == comparison((state, *line), "reborn") == comparison((state, *line), reborn)


def test_compare_puts_the_first_edition_first():
    sides = comparison(reborn.position(units=("Gilder", "")))["sides"]
    assert [side["position"]["game"] for side in sides] == ["ashes", "reborn"]


def test_the_cards_are_counted_as_the_sources_count_them():
    names = {*ashes.CARDS, *reborn.CARDS}
    changes = [reborn.GAME.card_versions(name).change for name in names]
    assert [changes.count(change) for change in ("same", "changed", "new", "gone")] == [38, 35, 5, 5]


def test_each_version_is_whole_and_only_differences_are_marked():
    for name in ashes.CARDS.keys() & reborn.CARDS.keys():
        versions = ashes.GAME.card_versions(name)
        assert versions == reborn.GAME.card_versions(name)
        old, new = (["".join(words.text for words in row[side]) for row in versions.rows] for side in (1, 2))
        assert set(map(str, ashes.card(name).abilities)) <= set(old)
        assert set(map(str, reborn.card(name).abilities)) <= set(new)
        assert [row.is_changed for row in versions.rows] == [was != now for was, now in zip(old, new, strict=True)]


def test_a_changed_word_is_marked_alone():
    cost = next(row for row in ashes.GAME.card_versions("molten gold").rows if row.label == "Cost")
    assert [[words.text.strip() for words in cell if words.is_marked] for cell in cost[1:]] == [["power"], ["class"]]


def test_the_errata_have_their_own_pair():
    assert {name for name in reborn.CARDS if reborn.GAME.card_versions(name).errata} == {
        "Molten Gold",
        "Three-Eyed Owl",
    }
    assert "Limit: 3 → 2" in reborn.GAME.card_versions("Three-Eyed Owl").errata.differences
    printed = reborn.printing(False).card_versions("Molten Gold")
    assert (printed.change, printed.titles[1]) == ("same", "Reborn, as printed")


def test_an_unknown_card_is_refused():
    with pytest.raises(FoxfireError, match="Did you mean Gilder"):
        reborn.GAME.card_versions("Gildr")
