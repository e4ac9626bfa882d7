"""Why a move is worth making, in Fox's own terms. Everything here is worked out from a view, so from nothing secret."""

from collections.abc import Sequence
from functools import cached_property

from foxfire.core.hooks.coaching import Hint, in_ten
from foxfire.core.words import Move, counted, listed
from foxfire.fox.bots.search.evaluation import STRENGTH
from foxfire.fox.bots.search.forecast import chances_of_lead
from foxfire.fox.bots.search.tables import SUIT
from foxfire.fox.box import FOX, MONARCH, SWAN, TREASURE, WITCH, WOODCUTTER
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.practice.plan_reasons import PlanReasons
from foxfire.fox.rules.following import FOX_FOLLOW
from foxfire.fox.rules.fox import FOX_FOX
from foxfire.fox.rules.monarch import FOX_MONARCH
from foxfire.fox.rules.scoring import FOX_SCORE
from foxfire.fox.rules.swan import FOX_SWAN
from foxfire.fox.rules.treasure import FOX_TREASURE
from foxfire.fox.rules.winner import follower_wins
from foxfire.fox.rules.witch import FOX_WITCH
from foxfire.fox.rules.woodcutter import FOX_WOOD
from foxfire.fox.view import FoxView
from foxfire.tricks.cards import exchanged
from foxfire.tricks.moves import CardMove
from foxfire.tricks.trick import of_suit

_LIKELY = 0.65
"""From this chance on, a lead is taken to be played for that result."""
_EVEN = 0.5


def explained(view: FoxView, move: Move, seed: int) -> Hint:
    """`move` with its reason: what it does to this trick, and what that means for the round.

    A plan is named only if the move serves it. A move with no reason that can be told is put down to the play-outs.
    """
    if view.asks == "deal":
        return Hint(move, "The round is scored, and the match goes on.")
    reasons = _Reasons(view, move, seed)
    if view.asks == "swap":
        reasons.of_swap(move.card if isinstance(move, CardMove) else None)
    elif isinstance(move, CardMove):
        reasons.of_discard(move.card)
    elif isinstance(move, FoxCard):
        (reasons.of_only_card if len(view.legal_moves()) == 1 else reasons.of_card)(move)
    if len(view.legal_moves()) > 1:
        (reasons.of_sure_win if reasons.wins_match else reasons.of_stakes)()
    return Hint(move, " ".join(reasons.sentences), reasons.rule)


