"""Rules are a value that a position holds. Neither new wording nor a later rule set changes a game."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import foxfire
from foxfire import fox
from foxfire.core import registry, wording
from foxfire.core.rules import RuleBook
from foxfire.core.words import spoken
from tests.engine import seeded

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(params=list(seeded.OPTIONS))
def game(request):
    return foxfire.game(request.param)


@pytest.fixture
def register(monkeypatch):
    """`registry.register`, undone after the test."""
    foxfire.games()
    monkeypatch.setattr(registry, "_registered", dict(registry._registered))
    monkeypatch.setattr(registry, "_versions", dict(registry._versions))
    return registry.register


def casual_games(game):
    return [seeded.play(game, "casual", seed) for seed in (0, 2)]


def with_a_ruling_after_every_move(game, version):
    class Talkative(game.state):
        def _apply(self, move, step):
            position = super()._apply(move, step)
            step.log("GAME-STEP", "That was one decision.")
            return position

    return game.revised(version, state=Talkative)


def test_rewording_every_ruling_changes_no_game(game, monkeypatch):
    before = casual_games(game)
    texts = [[ruling.text for ruling in state.log] for state in before]
    for ruling in (ruling for state in before for ruling in state.log):
        for key in (ruling.template, *map(spoken, ruling.values)):
            monkeypatch.setitem(wording.REWORDED, key, f"Put another way: {key}")
    for old, old_texts, new in zip(before, texts, casual_games(game), strict=True):
        assert new.record() == old.record()
        assert all(ruling.text != text for ruling, text in zip(new.log, old_texts, strict=True))


def test_a_ruling_added_to_a_later_rule_set_changes_none_of_its_games(game):
    quiet, talkative = game.revised("Second"), with_a_ruling_after_every_move(game, "Second")
    for old, new in zip(casual_games(quiet), casual_games(talkative), strict=True):
        assert new.record() == old.record()
        assert len(new.log) == len(old.log) + len(old.moves)


def test_new_games_get_a_later_rule_set_and_old_records_keep_theirs(game, register):
    (old, _) = casual_games(game)
    later = register(with_a_ruling_after_every_move(game, "Second"))
    assert game.new_game(1).rule_set is later
    loaded = foxfire.load(old.record())
    assert (loaded.rule_set, loaded.log, loaded.record()) == (game, old.log, old.record())


def test_a_state_and_its_views_reach_their_own_rules():
    reworded = replace(fox.RULES["FOX-SWAN"], statement="A losing Swan leads.")
    later = fox.GAME.revised("Short", rules=RuleBook.of({**fox.RULES, "FOX-SWAN": reworded}.values()))
    state = later.new_game(1)
    assert state.game == "fox"
    assert state.rule_set is state.view(0).rule_set is state.play(state.legal_moves()[0]).rule_set is later
    assert state.rule_set.rule("fox-swan") == reworded != fox.new_game(1).rule_set.rule("FOX-SWAN")
    assert state != fox.new_game(1)


def test_a_later_rule_set_is_named_in_a_record_of_format_2(game, register):
    later = game.revised("Club Rules")
    state = seeded.play(later, "random", 0)
    assert state.record().splitlines()[:3] == ["Foxfire record, format 2", f"game: {game.name}", "rules: Club Rules"]
    assert foxfire.load(state.record(), game=later) == state
    with pytest.raises(foxfire.RecordError, match="does not have the rules called 'Club Rules'"):
        foxfire.load(state.record())
    register(later)
    assert foxfire.load(state.record().upper()) == pickle.loads(pickle.dumps(state)) == state


def test_the_sample_of_format_2_loads():
    text = (SAMPLES / "record-2-fox.txt").read_text(encoding="utf-8")
    state = foxfire.load(text, game=fox.GAME.revised("Club Rules"))
    assert (state.tricks, state.record()) == ((1, 0), text)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("format 2", "format 1", "a record that names its rules is format 2"), ("rules: Club Rules\n", "", "'rules:'")],
)
def test_a_record_must_agree_with_its_format(old, new, cause):
    later = fox.GAME.revised("Club Rules")
    with pytest.raises(foxfire.RecordError, match=cause):
        foxfire.load(later.new_game(1).record().replace(old, new), game=later)


@pytest.mark.parametrize("name", ["", " Two  spaces", "Two\nlines", "x" * 61, None])
def test_a_name_that_a_record_cannot_hold_is_refused(name):
    with pytest.raises(foxfire.FoxfireError, match="A rule set's name"):
        fox.GAME.revised(name)


def test_a_rule_set_of_another_game_is_refused():
    with pytest.raises(foxfire.PositionError, match="must be a Game of fox"):
        fox.new_game(1, rule_set=foxfire.game("duet"))
