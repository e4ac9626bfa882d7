"""What a power may look at and do in Fox, besides what it may in any game of tricks."""

from foxfire.core.checks import whole_number
from foxfire.core.errors import FoxfireError
from foxfire.core.seats import NAMES, with_seat
from foxfire.core.words import counted
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.position import Hand, Position, Swap
from foxfire.tricks import play
from foxfire.tricks.cards import in_order, without

MOST_POINTS = 99


class Play(play.Play[Position, FoxCard]):
    """One card with a power, in a trick of Fox."""

    __slots__ = ()

    @property
    def opponent(self) -> play.Player:
        """Who did not play this card."""
        return self.other_player

    @property
    def pile(self) -> Hand:
        """The face-down cards, top first."""
        return self.position.pile

    @property
    def tricks(self) -> tuple[int, int]:
        """How many tricks each player has: `play.tricks[play.player]`."""
        return self.position.tricks

    @property
    def scores(self) -> tuple[int, int]:
        """Each player's points in the match."""
        return self.position.match.scores

    @property
    def ends_round(self) -> bool:
        """Whether the round's last two cards are on the table."""
        return not any(self.position.hands) and not self.position.match.is_fragment

    def score(self, points: int, player: int | None = None) -> None:
        """A player gains points at once, or loses them if the number is negative. No score falls below 0."""
        seat, match = self._seat(player), self.position.match
        gain = max(whole_number("The points", points, -MOST_POINTS, MOST_POINTS), -match.scores[seat])
        if points < 0 and not gain:
            self._tell("{0} has no points to lose for the {1}.", NAMES[seat], self.card.character)
        elif gain:
            template = "{0} scores {1} for the {2}." if gain > 0 else "{0} loses {1} for the {2}."
            self._tell(template, NAMES[seat], counted(abs(gain), "point"), self.card.character)
        self.position.match = match._replace(
            scores=with_seat(match.scores, seat, match.scores[seat] + gain),
            bonuses=with_seat(match.bonuses, seat, match.bonuses[seat] + gain),
        )

    def draw(self, player: int | None = None) -> FoxCard:
        """A player takes the top card of the pile. They must `discard` one before the game goes on."""
        seat, position = self._seat(player), self.position
        if not position.pile:
            raise FoxfireError("The pile has run out. Discard a card before you draw another.")
        drawn, position.pile = position.pile[0], position.pile[1:]
        position.discards = (without(position.discards[0], drawn), without(position.discards[1], drawn))
        position.set_hand(seat, in_order((*position.hands[seat], drawn)))
        self._tell("For the {0}, {1} draws the top card of the pile.", self.card.character, NAMES[seat])
        self.whisper(f"The card drawn is the {drawn}.", seat)
        return drawn

    def discard(self, card: FoxCard, player: int | None = None) -> None:
        """A player puts a hand card face down under the pile."""
        seat, position = self._seat(player), self.position
        card = self._held(seat, card)
        position.set_hand(seat, without(position.hands[seat], card))
        position.pile = (*position.pile, card)
        position.discards = with_seat(position.discards, seat, (*position.discards[seat], card))
        self._tell("{0} puts a card under the pile.", NAMES[seat])
        self.whisper(f"It is the {card}.", seat)

    def swap_decree(self, card: FoxCard, player: int | None = None) -> None:
        """A player lays a hand card as the decree, and takes the old one."""
        taken = self.decree
        super().swap_decree(card, player)
        self.position.swaps = (*self.position.swaps, Swap(self.card, taken, self.decree))
