"""Many games between two players."""

import csv
import gc
import io
import pickle
import random
import subprocess
import sys
import tracemalloc
from collections import Counter

import pytest

import foxfire
from foxfire import FoxfireError, ashes, duet, fox


def first_move(view):
    return view.legal_moves()[0]


def any_move(view):
    return random.choice(view.legal_moves())


def rounds(players, games, **options):
    return foxfire.simulate(fox, players, games, target=1, **options)


def test_importing_foxfire_loads_no_experiment():
    code = "import sys, foxfire; assert 'foxfire.lab' not in sys.modules; foxfire.simulate; sys.modules['foxfire.lab']"
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:] = {sys.path!r}; {code}"], check=True)


@pytest.mark.parametrize("levels", [("casual", "random"), ("casual", "casual")])
def test_the_games_are_those_of_a_hand_written_loop(levels):
    results = rounds(levels, 5)
    assert [(row["seed"], row["first"]) for row in results.rows] == [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]
    applied = Counter()
    for number, row in enumerate(results.rows):
        players = (row["first"], 1 - row["first"])
        state = start = fox.new_game(row["seed"], target=1)
        while not state.is_over:
            state = state.play(fox.bot(levels[players[state.to_act]], row["seed"]).choose(state.view(state.to_act)))
        assert results.state(number) == state
        assert results.state(number).log == state.log
        assert row["winners"] == tuple(players[seat] for seat in state.outcome.winners)
        assert (row[f"score_{players[0]}"], row[f"score_{players[1]}"]) == state.scores
        assert (row["opener"], row["moves"], row["rounds"]) == (players[start.leader], len(state.moves), 1)
        applied.update(ruling.rule for ruling in state.log if ruling.seen_by is None)
    assert results.wins == tuple(sum(player in row["winners"] for row in results.rows) for player in (0, 1))
    assert results.rules == applied


def test_a_game_is_a_module_a_name_or_a_game_and_another_seed_shares_no_deal():
    rows = [foxfire.simulate(game, "random", 4, target=1).rows for game in (fox, "Fox", fox.GAME)]
    assert rows[0] == rows[1] == rows[2]
    assert not {row["seed"] for row in rows[0]} & {row["seed"] for row in rounds("random", 4, seed=1).rows}


def test_a_function_that_uses_random_is_repeatable_and_leaves_it_alone():
    random.seed(1)
    before = random.getstate()
    once = rounds((any_move, "random"), 6).rows
    assert random.getstate() == before
    random.seed(2)
    assert rounds((any_move, "random"), 6).rows == once


def test_the_games_of_a_function_that_is_not_repeatable_can_be_looked_at_in_any_order():
    made, luck = [], random.Random(0)

    def forgetful(view):
        made.append(luck.choice(view.legal_moves()))
        return made[-1]

    results = rounds((forgetful, forgetful), 4)
    results.rows.reverse()
    states = [results.state(number) for number in (-1, 2, 1, 0)][::-1]
    assert [move for state in states for move in state.moves] == made
    with pytest.raises(FoxfireError, match="There is no game 4"):
        results.state(4)


def test_results_can_be_pickled():
    results = rounds("random", 2)
    assert pickle.loads(pickle.dumps(results)).state(1) == results.state(1)


def peeks(view):
    return view.hands[1 - view.seat][0]


def changes_its_view(view):
    view.tricks = (9, 0)


def changes_a_card(view):
    view.rule_set.cards[0].name = "Mine"


def allows_itself_a_move(view):
    object.__setattr__(view, "_legal_moves", (view.decree,))
    return view.decree


@pytest.mark.parametrize(
    ("player", "complaint"),
    [
        (lambda view: 1 / 0, "stopped with ZeroDivisionError on line"),
        (lambda view: sys.exit(), "SystemExit"),
        (lambda view: None, "Is a `return` missing?"),
        (lambda view: view.legal_moves(), "not a move"),
        (lambda view: "banana", "not a move"),
        (lambda view: view.decree, "forbidden"),
        (peeks, "TypeError"),
        (changes_its_view, "FrozenInstanceError"),
        (changes_a_card, "A card cannot be changed"),
        (allows_itself_a_move, "forbidden"),
    ],
)
def test_a_player_that_fails_or_cheats_forfeits_and_the_position_is_shown(player, complaint):
    results = rounds({"fair": "random", "foul": player}, 4)
    assert (results.wins, results.endings) == ((4, 0), {"forfeit": 4})
    for number, row in enumerate(results.rows):
        assert row["at_fault"] == 1
        assert complaint in row["problem"]
        assert results.state(number).to_act == (row["first"], row["second"]).index(1)
    assert "foul forfeited 4 games" in repr(results)
    assert str(results.state(0)).splitlines()[1] in repr(results)


def test_a_player_cannot_change_a_card_of_ashes():
    def strengthens(view):
        view.players[view.seat].phoenixborn.card.life = 99

    assert "A card cannot be changed" in foxfire.simulate(ashes, strengthens, 1).rows[0]["problem"]


