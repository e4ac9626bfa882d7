"""A first round to copy with the real cards, Aradel's boxed deck against Coal's: the parts that both editions have."""

from collections.abc import Callable, Mapping, Sequence

from foxfire.core.hooks.tonight import Call, FirstRound
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import listed
from foxfire.duel.deckbuilding.deck import DuelDeck
from foxfire.duel.model.position import minus
from foxfire.duel.practice.tonight.upshots import dice_in_words, upshot
from foxfire.duel.state import DuelState

FIRST_DECKS = ("aradel", "coal")
_ROLLS = (
    "2 illusion class, 3 illusion basic, natural power, 2 natural class, 2 natural basic",
    "3 ceremonial class, 2 ceremonial basic, 3 natural class, 2 natural basic",
)


def call(deed: str, reason: str, rule: str, moves: str) -> Call:
    return Call(moves.split(", "), rule, reason, deed)


def building_up(top_card: str, knights_life: int | None) -> tuple[Call, ...]:
    """The turns before the first attack. `top_card` is the one on North's draw pile."""
    return (
        call(
            "South plays Summon Mist Spirit to the spellboard.",
            "That is the turn's main action. A ready spell stays in play, and using it is another action.",
            "ASH-READY",
            "play Summon Mist Spirit, end turn",
        ),
        call(
            "North plays Iron Worker to the battlefield.",
            "An ally comes straight from the hand. Any dice pay for its basics. Dice that you spend are exhausted.",
            "ASH-ALLY",
            "play Iron Worker, pay, end turn",
        ),
        call(
            "South uses Summon Mist Spirit, and takes two Spirits from the conjuration pile.",
            "An extra die buys the second.",
            "ASH-CONJURATION",
            "use Summon Mist Spirit, choose extra, pay, end turn",
        ),
        call(
            f"North meditates: discard {top_card} from the top of the draw pile.",
            "This is a side action. Each discard turns one die, and North needs a goat.",
            "ASH-MEDITATE",
            "meditate, discard top, done, turn ceremonial class to power, done",
        ),
        call(
            "North plays Hammer Knight.",
            "The main action may come after the side action.",
            "ASH-ALLY",
            "play Hammer Knight, pay, end turn",
        ),
        call(
            "South uses Aradel's Water Blast on the Knight.",
            f"It is a side action. Wounds stay on a unit, and this one has life {knights_life}.",
            "ASH-SIDE",
            "use Aradel, pay, target Hammer Knight",
        ),
        call(
            "South plays Summon Blue Jaguar to the spellboard.",
            "That is the main action, so the turn is over.",
            "ASH-READY",
            "play Summon Blue Jaguar, end turn",
        ),
    )


SUMMONING_A_JAGUAR = (
    call(
        "South uses Summon Blue Jaguar, and takes a Jaguar from the conjuration pile.",
        "That is the main action.",
        "ASH-CONJURATION",
        "use Summon Blue Jaguar, pay, end turn",
    ),
    call("North passes.", "A pass gives up this turn's main action, and no more.", "ASH-PASS", "pass, end turn"),
)

LAST_PASSES = call(
    "South passes, and then North passes.",
    "Two passes in a row end the round. Take one exhaustion token off every card, and let units recover.",
    "ASH-RECOVERY",
    "pass, end turn, pass, end turn",
)


def first_round(
    position: Callable[..., DuelState], decks: Mapping[str, DuelDeck], top_card: str, calls: Sequence[Call], note: str
) -> FirstRound:
    """The round in one edition. `note` is whatever else that edition needs for round 2."""
    pair = south, north = [decks[key] for key in FIRST_DECKS]
    start = position(
        phase="prepare",
        phoenixborn=[deck.phoenixborn for deck in pair],
        hands=[deck.first_five for deck in pair],
        piles=[sorted(minus(deck.cards, *deck.first_five), key=lambda card: card != top_card) for deck in pair],
        rolls=_ROLLS,
    )
    return FirstRound(
        start=start,
        stacking=[
            ("Seats", f"You are South, with {south.phoenixborn}. Your friend is North, with {north.phoenixborn}."),
            *((f"{NAMES[seat]}'s hand", f"{listed(start.hands[seat])}.") for seat in SEATS),
            ("Draw piles", f"Shuffle the rest of each deck. Then put a {top_card} on top of North's."),
            *((f"{NAMES[seat]}'s dice", f"Turn them to {dice_in_words(start.players[seat].dice)}.") for seat in SEATS),
        ],
        calls=calls,
        upshot=upshot,
        afterwards="Exhaust any dice that you want to roll again, and give North the first player token. For round 2, "
        f"roll your exhausted dice, discard what you like, and draw up to five. {note} Play on!",
        shows_hands=False,
    )
