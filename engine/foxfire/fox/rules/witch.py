"""The Witch: alone in a trick, she counts as a trump."""

from collections.abc import Sequence

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import listed
from foxfire.fox.cards import TOP_RANK, FoxCard
from foxfire.fox.rules.position import Position
from foxfire.fox.rules.power import Power
from foxfire.tricks.power import CardPower
from foxfire.tricks.trick import Trick

RULES = RuleBook("Witch")
_rule = RULES.topic("Witch")

FOX_WITCH = _rule(
    "FOX-WITCH",
    "When a trick is judged and just one of its cards is $a_rank, that card counts as the $rank of trump, whoever "
    "played it. The trump suit stays as it is.",
    "rulebook",
)
FOX_WITCH_SUIT = _rule(
    "FOX-WITCH-SUIT",
    "Until the trick is judged, $a_rank belongs to its printed suit. Led, it asks for that suit. It cannot stand in "
    "for a trump when trump is led, and it does not count as a trump in your hand.",
    "rulebook",
)
FOX_WITCH_RANK = _rule(
    "FOX-WITCH-RANK",
    "A lone Witch is still $a_rank. $what_beats_her",
    "derived",
)
FOX_WITCH_TWO = _rule(
    "FOX-WITCH-TWO",
    "Two ${rank}s in a trick cancel each other's power. If one is printed in the trump suit it wins; if not, the led "
    "one does.",
    "rulebook",
)
FOX_WITCH_DECREE = _rule(
    "FOX-WITCH-DECREE",
    "A lone Witch joins whatever suit is trump when the trick is judged, so a $swapper cannot escape her by changing "
    "it. $A_rank that lies as the decree is not in the trick and cancels nothing.",
    "derived",
)


class Witch(Power):
    """A trump, unless the other card is a Witch too."""

    name = "Witch"
    summary = "A lone $rank counts as trump."
    rules, main_rule = RULES, FOX_WITCH
    may_count_as_trump = True

    def counts_as_trump(self, rival: FoxCard) -> bool:
        return rival.power is not self

    # The rest explains that one decision.

    def when_played(self, position: Position, seat: int, step: Step) -> None:
        if len(position.trick) == 1:
            led = position.trick[0]
            step.log(FOX_WITCH_SUIT, "The {0} is a Witch, but she asks for {1}, her printed suit.", led, led.suit_name)

    def refusal(self, position: Position, seat: int, card: FoxCard) -> Ruling | None:
        led, trump = position.trick[0], position.decree.suit
        if led.power is self and card.suit == trump:
            template = "A led Witch asks for her own suit, not trump. {0} holds {1}, and must answer the {2} with one."
            return ruling(FOX_WITCH_SUIT, template, NAMES[seat], led.suit_name, led)
        if card.power is self and led.suit == trump:
            template = "The {2} is no trump until the trick is judged. {0} holds {1}, the suit led, and must play one."
            return ruling(FOX_WITCH_SUIT, template, NAMES[seat], led.suit_name, card)
        return None

    def log_count(self, trick: Trick[FoxCard], decree: FoxCard, step: Step) -> None:
        led, answer = trick.cards
        if led.power is answer.power:
            template = "The {0} and the {1} are both Witches, so neither power works: each keeps her printed suit."
            step.log(FOX_WITCH_TWO, template, led, answer)
            return
        witch, rival = (led, answer) if led.power is self else (answer, led)
        step.log(FOX_WITCH, "The {0} is the only Witch here, so she counts as a trump ({1}).", witch, decree.suit_name)
        if rival.power.changes_decree:
            step.log(FOX_WITCH_DECREE, "Whatever the {0} does to the decree, the Witch joins the trump suit.", rival)
        elif decree.power is self:
            step.log(FOX_WITCH_DECREE, "The {0} is the decree, not part of the trick, and does not cancel her.", decree)
        if trick.card_of(trick.winner) is rival:
            template = f"As a trump she is still {self.a_rank}, and the {{0}} is a higher trump."
        elif rival.suit == decree.suit:
            template = f"As a trump she is still {self.a_rank}, which is higher than the {{0}}."
        else:
            template = "As a trump she beats any card that is not one, such as the {0}."
        step.log(FOX_WITCH_RANK, template, rival)

    def gaps(self, powers: Sequence[CardPower]) -> dict[str, str]:
        higher = [str(rank) for rank in range(self.rank + 1, TOP_RANK + 1)]
        what_beats_her = "Only a higher trump beats her."
        if len(higher) == 2:
            what_beats_her = (
                f"Only the {' and the '.join(higher)} of trump beat her; the {listed(higher)} of her own suit do not, "
                "unless that suit is trump."
            )
        swapper = next((power.name for power in powers if power.changes_decree), "player")
        return {"what_beats_her": what_beats_her, "swapper": swapper}
