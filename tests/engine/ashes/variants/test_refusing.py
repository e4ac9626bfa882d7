"""A variant that cannot be is refused with its cause, whatever a link holds."""

import json
from random import Random

import pytest

import foxfire
from foxfire import ashes
from foxfire.duel.variants import numbers

NEW = {"like": "Iron Worker"}


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "maps names to changes"),
        ({"Gilder": 3}, "must be a name with changes"),
        ({"Iron Rino": {"attack": 3}}, "Did you mean Iron Rhino"),
        ({"Hound": {"like": "Nothing"}}, "no such card"),
        ({"Hound": {"like": "Coal"}}, "new Phoenixborn"),
        ({"Hound": {"like": "Hound"}}, "circle"),
        ({"Cat": {"like": "Dog"}, "Dog": {"like": "Cat"}}, "circle"),
        ({"gilder": NEW}, "in the box"),
        ({"Coal": {"life": 9}, "Coal Roarkwin": {"life": 8}}, "named twice"),
        ({"Cat Dog": NEW, "Cat-Dog": NEW}, "too alike"),
        *(({name: NEW}, "plain letters") for name in ("", "Hound 2", "A, B", "A (B)", "{0}", "<b>", "a" * 33)),
        *(
            ({name: NEW}, "mean something else")
            for name in (
                "Wolf",
                "South",
                "Top",
                "All",
                "Cat with Hat",
                "Their Cat",
                "Exhausted",
                "X Cat",
                "Salt and Ash",
                "Spell Cat",
            )
        ),
        *(({"Gilder": {"life": life}}, "from 1 to 30") for life in (0, 31, 10**5000, 2.0, True, "2", None)),
        ({"Fear": {"attack": 3}}, "no 'attack' to change"),
        ({"Gilder": {"cost": 1}}, "no 'cost' to change"),
        ({"Gilder": {"replaces": "Fear"}}, "no 'replaces' to change"),
        ({"Strange Copy": {"life": 3}}, "no 'life' to change"),
        ({"Fear": {"cost": "9999 basic"}}, "at most 10 dice"),
        ({"Fear": {"cost": "main, side"}}, "one action"),
        ({"Fear": {"cost": "discard"}}, "Only its dice"),
        ({"Fear": {"cost": "natural"}}, "not a die with its face"),
        ({"Redirect": {"cost": "main"}}, "no action"),
        ({"Living Doll": {"ability_cost": 0}}, "without end"),
        ({"Gilder": {"abilities": ["Flying"]}}, "no ability called 'Flying'"),
        ({"Gilder": {"abilities": ["Unit Guard"]}}, "already"),
        ({"Gilder": {"without": ["Ambush"]}}, "no ability called 'Ambush'"),
        ({"Fear": {"abilities": ["Unit Guard"]}}, "works only on an ally or a conjuration"),
        ({"Gilder": {"abilities": ["Respark"]}}, "works only on an alteration"),
        ({"Anchornaut": {"abilities": ["Distract"]}}, "only one ability to activate"),
        ({"Awe": {"like": "Fear", "summons": "Gilder"}}, "summons nothing"),
        ({"Call": {"like": "Summon Gilder", "summons": "Fear"}}, "not a conjuration"),
        ({"Cat": NEW | {"replaces": "Coal"}}, "ready-made deck's 30"),
        ({"Cat": NEW | {"replaces": "Fear"}, "Dog": NEW | {"replaces": "Fear"}}, "cannot both replace"),
        ({name: {} for name in ashes.CARDS}, "at most 20 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_variant_that_cannot_be_is_refused(cards, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        ashes.variant("Ours", cards=cards)


def test_only_cards_can_be_changed():
    with pytest.raises(foxfire.FoxfireError, match="no 'points'"):
        ashes.GAME.variant("Ours", points={})


KEYS = [*numbers.PRINTED, *numbers.IN_TEXT, "cost", "ability_cost", "abilities", "without", "replaces", "summons", "x"]
NAMES = ["Cat", "cat", "Summon Cat", "Dog", "Gilder", "Summon Gilder", "Coal", "Root Armor", "Redirect", "Blue Jaguar"]
ODD = [None, True, -1, 1.5, 10**30, "", " ", "\0", "\ud800", "\\1", "(", [], [[]], [None], {}, {"like": {}}]
PLAIN = [0, 1, 2, 3, "2 basic", "side", "0 basic", ",,", "Ambush", ["Gaze", "Unit Guard"], "Respark"]


def fuzzed(rng):
    cards = {}
    for name in rng.sample(NAMES, rng.randint(1, 2)):
        entry = {key: rng.choice(rng.choice([ODD, NAMES, PLAIN, PLAIN])) for key in rng.sample(KEYS, rng.randint(0, 1))}
        is_new = name not in NAMES[4:]
        cards[name] = entry | ({"like": rng.choice(rng.choice([ODD, NAMES, NAMES, NAMES]))} if is_new else {})
    return cards


def test_whatever_a_link_holds_is_a_variant_or_is_refused():
    rng, made = Random(0), 0
    for _ in range(1500):
        key = json.dumps(["Fuzzed", ashes.GAME.version, {"cards": fuzzed(rng)}])
        try:
            variant = foxfire.game("ashes", version=key)
        except foxfire.FoxfireError:
            continue
        made += 1
        assert foxfire.game("ashes", version=variant.key) == variant
    assert 100 < made < 1000
