"""Two rule sets on the same deals."""

import json
import random
from dataclasses import replace

import pytest

import foxfire
from foxfire import FoxfireError, ashes, duet, fox
from foxfire.teaching.api import lab
from foxfire.teaching.api.calls import call


def any_move(view):
    return random.choice(view.legal_moves())


def borrows_a_bot(view):
    return fox.bot("random", 5).choose(view)


@pytest.mark.parametrize(
    ("game", "players", "games", "options"),
    [
        (fox, "casual", 5, {"target": 1}),
        (fox, (any_move, borrows_a_bot), 9, {}),
        (duet, "random", 5, {}),
        (ashes, "random", 2, {}),
        pytest.param(duet, "casual", 5, {}, marks=pytest.mark.slow),
        pytest.param(ashes, "casual", 3, {}, marks=pytest.mark.slow),
        pytest.param(fox, ("expert", "casual"), 1, {"target": 1}, marks=pytest.mark.slow),
    ],
)
def test_a_variant_that_changes_nothing_makes_no_difference(game, players, games, options):
    found = foxfire.compare_rules(game.variant("The same"), players, games, **options)
    assert (found.games, found.parted, found.parting) == (games, 0, None)
    assert {(figure.change.value, figure.verdict) for figure in found.differences.values()} == {(0, "same")}
    assert "made no difference" in found._repr_html_()


def test_a_point_more_for_everyone_is_measured_exactly_and_parts_at_the_last_trick():
    richer = fox.variant("Richer", points={tricks: fox.points(tricks) + 1 for tricks in range(14)})
    found = foxfire.compare_rules(richer, "random", 20, target=1)
    figures = found.differences
    assert [figures[name].change.value for name in ("score_opener", "score_other")] == [1, 1]
    assert figures["score_opener"].verdict == "real"
    assert {figures[name].verdict for name in ("wins", "margin", "moves", "tricks_opener")} == {"same"}
    parting = found.parting
    assert (found.parted, parting.seed, parting.move) == (20, 0, len(parting.ends[0].moves))
    assert parting.after[1].scores == tuple(score + 1 for score in parting.after[0].scores)
    assert [state.rule_set for state in parting.ends] == [fox.GAME, richer]


def test_without_the_swan_games_part_where_a_swan_loses_a_trick():
    found = foxfire.compare_rules(fox.variant("No Swan", powers={1: None}), "random", 20, target=1)
    with_swan, without = found.parting.after
    trick = with_swan.last_trick
    assert list(map(str, with_swan.moves)) == list(map(str, without.moves))
    assert trick.cards[trick.winner == trick.leader].rank == 1
    assert (with_swan.to_act, without.to_act) == (1 - trick.winner, trick.winner)
    swan = found.differences["FOX-SWAN"]
    assert (swan.new, swan.verdict) == (0, "real")
    assert {figure.verdict for name, figure in found.differences.items() if "SWAN" in name} == {"real"}
    assert foxfire.load(with_swan.record()) == with_swan


def test_a_comparison_is_the_same_in_batches_and_after_a_stop():
    free, asked = fox.variant("Free", follow="free"), []

    def impatient(view):
        asked.append(view)
        if len(asked) == 100:
            raise KeyboardInterrupt
        return any_move(view)

    stopped = foxfire.compare_rules(free, {"a": impatient, "b": "random"}, 10, target=1)
    assert (stopped.was_stopped, stopped.games) == (True, 2)
    whole = foxfire.compare_rules(free, {"a": any_move, "b": "random"}, 10, target=1)
    assert stopped.play_more(8).differences == whole.differences
    assert whole.differences["wins_0"].label == "Wins for a"


def test_a_variant_that_never_ends_is_counted_as_cut_off():
    class Idler(fox.Power):
        name, statement = "Idler", "It does nothing."

    endless = fox.variant("Endless", points=dict.fromkeys(range(14), 0), powers={7: Idler})
    found = foxfire.compare_rules(endless, "random", 3, target=1, most_moves=100)
    assert {name: (figure.old, figure.new) for name, figure in found.differences.items()} == {"cut off": (0, 1)}
    assert "had not ended after 100 moves" in repr(found)


class Broken(fox.Power):
    name, statement = "Gremlin", "It goes wrong."


