"""The casual and the expert player know Reborn's battles and cards, and act from their view alone."""

from itertools import islice
from random import Random

import pytest

from foxfire import reborn
from foxfire.duel.bots import heuristics
from tests.engine.reborn.kit import PAIRINGS, new_game, twin
from tests.engine.reborn.story import RICH, story


def wander(seed, state=None):
    """Half-sensible play, which reaches both full boards and silly ones."""
    state, rng = state or new_game(seed), Random(seed)
    bot = state.rule_set.bot("casual", seed)
    while not state.is_over:
        yield state
        sensible = rng.random() < 0.7
        state = state.play(bot.choose(state.view(state.to_act)) if sensible else rng.choice(state.legal_moves()))


def choices(state):
    """What the casual player does until the other seat is asked, without the moves that go without saying."""
    seat, moves = state.to_act, []
    while state.to_act == seat:
        moves.append(state.rule_set.bot("casual", 0).choose(state.view(seat)))
        state = state.play(moves[-1])
    return ", ".join(move for move in moves if move not in ("pay", "done", "end turn"))


def attack_on(unit, attacker):
    return f"attack unit, send {attacker}, done, target {unit}"


NO_GUARD = {"guarded": (True, True)}
BATTLES = {
    "a guard that is spent leaves a unit open": (
        "",
        {"units": ("Masked Wolf", "Rose Fire Dancer (exhausted)"), **NO_GUARD},
        "attack unit, send Masked Wolf, target Rose Fire Dancer",
    ),
    "a Concealed unit is not planned for": (
        "",
        {"units": ("Masked Wolf", "Stormwind Sniper, Living Doll (exhausted)"), **NO_GUARD},
        "attack phoenixborn, send Masked Wolf",
    ),
    "two units cannot gang up": (
        "",
        {"units": ("2 Masked Wolf", "Iron Rhino (exhausted)"), **NO_GUARD},
        "attack phoenixborn, send Masked Wolf, send Masked Wolf #2",
    ),
    "Armored is counted": (
        "",
        {"units": ("Masked Wolf", "Rose Fire Dancer (exhausted, Root Armor)"), **NO_GUARD},
        "attack phoenixborn, send Masked Wolf",
    ),
    "Quick Strike fears no counter": (
        "",
        {"units": ("Seaside Raven", "Blood Archer"), **NO_GUARD},
        "attack unit, send Seaside Raven, target Blood Archer",
    ),
    "Gaze takes the blocker away": (
        "",
        {"units": ("Blue Jaguar", "Iron Rhino")},
        "attack phoenixborn, send Blue Jaguar, use Blue Jaguar, target Iron Rhino",
    ),
    "an Alert unit counters for free": (
        attack_on("Hammer Knight", "Gilder"),
        {"units": ("Gilder (Massive Growth, 1 charm)", "Hammer Knight"), **NO_GUARD},
        "counter",
    ),
    "only a unit with more than 1 life stops a Gigantic one": (
        "attack phoenixborn, send Iron Rhino, send Hammer Knight, done",
        {"units": ("Iron Rhino, Hammer Knight", "Gilder, Mist Spirit"), "phoenixborn": ("Aradel", "Coal (11 wounds)")},
        "block Iron Rhino with Gilder, block Hammer Knight with Mist Spirit",
    ),
}


@pytest.mark.parametrize("name", BATTLES)
def test_it_knows_the_rules_of_battle(name):
    line, facts, expected = BATTLES[name]
    assert choices(story(line, **facts)).startswith(expected)


def test_overkill_keeps_it_from_a_block_that_would_lose_the_game():
    # Blocking the Rhino with the Gilder costs 2 life. The Knight can block it and live only with Massive Growth.
    facts = {"units": ("Iron Rhino", "Gilder, Hammer Knight (Massive Growth)")}
    state = story("attack phoenixborn, send Iron Rhino, done", phoenixborn=("Aradel", "Coal (13 wounds)"), **facts)
    assert choices(state).startswith("block Iron Rhino with Hammer Knight")


