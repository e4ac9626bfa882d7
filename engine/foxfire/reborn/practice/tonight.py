"""Teaching Ashes Reborn from the box."""

from foxfire.core.hooks.tonight import Passage
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.model.position import HAND_SIZE
from foxfire.duel.practice.tonight import passages
from foxfire.duel.practice.tonight.making import tonight
from foxfire.reborn.decks import DECKS
from foxfire.reborn.practice.first_round import FIRST_ROUND

_SET_UP = (
    passages.LAY_DOWN,
    passages.CHOOSE_HAND,
    Passage(
        f"Roll your {POOL_SIZE} dice.",
        "Whoever has more basic faces decides who goes first. On a tie, roll again.",
        ["ASH-DICEPOOL", "ASHR-FIRSTPLAYER"],
    ),
)

_SCRIPT = (
    passages.IDEA,
    passages.DICE,
    passages.TURN,
    Passage(
        "Dice powers",
        "Each costs a die that shows its power face. The blue frog deals 1 damage to a unit. The purple wolf lowers "
        "up to 2 of your opponent's dice by one face. The pink snake sits on an enemy unit for the round, which has "
        "1 less attack. The black goat brings an ally from your discard pile to your hand, and deals your "
        "Phoenixborn 1 damage.",
        ["ASH-DICEPOWER", "ASH-NATURAL", "ASHR-ILLUSION", "ASHR-CHARM", "ASHR-CEREMONIAL"],
    ),
    passages.CARDS,
    passages.TOKENS,
    Passage(
        "Attacking",
        "Send as many units as you like at my Phoenixborn, or just one at a unit. If you attack my Phoenixborn, I "
        "may block each attacker with one unit. If you attack a unit, my Phoenixborn may guard it and take the hit, "
        "once a round. A blocker must hit back, which is called countering. A unit that is attacked itself may "
        "choose. Attacking exhausts a unit, and so does countering. A unit is destroyed when its wounds reach its "
        "life.",
        [
            "ASHR-DECLARE",
            "ASHR-BLOCK",
            "ASHR-ATTACK-UNIT",
            "ASHR-GUARD",
            "ASHR-COUNTER",
            "ASHR-AFTERBATTLE",
            "ASH-WOUND",
        ],
    ),
    Passage(
        "A new round",
        "When we pass one after the other, the round ends. Units heal by their recover value, but Phoenixborn do "
        "not. Every card loses one exhaustion token, and the other player goes first. We roll our exhausted dice, "
        f"discard any cards that we do not want, and draw up to {HAND_SIZE}. We never reshuffle: each card that you "
        "cannot draw costs you a wound.",
        ["ASH-PASS", "ASHR-RECOVERY", "ASHR-ROUNDEND", "ASHR-PREPARE", "ASHR-FATIGUE"],
    ),
)

_MISTAKES = (
    passages.DRAWING_A_FIRST_HAND,
    passages.SITTING_OUT,
    Passage(
        "Guarding again and again",
        "Your Phoenixborn guards once a round. Turn it sideways to remember.",
        ["ASHR-GUARD"],
    ),
)

TONIGHT = tonight(DECKS, FIRST_ROUND, _SET_UP, _SCRIPT, _MISTAKES)
