"""Finding puzzles in rounds between casual bots. `python -m foxfire.fox.search.miner FILE` writes the data file.

The grade goes by the tricks that must be seen through, and by whether the casual bot's rules of thumb find the answer:
easy is 2 or 3 tricks; medium is 4 tricks, or 5 if the bot finds it; hard is 5 or 6 tricks that the bot gets wrong.
"""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from foxfire.core.hooks.coaching import GRADES
from foxfire.fox.bots.search.solver import best_line, move_values
from foxfire.fox.box import FOX, MONARCH, SWAN, TREASURE, WITCH, WOODCUTTER
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.game import bot
from foxfire.fox.practice.puzzles import THEMES
from foxfire.fox.rules.scoring import standing
from foxfire.fox.state import FoxState, new_game, position

PER_GRADE = 24
LEAST_GAP = 2
"""Every wrong move must cost at least this many points."""


def grade(state: FoxState, answer: str) -> str | None:
    """How hard the answer is to find, or None if the ending is long and the answer obvious."""
    tricks_left = HAND_SIZE - sum(state.tricks)
    if tricks_left <= 4:
        return "medium" if tricks_left == 4 else "easy"
    if bot("casual", 0).choose(state.view(0)) != answer:
        return "hard"
    return "medium" if tricks_left == 5 else None


def themes(state: FoxState, line: tuple[str, ...], runner_up: str) -> tuple[str, ...]:
    """What the solution achieves that the best wrong move does not, and the powers at work in its first trick."""
    end, wrong = state.play(*line), state.play(runner_up)
    wrong = wrong.play(*best_line(wrong))
    right, missed = standing(end.tricks[0]), standing(wrong.tricks[0])
    trick = end.taken[len(state.taken)]
    mine, theirs = trick.card_of(0), trick.card_of(1)
    chosen = mine not in state.trick
    swaps = [swap for swap in end.swaps if swap.fox == mine]
    found = {
        "make them Greedy": right == "Humble" != missed and state.tricks[1] >= 7,
        "stay Humble": right == "Humble" != missed and state.tricks[1] < 7,
        "stop at nine": right == "Victorious" and missed == "Greedy" and state.tricks[0] >= 7,
        "spoil their Humble": right == "Victorious" and missed == "Greedy" and state.tricks[0] < 7,
        "the seventh trick": right == "Victorious" and missed == "Defeated",
        "swap the trump": mine.rank == FOX and any(swap.taken.suit != swap.given.suit for swap in swaps),
        "the Woodcutter": mine.rank == WOODCUTTER,
        "the Swan's lead": chosen and mine.rank == SWAN and trick.winner == 1,
        "the Witch": chosen and mine.rank == WITCH and (mine.suit != trick.trump or theirs.rank == WITCH),
        "the Monarch": mine.rank == MONARCH and trick.leader == 0 and theirs.suit == mine.suit,
        "the Treasure": _treasure_lead(end) > _treasure_lead(wrong) and TREASURE in (mine.rank, theirs.rank),
    }
    return tuple(theme for theme in THEMES if found[theme])


def _treasure_lead(state: FoxState) -> int:
    return state.treasures[0] - state.treasures[1]


def _decisions(seed: int) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """South's decisions late in a round, each as the position before its trick and the moves made since."""
    state, player = new_game(seed, dealer=seed % 2), bot("casual", seed)
    start: dict[str, Any] = {}
    played: list[str] = []
    while (tricks_left := HAND_SIZE - sum(state.tricks)) > 1:
        if not state.trick:
            start, played = _as_position(state), []
        if tricks_left <= 6 and state.to_act == 0 and len(state.legal_moves()) >= min(tricks_left, 3):
            yield start, played.copy()
        move = player.choose(state.view(state.to_act))
        state = state.play(move)
        played.append(str(move))


def _as_position(state: FoxState) -> dict[str, Any]:
    return {
        "hands": [" ".join(hand) for hand in state.hands],
        "decree": str(state.decree),
        "pile": " ".join(state.pile),
        "leader": state.leader,
        "tricks": list(state.tricks),
        "treasures": list(state.treasures),
        "scores": list(state.scores),
    }


def candidates(seed: int) -> Iterator[dict[str, Any]]:
    """The puzzles in one round: one best move, well ahead of the rest, with which South wins the round."""
    for start, played in _decisions(seed):
        state = position(**start).play(*played)
        values = move_values(state)
        answer, runner_up = sorted(values, key=lambda move: -values[move])[:2]
        if values[answer] <= 0 or values[answer] - values[runner_up] < LEAST_GAP or not (level := grade(state, answer)):
            continue
        line = best_line(state)
        if tags := themes(state, line, runner_up):
            solution = {"line": list(map(str, line)), "value": values[answer], "next_best": values[runner_up]}
            yield {"grade": level, "themes": list(tags), "position": start, "played": played, **solution}


def mine(per_grade: int = PER_GRADE) -> list[dict[str, Any]]:
    """`per_grade` puzzles of each grade, from different rounds. Each adds a theme that its grade is short of."""
    found: dict[str, list[dict[str, Any]]] = {level: [] for level in GRADES}
    theme_counts: Counter[tuple[str, str]] = Counter()
    for seed in count():
        quota = 2 + seed // 400  # It grows, so that a theme that never turns up cannot stall the search.
        for puzzle in candidates(seed):
            level, tags = puzzle["grade"], puzzle["themes"]
            counts = [theme_counts[level, theme] for theme in tags]
            if len(found[level]) < per_grade and min(counts) < quota and max(counts) < 3 * quota:
                found[level].append(puzzle)
                theme_counts.update((level, theme) for theme in tags)
                break
        if all(len(puzzles) == per_grade for puzzles in found.values()):
            break
    ordered = [puzzle for level in GRADES for puzzle in sorted(found[level], key=lambda puzzle: len(puzzle["line"]))]
    return [{"id": f"fox-{number}", **puzzle} for number, puzzle in enumerate(ordered, 1)]


def main(path: str) -> None:
    """Mine the puzzles and write them, one to a line."""
    Path(path).write_text("[\n" + ",\n".join(map(json.dumps, mine())) + "\n]\n", "utf-8", newline="\n")