def test_a_game_that_does_not_end_is_cut_off_and_nobody_wins_it():
    results = foxfire.simulate(fox, ("random", first_move), 2, target=1000, most_moves=50)
    assert (results.wins, results.endings, len(results.state(1).moves)) == ((0, 0), {"cut off": 2}, 50)
    assert "2 games cut off" in repr(results)
    assert "%" not in repr(results)


def test_a_game_that_ends_on_its_last_allowed_move_is_not_cut_off():
    (row,) = rounds("random", 1).rows
    assert rounds("random", 1, most_moves=row["moves"]).rows == [row]


def test_stopping_keeps_the_finished_games():
    begun = []

    def impatient(view):
        begun.extend([view] * (len(view.hand) == 13 and view.asks == "card"))
        if len(begun) == 4:
            raise KeyboardInterrupt
        return first_move(view)

    results = rounds({"a": impatient, "b": "random"}, 100)
    assert results.was_stopped
    assert results.rows == rounds({"a": first_move, "b": "random"}, 3).rows
    assert "You stopped the run" in repr(results)


def test_partners_win_and_lose_together():
    results = foxfire.simulate(duet, "casual", 6, board={"gems": {1: 1}})
    won = sum(bool(results.state(number).outcome.winners) for number in range(6))
    assert results.wins == (won, won) != (0, 0)
    assert f"won {won} of 6 games together" in repr(results)
    assert "50%," not in repr(results)
    assert foxfire.simulate(duet, ("casual", lambda view: None), 2).wins == (0, 0)


def test_a_deck_stays_with_its_seat():
    results = foxfire.simulate(ashes, ("random", first_move), 2, decks=("noah", "saria"))
    assert [results.state(number).history.start.options["decks"] for number in (0, 1)] == [["noah", "saria"]] * 2
    assert all(row[f"life_{1 - row['winners'][0]}"] == 0 for row in results.rows)
    assert "Noah Redmoon (South)" in repr(results)


def test_a_game_with_no_measures_of_its_own_can_be_simulated(own_games, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("examples")]:
        monkeypatch.delitem(sys.modules, name)
    from examples import jar

    results = foxfire.simulate(jar, ("casual", "random"), 10)
    assert sum(results.wins) == 10
    assert "the first to move" in results._repr_html_()


def test_a_name_stays_text_in_a_spreadsheet_and_on_a_page(tmp_path):
    results = rounds({"=1+1": "random", "<b>Zoë</b>": first_move}, 2)
    first, _ = csv.DictReader(io.StringIO(results.to_csv()))
    assert (first["south"], first["north"], first["seed"]) == ("'=1+1", "<b>Zoë</b>", "0")
    results.to_csv(tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_bytes() == results.to_csv().encode("utf-8-sig")
    assert "<b>" not in results._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": 3}, "A game is a module"),
        ({"players": ("casual", "clever")}, "There is no bot 'clever'"),
        ({"players": ("casual", 7)}, "A player is a level"),
        ({"players": fox.GAME.bots["casual"]}, "is a class"),
        ({"players": ["casual"] * 3}, "two players, not 3"),
        ({"games": 0}, "games must be"),
        ({"seed": -1}, "A seed is"),
        ({"targit": 1}, "Did you mean target"),
        ({"target": 0}, "target must be"),
    ],
)
def test_a_wrong_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(FoxfireError, match=cause):
        foxfire.simulate(**{"game": fox} | arguments)


@pytest.mark.slow
def test_only_the_rows_grow_with_the_games():
    def kept(games):
        tracemalloc.start()
        results = rounds((any_move, "random"), games)
        results.rows.clear()
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    kept(10)
    assert kept(3000) < 2 * kept(400)


def test_in_a_tournament_each_match_is_what_simulate_plays():
    players = {"mine": first_move, "yours": any_move, "box": "random"}
    league = foxfire.tournament(fox, players, games=5, target=1)
    wins = Counter()
    for pair in (("mine", "yours"), ("mine", "box"), ("yours", "box")):
        match = rounds({name: players[name] for name in pair}, 5)
        wins.update(dict(zip(pair, match.wins, strict=True)))
        assert league.share(*pair) == match.shares[0]
        own = [row["game"] for row in league.rows if {row["south"], row["north"]} == set(pair)]
        assert list(map(league.state, own)) == list(map(match.state, range(5)))
    assert league.wins == wins
    assert [found.value for found in league.standings.values()] == [won / 10 for _, won in wins.most_common()]


def test_a_tournament_of_partners_ranks_the_better_partner_first():
    players = {"clumsy": lambda view: None, "steady": "casual"}
    league = foxfire.tournament(duet, players, games=2, board={"gems": {1: 1}})
    teams = Counter(frozenset((row["south"], row["north"])) for row in league.rows)
    assert teams == {frozenset({"clumsy"}): 2, frozenset({"steady"}): 2, frozenset(players): 2}
    assert list(league.standings) == ["steady", "clumsy"]
    assert "with steady" in league._repr_html_()
