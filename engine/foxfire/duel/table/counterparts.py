"""The moves of one game of Ashes, put into the names of another whose cards were changed."""

from collections.abc import Mapping, Sequence

from foxfire.core.seats import SEATS
from foxfire.duel.model.position import Piece
from foxfire.duel.notation import moves
from foxfire.duel.state import DuelState

_NAMES_A_HELD_CARD = ("pick {}", "discard {}", "play {}", "take {}")


class Counterparts:
    """Follows each card from the old game into the new one.

    A name is not enough for that: a second Iron Worker on South's side makes North's "Iron Worker #2".
    """

    def __init__(self, labels: Mapping[str, str | None], hand_swaps: Sequence[Mapping[str, str]]) -> None:
        self.labels = dict(labels)
        """Each old label with its new one, or None if that card was taken out."""
        self.hand_swaps = hand_swaps
        self._last: tuple[DuelState, DuelState] | None = None

    def move(self, old: DuelState, new: DuelState, move: str) -> str | None:
        """The move that was made in `old`, as it is written in `new`. None if a card that it names was taken out."""
        self._pair_arrivals(old, new)
        form, names = moves.parts(old._card_set, move)
        seat = old._actor
        renamed = []
        for name in map(str, names):
            if name in self.labels and form not in _NAMES_A_HELD_CARD:
                renamed.append(self.labels[name])
            elif name in new.hands[seat] or form == "take {}":
                renamed.append(name)
            else:
                renamed.append(self.hand_swaps[seat].get(name, name))
        return None if None in renamed else form.format(*renamed)

    def _pair_arrivals(self, old: DuelState, new: DuelState) -> None:
        if self._last:
            for seat in SEATS:
                in_new = (str(piece.label) for piece in _arrivals(self._last[1], new, seat))
                for piece in _arrivals(self._last[0], old, seat):
                    self.labels[str(piece.label)] = next(in_new, None)
        self._last = old, new


def _arrivals(before: DuelState, after: DuelState, seat: int) -> list[Piece]:
    pieces = after._position.pieces.values()
    return [piece for piece in pieces if piece.seat == seat and piece.id > before._position.last_id]
