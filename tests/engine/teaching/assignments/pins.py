"""A digest of each drill, puzzle and opponent that marks are replayed from. This also runs in Pyodide."""

import json
import re
from functools import partial
from hashlib import sha256

from foxfire.core.chance import Chance
from foxfire.teaching.exercises.deals import OPPONENTS, Deals
from foxfire.teaching.exercises.drills import drills_of
from foxfire.teaching.rule_sets import rule_sets_for


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


def drill_pin(drill):
    """The positions and the right choices. A question's words may be bettered, but not its numbers."""
    questions = [drill.ask(Chance(seed), rule) for rule in drill.rules for seed in range(8)]
    facts = [
        (
            question.state and question.state.record(),
            re.findall(r"\d+", question.text),
            [choice.is_right for choice in question.choices],
        )
        for question in questions
    ]
    return digest([drill.generator, drill.rules, facts])


def puzzle_pin(puzzle):
    return digest([puzzle.state.record(), puzzle.answer])


def opponent_pin(game, level):
    deals, games = Deals(game, (1, 2, 3), level, {}), []
    for seed in deals.seeds:
        state, chance = deals.start(seed), Chance(seed)
        while not state.is_over and len(state.moves) < 250:
            state = deals.answered(state.play(chance.choice(state.legal_moves())))
        games.append(state.moves)
    return digest(games)


def pinnable(generator):
    found = {}
    for game in rule_sets_for(generator):
        for place, drill in enumerate(drills_of(game, "", generator), 1):
            found[f"{game.name} drill {place}: {drill.name}"] = partial(drill_pin, drill)
        found |= {f"puzzle {puzzle.id}": partial(puzzle_pin, puzzle) for puzzle in game.puzzles()}
        levels = [level for level in OPPONENTS if level in game.bots]
        found |= {f"{game.name} {level} bot": partial(opponent_pin, game, level) for level in levels}
    return found
