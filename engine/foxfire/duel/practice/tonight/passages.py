"""The steps of set-up, the script and the mistakes that are true of both editions."""

from foxfire.core.hooks.tonight import Passage
from foxfire.duel.deckbuilding.deck import DECK_SIZE
from foxfire.duel.dice import POOL_SIZE
from foxfire.duel.model.position import HAND_SIZE

LAY_DOWN = Passage(
    "Lay down your Phoenixborn.",
    "Leave room for two rows, your units and your spells. Put your conjurations in a face-down pile of their own.",
    ["ASH-SETUP", "ASH-CONJPILE"],
)

CHOOSE_HAND = Passage(
    "Choose your hand.",
    f"Take {HAND_SIZE} different cards. Shuffle the other {DECK_SIZE - HAND_SIZE} to make your draw pile.",
    ["ASH-FIRSTFIVE"],
)

IDEA = Passage(
    "The idea",
    "We are two mages, called Phoenixborn. This number is your life. When you have that many wounds, you lose. "
    "We hurt each other with spells, and with fighters called units.",
    ["ASH-PHOENIXBORN", "ASH-WIN"],
)

DICE = Passage(
    "Dice",
    f"Your {POOL_SIZE} dice are your magic for a whole round. Each has power, class and basic faces. A cost "
    "shows symbols, and you spend one die for each. A power face can stand in for a class face of its colour, "
    "and any die pays for a basic. Dice that you spend are exhausted until the next round.",
    ["ASH-DICEPOOL", "ASH-FACES", "ASH-SUBST"],
)

TURN = Passage(
    "A turn",
    "We take short turns. You must take one main action: play or use a card, attack, or pass. You may also take "
    "one side action, before or after it. Each card's cost says which action it needs. Instead of a card, your "
    "side action can be a dice power. Or it can be to meditate: discard some cards, and turn that many dice to "
    "any faces.",
    ["ASH-TURN", "ASH-MAIN", "ASH-SIDE", "ASH-MEDITATE"],
)

CARDS = Passage(
    "Cards",
    "An ally is a unit, and goes on your battlefield. A ready spell stays on your spellboard, to be used in "
    "every round. Many of those summon conjurations, which are units from this separate pile. Your Phoenixborn "
    "says how many units and spells you have room for. An alteration attaches to a unit. An action spell "
    "happens once. A reaction spell waits in your hand for the moment that it names.",
    ["ASH-ALLY", "ASH-READY", "ASH-CONJURATION", "ASH-BATTLEFIELD", "ASH-ALTERATION", "ASH-ACTION", "ASH-REACTION"],
)

TOKENS = Passage(
    "Tokens",
    "Using a card often puts an exhaustion token on it. An exhausted card loses its abilities, unless they are "
    "marked inexhaustible. An exhausted unit cannot attack or defend. Status tokens do nothing by themselves: a "
    "card that uses them says what they are for.",
    ["ASH-EXHAUST", "ASH-INEXHAUSTIBLE", "ASH-STATUS"],
)

DRAWING_A_FIRST_HAND = Passage(
    "Drawing your first hand", f"You choose it: any {HAND_SIZE} different cards.", ["ASH-FIRSTFIVE"]
)

SITTING_OUT = Passage(
    "Sitting out after a pass",
    "Unless your opponent passes straight after you, you may act again.",
    ["ASH-PASS"],
)
