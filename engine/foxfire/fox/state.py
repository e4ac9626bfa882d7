"""A match of Fox, as programs and notebooks see it."""

from collections.abc import Iterable
from typing import Any

from foxfire.core.game import AnyGame
from foxfire.core.rulings import Outcome, Ruling
from foxfire.core.state import NEW_GAME, POSITION
from foxfire.core.step import Step
from foxfire.core.words import Cards, Move
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules import turns
from foxfire.fox.rules.position import Asks, Hand, Position, Swap
from foxfire.fox.rules.scoring import USUAL_TARGET
from foxfire.fox.view import FoxView
from foxfire.tricks.state import TrickState


class FoxState(TrickState[Position, FoxView, FoxCard]):
    """One moment of a match. Get one from `new_game`, `position` or `foxfire.load`."""

    __slots__ = ()

    game = "fox"

    @property
    def asks(self) -> Asks:
        """The kind of decision: "card", "swap", "discard", "choose", "deal", or "nothing" at the end."""
        return self._position.asks

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        return self._position.match.outcome

    @property
    def pile(self) -> Cards:
        """The face-down cards, top first."""
        return Cards(self._position.pile)

    @property
    def dealer(self) -> int:
        """The seat that dealt this round."""
        return self._position.match.dealer

    @property
    def tricks(self) -> tuple[int, int]:
        """How many tricks each seat has taken this round."""
        return self._position.tricks

    @property
    def swaps(self) -> tuple[Swap, ...]:
        """This round's trades with the decree, each with `.fox`, `.taken` and `.given`."""
        return self._position.swaps

    @property
    def treasures(self) -> tuple[int, int]:
        """The part of `scores` that this round's Treasures have brought."""
        return self._position.match.treasures

    @property
    def scores(self) -> tuple[int, int]:
        """Each seat's points in the match."""
        return self._position.match.scores

    @property
    def target(self) -> int:
        """The total that ends the match."""
        return self._position.match.target

    @property
    def is_fragment(self) -> bool:
        """Whether these are a few tricks that belong to no round."""
        return self._position.match.is_fragment

    def _read_move(self, text: str) -> Move:
        return turns.NOTATION.read(text, self._position.match.deck)

    def _legal_moves(self) -> tuple[Move, ...]:
        return turns.legal_moves(self._position)

    def _refusal(self, move: Move) -> Ruling:
        return turns.refusal(self._position, self._actor, move)

    def _apply(self, move: Move, step: Step) -> Position:
        return turns.apply(self._position, move, step)

    def _view(self, shared: dict[str, Any], sees: tuple[int, ...]) -> FoxView:
        position, match = self._position, self._position.match
        draws: Hand = ()
        discards: Hand = ()
        for seat in sees:
            draws += position.draws[seat]
            discards += position.discards[seat]
        fields = {
            "asks": position.asks,
            "decree": position.decree,
            "trick": Cards(position.trick),
            "leader": position.leader,
            "dealer": match.dealer,
            "tricks": position.tricks,
            "taken": position.taken,
            "treasures": match.treasures,
            "scores": match.scores,
            "target": match.target,
            "is_fragment": match.is_fragment,
            "swaps": position.swaps,
            "pile_size": len(position.pile),
            "discards": discards,
            "draws": draws,
            "card_mover": position.card_mover,
            "drawn": position.drawn if position.to_act in sees else None,
            "question": position.question if position.to_act in sees else None,
            "bonuses": position.match.bonuses,
        }
        return FoxView._of(shared | fields)


def new_game(
    seed: int | None = None, *, target: int = USUAL_TARGET, dealer: int | None = None, rule_set: AnyGame | None = None
) -> FoxState:
    """A match to `target` points, with its first round dealt. The dealer is drawn by lot unless named."""
    return FoxState._begin(NEW_GAME, seed, {"target": target, "dealer": dealer}, rule_set=rule_set)


def position(
    hands: tuple[str | Iterable[str], str | Iterable[str]],
    decree: str,
    *,
    pile: str | Iterable[str] = "",
    leader: int = 0,
    dealer: int | None = None,
    tricks: tuple[int, int] | None = None,
    treasures: tuple[int, int] = (0, 0),
    scores: tuple[int, int] = (0, 0),
    target: int = USUAL_TARGET,
    seed: int = 0,
    rule_set: AnyGame | None = None,
) -> FoxState:
    """Any position between two tricks, such as `position(("9B 4K", "9K 2M"), decree="5M")`.

    `pile` lists face-down cards from the top, and is filled up to six with the lowest unused cards. `dealer` is by
    default the seat that is not `leader`. `treasures` is the part of `scores` won in this round.

    With 13 cards each, or with `tricks`, the position is part of a real round, which is scored and followed by a
    deal. Otherwise it is a fragment: it ends with its cards, scores only Treasures and has no winner.
    """
    options = {"hands": hands, "decree": decree, "pile": pile, "leader": leader, "dealer": dealer, "tricks": tricks}
    options |= {"treasures": treasures, "scores": scores, "target": target}
    return FoxState._begin(POSITION, seed, options, rule_set=rule_set)
