"""What a player of Fox may know."""

from dataclasses import dataclass

from foxfire.core.seats import NAMES, SEATS
from foxfire.core.view import View
from foxfire.core.words import counted
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.position import Asks, Hand, Swap
from foxfire.fox.settings import Settings
from foxfire.tricks.moves import Question
from foxfire.tricks.trick import Trick

_ASKED = {
    "card": "play a card",
    "swap": "swap or keep the decree",
    "discard": "discard",
    "choose": "choose",
    "deal": "deal",
}


@dataclass(frozen=True, repr=False)
class FoxView(View):
    """The fields are those of `FoxState`. `discards` are the viewer's own, and `drawn` is None unless it is theirs."""

    game = "fox"

    asks: Asks
    decree: FoxCard
    trick: Hand
    leader: int
    dealer: int
    tricks: tuple[int, int]
    taken: tuple[Trick[FoxCard], ...]
    treasures: tuple[int, int]
    scores: tuple[int, int]
    target: int
    is_fragment: bool
    pile_size: int
    discards: Hand
    drawn: FoxCard | None
    swaps: tuple[Swap, ...]
    question: Question | None = None
    """What a home-made power has asked this viewer."""
    card_mover: FoxCard | None = None
    """The last card of this round whose home-made power has moved any card."""
    bonuses: tuple[int, int] = (0, 0)
    """The part of `scores` that home-made powers have brought in this round."""

    @property
    def settings(self) -> Settings:
        """The points, the rule for following and the rule for two Witches that this game is played with."""
        return self.decree.settings

    draws: Hand = ()
    """The cards that the viewer's own Woodcutters have drawn this round."""

    @property
    def trump(self) -> str:
        """The letter of the trump suit."""
        return self.decree.suit

    @property
    def last_trick(self) -> Trick[FoxCard] | None:
        """The latest finished trick of this round."""
        return self.taken[-1] if self.taken else None

    def _describe(self) -> str:
        lines = [f"The Fox in the Forest. Decree {self.decree}: {self.decree.suit_name} are trump."]
        for seat in SEATS:
            hand = self.hands[seat]
            cards = counted(self.hand_sizes[seat], "card") if not hand else " ".join(hand)
            tally = f"{counted(self.tricks[seat], 'trick')}, {counted(self.scores[seat], 'point')}"
            lines.append(f"{NAMES[seat]}: {cards} ({tally})")
        if self.trick:
            lines.append(f"On the table, led by {NAMES[self.leader]}: {' '.join(self.trick)}")
        lines.append(str(self.outcome) if self.to_act is None else f"{NAMES[self.to_act]} to {_ASKED[self.asks]}.")
        return "\n".join(lines)
