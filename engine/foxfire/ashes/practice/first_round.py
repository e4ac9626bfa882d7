"""A first round to copy with the real cards: Aradel's boxed deck against Coal's."""

from foxfire.ashes.decks import DECKS, Deck
from foxfire.ashes.practice.upshots import dice_in_words, upshot
from foxfire.ashes.state import position
from foxfire.core.hooks.tonight import Call, FirstRound
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import listed
from foxfire.duel.model.position import Pile, minus

_ARADEL, _COAL = DECKS["aradel"], DECKS["coal"]
FIRST_DECKS = (_ARADEL, _COAL)
_COALS_TOP_CARD = "Protect"


def _draw_pile(deck: Deck) -> Pile:
    return tuple(sorted(minus(deck.cards, *deck.first_five), key=lambda card: card != _COALS_TOP_CARD))


START = position(
    phase="prepare",
    phoenixborn=(_ARADEL.phoenixborn, _COAL.phoenixborn),
    hands=(_ARADEL.first_five, _COAL.first_five),
    piles=(_draw_pile(_ARADEL), _draw_pile(_COAL)),
    rolls=(
        "2 illusion class, 3 illusion basic, natural power, 2 natural class, 2 natural basic",
        "3 ceremonial class, 2 ceremonial basic, 3 natural class, 2 natural basic",
    ),
)


def _call(deed: str, reason: str, rule: str, moves: str) -> Call:
    return Call(moves.split(", "), rule, reason, deed)


_CALLS = (
    _call(
        "Both keep their hands. South takes the first player token.",
        "You could discard and draw back up to five. South has more basic faces, and so goes first.",
        "ASH-PREPARE",
        "done, done",
    ),
    _call(
        "South plays Summon Mist Spirit to the spellboard.",
        "That is the turn's main action. A ready spell stays in play, and using it is another action.",
        "ASH-READY",
        "play Summon Mist Spirit, end turn",
    ),
    _call(
        "North plays Iron Worker to the battlefield.",
        "An ally comes straight from the hand. Any dice pay for its basics. Dice that you spend are exhausted.",
        "ASH-ALLY",
        "play Iron Worker, pay, end turn",
    ),
    _call(
        "South uses Summon Mist Spirit, and takes two Spirits from the conjuration pile.",
        "An extra die buys the second.",
        "ASH-CONJURATION",
        "use Summon Mist Spirit, choose extra, pay, end turn",
    ),
    _call(
        f"North meditates: discard {_COALS_TOP_CARD} from the top of the draw pile.",
        "This is a side action. Each discard turns one die, and North needs a goat.",
        "ASH-MEDITATE",
        "meditate, discard top, done, turn ceremonial class to power, done",
    ),
    _call(
        "North plays Hammer Knight.",
        "The main action may come after the side action.",
        "ASH-ALLY",
        "play Hammer Knight, pay, end turn",
    ),
    _call(
        "South uses Aradel's Water Blast on the Knight.",
        "It is a side action. Wounds stay on a unit, and this one has life 3.",
        "ASH-SIDE",
        "use Aradel, pay, target Hammer Knight",
    ),
    _call(
        "South plays Summon Blue Jaguar to the spellboard.",
        "That is the main action, so the turn is over.",
        "ASH-READY",
        "play Summon Blue Jaguar, end turn",
    ),
    _call(
        "North attacks Aradel with the Worker and the Knight.",
        "An attack is a main action, and costs no dice.",
        "ASH-DECLARE",
        "attack phoenixborn, send Iron Worker, send Hammer Knight, done, continue",
    ),
    _call(
        "South blocks the Worker with a Spirit.",
        "Each attacker may get one blocker. South lets the Knight through.",
        "ASH-BLOCK",
        "block Iron Worker with Mist Spirit, done, continue",
    ),
    _call(
        "North settles the Worker's fight first. The Spirit counters.",
        "Hitting back is a choice. Both deal their damage at once, so even a dying unit does.",
        "ASH-COUNTER",
        "resolve Iron Worker, counter, resolve Iron Worker",
    ),
    _call(
        "The Knight hits Aradel, and aims its Aftershock at the other Spirit.",
        "An unblocked attacker deals its attack to the Phoenixborn. Attacking exhausts a unit.",
        "ASH-AFTERBATTLE",
        "use Hammer Knight, target Mist Spirit #2, decline, end turn",
    ),
    _call(
        "South uses the frog's dice power on the Knight.",
        "For a side action it deals 1 damage, and a third wound destroys the Knight.",
        "ASH-NATURAL",
        "use natural power, target Hammer Knight, decline",
    ),
    _call(
        "South uses Summon Blue Jaguar, and takes a Jaguar from the conjuration pile.",
        "That is the main action.",
        "ASH-CONJURATION",
        "use Summon Blue Jaguar, pay, end turn",
    ),
    _call("North passes.", "A pass gives up this turn's main action, and no more.", "ASH-PASS", "pass, end turn"),
    _call(
        "South's Jaguar attacks the Worker, and Coal guards it.",
        "A new unit may attack at once. Nothing blocks for a unit, but its Phoenixborn may take the hit.",
        "ASH-GUARD",
        "attack unit, send Blue Jaguar, done, target Iron Worker, guard with Coal, end turn",
    ),
    _call(
        "North plays Summon Iron Rhino to the spellboard.",
        "South did not pass, so North may act again.",
        "ASH-READY",
        "play Summon Iron Rhino, pay, end turn",
    ),
    _call(
        "South passes, and then North passes.",
        "Two passes in a row end the round. Take one exhaustion token off every card, and let units recover.",
        "ASH-RECOVERY",
        "pass, end turn, pass, end turn",
    ),
)


def _stacking() -> list[tuple[str, str]]:
    return [
        ("Seats", f"You are South, with {_ARADEL.phoenixborn}. Your friend is North, with {_COAL.phoenixborn}."),
        *((f"{NAMES[seat]}'s hand", f"{listed(START.hands[seat])}.") for seat in SEATS),
        ("Draw piles", f"Shuffle the rest of each deck. Then put a {_COALS_TOP_CARD} on top of North's."),
        *((f"{NAMES[seat]}'s dice", f"Turn them to {dice_in_words(START.players[seat].dice)}.") for seat in SEATS),
    ]


FIRST_ROUND = FirstRound(
    start=START,
    stacking=_stacking(),
    calls=_CALLS,
    upshot=upshot,
    afterwards="Exhaust any dice that you want to roll again, and give North the first player token. For round 2, roll "
    "your exhausted dice, discard what you like, and draw up to five. The Worker gets another status token. Play on!",
    shows_hands=False,
)
