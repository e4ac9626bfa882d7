"""The casual bot: a few rules of thumb, as a friend who has played a dozen times would have."""

from foxfire.core.bots import Bot
from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.position import Hand
from foxfire.fox.rules.scoring import POINTS
from foxfire.fox.rules.treasure import Treasure
from foxfire.fox.rules.winner import follower_wins
from foxfire.fox.view import FoxView
from foxfire.tricks.cards import exchanged, without
from foxfire.tricks.moves import KEEP, card_moves


class CasualBot(Bot[FoxView]):
    """Guesses how many tricks a hand will take, and makes the move after which that guess scores best.

    So it stops short of Greedy, turns Humble with a weak hand, and uses a Fox or Woodcutter to suit its plan.
    """

    def _choose(self, view: FoxView, chance: Chance) -> Move:
        plan = _Plan(view)
        hand: Hand = view.hand
        if view.asks == "swap":
            values = {KEEP: plan.value(hand, view.trick, view.trump)}
            for move, card in zip(card_moves("swap", hand), hand, strict=True):
                values[move] = plan.value(exchanged(hand, card, view.decree), view.trick, card.suit)
        elif view.asks == "discard":
            moves = zip(card_moves("discard", hand), hand, strict=True)
            values = {move: plan.value(without(hand, card), view.trick, view.trump) for move, card in moves}
        else:
            values = {card: plan.value_of_playing(card) for card in hand if card in view.legal_moves()}
        return max(values, key=lambda move: values[move] + chance.random() / 1000)


class _Plan:
    """One seat's guesses about the rest of the round."""

    def __init__(self, view: FoxView) -> None:
        self.view = view
        self.me = view.to_act or 0
        seen = {*view.hand, *view.trick, *view.discards, view.decree}
        seen.update(card for trick in view.taken for card in trick.cards)
        self.unseen = [card for card in view.rule_set.cards if card not in seen]
        self._strengths: dict[tuple[FoxCard, str], float] = {}

    def value_of_playing(self, card: FoxCard) -> float:
        """How good it is to play `card` now. A Fox is worth its best swap."""
        view = self.view
        hand, trick = without(view.hand, card), (*view.trick, card)
        values = [self.value(hand, trick, view.trump)]
        if card.power.changes_decree:
            values += [self.value(exchanged(hand, given, view.decree), trick, given.suit) for given in hand]
        return max(values)

    def value(self, hand: Hand, trick: Hand, trump: str) -> float:
        """The points to expect over the opponent's, with `trick` on the table and `hand` still to play."""
        if len(trick) == 2:
            wins_now = float(follower_wins(trick[0], trick[1], trump))
        else:
            wins_now = self._strength(trick[0], trump)
        treasure = sum(isinstance(card.power, Treasure) for card in trick) * (2 * wins_now - 1)
        chances = [wins_now, *(self._strength(card, trump) for card in hand)]
        return treasure + sum(odds * self._margin(more_tricks) for more_tricks, odds in enumerate(_trick_odds(chances)))

    def _margin(self, more_tricks: int) -> float:
        if self.view.is_fragment:  # only Treasures score, so a trick is worth just a little
            return more_tricks / 10
        mine = self.view.tricks[self.me] + more_tricks
        return POINTS[mine] - POINTS[len(POINTS) - 1 - mine]

    def _strength(self, card: FoxCard, trump: str) -> float:
        """Roughly, the chance that a card takes its trick: the share of the likely answers that it beats."""
        if (card, trump) not in self._strengths:
            beaten = total = 0.0
            for other in self.unseen:
                likely = (
                    1.0
                    if other.suit == card.suit
                    else 0.3
                    if other.suit == trump or other.power.may_count_as_trump
                    else 0.05
                )
                total += likely
                beaten += likely * (not follower_wins(card, other, trump))
            self._strengths[card, trump] = beaten / total if total else 0.5
        return self._strengths[card, trump]


def _trick_odds(chances: list[float]) -> list[float]:
    """The odds of taking 0, 1, 2... tricks, if each is taken with its own chance."""
    odds = [1.0]
    for chance in chances:
        odds = [lose * (1 - chance) + win * chance for lose, win in zip([*odds, 0], [0, *odds], strict=True)]
    return odds
