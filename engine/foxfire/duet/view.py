"""What a player of Duet may know."""

from dataclasses import dataclass

from foxfire.core.seats import NAMES, SEATS
from foxfire.core.view import View
from foxfire.core.words import counted
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules.levels import Board
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import Asks, Trade
from foxfire.duet.settings import Settings
from foxfire.tricks.moves import Question
from foxfire.tricks.trick import Trick

_ASKED = {
    "card": "play a card",
    "ask": "choose who may swap",
    "swap": "swap or keep the decree",
    "give": "choose a gift",
    "choose": "choose",
    "move": "choose the tracker's move",
    "cover": "cover an end",
    "deal": "deal",
}


class OnPath:
    """The board's facts by their short names, for a state or a view."""

    __slots__ = ()

    @property
    def _path(self) -> Path:
        raise NotImplementedError

    @property
    def board(self) -> Board:
        """The set-up that the game began with."""
        return self._path.board

    @property
    def tracker(self) -> int:
        """The tracker's space: 0 is the start, and minus is toward South."""
        return self._path.tracker

    @property
    def gems(self) -> dict[int, int]:
        """Each space that has gems, with their number."""
        return self._path.gems

    @property
    def gems_left(self) -> int:
        """How many gems are on the board."""
        return self._path.gems_left

    @property
    def forest(self) -> tuple[int, int]:
        """How many spaces are covered at South's end and at North's."""
        return self._path.forest

    @property
    def stock(self) -> int:
        """The forest tokens not yet placed."""
        return self._path.stock


@dataclass(frozen=True, repr=False)
class DuetView(View, OnPath):
    """The fields are those of `DuetState`, and two that depend on the viewer.

    `gift` is the viewer's own choice, while the partner is choosing. `known` has the cards that the viewer has seen
    go into the partner's hand, and that are still there.
    """

    game = "duet"

    asks: Asks
    level: int
    round: int
    path: Path
    decree: DuetCard
    trick: Hand
    leader: int
    dealer: int
    taken: tuple[Trick[DuetCard], ...]
    tricks: tuple[int, int]
    tricks_left: int
    gift: DuetCard | None
    known: Hand
    question: Question | None = None
    """What a home-made power has asked this viewer."""
    card_mover: DuetCard | None = None
    """The last card of this round whose home-made power has moved any card."""

    @property
    def settings(self) -> Settings:
        """The paws and the number of rounds that this game is played with."""
        return self.decree.settings

    trades: tuple[Trade, ...] = ()
    """This round's swaps and gifts."""

    @property
    def _path(self) -> Path:
        return self.path

    @property
    def trump(self) -> str:
        """The letter of the trump suit."""
        return self.decree.suit

    @property
    def last_trick(self) -> Trick[DuetCard] | None:
        """The latest finished trick of this round."""
        return self.taken[-1] if self.taken else None

    def _describe(self) -> str:
        path = self.path
        spaces = [f"[{signed(space)}]" if space == path.tracker else signed(space) for space in path.board.spaces]
        gems = [str(path.gems_on(space) or ".") if space in path.open else "#" for space in path.board.spaces]
        lines = [
            f"Duet, level {self.level}, round {self.round}. Decree {self.decree}: {self.decree.suit_name} are trump.",
            "Space " + "".join(f"{label:^5}" for label in spaces).rstrip(),
            "Gems  " + "".join(f"{label:^5}" for label in gems).rstrip(),
            f"{counted(path.gems_left, 'gem')} to collect, {counted(path.stock, 'forest token')} in stock.",
        ]
        for seat in SEATS:
            lines.append(f"{NAMES[seat]}: {' '.join(self.hands[seat] or ()) or counted(self.hand_sizes[seat], 'card')}")
        if self.trick:
            lines.append(f"On the table, led by {NAMES[self.leader]}: {' '.join(self.trick)}")
        lines.append(str(self.outcome) if self.to_act is None else f"{NAMES[self.to_act]} to {_ASKED[self.asks]}.")
        return "\n".join(lines)
