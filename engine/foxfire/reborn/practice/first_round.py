"""A first round to copy with the real cards: Aradel's boxed deck against Coal's."""

from foxfire.duel.practice.tonight.first_round import LAST_PASSES, SUMMONING_A_JAGUAR, building_up, call, first_round
from foxfire.reborn.decks import DECKS, card
from foxfire.reborn.state import position

_COALS_TOP_CARD = "Cover"

_CALLS = (
    call(
        "South takes the first player token, and both keep their hands.",
        "South has more basic faces, and so decides who goes first.",
        "ASHR-FIRSTPLAYER",
        "choose South, done, done",
    ),
    *building_up(_COALS_TOP_CARD, card("Hammer Knight").life),
    call(
        "North attacks Aradel with the Worker and the Knight.",
        "An attack is a main action, and costs no dice.",
        "ASHR-DECLARE",
        "attack phoenixborn, send Iron Worker, send Hammer Knight, done",
    ),
    call(
        "South blocks the Knight with a Spirit.",
        "Each attacker may get one blocker. South lets the Worker through.",
        "ASHR-BLOCK",
        "block Hammer Knight with Mist Spirit, done",
    ),
    call(
        "The Worker hits Aradel. Then the Knight and the Spirit fight.",
        "A blocker must counter, even as it dies.",
        "ASHR-COUNTER",
        "resolve Iron Worker",
    ),
    call(
        "The Knight aims its Aftershock at the other Spirit.",
        "Then the counter lands. Attacking exhausts a unit.",
        "ASHR-AFTERBATTLE",
        "use Hammer Knight, target Mist Spirit #2, end turn",
    ),
    call(
        "South uses the frog's dice power on the Knight.",
        "For a side action it deals 1 damage, and a fourth wound destroys the Knight.",
        "ASH-NATURAL",
        "use natural power, target Hammer Knight, decline",
    ),
    *SUMMONING_A_JAGUAR,
    call(
        "South's Jaguar attacks the Worker. Coal guards: turn him sideways.",
        "A Phoenixborn may take a unit's hit once a round.",
        "ASHR-GUARD",
        "attack unit, send Blue Jaguar, done, target Iron Worker, decline, guard with Coal, end turn",
    ),
    call(
        "North plays Strengthen to the spellboard.",
        "South did not pass, so North may act again.",
        "ASH-READY",
        "play Strengthen, pay, end turn",
    ),
    LAST_PASSES,
)

FIRST_ROUND = first_round(
    position, DECKS, _COALS_TOP_CARD, _CALLS, "Turn Coal upright. The Worker lets North draw up to two more."
)
