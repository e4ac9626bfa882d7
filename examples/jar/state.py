"""The rules, fitted to the contract that every game keeps."""

from dataclasses import dataclass
from typing import Any, ClassVar

from foxfire import Outcome, PositionError, Ruling, State, View
from foxfire.core import NAMES, NEW_GAME, POSITION, Cards, Move, Step

from . import rules
from .rules import Position, Swarm


@dataclass(frozen=True, repr=False)
class JarView(View):
    game = "jar"
    jar: tuple[Swarm, ...]

    @property
    def total(self) -> int:
        return sum(map(int, self.jar))

    def _describe(self) -> str:
        hands = [
            f"{NAMES[seat]}: {'hidden' if hand is None else ' '.join(hand)}" for seat, hand in enumerate(self.hands)
        ]
        return "\n".join([*hands, f"Jar: {self.total}"])


def _dealt(step: Step) -> tuple[Position, dict[str, Any]]:
    return rules.deal(step), {}


def _given(step: Step, *, south: str, north: str) -> tuple[Position, dict[str, Any]]:
    first, second = (tuple(sorted(map(rules.card, str(hand).split()))) for hand in (south, north))
    both = first + second
    if len(first) != len(second) or len(set(both)) < len(both) or sum(map(int, both)) <= rules.ROOM:
        raise PositionError("The hands must be of one size, share no card, and hold enough to overfill the jar.")
    return Position((first, second)), {"south": " ".join(first), "north": " ".join(second)}


class JarState(State[Position, JarView]):
    __slots__ = ()
    game = "jar"
    _set_ups: ClassVar = {NEW_GAME: _dealt, POSITION: _given}

    @property
    def to_act(self) -> int | None:
        return None if self.outcome else self._position.seat

    @property
    def outcome(self) -> Outcome | None:
        return self._position.outcome

    @property
    def hands(self) -> tuple[Cards, Cards]:
        return Cards(self._position.hands[0]), Cards(self._position.hands[1])

    def _read_move(self, text: str) -> Move:
        return rules.card(text)

    def _legal_moves(self) -> tuple[Move, ...]:
        now = self._position
        return tuple(card for card in now.hands[now.seat] if rules.refusal(now, card) is None)

    def _refusal(self, move: Move) -> Ruling:
        found = rules.refusal(self._position, rules.card(move))
        assert found is not None
        return found

    def _apply(self, move: Move, step: Step) -> Position:
        return rules.add(self._position, rules.card(move), step)

    def _view(self, shared: dict[str, Any], sees: tuple[int, ...]) -> JarView:
        return JarView(**shared, jar=self._position.jar)


def new_game(seed: int | None = None) -> JarState:
    return JarState._begin(NEW_GAME, seed, {})


def position(south: str, north: str, *, seed: int = 0) -> JarState:
    return JarState._begin(POSITION, seed, {"south": south, "north": north})
