"""What a power's hook is handed: the card at work, all that it may look at, and all that it may do."""

import re
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import spoken
from foxfire.tricks.cards import C
from foxfire.tricks.moves import CHOOSE, Question, choice_move
from foxfire.tricks.position import TrickPosition
from foxfire.tricks.trick import Trick

P = TypeVar("P", bound=TrickPosition[Any, Any])
T = TypeVar("T")

MOST_QUESTIONS = 20
LONGEST_CHOICE = 60
LONGEST_SENTENCE = 500


class Player(int):
    """A seat, 0 or 1, that reads as "South" or "North" in a sentence."""

    def __str__(self) -> str:
        return NAMES[self]


class Play(Generic[P, C]):
    """One card with a power, in its trick. Whatever it does is told to the players, under the power's own rule.

    Underneath are the `position`, the `step` that logs rulings, and the `seat` that has just acted. `trick` is the
    finished trick, or None until it has been judged.
    """

    __slots__ = ("card", "position", "seat", "step", "trick")

    def __init__(self, position: P, card: C, seat: int, step: Step, trick: Trick[C] | None = None) -> None:
        self.position = position
        self.card = card
        self.seat = seat
        self.step = step
        self.trick = trick

    # What it may look at.

    @property
    def cards(self) -> tuple[C, ...]:
        """The cards in the trick so far, the led one first."""
        return self.trick.cards if self.trick else self.position.trick

    @property
    def was_led(self) -> bool:
        """Whether this card began the trick."""
        return self.cards[0] is self.card

    @property
    def rival(self) -> C | None:
        """The other card in the trick, or None while this one lies alone."""
        cards = self.cards
        return cards[cards[0] is self.card] if len(cards) == 2 else None

    @property
    def player(self) -> Player:
        """Who played this card."""
        leader = self.trick.leader if self.trick else self.position.leader
        return Player(leader if self.was_led else 1 - leader)

    @property
    def other_player(self) -> Player:
        """Who did not."""
        return Player(1 - self.player)

    @property
    def hand(self) -> tuple[C, ...]:
        """The cards that its player holds now."""
        return self.position.hands[self.player]

    @property
    def other_hand(self) -> tuple[C, ...]:
        """The cards that the other player holds now."""
        return self.position.hands[self.other_player]

    @property
    def decree(self) -> C:
        """The face-up card whose suit is trump."""
        card: C = self.position.decree
        return card

    @property
    def trump(self) -> str:
        """The letter of the trump suit."""
        return self.decree.suit

    @property
    def taken(self) -> tuple[Trick[C], ...]:
        """This round's finished tricks."""
        return self.position.taken

    @property
    def winner(self) -> Player:
        """Who took the trick."""
        return Player(self._judged.winner)

    @property
    def won(self) -> bool:
        """Whether this card took the trick."""
        return self.card is self._judged.card_of(self._judged.winner)

    # What it may do. Where a `player` may be named, it is otherwise the card's own.

    def say(self, text: str) -> None:
        """Tell both players something."""
        self._tell("{0}", self._sentence(text))

    def whisper(self, text: str, player: int | None = None) -> None:
        """Tell one player alone."""
        self.step.whisper(self._seat(player), self.card.power.main_rule, "{0}", self._sentence(text))

    def look(self, cards: C | Iterable[C], player: int | None = None) -> None:
        """Let one player see some cards, such as `play.other_hand`."""
        seat, seen = self._seat(player), self.card.deck.several(cards)
        if seen:
            self._tell("With the {0}, {1} gets a secret look.", self.card.character, NAMES[seat])
            self.step.whisper(seat, self.card.power.main_rule, "{0} sees the {1}.", NAMES[seat], seen)

    def swap_decree(self, card: C, player: int | None = None) -> None:
        """A player lays a hand card as the decree, and takes the old one."""
        seat, taken = self._seat(player), self.decree
        card = self._held(seat, card)
        template = "With the {0}, {1} takes the {2} and makes the {3} the decree. {4} are trump."
        self._tell(template, self.card.character, NAMES[seat], taken, card, card.suit_name)
        self.position.trade_card(seat, card, taken)
        self.position.decree = card

    def trade(self, mine: C, theirs: C) -> None:
        """A card of its player's hand changes places with one of the other hand."""
        mine, theirs = self._held(self.player, mine), self._held(self.other_player, theirs)
        self._tell("With the {0}, two cards change hands.", self.card.character)
        for seat, given, taken in ((self.player, mine, theirs), (self.other_player, theirs, mine)):
            self.whisper(f"{seat} gives the {given} and receives the {taken}.", seat)
            self.position.trade_card(int(seat), given, taken)

    def pick(self, options: Iterable[T]) -> T:
        """One of `options` at random. It comes from the game's seed, so a replay picks the same."""
        listed = list(options)
        if not listed:
            raise FoxfireError("There is nothing to pick from. A hand is empty in the last trick.")
        (place,) = self.step.roll("pick", [[str(place) for place in range(len(listed))]])
        return listed[int(place)]

    def ask(self, question: str, choices: Iterable[str | int], player: int | None = None) -> None:
        """Put a question. `choices` are words, numbers or cards, and `when_chosen` gets the one that is chosen.

        With no choices, as with an empty hand in the last trick, nothing is asked.
        """
        if self.trick:
            raise FoxfireError("A question is asked in when_played or when_chosen, and not after the trick.")
        if self.position.asks != "card":
            raise FoxfireError("Ask one question at a time. The next can be asked in when_chosen.")
        if not self.card.power.has_hook("when_chosen"):
            raise FoxfireError("A power that asks needs when_chosen(self, play, choice), to get the answer.")
        if isinstance(choices, str):
            raise FoxfireError(f'The choices are a list, such as ["yes", "no"], not {quoted(choices)}.')
        offered = tuple(choices)
        for choice in offered:
            words = str(choice).strip()
            if not isinstance(choice, str | int) or not words.isprintable() or not 0 < len(words) <= LONGEST_CHOICE:
                raise FoxfireError(f"A choice is a card, a whole number or a few words, not {quoted(choice)}.")
        moves = tuple(choice_move(str(choice), self.card.deck) for choice in offered)
        if len(set(moves)) < len(moves):
            raise FoxfireError(f"Two of the choices are the same: {quoted(offered)}.")
        number = self.position.question.number + 1 if self.position.question else 1
        if number > MOST_QUESTIONS:
            raise FoxfireError(f"One card asks at most {MOST_QUESTIONS} questions, or the trick might never end.")
        if offered:
            seat = self._seat(player)
            self._tell("The {0} gives {1} a choice.", self.card.character, NAMES[seat])
            self.position.question = Question(self._sentence(question), offered, moves, number)
            self.position.ask(seat, CHOOSE)

    @property
    def _judged(self) -> Trick[C]:
        if self.trick is None:
            raise FoxfireError("Nobody has taken the trick yet. Ask who won it in after_trick.")
        return self.trick

    def _tell(self, template: str, *values: object) -> None:
        self.step.log(self.card.power.main_rule, template, *values)

    def _seat(self, player: int | None) -> int:
        if player is not None and (isinstance(player, bool) or player not in SEATS):
            raise FoxfireError(f"A player is play.player, play.other_player or play.winner, not {quoted(player)}.")
        return int(self.player if player is None else player)

    def _held(self, seat: int, text: str) -> C:
        card: C = self.card.deck.card(text)
        if card not in self.position.hands[seat]:
            raise FoxfireError(f"{NAMES[seat]} does not hold the {card.name}.")
        return card

    def _sentence(self, text: object) -> str:
        """`text` with a capital and a full stop, and with "9 of Bells" for 9B."""
        names = {str(card): card.name for card in self.card.deck.cards}
        words = re.sub(r"\b\d+[A-Z]\b", lambda found: names.get(found[0], found[0]), " ".join(spoken(text).split()))
        if not 0 < len(words) <= LONGEST_SENTENCE:
            raise FoxfireError(f"A power says 1 to {LONGEST_SENTENCE} characters at a time, not {quoted(text)}.")
        return words[0].upper() + words[1:] + ("" if words[-1] in ".!?" else ".")
