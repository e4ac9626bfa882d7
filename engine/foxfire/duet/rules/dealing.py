"""The start of a round."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.duet.cards import HAND_SIZE, DuetCard
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.sources import ARENA, GAME_RULES, SUMMARY, ULTRA, ZATU, summary_and
from foxfire.tricks.cards import Deck, hand_phrase
from foxfire.tricks.setup import deal_out

RULES = RuleBook("Cards and the deal", "A trick", "Talking and looking")
_rule = RULES.topic("Cards and the deal")

DUET_DEAL = _rule(
    "DUET-DEAL",
    "For each round, shuffle the whole deck and deal 11 cards each. One more card is turned face up: this is the "
    "decree, and its suit is trump. Nobody sees or uses the other seven.",
    "community",
    "two sources",
    source=summary_and(ULTRA, ZATU),
)
DUET_DEALER = _rule(
    "DUET-DEALER",
    "Agree who deals first, or draw lots as this table does. After that, take turns to deal.",
    "community",
    "two sources",
    source=summary_and(ULTRA, GAME_RULES),
)
DUET_ROUNDS = _rule(
    "DUET-ROUNDS",
    "A round is 11 tricks, and a game is three rounds at most.",
    "community",
    "two sources",
    source=summary_and(GAME_RULES),
)
DUET_LEAD = RULES.add(
    "A trick",
    "DUET-LEAD",
    "Whoever takes a trick leads the next, with any card, whichever way the tracker went. The first trick of a round "
    "is led by the player who did not deal, though only one source says so.",
    "community",
    "two sources",
    source=summary_and(GAME_RULES),
)

_rule = RULES.topic("Talking and looking")

DUET_TALK = _rule(
    "DUET-TALK",
    "While a round is on, say nothing about your cards or your plans, and ask nothing that hints at them. Before the "
    "game you may talk as you like, and by one source between rounds too.",
    "community",
    "two sources",
    source=summary_and("Jung und Alt spielt", "Hand Limit"),
)
DUET_INFO = _rule(
    "DUET-INFO",
    "A finished trick is turned face down, and nobody looks at it again.",
    "community",
    "conflict",
    source=f"{SUMMARY} forbids looking; {ARENA} keeps old tricks at hand",
)


def deal(deck: Deck[DuetCard], level: int, round: int, dealer: int, path: Path, step: Step) -> Position:
    """Shuffle and deal a round."""
    hands, decree, _ = deal_out(step, deck, HAND_SIZE)
    leader = 1 - dealer
    template = "{0} deals 11 cards each for round {1}. The {2} is the decree, so {3} are trump."
    step.log(DUET_DEAL, template, NAMES[dealer], round, decree, decree.suit_name)
    for seat in SEATS:
        step.whisper(
            seat, DUET_TALK, "{0} may neither show nor describe this hand: {1}.", NAMES[seat], hand_phrase(hands[seat])
        )
    step.log(DUET_LEAD, "{0} did not deal, and so leads first (one source).", NAMES[leader])
    return Position(deck, level, round, dealer, path, hands, decree, leader, to_act=leader)
