"""The start of a round."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.position import Match, Position
from foxfire.tricks.cards import hand_phrase
from foxfire.tricks.setup import deal_out

RULES = RuleBook("Cards and the deal")
_rule = RULES.topic("Cards and the deal")

FOX_DEALER = _rule(
    "FOX-DEALER",
    "The first dealer is drawn by lot. After that the players take turns to deal, whoever won the round.",
    "rulebook",
)
FOX_DEAL = _rule(
    "FOX-DEAL",
    "For each round, shuffle all 33 cards and deal 13 to each player. The seven left over are a face-down pile.",
    "rulebook",
)
FOX_DECREE = _rule(
    "FOX-DECREE",
    "Turn the top card of the pile face up beside it. This is the decree, and the suit it shows is trump.",
    "rulebook",
)
FOX_DECREE_INERT = _rule(
    "FOX-DECREE-INERT",
    "A power works only when its card is played to a trick. As the decree, or when swapped, drawn or discarded, a "
    "card is just a suit and a number.",
    "derived",
)
FOX_FIRST_LEAD = _rule("FOX-FIRST-LEAD", "The player who did not deal leads the round's first trick.", "rulebook")
FOX_INFO = _rule(
    "FOX-INFO",
    "Nobody may look at the other hand, the pile or a finished trick. How many tricks each player has is no secret.",
    "rulebook",
)


def deal(match: Match, step: Step) -> Position:
    """Shuffle and deal a round."""
    hands, decree, pile = deal_out(step, match.deck, HAND_SIZE)
    leader = 1 - match.dealer
    step.log(FOX_DEAL, "{0} deals 13 cards each.", NAMES[match.dealer])
    for seat in SEATS:
        step.whisper(seat, FOX_INFO, "Only {0} sees {0}'s hand: {1}.", NAMES[seat], hand_phrase(hands[seat]))
    step.log(FOX_DECREE, "The {0} is turned up as the decree, so {1} are trump.", decree, decree.suit_name)
    note_idle_power(decree, step)
    step.log(FOX_FIRST_LEAD, "{0} did not deal, and so leads first.", NAMES[leader])
    return Position(match, hands, decree, pile, leader, to_act=leader)


def deal_next(match: Match, step: Step) -> Position:
    """Pass the deal to the other player, for a new round."""
    step.log(FOX_DEALER, "The deal passes from {0} to {1}.", NAMES[match.dealer], NAMES[1 - match.dealer])
    return deal(Match(match.deck, match.target, 1 - match.dealer, match.scores), step)


def note_idle_power(decree: FoxCard, step: Step) -> None:
    """Point out that a new decree's power, if it has one, does nothing."""
    if decree.character:
        step.log(FOX_DECREE_INERT, "As the decree, the {0} has no {1} power.", decree, decree.character)
