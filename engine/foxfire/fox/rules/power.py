"""What a power can do. Each power is a subclass that overrides a few of these hooks."""

from collections.abc import Iterable
from typing import Any, ClassVar

from foxfire.core.house_rules import HouseRules
from foxfire.core.rulings import Ruling
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.fox.cards import SUITS, TOP_RANK, FoxCard
from foxfire.fox.rules import following
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Hand, Match, Position
from foxfire.fox.settings import Settings
from foxfire.tricks.cards import Deck, by_rank
from foxfire.tricks.power import CardPower
from foxfire.tricks.trick import Trick


class Power(CardPower):
    """A card's power. Give a subclass a `name`, a `statement`, and any of the numbered hooks, which fire in this order.

        class Owl(fox.Power):
            name = "Owl"
            statement = "If you lose a trick with $a_rank, you score 1 point."

            def after_trick(self, play):
                if not play.won:
                    play.score(1)

    A hook fires for each card that has the power, the led one first. `help(fox.Play)` lists what `play` offers.
    """

    waiting_for: ClassVar[str] = ""
    """Why no other move will do while a question of `choices` is open. `{0}` is the player's name."""
    may_change_winner = False
    """Whether it has a hook for how it counts in the trick. It is set when the power is placed."""

    # 1. When the card is played.

    def when_played(self, play: Play) -> None:
        """The card has just joined the trick. It may act, and put a question with `play.ask`."""

    # 2. The answer to its question.

    def when_chosen(self, play: Play, choice: Any) -> None:
        """Act on the answer. It may ask again."""

    # 3. Which cards may follow.

    def answers(self, hand: Hand, led: FoxCard) -> Hand:
        """This card was led: the cards of `hand` that may answer it."""
        return following.answers(hand, led)

    # 4. How it counts in the trick, against the `rival` card.

    def counts_as_trump(self, rival: FoxCard) -> bool:
        """Whether this card is a trump, whatever its suit."""
        return False

    def counts_as_rank(self, rival: FoxCard) -> int:
        """The rank that it has in this trick. Between equals, the led card wins."""
        return self.rank

    def beats(self, rival: FoxCard, was_led: bool) -> bool | None:
        """True to win outright, False to lose outright, or None to be judged as usual."""
        return None

    # 5. After the trick.

    def after_trick(self, play: Play) -> None:
        """The trick has been judged. It may act, as by `play.score`."""

    def next_leader(self, play: Play) -> int | None:
        """The player who leads next, or None to leave that to the winner."""
        return None

    # The rest explain those decisions, or offer moves of the game's own. Few powers need them.

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        """The moves that answer a question which was put with `position.ask`."""
        return ()

    def refusal(self, position: Position, seat: int, card: FoxCard) -> Ruling | None:
        """`card` may not answer the lead, and one of the two has this power. Give a better reason, if there is one."""
        led = position.trick[0]
        if self.is_on(led) and self.has_hook("answers"):
            return self.refuse_by_name(seat, led, following.allowed(position.hands[seat], led, position.decree.suit))
        return None

    def log_answer(self, position: Position, seat: int, card: FoxCard, step: Step) -> None:
        """This card was led: tell of the `card` that is about to answer it."""
        if self.is_home_made and self.has_hook("answers"):
            self.log_by_name(seat, card, step)
        else:
            following.log_answer(position, seat, card, step)

    def log_count(self, trick: Trick[FoxCard], decree: FoxCard, step: Step) -> None:
        """Tell how the cards with this power counted. It fires once in a trick."""
        if not self.is_home_made:
            return
        for card, rival in (trick.cards, trick.cards[::-1]):
            if not self.is_on(card):
                continue
            opening = f"As {self.article} {{1}}, the {{0}}"
            if card.power.counts_as_trump(rival):
                step.log(self.main_rule, opening + " counts as a trump ({2}).", card, self.name, decree.suit_name)
            if (rank := card.power.counts_as_rank(rival)) != card.rank:
                step.log(self.main_rule, opening + " has the rank {2}.", card, self.name, rank)
            verdict = card.power.beats(rival, card is trick.cards[0])
            if verdict is (card is trick.card_of(trick.winner)):
                template = opening + (" beats the {2}." if verdict else " loses to the {2}.")
                step.log(self.main_rule, template, card, self.name, rival)

    def log_score(self, match: Match, seat: int, step: Step) -> None:
        """The round is being scored: tell what this power has brought `seat`. Fires for every power in the deck."""


def deck_with(powers: Iterable[Power], settings: Settings, house_rules: HouseRules | None = None) -> Deck[FoxCard]:
    """The 33 cards with these powers."""
    powers = list(powers)
    for power in powers:
        power.may_change_winner = any(map(power.has_hook, ("counts_as_trump", "counts_as_rank", "beats")))
        power.acts_when_played = power.has_hook("when_played")
        power.acts_after_trick = power.has_hook("after_trick") or power.has_hook("next_leader")
        power.may_count_as_trump = power.has_hook("counts_as_trump")
    return Deck(FoxCard, SUITS, by_rank(powers, Power, TOP_RANK), settings, house_rules)
