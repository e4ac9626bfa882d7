"""What the drills of trick-taking games share: drawing a trick that shows a rule, and two questions about it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Question, citing, since
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import AnyState

Fits = Callable[[Any, Any, Any], bool]
"""Whether a led card, its answer (a card, or a whole hand) and a decree are a case of some rule."""

HAND_TO_CHOOSE_FROM = 5


class Sample(NamedTuple):
    """One trick, with a spare card for each player so that it is not the last."""

    leader: int
    led: Any
    answer: Any
    decree: Any
    spares: tuple[Any, Any]
    """The leader's, then the follower's. Neither is of the suit led, so the answer is always allowed."""

    @property
    def setting(self) -> dict[str, Any]:
        """The arguments of the game's `position`."""
        leading, following = (self.led, self.spares[0]), (self.answer, self.spares[1])
        hands = (following, leading) if self.leader else (leading, following)
        return {"hands": hands, "decree": self.decree, "leader": self.leader}

    @property
    def story(self) -> str:
        """The trick in words."""
        leader, follower = NAMES[self.leader], NAMES[1 - self.leader]
        return f"{leader} has led the {self.led.name}, and {follower} answers with the {self.answer.name}."


def sample(chance: Chance, deck: Sequence[Any], fits: Fits) -> Sample:
    """A trick that fits, each as likely as the next."""
    while True:
        led, answer, decree = chance.choice(deck), chance.choice(deck), chance.choice(deck)
        if len({led, answer, decree}) == 3 and fits(led, answer, decree):
            break
    rest = chance.shuffled([card for card in deck if card.suit != led.suit and card not in (answer, decree)])
    return Sample(chance.choice(SEATS), led, answer, decree, (rest[0], rest[1]))


def who_wins(story: str, before: AnyState, after: Any, winner: int, rule: str) -> Question:
    """Who takes the trick that is finished between two states?"""
    rulings = since(before, after)
    choices = tuple(Choice(NAMES[seat], seat == winner, citing(rulings, rule)) for seat in SEATS)
    return Question(f"{story} Who takes the trick?", before, choices, rulings)


def which_cards(
    chance: Chance, deck: Sequence[Any], position: Callable[..., AnyState], fits: Fits, rule: str
) -> Question:
    """Which of South's cards may answer North's lead? `fits` is given South's whole hand as the answer."""
    size = HAND_TO_CHOOSE_FROM
    while True:
        decree, *cards = chance.shuffled(deck)
        south, north = cards[:size], cards[size : 2 * size]
        if led := next((card for card in north if fits(card, south, decree)), None):
            break
    state = position(hands=(south, north), decree=decree, leader=1).play(led)
    choices, because = [], {}
    for card in state.hands[0]:
        refusal = state.why_not(card)
        rulings = [refusal] if refusal else since(state, state.play(card))
        reply = refusal or next((ruling for ruling in rulings if ruling.rule == rule), None)
        choices.append(Choice(card.name, refusal is None, reply))
        because[(reply or rulings[0]).rule, refusal is None] = reply or rulings[0]
    text = f"North has led the {led.name}. Which cards may South play?"
    return Question(text, state, tuple(choices), tuple(because.values()), several=True, seat=0)


def suit_count(hand: Sequence[Any], card: Any) -> int:
    """How many cards of a hand have this card's suit."""
    return sum(held.suit == card.suit for held in hand)
