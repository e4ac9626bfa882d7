"""A class's seeded deals: everybody's bot plays the same games against the same computer player."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.house_rules import LONGEST_CHANGES
from foxfire.core.state import AnyState
from foxfire.teaching.fields import Fields, as_number
from foxfire.teaching.rule_sets import GENERATOR, rule_set_for

MOST_DEALS = 100
LONGEST_GAME = 3000
"""In moves."""
OPPONENTS = ("random", "casual")
"""Marking plays the opponent's side again, which would take too long with a bot that searches."""


class Deals(NamedTuple):
    game: AnyGame
    seeds: tuple[int, ...]
    opponent: str
    options: Json

    @staticmethod
    def read(data: object, what: str, generator: int = GENERATOR, game: AnyGame | None = None) -> "Deals":
        """The deals that a spec describes. They are of `game` if that is given, and otherwise of the one it names."""
        fields = data if isinstance(data, Fields) else Fields(data, what)
        seeds = tuple(as_number(seed, "A deal's seed", 0, 10**12) for seed in fields.entries("seeds", MOST_DEALS))
        opponent, options = fields.text("opponent", "casual").lower(), fields.get("options", {})
        if not seeds:
            raise FoxfireError(f"There are no `seeds` for {what} to play.")
        if opponent not in OPPONENTS:
            raise FoxfireError(f'The opponent of {what} is "random" or "casual", not {quoted(opponent)}.')
        if game is None and fields.get("variant") is not None:
            game = registry.game(fields.text("game"), version=fields.text("variant", longest=2 * LONGEST_CHANGES))
        game = game or rule_set_for(fields.text("game"), generator)
        try:
            deals = Deals(game, seeds, opponent, json.loads(json.dumps(options)))
            deals._deal(seeds[0])
        except TypeError as error:
            raise FoxfireError(f"{quoted(options)} are not options of a new game, for {what}.") from error
        return deals

    @property
    def spec(self) -> Json:
        spec = {"game": self.game.name, "seeds": list(self.seeds), "opponent": self.opponent, "options": self.options}
        return spec | {"variant": self.game.key} if self.game.house_rules else spec

    def start(self, seed: int) -> AnyState:
        """One deal, at seat 0's first move."""
        return self.answered(self._deal(seed))

    def answered(self, state: AnyState) -> AnyState:
        """`state`, once the opponent has made its moves."""
        opponent = self.game.bot(self.opponent, state.seed)
        while state.to_act == 1:
            state = state.play(opponent.choose(state.view(1)))
        if state.history.length > LONGEST_GAME:
            raise FoxfireError(f"Deal {state.seed} has gone on for more than {LONGEST_GAME:,} moves.")
        return state

    def replay(self, games: Sequence[Sequence[str]]) -> tuple[AnyState, ...]:
        """The finished games, from the moves of each. The cards come from the seed, and seat 1 is held to its bot."""
        if len(games) != len(self.seeds):
            raise FoxfireError(f"There are {len(self.seeds)} deals to play, and this has {len(games)}.")
        return tuple(self._replay(seed, tuple(moves)) for seed, moves in zip(self.seeds, games, strict=True))

    def _deal(self, seed: int) -> AnyState:
        # `new_game` uses the latest rules unless it is given others. A game with only one set need not take `rule_set`.
        rules = {} if self.game is registry.latest(self.game.name) else {"rule_set": self.game}
        state: AnyState = self.game.new_game(seed, **self.options, **rules)
        return state

    def _replay(self, seed: int, moves: tuple[str, ...]) -> AnyState:
        state, checked = self.start(seed), 0
        while True:
            made = tuple(link.move for link in state.history.links(checked + 1))
            if made != moves[checked : checked + len(made)]:
                raise FoxfireError(f"Deal {seed} has moves that the {self.opponent} bot does not make.")
            checked += len(made)
            if checked == len(moves):
                break
            try:
                state = self.answered(state.play(moves[checked]))
            except FoxfireError as error:
                raise FoxfireError(f"Deal {seed}, move {checked + 1}: {error}") from error
        if not state.is_over:
            raise FoxfireError(f"Deal {seed} is not played to its end.")
        return state
