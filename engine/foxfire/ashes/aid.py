"""The rules that fit on a one-page player aid, and the game's own words."""

from foxfire.duel.glossary import WORDS as SHARED_WORDS

AID = {
    "Goal and set-up": ("ASH-WIN", "ASH-FIRSTFIVE"),
    "A round": ("ASH-PREPARE", "ASH-FATIGUE", "ASH-RECOVERY"),
    "A turn": ("ASH-TURN", "ASH-MAIN", "ASH-SIDE", "ASH-PASS", "ASH-MEDITATE"),
    "Dice": ("ASH-SUBST", "ASH-DICEPOWER", "ASH-CEREMONIAL", "ASH-CHARM", "ASH-ILLUSION", "ASH-NATURAL"),
    "Cards": ("ASH-PLAY", "ASH-FOCUS", "ASH-REACTLIMIT", "ASH-EXHAUST"),
    "Attack the Phoenixborn": ("ASH-BLOCK", "ASH-ATTACK-PB"),
    "Attack a unit": ("ASH-ATTACK-UNIT", "ASH-GUARD"),
    "Battle": ("ASH-COUNTER", "ASH-AFTERBATTLE"),
}

WORDS = SHARED_WORDS | {
    "Respark": "Paying to take an alteration back into your hand when it would be discarded from play.",
}
