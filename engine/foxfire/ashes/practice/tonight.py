"""Teaching Ashes from the box."""

from foxfire.ashes.decks import DECKS
from foxfire.ashes.practice.first_round import FIRST_ROUND
from foxfire.core.hooks.tonight import Passage
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.model.position import HAND_SIZE
from foxfire.duel.practice.tonight import passages
from foxfire.duel.practice.tonight.making import tonight

_SET_UP = (
    passages.LAY_DOWN,
    passages.CHOOSE_HAND,
    Passage(
        f"Roll your {POOL_SIZE} dice.",
        "Whoever has more basic faces goes first. On a tie, roll again.",
        ["ASH-DICEPOOL", "ASH-FIRSTPLAYER"],
    ),
)

_SCRIPT = (
    passages.IDEA,
    passages.DICE,
    passages.TURN,
    Passage(
        "Dice powers",
        "Each costs a die that shows its power face. The blue frog deals 1 damage to a unit. The purple wolf exhausts "
        "one of your opponent's active dice. The pink snake sits on a unit of yours for the round, for +1 attack and "
        "+1 life. The black goat brings an ally from your discard pile to your hand, and deals your Phoenixborn "
        "damage equal to that ally's attack.",
        ["ASH-DICEPOWER", "ASH-NATURAL", "ASH-ILLUSION", "ASH-CHARM", "ASH-CEREMONIAL"],
    ),
    passages.CARDS,
    passages.TOKENS,
    Passage(
        "Attacking",
        "Send as many units as you like, either at my Phoenixborn or at one of my units. If you attack my "
        "Phoenixborn, I may block each attacker with one unit. If you attack a unit, your attackers add up their "
        "damage, and I may guard it by taking the hit on my Phoenixborn. My defending unit chooses whether to hit "
        "back, which is called countering. Attacking exhausts a unit, and so does countering. A unit is destroyed "
        "when its wounds reach its life.",
        ["ASH-DECLARE", "ASH-BLOCK", "ASH-ATTACK-UNIT", "ASH-GUARD", "ASH-COUNTER", "ASH-AFTERBATTLE", "ASH-WOUND"],
    ),
    Passage(
        "A new round",
        "When we pass one after the other, the round ends. Units heal by their recover value, but Phoenixborn do "
        "not. Every card loses one exhaustion token, and the other player goes first. We roll our exhausted dice, "
        f"discard any cards that we do not want, and draw up to {HAND_SIZE}. We never reshuffle: each card that you "
        "cannot draw then deals you 1 damage.",
        ["ASH-PASS", "ASH-RECOVERY", "ASH-PREPARE", "ASH-FATIGUE"],
    ),
)

_MISTAKES = (
    passages.DRAWING_A_FIRST_HAND,
    passages.SITTING_OUT,
    Passage(
        "Always hitting back",
        "Countering is a choice. A blocker that does not counter stays fresh, and can block again.",
        ["ASH-COUNTER", "ASH-AFTERBATTLE"],
    ),
)

TONIGHT = tonight(DECKS, FIRST_ROUND, _SET_UP, _SCRIPT, _MISTAKES)
