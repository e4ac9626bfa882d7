"""The Monarch: led, it calls for the 1 or the highest card of its suit."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import TOP_RANK, FoxCard
from foxfire.fox.rules import following
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Hand, Position
from foxfire.fox.rules.power import Power
from foxfire.tricks.cards import Deck
from foxfire.tricks.trick import of_suit

RULES = RuleBook("Monarch")
_rule = RULES.topic("Monarch")

FOX_MONARCH = _rule(
    "FOX-MONARCH",
    "Against a led $rank, a player who holds its suit must answer with the 1 of that suit or with their highest card "
    "of it.",
    "rulebook",
)
FOX_MONARCH_CHOICE = _rule(
    "FOX-MONARCH-CHOICE",
    "If you hold the 1 and a higher card of the Monarch's suit, you choose between the 1 and your highest. "
    "Otherwise only one card is allowed. A 1 of another suit does not help.",
    "derived",
)
FOX_MONARCH_VOID = _rule(
    "FOX-MONARCH-VOID",
    "A Monarch asks nothing of a player who lacks its suit: $if_void.",
    "derived",
)
FOX_MONARCH_FOLLOWED = _rule("FOX-MONARCH-FOLLOWED", "$A_rank that answers a lead has no power.$top_of_suit", "derived")
FOX_MONARCH_POWERS = _rule(
    "FOX-MONARCH-POWERS",
    "A card that a Monarch forces out still has its own power.$example",
    "derived",
)


class Monarch(Power):
    """Narrows the cards that may answer it."""

    name = "Monarch"
    summary = "Led, it calls for the 1 or the highest."
    rules, main_rule = RULES, FOX_MONARCH

    def answers(self, hand: Hand, led: FoxCard) -> Hand:
        same_suit = of_suit(hand, led.suit)
        if not same_suit:
            return hand
        highest = same_suit[-1]
        return tuple(card for card in same_suit if card.rank == 1 or card is highest)

    # The rest explains that one decision.

    def when_played(self, play: Play) -> None:
        position, seat, step = play.position, play.seat, play.step
        monarch = position.trick[-1]
        if len(position.trick) == 1:
            template = "The {0} is a Monarch: if {1} holds {2}, the answer must be the 1 or the highest of them."
            step.log(FOX_MONARCH, template, monarch, NAMES[1 - seat], monarch.suit_name)
        else:
            step.log(FOX_MONARCH_FOLLOWED, "Played second, the {0} has no power.", monarch)

    def refusal(self, position: Position, seat: int, card: FoxCard) -> Ruling | None:
        led = position.trick[0]
        if not self.is_on(led) or (card.suit != led.suit and led.settings.follow != "free"):
            return None
        allowed = self.answers(position.hands[seat], led)
        if len(allowed) == 2:
            template = "The {1} is a Monarch: {0} must answer with the {2} or with the highest of the suit, the {3}."
        elif allowed[0].rank == 1:
            template = "The {1} is a Monarch: {0} must answer with the {2}."
        else:
            template = "The {1} is a Monarch: {0} has no 1 of that suit, and so must answer with the highest, the {2}."
        return ruling(FOX_MONARCH, template, NAMES[seat], led, *allowed)

    def log_answer(self, position: Position, seat: int, card: FoxCard, step: Step) -> None:
        led, player = position.trick[0], NAMES[seat]
        if card.suit != led.suit and led.settings.follow != "suit or trump":
            template = "{0} has no {1}, so the Monarch demands nothing. {0} plays the {2}."
            step.log(FOX_MONARCH_VOID, template, player, led.suit_name, card)
            return
        following.log_answer(position, seat, card, step)
        if card.suit != led.suit:
            return
        allowed = self.answers(position.hands[seat], led)
        if len(allowed) == 2:  # that there was a choice would give away a card, so only its holder is told
            step.whisper(seat, FOX_MONARCH_CHOICE, "{0} could choose between the {1} and the {2}.", player, *allowed)
        if card.character:
            template = f"Though the Monarch called for it, the {{0}} is still {card.power.article} {{1}}."
            step.log(FOX_MONARCH_POWERS, template, card, card.character)

    def gaps(self, deck: Deck[FoxCard]) -> dict[str, str]:
        ranks = deck.ranks_of(self.name)
        higher_witches = [rank for rank in deck.ranks_of("Witch") if rank > ranks[0]]
        example = " So a forced {0} beats the Monarch, unless the Monarch is a trump."
        must_trump = deck.settings.follow == "suit or trump"
        return {
            "top_of_suit": " It is just the top of its suit." if ranks == [TOP_RANK] else "",
            "example": example.format(deck.ranks_of("Witch")[0]) if deck.has("Witch") and not higher_witches else "",
            "if_void": "they must trump if they can, as ever" if must_trump else "any card will do, even a trump",
        }
