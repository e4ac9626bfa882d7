"""What the referees of trick-taking games share: one trick, told in a few taps."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from foxfire.core.errors import PositionError
from foxfire.core.hooks.forms import Sheet
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.core.words import spoken
from foxfire.tricks.cards import C, Deck
from foxfire.tricks.setup import check_distinct
from foxfire.tricks.trick import of_suit

UNCHANGED = "keep"
SMALLEST_HAND = 2
"""Unless it is the last trick, each hand is filled up to this many cards."""


def by_suit(deck: Deck[C]) -> list[tuple[C, ...]]:
    """The deck in rows, to pick from."""
    return [of_suit(deck.cards, suit) for suit in deck.suits]


def plainest(cards: Sequence[C]) -> C:
    """The best of these to stand in for a card that nobody named: a low one, with no power if that can be."""
    return min(cards, key=lambda card: (bool(card.character), card.rank))


class OneTrick(Generic[C]):
    """A trick that South leads and North answers.

    The engine can judge only a whole position, so cards that nobody named are filled in with stand-ins. Nothing that
    the verdict says may depend on them.
    """

    def __init__(self, sheet: Sheet, deck: Deck[C]) -> None:
        self.sheet, self.deck = sheet, deck
        self.trump = sheet.choice("trump", "Trump, before the trick", deck.suits, look="emblems")
        self.led = sheet.card("led", "South leads", by_suit(deck))
        self.answer = sheet.card("answer", "North answers", by_suit(deck))
        self.hand: list[C] = []
        self.is_last = False
        self.owed_trump: str | None = None
        """The suit that North must play for want of the suit led, under a rule that says so."""
        self.stand_ins: list[C] = []

    def ask_new_trump(self, card: C | None) -> str | None:
        """The suit that this card's power makes trump, UNCHANGED, or None until that is answered."""
        if card is None or not card.power.changes_decree:
            return UNCHANGED
        label = f"New trump after the {card.name} ({card.character})"
        return self.sheet.choice(f"swap {card}", label, {**self.deck.suits, UNCHANGED: "No swap"}, look="emblems")

    def ask_last(self) -> bool:
        """Whether these are the players' last cards."""
        self.is_last = self.sheet.flag("last", "It is the last trick of the round")
        return self.is_last

    def ask_hand(self, when: str = "") -> None:
        """What else North could have played. `when` says at which moment, if the led card can change North's hand."""
        if not self.is_last:
            self.sheet.section("What may North play? Add a hand", folded=True)
            self.hand = self.sheet.cards("hand", f"North holds, {when}" if when else "North holds", by_suit(self.deck))
        if self.hand and when:
            self.sheet.notes.append(f"North's hand is judged as it is {when}. Enter it as it is then.")

    @property
    def north(self) -> list[C]:
        """North's cards, as far as they were named."""
        return list(dict.fromkeys([*self.hand, *filter(None, [self.answer])]))

    def stand_in(self, suits: Iterable[str], fits: Callable[[C], bool] | None = None) -> C:
        """A card of one of these suits that is nowhere else, and that `fits` if any does."""
        named = [*filter(None, [self.led]), *self.north]
        check_distinct(named)
        wanted = set(suits)
        free = [card for card in self.deck.cards if card.suit in wanted and card not in (*named, *self.stand_ins)]
        if not free:
            raise PositionError("Too many cards are named: none is left to be the decree, or to swap for it.")
        self.stand_ins.append(plainest(list(filter(fits, free)) or free))
        return self.stand_ins[-1]

    def spare(self) -> C:
        """A stand-in that North would not have to answer with."""
        owed = (self.led and self.led.suit, self.owed_trump)
        return self.stand_in(suit for suit in self.deck.suits if suit not in owed)

    def evened(self, south: Sequence[C], north: Sequence[C]) -> tuple[list[C], list[C]]:
        """Two equal hands, which outlast the trick unless it is the last."""
        size = max(len(south), len(north), 1 if self.is_last else SMALLEST_HAND)
        second = [*north, *(self.spare() for _ in range(size - len(north)))]
        return [*south, *(self.stand_in(self.deck.suits) for _ in range(size - len(south)))], second

    def judge_hand(self, state: AnyState) -> bool:
        """With North to answer: say what the hand allows, and return whether the answer can be played."""
        sheet = self.sheet
        sheet.state = state
        refusals = {card: refusal for card in self.north if (refusal := state.why_not(card))}
        if self.answer in refusals:
            sheet.verdict.append(f"North may not play the {spoken(self.answer)}.")
        if self.hand:
            allowed = tuple(card for card in self.north if card not in refusals)
            if allowed and (self.answer is None or self.answer in refusals):
                sheet.verdict.append(f"North may play {_one_of(allowed)}.")
            elif allowed:
                sheet.notes.append(f"From that hand, North may play {_one_of(allowed)}.")
        sheet.refusals += dict.fromkeys(refusals.values())
        return self.answer is not None and self.answer not in refusals

    def explain(self, state: AnyState, rulings: Iterable[Ruling | None]) -> None:
        """Give those of the rulings that are public, and about the named cards alone."""
        self.sheet.state = state
        self.sheet.rulings += [
            told for told in rulings if told and told.seen_by is None and not set(told.cards) & set(self.stand_ins)
        ]

    def unless_hand_is_unknown(self, told: Ruling) -> Ruling:
        """A ruling on North's answer. That North lacks the suit led is a fact only if the hand is known."""
        assert self.led and self.answer
        if self.hand or self.is_last or self.answer.suit == self.led.suit:
            return told
        template = "North plays the {0}. That is allowed only if North holds no {1}."
        if self.owed_trump not in (None, self.answer.suit, self.led.suit):
            template = "North plays the {0}. That is allowed only if North holds no {1} and no trump."
        return ruling(told.rule, template, self.answer, self.led.suit_name)

    def without_the_decree(self, told: Ruling, power: str) -> Ruling:
        """A ruling that the decree was kept or swapped, by its suit alone. Nobody said which card it was."""
        suit = self.deck.card(told.cards[-1]).suit_name
        if len(told.cards) == 1:
            return ruling(told.rule, "No card is swapped with the {0}, so {1} are still trump.", power, suit)
        return ruling(told.rule, "With the {0}, one of the {1} becomes the decree.", power, suit)

    def announce_winner(self, winner: int) -> None:
        """Begin the verdict with who takes the trick."""
        card = (self.led, self.answer)[winner]
        self.sheet.verdict.append(f"The {spoken(card)} wins: {NAMES[winner]}, who {('led', 'answered')[winner]}.")


def _one_of(cards: Sequence[C]) -> str:
    *most, last = (f"the {card.name}" for card in cards)
    return f"{', '.join(most)} or {last}" if most else f"only {last}"
