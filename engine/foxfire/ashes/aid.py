"""The rules that fit on a one-page player aid, and the game's own words."""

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

WORDS = {
    "Phoenixborn": "The hero that you play. You lose when its wounds reach its life.",
    "unit": "An ally or a conjuration: a card that can attack and block.",
    "ally": "A unit that you play from your hand.",
    "conjuration": "A unit that a spell summons from a pile of its own. It goes back there when it dies.",
    "battlefield": "The row where your units stand. Your Phoenixborn says how many fit.",
    "spellboard": "The row where your ready spells stay. Your Phoenixborn says how many different ones fit.",
    "ready spell": "A spell that stays on your spellboard, to be used again in each round.",
    "reaction spell": "A spell that you play from your hand when the event that it names happens.",
    "alteration": "A spell that is attached to a unit, and changes it.",
    "exhausted": "Used up for now. Such a card has a token on it and has lost its text. Such a die cannot be spent.",
    "inexhaustible": "Text that works even while its card is exhausted.",
    "main action": "The one action that you must take in each turn: a card, an attack or a pass.",
    "side action": "The one further action that you may take in each turn: a card, a dice power or meditating.",
    "meditate": "To discard cards, and turn as many of your dice to the faces that you want.",
    "First Five": "The five different cards that you choose as your opening hand.",
    "focus": "Having further copies of a ready spell in its slot, which switches on its Focus text.",
    "fatigue": "One damage to your Phoenixborn for each card that you cannot draw at the start of a round.",
    "wound": "A token that counts damage. A card with as many wounds as life is destroyed.",
    "block": "To put a unit in front of an attacker that is coming for your Phoenixborn.",
    "guard": "To take an attack in place of one of your units.",
    "counter": "To hit back at an attacker, at the price of an exhaustion token.",
    "Respark": "Paying to take an alteration back into your hand when it would be discarded from play.",
}
