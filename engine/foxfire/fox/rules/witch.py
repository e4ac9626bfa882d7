"""The Witch: alone in a trick, she counts as a trump."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import TOP_RANK, FoxCard
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Position
from foxfire.fox.rules.power import Power
from foxfire.tricks.cards import Deck
from foxfire.tricks.trick import Trick

RULES = RuleBook("Witch")
_rule = RULES.topic("Witch")

FOX_WITCH = _rule(
    "FOX-WITCH",
    "When a trick is judged and just one of its cards is $a_rank, that card counts as $which_trump, whoever "
    "played it. The trump suit stays as it is.",
    "rulebook",
)
FOX_WITCH_SUIT = _rule(
    "FOX-WITCH-SUIT",
    "Until the trick is judged, $a_rank belongs to its printed suit. $when_following",
    "rulebook",
)
FOX_WITCH_RANK = _rule(
    "FOX-WITCH-RANK",
    "A lone Witch $keeps_her_rank. $what_beats_her",
    "derived",
)
FOX_WITCH_TWO = _rule(
    "FOX-WITCH-TWO",
    "Two $ranks in a trick $when_two",
    "rulebook",
)
FOX_WITCH_DECREE = _rule(
    "FOX-WITCH-DECREE",
    "A lone Witch joins whatever suit is trump when the trick is judged, so a $swapper cannot escape her by changing "
    "it. $A_rank that lies as the decree is not in the trick and $idle.",
    "derived",
)

_BOTH_WITCHES = {
    "cancel": "The {0} and the {1} are both Witches, so neither power works: each keeps her printed suit.",
    "first": "The {0} and the {1} are both Witches. Both count as trumps, and the one that was led wins.",
    "second": "The {0} and the {1} are both Witches. Both count as trumps, and the one played second wins.",
}


class Witch(Power):
    """A trump, unless the other card is a Witch too."""

    name = "Witch"
    summary = "A lone $rank counts as trump."
    rules, main_rule = RULES, FOX_WITCH

    def counts_as_trump(self, rival: FoxCard) -> bool:
        return not self.is_on(rival) or rival.settings.two_witches != "cancel"

    def beats(self, rival: FoxCard, was_led: bool) -> bool | None:
        if rival.settings.two_witches == "cancel" or not self.is_on(rival):
            return None
        return was_led == (rival.settings.two_witches == "first")

    # The rest explains those decisions.

    def when_played(self, play: Play) -> None:
        led = play.card
        if play.was_led and led.settings.follow != "free":
            play.step.log(
                FOX_WITCH_SUIT, "The {0} is a Witch, but she asks for {1}, her printed suit.", led, led.suit_name
            )

    def refusal(self, position: Position, seat: int, card: FoxCard) -> Ruling | None:
        led, trump = position.trick[0], position.decree.suit
        if self.is_on(led) and card.suit == trump:
            template = "A led Witch asks for her own suit, not trump. {0} holds {1}, and must answer the {2} with one."
            return ruling(FOX_WITCH_SUIT, template, NAMES[seat], led.suit_name, led)
        if self.is_on(card) and led.suit == trump:
            template = "The {2} is no trump until the trick is judged. {0} holds {1}, the suit led, and must play one."
            return ruling(FOX_WITCH_SUIT, template, NAMES[seat], led.suit_name, card)
        return None

    def log_count(self, trick: Trick[FoxCard], decree: FoxCard, step: Step) -> None:
        led, answer = trick.cards
        if led.character == answer.character:
            template = _BOTH_WITCHES[led.settings.two_witches]
            step.log(FOX_WITCH_TWO, template, led, answer)
            return
        witch, rival = (led, answer) if self.is_on(led) else (answer, led)
        step.log(FOX_WITCH, "The {0} is the only Witch here, so she counts as a trump ({1}).", witch, decree.suit_name)
        if rival.power.changes_decree:
            step.log(FOX_WITCH_DECREE, "Whatever the {0} does to the decree, the Witch joins the trump suit.", rival)
        elif self.is_on(decree):
            step.log(FOX_WITCH_DECREE, "The {0} is the decree, not part of the trick, and does not cancel her.", decree)
        if rival.power.is_home_made:  # it may count otherwise than as printed
            return
        if trick.card_of(trick.winner) is rival:
            template = f"As a trump she is still {self.a_rank}, and the {{0}} is a higher trump."
        elif rival.suit == decree.suit:
            template = f"As a trump she is still {self.a_rank}, which is higher than the {{0}}."
        else:
            template = "As a trump she beats any card that is not one, such as the {0}."
        step.log(FOX_WITCH_RANK, template, rival)

    def summary_in(self, deck: Deck[FoxCard]) -> str:
        if deck.settings.two_witches != "cancel":
            return f"A trump. Of two, the {deck.settings.two_witches} wins."
        return self.worded(self.summary, **({"rank": self.name} if len(deck.ranks_of(self.name)) > 1 else {}))

    def gaps(self, deck: Deck[FoxCard]) -> dict[str, str]:
        settings, has_one_rank = deck.settings, len(deck.ranks_of(self.name)) == 1
        gaps = {
            "which_trump": f"the {self.rank} of trump" if has_one_rank else "a trump of its own rank",
            "keeps_her_rank": f"is still {self.a_rank}" if has_one_rank else "keeps her rank",
            "what_beats_her": "Only a higher trump beats her.",
            "when_following": "Led, it asks for that suit. It cannot stand in for a trump when trump is led, and it "
            "does not count as a trump in your hand.",
            "when_two": "cancel each other's power. If one is printed in the trump suit it wins; if not, the led one "
            "does.",
            "swapper": next((power.name for power in deck.powers if power.changes_decree), "player"),
            "idle": "cancels nothing",
        }
        if has_one_rank and self.rank == TOP_RANK - 2:
            gaps["what_beats_her"] = (
                "Only the 10 and the 11 of trump beat her; the 10 and 11 of her own suit do not, unless that suit is "
                "trump."
            )
        if settings.follow == "free":
            gaps["when_following"] = "It does not count as a trump in your hand."
        if settings.two_witches != "cancel":
            gaps["when_two"] = f"both count as trumps, and the one that was played {settings.two_witches} wins."
            gaps["idle"] = "changes nothing"
        elif not has_one_rank:
            gaps["when_two"] = "cancel each other's power. Their printed suits and ranks decide the trick."
        return gaps