class _Reasons(PlanReasons):
    """Adds the sentences about what a card, a swap or a discard does."""

    def of_only_card(self, card: FoxCard) -> None:
        view = self.view
        if len(view.hand) == 1:
            self.say("It is your last card.")
        elif len(of_suit(view.hand, card.suit)) == 1:
            self.say(f"You must follow suit, and it is the only one of the {card.suit_name} in your hand.", FOX_FOLLOW)
        else:
            self.say("A Monarch calls for your 1 or your highest of its suit, and you have no 1.", FOX_MONARCH)

    def of_card(self, card: FoxCard) -> None:
        if card.rank == FOX:
            self.say(f"A Fox lets you swap a card for the {self.view.decree.name}, and so choose trump.", FOX_FOX)
            return
        if card.rank == WOODCUTTER:
            self.say("A Woodcutter draws you a card, and buries the one that suits you least.", FOX_WOOD)
        if self.view.trick:
            self.of_answer(self.view.trick[0], card)
        else:
            self.of_lead(card)

    def of_lead(self, card: FoxCard) -> None:
        can, must = chances_of_lead(self.view, card, self.seed)
        if card.rank == WITCH and card.suit != self.view.trump:
            self.say("A lone Witch counts as a trump.", FOX_WITCH)
        if card.rank == MONARCH:
            self.say(f"A Monarch draws out {self.rival}'s highest of the {card.suit_name}, or the 1.", FOX_MONARCH)
        seen = "Going by the cards that you have seen,"
        if self.wants_tricks is False:
            self.say(f"{seen} {self.rival} will {_how_often(must, 'have to take it')}.")
        else:
            self.say(f"{seen} {self.rival} can {_how_often(can, 'beat it')}.")
        if card.rank == SWAN and can:
            self.say("If the Swan loses, you lead again.", FOX_SWAN)
        if card.rank == TREASURE:
            self.say("Whoever takes it scores a point for the Treasure.", FOX_TREASURE)
            self.costs_treasure = can > _EVEN
        if self.wants_tricks and can >= _LIKELY:
            self.of_letting_go(card)
        elif self.wants_tricks is False and must <= 1 - _LIKELY:
            self.of_taking_one(card)
        elif self.wants_tricks is None or (can <= _EVEN if self.wants_tricks else must >= _EVEN):
            self.of_plan()
        elif card == self.by_strength[0 if self.wants_tricks else -1]:
            best, deed = ("strongest", "take") if self.wants_tricks else ("weakest", "lose")
            self.because(f"It is your {best} card to {deed} a trick with.")
            self.of_plan()

    def of_answer(self, led: FoxCard, card: FoxCard) -> None:
        view = self.view
        wins = follower_wins(led, card, view.trump)
        others = [held for held in view.hand if held in view.legal_moves()]
        has_choice = any(follower_wins(led, other, view.trump) != wins for other in others)
        if wins and card.rank == WITCH and led.rank != WITCH and card.suit != view.trump:
            forced = "" if has_choice else ", as would every card that you may play"
            self.say(f"A lone Witch counts as a trump, so she takes the trick{forced}.", FOX_WITCH)
        elif has_choice:
            self.say("It takes the trick." if wins else f"It leaves the trick to {self.rival}.")
        else:
            self.say(f"With this trump, every card that you may play {'takes' if wins else 'loses'} the trick.")
        if card.rank == SWAN and not wins:
            self.because("A Swan that loses gives you the lead.", FOX_SWAN)
        if sevens := sum(played.rank == TREASURE for played in (led, card)):
            points = f"{counted(sevens, 'point')} for Treasure"
            if wins:
                self.because(f"That scores {points}.", FOX_TREASURE)
            elif card.rank == TREASURE or has_choice:
                self.say(f"That gives {self.rival} {points}.", FOX_TREASURE)
                self.costs_treasure = True
        if has_choice and self.of_count(wins):
            return
        if has_choice and self.wants_tricks is (not wins):
            self.obvious = [other for other in others if follower_wins(led, other, view.trump) != wins]
            (self.of_taking_one if wins else self.of_letting_go)(card)
        elif wins and self.wants_tricks is False:
            self.of_taking_one(card)
        else:
            alike = [other for other in others if follower_wins(led, other, view.trump) == wins]
            spends_well = not (has_choice and wins) and self.of_spending(card, alike)
            if has_choice or spends_well or self.wants_tricks is None:
                self.of_plan(wins)

    def of_letting_go(self, card: FoxCard) -> None:
        """Say why a seat that wants tricks plays a card that is to lose this one."""
        if self.wins_match:
            return
        stronger = [held for held in self.by_strength if self.strength(held) > self.strength(card)][:2]
        keeps = f"keeps {listed([f'the {held.name}' for held in stronger])} for later" if stronger else ""
        answers = f"makes {self.rival} lead to you" if card.rank != SWAN and len(self.view.hand) > 1 else ""
        gains = [gain for gain in (keeps, answers) if gain]
        if gains:
            self.because(f"Letting this trick go {', and '.join(gains)}.")
        need, left = 7 - self.mine, HAND_SIZE - self.mine - self.theirs - 1
        if 0 < need <= left:
            self.say(f"You can spare it: for 6 points you need {need} of the {left} left after this one.", FOX_SCORE)
        self.obvious = self.obvious or stronger[:1]

    def of_taking_one(self, card: FoxCard) -> None:
        """Say why a seat that fears tricks plays a card that is to take this one."""
        if self.wins_match:
            return
        weaker = [held for held in reversed(self.by_strength) if self.strength(held) < self.strength(card)][:2]
        if weaker:
            kept = listed([f"the {held.name}" for held in weaker])
            self.because(f"Playing it now keeps {kept}, to lose a later trick with.")
        most, standing = (3, "Humble") if self.aims_low else (9, "Victorious")
        if self.mine < most:
            self.say(f"You can afford this trick: up to {most} is {standing}, and you have {self.mine}.", FOX_SCORE)
        self.obvious = self.obvious or weaker[:1]

    def strength(self, card: FoxCard) -> int:
        return STRENGTH[SUIT[self.view.decree.order]][card.order]

    @cached_property
    def by_strength(self) -> list[FoxCard]:
        """The cards that may be played, from the one that is likeliest to take a trick."""
        playable = [held for held in self.view.hand if held in self.view.legal_moves()]
        return sorted(playable, key=self.strength, reverse=True)

    def of_spending(self, card: FoxCard, choices: Sequence[FoxCard]) -> bool:
        """Say what is gained by parting with `card`, of all the `choices`. Return whether that serves the plan."""
        suit = [other for other in choices if other.suit == card.suit]
        strengths = sorted(map(self.strength, choices))
        if self.wants_tricks and len(suit) > 1 and card == suit[0]:
            self.because(f"That keeps your higher {card.suit_name}, to take later tricks with.")
        elif self.wants_tricks is False and len(suit) > 1 and card == suit[-1]:
            self.because(f"That gets rid of the highest of your {card.suit_name}, which might take a later trick.")
        elif self.wants_tricks and self.strength(card) == strengths[0] < strengths[-1]:
            self.because("That keeps your stronger cards, to take later tricks with.")
        elif self.wants_tricks is False and self.strength(card) == strengths[-1] > strengths[0]:
            self.because("That gets rid of the card that is likeliest to take a later trick.")
        else:
            if len(of_suit(self.view.hand, card.suit)) == 1 and card.suit != self.view.trump:
                self.because(f"It is the last of your {card.suit_name}, so you will not have to follow that suit.")
            elif card.rank % 2 == 0 and any(other.rank % 2 for other in suit):
                self.because(f"It has no power, so you keep the {card.suit_name} that have one.")
            return False
        return True

    def of_swap(self, given: FoxCard | None) -> None:
        view = self.view
        decree = given or view.decree
        hand = exchanged(view.hand, given, view.decree) if given else view.hand
        trumps = f"you hold {len(of_suit(hand, decree.suit)) or 'none'} of them"
        self.say(
            f"{decree.suit_name} {'stay' if decree.suit == view.trump else 'become'} trump, and {trumps}.", FOX_FOX
        )
        if given:
            self.say(f"The {view.decree.name} joins your hand.")
            self.costs_treasure = given.rank == TREASURE and view.decree.rank != TREASURE
        wins = None
        if len(view.trick) == 2:
            led, answer = view.trick
            wins = follower_wins(led, answer, decree.suit)
            changed = wins != follower_wins(led, answer, view.trump)
            taker = "you take" if wins else f"{self.rival} takes"
            self.say(f"{'That turns it round:' if changed else 'As before,'} {taker} the trick.")
            if changed:
                if not self.of_count(wins) and self.wants_tricks is not (not wins):
                    self.of_plan(wins)
                return
        held, before = len(of_suit(hand, decree.suit)), len(of_suit(view.hand, view.trump))
        if self.wants_tricks is None:
            self.of_plan(wins)
        elif held != before and self.wants_tricks is (held > before):
            more = "more" if held > before else "fewer"
            self.because(f"With {more} trumps than before, you should take {more} of the later tricks.")
            self.of_plan(wins)

    def of_discard(self, card: FoxCard) -> None:
        self.say(f"The {card.name} goes under the pile, unseen.", FOX_WOOD)
        if card.rank == TREASURE:
            self.say("A buried Treasure scores for nobody.")
            self.costs_treasure = True
        trick = self.view.trick
        if self.of_spending(card, self.view.hand) or self.wants_tricks is None:
            self.of_plan(follower_wins(trick[0], trick[1], self.view.trump) if len(trick) == 2 else None)


def _how_often(chance: float, deed: str) -> str:
    """Such as "hardly ever beat it", or "beat it about 3 times in 10", to follow "can" or "will"."""
    often = in_ten(chance)
    return f"{deed} {often}" if often.startswith("about") else f"{often} {deed}"
