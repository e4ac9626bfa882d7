"""What a hint needs to know of the unseen cards: how a lead will fare, and how the round tends to end."""

from collections import Counter

from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.fox.bots.search.determinization import Determinizer
from foxfire.fox.bots.search.position import NUMBER
from foxfire.fox.bots.search.rollouts import greedy_margins
from foxfire.fox.bots.search.tables import MARGINS, RESULTS, SUIT, cards_in, legal_answers
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.scoring import STANDINGS
from foxfire.fox.view import FoxView

GUESSES = 100

_STANDING_OF_MARGIN = {MARGINS[tricks]: STANDINGS[tricks] for tricks in range(HAND_SIZE + 1)}


def standings_after(view: FoxView, move: Move, seed: int) -> Counter[str]:
    """How often the seat to act ends Humble, Defeated, Victorious and Greedy after `move`, in `GUESSES` guesses."""
    determinizer, chance, sign = Determinizer(view), Chance(seed), -1 if view.to_act else 1
    endings = (greedy_margins(determinizer.sample(chance.random).play(NUMBER[move])) for _ in range(GUESSES))
    return Counter(_STANDING_OF_MARGIN[sign * for_tricks] for for_tricks, _ in endings)


def chances_of_lead(view: FoxView, card: FoxCard, seed: int) -> tuple[float, float]:
    """The chances that the opponent can beat this lead, and that they must, if trump stays as it is."""
    determinizer, chance = Determinizer(view), Chance(seed)
    results = RESULTS[SUIT[view.decree.order]][card.order]
    can = must = 0
    for _ in range(GUESSES):
        hand = determinizer.sample(chance.random).follower_hand
        beats = [not results[answer][0] for answer in cards_in(legal_answers(hand, card.order))]
        can += any(beats)
        must += all(beats)
    return can / GUESSES, must / GUESSES
