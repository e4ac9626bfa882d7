"""The rules that fit on a one-page player aid, and the game's own words."""

from foxfire.duel.glossary import WORDS as SHARED_WORDS

AID = {
    "Goal and set-up": ("ASHR-WIN", "ASH-FIRSTFIVE"),
    "A round": ("ASHR-PREPARE", "ASHR-FATIGUE", "ASHR-RECOVERY"),
    "A turn": ("ASH-TURN", "ASH-MAIN", "ASH-SIDE", "ASH-PASS", "ASH-MEDITATE"),
    "Dice": ("ASH-SUBST", "ASH-DICEPOWER", "ASHR-CEREMONIAL", "ASHR-CHARM", "ASHR-ILLUSION", "ASH-NATURAL"),
    "Cards": ("ASHR-PLAY", "ASH-FOCUS", "ASH-REACTLIMIT", "ASHR-EXHAUST"),
    "Attack the Phoenixborn": ("ASHR-BLOCK", "ASHR-ATTACK-PB"),
    "Attack a unit": ("ASHR-ATTACK-UNIT", "ASHR-GUARD"),
    "Battle": ("ASHR-COUNTER", "ASHR-AFTERBATTLE"),
}

WORDS = SHARED_WORDS | {
    "fatigue": "One wound on your Phoenixborn for each card that you cannot draw at the start of a round.",
    "guard": "To take an attack in place of one of your units. Your Phoenixborn can do it once in a round.",
    "counter": "To hit back at an attacker, at the price of an exhaustion token. A blocker or a guard unit must.",
}