JESSA, NOAH = {"phoenixborn": ("Jessa (5 wounds)", "Coal")}, {"phoenixborn": ("Noah", "Coal")}
CARDS = {
    "Fear gives up the least for the most": (
        {"hands": ("Fear", ""), "units": ("Blood Archer, Blood Shaman", "Gilder, Iron Rhino"), **JESSA},
        "natural basic",
        "play Fear, choose Blood Shaman, use Blood Shaman, target Iron Rhino",
    ),
    "Close Combat takes a unit that hits hard enough": (
        {"hands": ("Close Combat", ""), "units": ("Mist Spirit, Hammer Knight", "Blood Archer")},
        "natural power",
        "play Close Combat, choose Hammer Knight, target Blood Archer, choose wound",
    ),
    "Shadow Target takes the best spell": (
        {"spells": ("", "Purge, Summon Iron Rhino"), "main_left": False, **NOAH},
        "natural basic",
        "use Noah Redmoon, choose Summon Iron Rhino",
    ),
    "Seal takes the spell with most copies": (
        {"hands": ("Seal", ""), "spells": ("", "Summon Gilder, 2 Summon Mist Spirit")},
        "charm class, illusion class",
        "play Seal, target North, choose Summon Mist Spirit",
    ),
    "Resummon refreshes an attacker": (
        {"spells": ("Resummon", ""), "units": ("Gilder (exhausted), False Demon (exhausted)", "")},
        "ceremonial class, illusion class",
        "use Resummon, choose False Demon",
    ),
    "Expand Energy is played from a hand that is otherwise empty": (
        {"hands": ("Expand Energy", "")},
        "4 charm basic",
        "play Expand Energy",
    ),
    "Expand Energy waits in a full hand": ({"hands": ("3 Expand Energy", "")}, "4 charm basic", "pass"),
    "Pain Link passes a wound on": (
        {"units": ("Living Doll (1 wound)", ""), "main_left": False},
        "",
        "use Living Doll, target Coal Roarkwin",
    ),
    "the charm power weakens the hardest hitter": (
        {"units": ("", "Mist Spirit, Hammer Knight"), "main_left": False},
        "charm power",
        "use charm power, target Hammer Knight",
    ),
    "the charm power leaves a die that a reaction needs": (
        {"hands": ("Sympathy Pain", ""), "units": ("", "Hammer Knight"), "main_left": False},
        "charm power",
        "",
    ),
    "the ceremonial power takes back a good ally": (
        {"discards": ("Hammer Knight", ""), "main_left": False},
        "2 ceremonial power, 2 natural class",
        "use ceremonial power, take Hammer Knight",
    ),
    "the ceremonial power is not used on the last point of life": (
        {"discards": ("Hammer Knight", ""), "main_left": False, "phoenixborn": ("Aradel (15 wounds)", "Coal")},
        "2 ceremonial power, 2 natural class",
        "",
    ),
}


@pytest.mark.parametrize("name", CARDS)
def test_it_uses_a_card_with_sense(name):
    facts, dice, expected = CARDS[name]
    made = choices(reborn.position(dice=(dice, ""), **facts))
    assert made.startswith(expected) and bool(made) == bool(expected), made


def test_the_illusion_power_lowers_the_highest_faces():
    state = reborn.position(dice=("illusion power", "charm basic, charm class, 2 natural power"), main_left=False)
    assert choices(state) == "use illusion power, choose natural power, choose natural power"


def test_it_guards_for_the_sake_of_cover():
    facts = {"units": ("Iron Rhino", "Iron Worker (exhausted)"), "dice": ("", "natural power")}
    assert choices(story(attack_on("Iron Worker", "Iron Rhino"), **facts)).startswith("decline")
    covered = story(attack_on("Iron Worker", "Iron Rhino"), hands=("", "Cover"), **facts)
    assert choices(covered).startswith("guard with Coal Roarkwin, play Cover")


@pytest.mark.parametrize(
    ("line", "answer"), [("play Molten Gold", "play Golden Veil"), ("use natural power", "decline")]
)
def test_golden_veil_is_kept_for_real_harm(line, answer):
    facts = {"hands": ("Molten Gold", "Golden Veil"), "units": ("", "Blood Archer"), "dice": (RICH, "charm power")}
    assert choices(story(f"{line}, target Blood Archer", **facts)).startswith(answer)


def test_strange_copy_makes_a_blocker_that_wins():
    facts = {"hands": ("", "Strange Copy"), "dice": ("", "illusion power")}
    units = ("Blood Archer, Iron Rhino (exhausted)", "Mist Spirit (exhausted), Three-Eyed Owl")
    state = story("attack phoenixborn, send Blood Archer, done", units=units, **facts)
    assert choices(state).startswith("play Strange Copy, choose Three-Eyed Owl, target Iron Rhino, block Blood Archer")


@pytest.mark.parametrize("seed", range(6))
def test_the_heuristics_score_exactly_the_legal_moves(seed):
    for state in wander(seed):
        assert tuple(heuristics.scores(state._position)) == state.legal_moves()


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_player_is_repeatable_and_blind_to_what_it_has_not_seen(level):
    rng, compared = Random(0), 0
    for state in islice(wander(2), 5, 400, 15):
        view = state.view(state.to_act)
        move = reborn.bot(level, 3, work=20).choose(view)
        if (other := twin(state, state.to_act, rng)) and other.view(state.to_act) == view:
            assert reborn.bot(level, 3, work=20).choose(other.view(state.to_act)) == move
            compared += 1
    assert compared


@pytest.mark.parametrize("seed", range(0, len(PAIRINGS), 7))
def test_casual_beats_random_and_two_casual_players_finish(seed):
    for levels in (("casual", "random"), ("casual", "casual")):
        state, bots = reborn.new_game(seed, decks=PAIRINGS[seed]), [reborn.bot(level, seed) for level in levels]
        while not state.is_over:
            state = state.play(bots[state.to_act].choose(state.view(state.to_act)))
            assert state.round < 25
        assert state.outcome.winners == (0,) or "random" not in levels


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_every_move_is_scored_with_any_deck_at_all(seed):
    rng = Random(seed)

    def built_deck():
        phoenixborn = rng.choice([card for card in reborn.CARDS.values() if card.kind == "phoenixborn"])
        pool = [card for card in reborn.CARDS.values() if card.kind not in ("phoenixborn", "conjuration")]
        cards = rng.sample([card for card in pool if card.unique_to in (None, phoenixborn)] * 3, 30)
        return reborn.Deck(phoenixborn, cards, rng.choices(("ceremonial", "charm", "illusion", "natural"), k=10))

    for state in wander(seed, reborn.new_game(seed, decks=(built_deck(), built_deck()))):
        assert tuple(heuristics.scores(state._position)) == state.legal_moves()
        assert state.round < 40
