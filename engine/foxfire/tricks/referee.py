"""What the referees of trick-taking games share: one trick told in a few taps, and the cards of a whole position."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic

from foxfire.core.errors import PositionError
from foxfire.core.hooks.forms import Sheet
from foxfire.core.replay import play_again, states_of
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import POSITION, AnyState
from foxfire.core.words import spoken
from foxfire.tricks.cards import C, Deck
from foxfire.tricks.setup import check_distinct
from foxfire.tricks.trick import of_suit

UNCHANGED = "keep"


def by_suit(deck: Deck[C]) -> list[tuple[C, ...]]:
    """The deck in rows, to pick from."""
    return [of_suit(deck.cards, suit) for suit in deck.suits]


class OneTrick(Generic[C]):
    """A trick that South leads and North answers. Cards that nobody named are stand-ins, kept out of the verdict."""

    def __init__(self, sheet: Sheet, deck: Deck[C]) -> None:
        self.sheet, self.deck = sheet, deck
        self.trump = sheet.choice("trump", "Trump, before the trick", deck.suits, look="emblems")
        self.led = sheet.card("led", "South leads", by_suit(deck))
        self.answer = sheet.card("answer", "North answers", by_suit(deck))
        self.hand: list[C] = []
        self.is_last = False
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

    def ask_hand(self) -> None:
        """What else North could have played."""
        if not self.is_last:
            self.sheet.section("What may North play? Add a hand", folded=True)
            self.hand = self.sheet.cards("hand", "North holds", by_suit(self.deck))

    @property
    def north(self) -> list[C]:
        """North's cards, as far as they were named."""
        return list(dict.fromkeys([*self.hand, *filter(None, [self.answer])]))

    def stand_in(self, suits: Iterable[str]) -> C:
        """A card of one of these suits that is nowhere else, with no power if that can be."""
        named = [*filter(None, [self.led]), *self.north]
        check_distinct(named)
        wanted = set(suits)
        free = [card for card in self.deck.cards if card.suit in wanted and card not in (*named, *self.stand_ins)]
        if not free:
            raise PositionError("Too many cards are named: none is left to be the decree, or to swap for it.")
        self.stand_ins.append(min(free, key=lambda card: (bool(card.character), card.rank)))
        return self.stand_ins[-1]

    def spare(self) -> C:
        """A stand-in that North would not have to follow with."""
        return self.stand_in(suit for suit in self.deck.suits if not self.led or suit != self.led.suit)

    def evened(self, south: Sequence[C], north: Sequence[C]) -> tuple[list[C], list[C]]:
        """Two equal hands, which outlast the trick unless it is the last."""
        size = max(len(south), len(north), 1 if self.is_last else 2)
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

    def explain(self, state: Any, but: Iterable[Ruling] = ()) -> None:
        """Give the rulings that are about the named cards alone."""
        left_out = list(but)
        self.sheet.state = state
        self.sheet.rulings += [
            ruling
            for ruling in state.log
            if ruling.seen_by is None and ruling not in left_out and not set(ruling.cards) & set(self.stand_ins)
        ]

    def announce_winner(self, winner: int) -> None:
        """Begin the verdict with who takes the trick."""
        card = (self.led, self.answer)[winner]
        self.sheet.verdict.append(f"The {spoken(card)} wins: {NAMES[winner]}, who {('led', 'answered')[winner]}.")


class WholePosition(Generic[C]):
    """The sheet's game, taken back to a point between tricks where its cards can be changed."""

    def __init__(self, sheet: Sheet, deck: Deck[C], usual: AnyState) -> None:
        self.sheet = sheet
        self.base = sheet.base or usual
        states = states_of(self.base)
        if self.base.history.start.kind != POSITION or "deal" in self.base.moves:
            states = states[max(place for place, state in enumerate(states) if _is_between_tricks(state)) :]
        start: Any = states[0]
        self.start: Any = start
        self._moves = self.base.moves[len(self.start.moves) :]
        rows = by_suit(deck)
        north = sheet.cards("north", "North holds", rows, start.hands[1])
        self.hands: tuple[list[C], list[C]] = (sheet.cards("south", "South holds", rows, start.hands[0]), north)
        self.decree: C = sheet.card("decree", "Decree", rows, start.decree) or start.decree
        self.leader = sheet.setting("leader", "Who leads", dict(enumerate(NAMES)), start.leader)

    @property
    def named(self) -> list[C]:
        """The cards in the hands, and the decree."""
        return [*self.hands[0], *self.hands[1], self.decree]

    @property
    def common(self) -> dict[str, Any]:
        """The arguments that every such game's `position` takes."""
        dealer = self.start.dealer if self.leader == self.start.leader else None
        return {
            "hands": self.hands,
            "decree": self.decree,
            "leader": self.leader,
            "dealer": dealer,
            "rule_set": self.base.rule_set,
        }

    def finish(self, changed: AnyState) -> None:
        """Make the game's moves again from the changed position, each new card in place of the old."""
        if not self.sheet.is_changed:
            self.sheet.state = self.base
            return
        instead: dict[str, str] = {}
        for seat in SEATS:
            old, new = self.start.hands[seat], self.hands[seat]
            instead |= zip(
                (card for card in old if card not in new), (card for card in new if card not in old), strict=False
            )
        moves = (" ".join(instead.get(word, word) for word in move.split()) for move in self._moves)
        play_again(self.sheet, changed, moves)


def _is_between_tricks(state: Any) -> bool:
    return not state.moves or (not state.trick and bool(state.hands[0]) and not state.is_over)


def _one_of(cards: Sequence[C]) -> str:
    *most, last = (f"the {card.name}" for card in cards)
    return f"{', '.join(most)} or {last}" if most else f"only {last}"
