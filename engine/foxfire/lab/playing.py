"""One game between two players. Whatever goes wrong in it ends that game alone."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from inspect import Parameter, signature
from typing import Any, NamedTuple

from foxfire.core.checks import whole_number
from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.game import AnyGame
from foxfire.core.players import Player, PlayerError, as_bot, checked_move
from foxfire.core.seats import SEATS
from foxfire.core.state import NEW_GAME, AnyState
from foxfire.core.words import listed
from foxfire.lab.arguments import with_usual_decks

USUAL_MOST_MOVES = 5_000

FORFEIT = "forfeit"
CUT_OFF = "cut off"
RULE_FAILED = "rule failed"
UNFINISHED = {FORFEIT: "forfeited", CUT_OFF: "cut off", RULE_FAILED: "ended by a rule that failed"}
"""The endings of a game that was not played out, each as it follows the word "games"."""


class Played(NamedTuple):
    """What is known of one game. Its players are known by their seats."""

    seed: int
    opener: int
    """The seat that had the first move."""
    winners: tuple[int, ...]
    ending: str
    """The id of the rule that ended it, or one of `UNFINISHED`."""
    problem: str
    choices: list[int]
    """Each move, as its place among the legal moves."""
    measures: dict[str, int | tuple[int, int]]
    rules: Counter[str]
    """How many times each rule was applied."""
    state: AnyState


class Referee:
    """Deals and runs games under one rule set, with the same options of `new_game` for each."""

    def __init__(self, game: AnyGame, options: Mapping[str, Any], most_moves: int = USUAL_MOST_MOVES) -> None:
        _check_options(game, options)
        self.game = game
        self.most_moves = whole_number("most_moves", most_moves, 1)
        self.options: dict[str, Any] = game.new_game(0, **with_usual_decks(game, options)).history.start.options

    def deal(self, seed: int) -> AnyState:
        """A new game."""
        state: AnyState = self.game.begin(NEW_GAME, seed, self.options)
        return state

    def replay(self, seed: int, choices: Sequence[int]) -> AnyState:
        """A game again, from its `choices`. No player is asked."""
        state = self.deal(seed)
        for choice in choices:
            state = state.play(state.legal_moves()[choice])
        return state

    def play(self, seed: int, players: Sequence[Player], names: Sequence[str]) -> Played:
        """The game of this seed, with South's player first. It seeds `random`: see `keeping_random`."""
        random.seed(f"the players of deal {seed}")
        bots = [as_bot(player, self.game, seed) for player in players]
        is_level = [isinstance(player, str) for player in players]
        state = self.deal(seed)
        opener = state.to_act or 0
        choices: list[int] = []
        winners: tuple[int, ...] = ()
        ending, problem = CUT_OFF, f"The game had not ended after {self.most_moves:,} moves."
        try:
            while (seat := state.to_act) is not None and len(choices) < self.most_moves:
                legal = state.legal_moves()
                is_forced = is_level[seat] and len(legal) == 1
                move = legal[0] if is_forced else checked_move(bots[seat], state, names[seat])
                state = state.play(move)
                choices.append(legal.index(move))
        except PlayerError as error:
            ending, problem = FORFEIT, str(error)
            winners = () if self.game.is_cooperative else tuple(seat for seat in SEATS if seat != state.to_act)
        except FoxfireError as error:
            ending, problem = RULE_FAILED, str(error)
        if state.outcome:
            winners, ending, problem = state.outcome.winners, state.outcome.rule, ""
        return Played(seed, opener, winners, ending, problem, choices, measured(state), _rules_applied(state), state)


def measured(state: AnyState) -> dict[str, int | tuple[int, int]]:
    """The game's own measures, and its length."""
    return {measure.name: measure.of(state) for measure in state.rule_set.measures} | {"moves": state.history.length}


def labels_of(game: AnyGame) -> dict[str, str]:
    """The words for each name in `measured`."""
    return {measure.name: measure.label for measure in game.measures} | {"moves": "Moves"}


@contextmanager
def keeping_random() -> Iterator[None]:
    """Each game seeds `random`, so that a player who uses it is repeatable. This puts it back as it was afterwards."""
    before = random.getstate()
    try:
        yield
    finally:
        random.setstate(before)


def _rules_applied(state: AnyState) -> Counter[str]:
    """A secret event has a public ruling too, so only those are counted."""
    links = state.history.links()
    return Counter([ruling.rule for link in links for ruling in link.rulings if ruling.seen_by is None])


def _check_options(game: AnyGame, options: Mapping[str, Any]) -> None:
    parameters = signature(game._set_ups[NEW_GAME]).parameters.values()
    known = [parameter.name for parameter in parameters if parameter.kind is Parameter.KEYWORD_ONLY]
    for name in options:
        if name not in known:
            near = suggestion(name, [*known, "games", "seed", "most_moves"])
            raise FoxfireError(f"There is no option {quoted(name)}.{near} A new game takes {listed(known)}.")
