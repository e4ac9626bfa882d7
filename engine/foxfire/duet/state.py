"""A game of Duet, as programs and notebooks see it."""

from collections.abc import Iterable, Mapping
from typing import Any

from foxfire.core.game import AnyGame
from foxfire.core.rulings import Outcome, Ruling
from foxfire.core.state import NEW_GAME, POSITION
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules import moves, turns
from foxfire.duet.rules.levels import Board
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import Asks, Position, Trade
from foxfire.duet.view import DuetView, OnPath
from foxfire.tricks.state import TrickState

_PUBLIC = ("asks", "level", "round", "decree", "trick", "leader", "dealer", "taken", "tricks", "tricks_left")


class DuetState(TrickState[Position, DuetView, DuetCard], OnPath):
    """One moment of a game. Get one from `new_game`, `position` or `foxfire.load`."""

    __slots__ = ()

    game = "duet"

    @property
    def asks(self) -> Asks:
        """The decision: "card", "ask", "swap", "give", "choose", "move", "cover", "deal", or "nothing" at the end."""
        return self._position.asks

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on. Only a win has a `score`."""
        return self._position.outcome

    @property
    def level(self) -> int:
        """The difficulty: 1, 2 or 3."""
        return self._position.level

    @property
    def round(self) -> int:
        """The round being played, or just finished, counting from 1."""
        return self._position.round

    @property
    def tricks_left(self) -> int:
        """The tricks still to finish in the whole game. Each can collect one gem."""
        return self._position.tricks_left

    @property
    def dealer(self) -> int:
        """The seat that dealt this round."""
        return self._position.dealer

    @property
    def tricks(self) -> tuple[int, int]:
        """How many of `taken` went to each seat. It counts for nothing in Duet."""
        north = sum(trick.winner for trick in self.taken)
        return len(self.taken) - north, north

    @property
    def _path(self) -> Path:
        return self._position.path

    def _read_move(self, text: str) -> Move:
        return moves.read(text, self._position.deck)

    def _legal_moves(self) -> tuple[Move, ...]:
        return turns.legal_moves(self._position, self._actor)

    def _refusal(self, move: Move) -> Ruling:
        return turns.refusal(self._position, self._actor, move)

    def _apply(self, move: Move, step: Step) -> Position:
        return turns.apply(self._position, self._actor, move, step)

    def _view(self, shared: dict[str, Any], sees: tuple[int, ...]) -> DuetView:
        position = self._position
        return DuetView(
            **shared,
            **{name: getattr(self, name) for name in _PUBLIC},
            path=position.path,
            card_mover=position.card_mover,
            gift=position.gift if any(position.gift in position.hands[seat] for seat in sees) else None,
            question=position.question if position.to_act in sees else None,
            known=tuple(card for seat in sees for card in position.known[1 - seat]),
            trades=position.trades if sees else tuple(map(_from_outside, position.trades)),
        )


def _from_outside(trade: Trade) -> Trade:
    """What an onlooker sees of a trade: a swap is made face up, and a gift face down."""
    return Trade(trade.played, trade.seat, None, None, is_gift=True) if trade.is_gift else trade


def new_game(
    seed: int | None = None,
    *,
    level: int = 1,
    dealer: int | None = None,
    board: Mapping[str, Any] | Board | None = None,
    rule_set: AnyGame | None = None,
) -> DuetState:
    """A game on level 1, 2 or 3, with its first round dealt. The dealer is drawn by lot unless named.

    `board` replaces any part of the level's set-up, such as `{"tokens": 4}`. `Board` lists the parts.
    """
    return DuetState._begin(NEW_GAME, seed, {"level": level, "dealer": dealer, "board": board}, rule_set=rule_set)


def position(
    hands: tuple[str | Iterable[str], str | Iterable[str]],
    decree: str,
    *,
    leader: int = 0,
    dealer: int | None = None,
    level: int = 1,
    round: int = 1,
    tracker: int = 0,
    gems: Mapping[int, int] | None = None,
    forest: tuple[int, int] = (0, 0),
    board: Mapping[str, Any] | Board | None = None,
    seed: int = 0,
    rule_set: AnyGame | None = None,
) -> DuetState:
    """Any position between two tricks, such as `position(("6S 4D", "2S 8R"), decree="4S", tracker=2)`.

    Spaces are signed, minus toward South. `gems` maps spaces to counts; by default it is the level's set-up, pushed
    inward by the forest. `forest` counts the covered spaces at South's end and at North's. `dealer` is by default
    the seat that is not `leader`. The round ends when the hands are empty, and the game goes on.
    """
    cards = {"hands": hands, "decree": decree, "leader": leader, "dealer": dealer}
    path = {"level": level, "round": round, "tracker": tracker, "gems": gems, "forest": forest, "board": board}
    return DuetState._begin(POSITION, seed, cards | path, rule_set=rule_set)
