"""A first round to copy with the real cards: Aradel's boxed deck against Coal's."""

from foxfire.ashes.decks import DECKS, card
from foxfire.ashes.state import position
from foxfire.duel.practice.tonight.first_round import LAST_PASSES, SUMMONING_A_JAGUAR, building_up, call, first_round

_COALS_TOP_CARD = "Protect"

_CALLS = (
    call(
        "Both keep their hands. South takes the first player token.",
        "You could discard and draw back up to five. South has more basic faces, and so goes first.",
        "ASH-PREPARE",
        "done, done",
    ),
    *building_up(_COALS_TOP_CARD, card("Hammer Knight").life),
    call(
        "North attacks Aradel with the Worker and the Knight.",
        "An attack is a main action, and costs no dice.",
        "ASH-DECLARE",
        "attack phoenixborn, send Iron Worker, send Hammer Knight, done, continue",
    ),
    call(
        "South blocks the Worker with a Spirit.",
        "Each attacker may get one blocker. South lets the Knight through.",
        "ASH-BLOCK",
        "block Iron Worker with Mist Spirit, done, continue",
    ),
    call(
        "North settles the Worker's fight first. The Spirit counters.",
        "Hitting back is a choice. Both deal their damage at once, so even a dying unit does.",
        "ASH-COUNTER",
        "resolve Iron Worker, counter, resolve Iron Worker",
    ),
    call(
        "The Knight hits Aradel, and aims its Aftershock at the other Spirit.",
        "An unblocked attacker deals its attack to the Phoenixborn. Attacking exhausts a unit.",
        "ASH-AFTERBATTLE",
        "use Hammer Knight, target Mist Spirit #2, decline, end turn",
    ),
    call(
        "South uses the frog's dice power on the Knight.",
        "For a side action it deals 1 damage, and a third wound destroys the Knight.",
        "ASH-NATURAL",
        "use natural power, target Hammer Knight, decline",
    ),
    *SUMMONING_A_JAGUAR,
    call(
        "South's Jaguar attacks the Worker, and Coal guards it.",
        "A new unit may attack at once. Nothing blocks for a unit, but its Phoenixborn may take the hit.",
        "ASH-GUARD",
        "attack unit, send Blue Jaguar, done, target Iron Worker, guard with Coal, end turn",
    ),
    call(
        "North plays Summon Iron Rhino to the spellboard.",
        "South did not pass, so North may act again.",
        "ASH-READY",
        "play Summon Iron Rhino, pay, end turn",
    ),
    LAST_PASSES,
)

FIRST_ROUND = first_round(position, DECKS, _COALS_TOP_CARD, _CALLS, "The Worker gets another status token.")
