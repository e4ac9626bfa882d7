"""Teaching Ashes from the box."""

from foxfire.ashes.practice import box
from foxfire.ashes.practice.first_round import FIRST_ROUND
from foxfire.ashes.practice.layout import LAYOUT
from foxfire.core.hooks.tonight import Passage, Tonight
from foxfire.duel.deckbuilding.deck import DECK_SIZE
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.model.position import HAND_SIZE

_SET_UP = (
    Passage(
        "Lay down your Phoenixborn.",
        "Leave room for two rows, your units and your spells. Put your conjurations in a face-down pile of their own.",
        ["ASH-SETUP", "ASH-CONJPILE"],
    ),
    Passage(
        "Choose your hand.",
        f"Take {HAND_SIZE} different cards. Shuffle the other {DECK_SIZE - HAND_SIZE} to make your draw pile.",
        ["ASH-FIRSTFIVE"],
    ),
    Passage(
        f"Roll your {POOL_SIZE} dice.",
        "Whoever has more basic faces goes first. On a tie, roll again.",
        ["ASH-DICEPOOL", "ASH-FIRSTPLAYER"],
    ),
)

_SCRIPT = (
    Passage(
        "The idea",
        "We are two mages, called Phoenixborn. This number is your life. When you have that many wounds, you lose. "
        "We hurt each other with spells, and with fighters called units.",
        ["ASH-PHOENIXBORN", "ASH-WIN"],
    ),
    Passage(
        "Dice",
        f"Your {POOL_SIZE} dice are your magic for a whole round. Each has power, class and basic faces. A cost "
        "shows symbols, and you spend one die for each. A power face can stand in for a class face of its colour, "
        "and any die pays for a basic. Dice that you spend are exhausted until the next round.",
        ["ASH-DICEPOOL", "ASH-FACES", "ASH-SUBST"],
    ),
    Passage(
        "A turn",
        "We take short turns. You must take one main action: play or use a card, attack, or pass. You may also take "
        "one side action, before or after it. Each card's cost says which action it needs. Instead of a card, your "
        "side action can be a dice power. Or it can be to meditate: discard some cards, and turn that many dice to "
        "any faces.",
        ["ASH-TURN", "ASH-MAIN", "ASH-SIDE", "ASH-MEDITATE"],
    ),
    Passage(
        "Dice powers",
        "Each costs a die that shows its power face. The blue frog deals 1 damage to a unit. The purple wolf exhausts "
        "one of your opponent's active dice. The pink snake sits on a unit of yours for the round, for +1 attack and "
        "+1 life. The black goat brings an ally from your discard pile to your hand, and deals your Phoenixborn "
        "damage equal to that ally's attack.",
        ["ASH-DICEPOWER", "ASH-NATURAL", "ASH-ILLUSION", "ASH-CHARM", "ASH-CEREMONIAL"],
    ),
    Passage(
        "Cards",
        "An ally is a unit, and goes on your battlefield. A ready spell stays on your spellboard, to be used in "
        "every round. Many of those summon conjurations, which are units from this separate pile. Your Phoenixborn "
        "says how many units and spells you have room for. An alteration attaches to a unit. An action spell "
        "happens once. A reaction spell waits in your hand for the moment that it names.",
        ["ASH-ALLY", "ASH-READY", "ASH-CONJURATION", "ASH-BATTLEFIELD", "ASH-ALTERATION", "ASH-ACTION", "ASH-REACTION"],
    ),
    Passage(
        "Tokens",
        "Using a card often puts an exhaustion token on it. An exhausted card loses its abilities, unless they are "
        "marked inexhaustible. An exhausted unit cannot attack or defend. Status tokens do nothing by themselves: a "
        "card that uses them says what they are for.",
        ["ASH-EXHAUST", "ASH-INEXHAUSTIBLE", "ASH-STATUS"],
    ),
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
    Passage("Drawing your first hand", f"You choose it: any {HAND_SIZE} different cards.", ["ASH-FIRSTFIVE"]),
    Passage(
        "Sitting out after a pass",
        "Unless your opponent passes straight after you, you may act again.",
        ["ASH-PASS"],
    ),
    Passage(
        "Always hitting back",
        "Countering is a choice. A blocker that does not counter stays fresh, and can block again.",
        ["ASH-COUNTER", "ASH-AFTERBATTLE"],
    ),
)

TONIGHT = Tonight(
    box=box.CONTENTS,
    checklists=box.CHECKLISTS,
    set_up=_SET_UP,
    layout=LAYOUT,
    card=box.CARD,
    pieces=box.DICE,
    script=_SCRIPT,
    mistakes=_MISTAKES,
    first_round=FIRST_ROUND,
)
