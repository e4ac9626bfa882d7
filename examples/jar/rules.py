"""The cards and the rules. Each rule stands beside the code that applies it."""

from typing import NamedTuple

from foxfire import NotationError, Outcome, Ruling
from foxfire.core import GAME_NOT_HELD, NAMES, Card, RuleBook, Step, ruling

RULES = RuleBook("Playing")
rule = RULES.topic("Playing")
ROOM = 15


class Swarm(Card):
    """A card: so many fireflies."""

    game = "jar"

    def __init__(self, text: str) -> None:
        self.name = f"swarm of {text}"


DECK = {text: Swarm(text) for text in "123456789"}


def card(text: str) -> Swarm:
    if not isinstance(text, str) or text.strip() not in DECK:
        raise NotationError("A card of Jar is a number from 1 to 9.")
    return DECK[text.strip()]


class Position(NamedTuple):
    hands: tuple[tuple[Swarm, ...], ...]
    jar: tuple[Swarm, ...] = ()
    outcome: Outcome | None = None

    @property
    def seat(self) -> int:
        return len(self.jar) % 2


DEAL = rule("JAR-DEAL", "Each player gets four of the cards 1 to 9, and South starts.", "house")


def deal(step: Step) -> Position:
    deck = step.shuffle("deal", list(DECK.values()))
    step.log(DEAL, "Each player gets four cards.")
    return Position((tuple(sorted(deck[:4])), tuple(sorted(deck[4:8]))))


ALTERNATE = rule("JAR-ALTERNATE", "Answer an odd card with an even one, and an even with an odd, if you can.", "house")


def refusal(now: Position, played: Swarm) -> Ruling | None:
    hand = now.hands[now.seat]
    if played not in hand:
        return ruling(GAME_NOT_HELD, "{} does not hold the {}.", NAMES[now.seat], played)
    answers = tuple(held for held in hand if now.jar and int(held) % 2 != int(now.jar[-1]) % 2)
    if answers and played not in answers:
        return ruling(ALTERNATE, "Odd and even take turns, and {} holds the {}.", NAMES[now.seat], answers[0])
    return None


FULL = rule("JAR-FULL", f"The jar has room for {ROOM} fireflies. Whoever overfills it loses.", "house")


def add(now: Position, played: Swarm, step: Step) -> Position:
    hands = tuple(tuple(held for held in hand if held != played) for hand in now.hands)
    jar = (*now.jar, played)
    total, name = sum(map(int, jar)), NAMES[now.seat]
    step.log(FULL, "{} adds the {}, which makes {}.", name, played, total)
    if total > ROOM:
        return Position(hands, jar, Outcome((1 - now.seat,), FULL, f"{name} overfills the jar and loses."))
    return Position(hands, jar)
