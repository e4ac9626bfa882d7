"""The two ways to begin: a new match, or a position from a lesson."""

from functools import partial
from typing import Any

from foxfire.core.checks import number_pair, seat_number, whole_number
from foxfire.core.errors import PositionError
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import NEW_GAME, POSITION, SetUp
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.fox.cards import FOX_DECK, HAND_SIZE, PILE_SIZE, FoxCard
from foxfire.fox.rules.dealing import FOX_DEALER, deal
from foxfire.fox.rules.position import Hand, Match, Position
from foxfire.fox.rules.scoring import FOX_LENGTH, USUAL_TARGET, score_round
from foxfire.fox.rules.treasure import Treasure
from foxfire.tricks.cards import Deck
from foxfire.tricks.setup import check_distinct, first_dealer, read_hands


def set_ups(deck: Deck[FoxCard]) -> dict[str, SetUp]:
    """Both ways to begin, with the cards of this deck."""
    return {NEW_GAME: partial(new_match, deck), POSITION: partial(arranged, deck)}


def new_match(
    deck: Deck[FoxCard], step: Step, *, target: Any = USUAL_TARGET, dealer: Any = None
) -> tuple[Position, dict[str, Any]]:
    """Deal the first round."""
    match = Match(deck, whole_number("target", target, 1), first_dealer(step, dealer), scores=(0, 0))
    step.log(FOX_LENGTH, "This match is played to {0}.", counted(match.target, "point"))
    step.log(FOX_DECK, f"The deck is Bells, Keys and Moons, from 1 to 11. {deck.which_have_powers}")
    step.log(FOX_DEALER, "{0} is the first dealer.", NAMES[match.dealer])
    return deal(match, step), {"target": target, "dealer": dealer}


def arranged(
    deck: Deck[FoxCard],
    step: Step,
    *,
    hands: Any,
    decree: Any,
    pile: Any = "",
    leader: Any = 0,
    dealer: Any = None,
    tricks: Any = None,
    treasures: Any = (0, 0),
    scores: Any = (0, 0),
    target: Any = USUAL_TARGET,
) -> tuple[Position, dict[str, Any]]:
    """Lay out a position between two tricks. `fox.position` explains the arguments."""
    hands, decree, pile = read_hands(deck, hands, HAND_SIZE), deck.card(decree), deck.several(pile)
    named = (*hands[0], *hands[1], decree, *pile)
    check_distinct(named)
    if len(pile) > PILE_SIZE:
        raise PositionError(f"The pile has {PILE_SIZE} cards, and {len(pile)} are listed.")
    pile = (*pile, *(card for card in deck.cards if card not in named))[:PILE_SIZE]
    leader = seat_number("leader", leader)
    dealer = 1 - leader if dealer is None else seat_number("dealer", dealer)
    tricks = _tricks_so_far(tricks, len(hands[0]))
    if tricks == (0, 0) and dealer == leader:
        raise PositionError("The dealer does not lead the first trick of a round (FOX-FIRST-LEAD).")
    scores, treasures = number_pair("scores", scores), number_pair("treasures", treasures, max(treasure_count(deck), 3))
    _check_treasures(deck, treasures, scores, tricks, named)

    match = Match(deck, whole_number("target", target, 1), dealer, scores, treasures, is_fragment=tricks is None)
    position = Position(match, hands, decree, pile, leader, to_act=leader, tricks=tricks or (0, 0))
    options = {
        "hands": [" ".join(hand) for hand in hands],
        "decree": str(decree),
        "pile": " ".join(_listed_part(deck, pile, named)),
        "leader": leader,
        "dealer": dealer,
        "tricks": tricks and list(tricks),
        "treasures": list(treasures),
        "scores": list(scores),
        "target": target,
    }
    if not hands[0]:
        score_round(position, step)
    return position, options


def treasure_count(deck: Deck[FoxCard]) -> int:
    """How many of the cards are Treasures."""
    return sum(isinstance(card.power, Treasure) for card in deck.cards)


def _listed_part(deck: Deck[FoxCard], pile: Hand, named: Hand) -> Hand:
    """The shortest top of the pile from which the rest is filled up, so that one position has one spelling."""
    elsewhere = set(named) - set(pile)
    for size in range(PILE_SIZE):
        rest = [card for card in deck.cards if card not in elsewhere and card not in pile[:size]]
        if pile[size:] == tuple(rest[: PILE_SIZE - size]):
            return pile[:size]
    return pile


def _tricks_so_far(tricks: Any, cards_each: int) -> tuple[int, int] | None:
    """The tricks of a real round, or None for a fragment."""
    if tricks is None:
        if cards_each == 0:
            raise PositionError(
                "The hands are empty. Give each at least one card, or give the tricks of a whole round."
            )
        return (0, 0) if cards_each == HAND_SIZE else None
    south, north = number_pair("tricks", tricks, HAND_SIZE)
    if south + north + cards_each != HAND_SIZE:
        raise PositionError(
            f"With {counted(cards_each, 'card')} in each hand the tricks must add up to {HAND_SIZE - cards_each}, "
            f"not {south + north}."
        )
    return south, north


def _check_treasures(
    deck: Deck[FoxCard],
    treasures: tuple[int, int],
    scores: tuple[int, int],
    tricks: tuple[int, int] | None,
    unplayed: Hand,
) -> None:
    cards = [card for card in deck.cards if isinstance(card.power, Treasure)]
    gone = sum(card not in unplayed for card in cards)
    if sum(treasures) > gone:
        which = f"{cards[0].rank}s" if len(cards) == 3 else "Treasures"
        raise PositionError(
            f"treasures add up to {sum(treasures)}, but only {gone} of the {which} can have been played."
        )
    for seat in SEATS:
        if treasures[seat] > scores[seat]:
            raise PositionError(
                f"treasures are part of scores, so {NAMES[seat]}'s score is at least {treasures[seat]}."
            )
        if tricks and treasures[seat] > 2 * tricks[seat]:
            won = counted(treasures[seat], "Treasure")
            raise PositionError(f"{NAMES[seat]} cannot have won {won} in {counted(tricks[seat], 'trick')}.")