class BrokenWhenPlayed(Broken):
    def when_played(self, play):
        return 1 / 0


class BrokenWhenLed(Broken):
    def answers(self, hand, led):
        return []


class BrokenWhenWeighed(Broken):
    """The casual bot calls this hook while it thinks."""

    def counts_as_trump(self, *cards):
        return 1 / 0


@pytest.mark.parametrize("power", [BrokenWhenPlayed, BrokenWhenLed, BrokenWhenWeighed])
def test_a_power_that_fails_is_no_players_fault(power):
    broken = fox.variant("Broken", powers={2: power, 4: power, 6: power})
    results = foxfire.simulate(broken, ("casual", any_move), 4)
    assert (results.wins, results.endings) == ((0, 0), {"rule failed": 4})
    assert "The Gremlin's" in repr(results)
    assert "The Gremlin's" in repr(foxfire.compare_rules(broken, "casual", 2))


def test_only_rule_sets_of_one_game_are_compared():
    with pytest.raises(FoxfireError, match="is not a variant"):
        foxfire.compare_rules(fox)
    with pytest.raises(FoxfireError, match="two rule sets of one game"):
        foxfire.compare_rules(fox, against=duet)


def on_a_page(**arguments):
    return json.loads(call("lab.compare", json.dumps(arguments)))


def test_a_page_gets_the_same_comparison_a_deal_at_a_time(monkeypatch):
    monkeypatch.setattr(lab, "BATCH_SECONDS", -1)
    free = fox.variant("Free", follow="free")
    reports = [on_a_page(record=free.new_game(9, target=1).record(), games=3)["result"] for _ in range(4)]
    assert [(report["games"], report["is_done"]) for report in reports] == [(1, False), (2, False), *[(3, True)] * 2]
    found, report = foxfire.compare_rules(free, games=3, target=1), reports[-1]
    shown = {figure["name"]: figure["change"] for group in report["figures"].values() for figure in group}
    assert shown == {name: figure.change.value for name, figure in found.differences.items()}
    assert tuple(map(foxfire.load, report["parting"]["after"])) == found.parting.after
    assert [side["title"] for side in report["parting"]["scene"]["sides"]] == ["In the box", "Free"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 10**9}, "The number of games"),
        ({"level": "expert"}, "A page measures with"),
        ({"seed": [1]}, "A seed must be"),
        ({"record": 5}, "must be text"),
        ({"record": fox.new_game(1).record()}, "nothing to compare"),
    ],
)
def test_a_page_cannot_ask_for_too_much(arguments, cause):
    record = fox.variant("Free", follow="free").new_game(1).record()
    assert cause in on_a_page(**{"record": record, "games": 1} | arguments)["error"]


def test_scores_and_length_are_charted_unless_they_are_the_same_on_every_deal():
    richer = fox.variant("Richer", points={tricks: fox.points(tricks) + 1 for tricks in range(14)})
    html = foxfire.compare_rules(richer, "random", 20, target=1)._repr_html_()
    chart = next(line for line in html.split("<img") if "Change in scores and length" in line).split(">")[0]
    assert "Points: the first leader" in chart
    assert "Rounds" not in chart


@pytest.mark.parametrize(("game", "options"), [(fox, {"target": 1}), (duet, {})], ids=["fox", "duet"])
def test_a_power_that_does_nothing_does_not_change_how_the_computer_plays(game, options):
    class Sloth(game.Power):
        statement = "A {rank} does nothing."

        def after_trick(self, play):
            pass

    assert foxfire.compare_rules(game.variant("Sloths", powers={2: Sloth}), games=6, **options).parted == 0


def test_a_card_is_named_as_each_side_has_it_and_a_rule_by_its_words():
    found = foxfire.compare_rules(fox.variant("Poor", powers={7: None}), "random", games=1, target=1)
    before = tuple(game.position(("4B 2K", "7B 3K"), "5M").play("4B") for game in found.rule_sets)
    parting = replace(found.parting, move=2, moves=("7B", "7B"), before=before)
    assert parting.text.endswith(
        "In the box: North chooses “Play the 7 of Bells, Treasure”. Poor: North chooses “Play the 7 of Bells”."
    )
    assert found.differences["FOX-LEAD"].label == "The leader may play any card, even a trump (FOX-LEAD)"
