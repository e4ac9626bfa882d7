"""Finding puzzles among seeded endings. `python -m foxfire.duet.search.miner FILE` writes the data file.

Easy is 2 tricks. Medium is 3. Hard is 4 or 5, with an answer that the casual partner does not find.
"""

import json
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any

from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import GRADES
from foxfire.core.seats import SEATS
from foxfire.duet.bots.search.solver import best_line, move_values, solve
from foxfire.duet.box import FOXES, GIFT, HEIR, PACK
from foxfire.duet.game import bot
from foxfire.duet.practice.puzzles import THEMES, set_up
from foxfire.duet.rules.levels import LEVELS
from foxfire.duet.rules.path import end_of
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.state import DuetState
from foxfire.tricks.cards import in_order
from foxfire.tricks.trick import of_suit

PER_GRADE = 10
GENERAL_THEME = "clear the last gems"


def grade(state: DuetState, answer: str) -> str | None:
    """How hard the answer is to find, or None if the ending is long and the answer obvious."""
    if state.tricks_left <= 3:
        return "medium" if state.tricks_left == 3 else "easy"
    return "hard" if bot("casual", 0).choose(state.view(0)) != answer else None


def themes(state: DuetState, line: tuple[str, ...]) -> tuple[str, ...]:
    """What is at work in the solution's first trick."""
    after = state
    for move in line:
        after = after.play(move)
        if not after.trick:
            break
    trick, moved, fell = after.taken[-1], after.tracker - state.tracker, after.stock < state.stock
    led, answer = trick.cards
    mine, collected = trick.card_of(0), after.gems_left < state.gems_left
    found = {
        GENERAL_THEME: True,
        "the Musician": not fell and moved != 0 and end_of(moved) != trick.winner,
        "the Gazelle": not fell and abs(moved) < led.paws + answer.paws,
        "swap the decree": mine.rank == FOXES and after.decree != state.decree,
        "the Gift": mine.rank == GIFT,
        "the Royal Heir": led.rank == HEIR
        and answer.suit != led.suit
        and bool(of_suit(state.view(1 - trick.leader).hand, led.suit)),
        "stand still": collected and not moved,
        "a quiet trick": not collected and not fell,
        "leave the path": fell,
    }
    return tuple(theme for theme in THEMES if found[theme])


def ending(chance: Chance) -> dict[str, Any]:
    """The arguments of `position` for the last few tricks of a game, with about as many gems as tricks."""
    tricks_left, level = chance.choice((2, 3, 4, 4, 5, 5)), chance.choice(list(LEVELS))
    board, deck = LEVELS[level], chance.shuffled(PACK.cards)
    ends = [chance.choice(SEATS) for _ in range(chance.choice(range(ROUNDS - 1, board.tokens + 1)))]
    forest = [ends.count(end) for end in SEATS]
    spaces = board.spaces[forest[0] : len(board.spaces) - forest[1]]
    gems = Counter(chance.choice(spaces) for _ in range(max(2, tricks_left - chance.choice((0, 1)))))
    return {
        "hands": [" ".join(in_order(deck[seat * tricks_left : (seat + 1) * tricks_left])) for seat in SEATS],
        "decree": str(deck[-1]),
        "leader": chance.choice((0, 0, 1)),
        "level": level,
        "round": ROUNDS,
        "tracker": chance.choice(spaces),
        "gems": sorted(gems.items()),
        "forest": forest,
    }


def candidate(seed: int) -> dict[str, Any] | None:
    """A seeded ending as a puzzle, if South has a card to choose and just one of them clears the board."""
    start, played = ending(Chance(seed)), []
    state = set_up(start)
    if state.to_act == 1:
        played = [str(solve(state).best[0])]
        state = state.play(*played)
    if state.asks != "card" or len(state.legal_moves()) < min(state.tricks_left, 3):
        return None
    best, next_best, *_ = sorted(move_values(state).values(), reverse=True)
    if not best == state.gems_left > next_best:
        return None
    line = best_line(state)
    solution = {"line": list(map(str, line)), "value": best, "next_best": next_best}
    level, tags = grade(state, line[0]), list(themes(state, line))
    return {"grade": level, "themes": tags, "position": start, "played": played, **solution} if level else None


def mine(per_grade: int = PER_GRADE) -> list[dict[str, Any]]:
    """`per_grade` puzzles of each grade, with the themes spread over each grade."""
    found: dict[str, list[dict[str, Any]]] = {level: [] for level in GRADES}
    theme_counts: Counter[tuple[str, str]] = Counter()
    for seed in count():
        quota = 1 + seed // 2000  # It grows, so that a theme that never turns up cannot stall the search.
        if puzzle := candidate(seed):
            level, tags = puzzle["grade"], puzzle["themes"][1:] or [GENERAL_THEME]
            if len(found[level]) < per_grade and min(theme_counts[level, theme] for theme in tags) < quota:
                found[level].append(puzzle)
                theme_counts.update((level, theme) for theme in tags)
        if all(len(puzzles) == per_grade for puzzles in found.values()):
            break
    ordered = [puzzle for level in GRADES for puzzle in sorted(found[level], key=lambda puzzle: len(puzzle["line"]))]
    return [{"id": f"duet-{number}", **puzzle} for number, puzzle in enumerate(ordered, 1)]


def main(path: str) -> None:
    """Mine the puzzles and write them, one to a line."""
    Path(path).write_text("[\n" + ",\n".join(map(json.dumps, mine())) + "\n]\n", "utf-8", newline="\n")
