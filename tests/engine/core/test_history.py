"""A game's past, and the log that its views share."""

from foxfire import fox
from foxfire.core import log
from tests.engine.kits import random_game

STATES = random_game(fox.new_game(1, target=35), 1)


def test_the_links_since_a_move_hold_the_later_moves():
    end = STATES[-1]
    assert end.history.length == len(STATES) - 1
    assert tuple(link.move for link in end.history.links(since=11)) == end.moves[10:]
    assert end.history.links()[0].move is None


def test_moves_are_counted_by_seat():
    movers = [state.to_act for state in STATES[:-1]]
    assert [STATES[-1].history.moves_by(seat) for seat in (0, 1)] == [movers.count(0), movers.count(1)]


def test_a_view_has_the_public_rulings_and_its_own_secrets():
    for state in STATES[::17]:
        everything = [ruling for link in state.history.links() for ruling in link.rulings]
        assert list(state.view(1).log) == [ruling for ruling in everything if ruling.seen_by != 0]
        for place in (0, 1, len(everything) - 1, len(everything)):
            assert list(state.history.log().since(place)) == everything[place:]


def test_a_game_between_bots_handles_each_ruling_a_few_times_however_long_it_is(monkeypatch):
    handled = []
    make, since = log.Log.__init__, log.Log.since
    monkeypatch.setattr(log.Log, "__init__", lambda self, *parts: make(self, *parts) or handled.extend(self._latest))
    monkeypatch.setattr(log.Log, "since", lambda self, place: handled.extend(part := since(self, place)) or part)
    state, bot = fox.new_game(1, target=100), fox.bot("random", 1)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    assert 0 < len(handled) <= 3 * sum(len(link.rulings) for link in state.history.links())
