"""A study with every kind of step. The answers are those of the rule sheets."""

from foxfire import fox
from foxfire.teaching.studies import Study

START = fox.position(hands=("9B 4K 6M", "10B 7K 2M"), decree="5M")
TRICK = START.play("9B", "10B")
GAME = TRICK.play("4K", "7K").record()
ENDING = fox.position(hands=("10M 2B", "4M 6B"), decree="8K", tricks=(9, 2))
"""South has 9 tricks, and is Greedy with a tenth."""

STEPS = [
    {"record": GAME, "at": 2, "stretch": 2, "words": "Watch the Witch.", "comments": {"2": "Higher, but no trump."}},
    {"record": GAME, "at": 1, "ask": "winner", "explanation": "She is alone."},
    {"record": GAME, "at": 1, "ask": "allowed", "seat": 0},
    {"record": GAME, "at": 3, "ask": "next", "event": 3},
    {"record": GAME, "at": 1, "ask": "move", "moves": ["10B"]},
    {"record": GAME, "ask": "choice", "question": "Who leads?", "options": ["South", "", "North"], "right": [2]},
    {"record": GAME, "at": 0, "ask": "number", "question": "How likely?", "number": "1/4", "rule": "FOX-DEAL"},
    {"record": GAME, "at": 2, "ask": "sentences", "question": "Why did she win?", "explanation": "She is a trump."},
]
STUDY = Study("A lone Witch", STEPS)
