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
from foxfire.fox.game import bot
from foxfire.fox.practice.puzzles import THEMES
from foxfire.fox.rules.scoring import standing
from foxfire.fox.state import FoxState, new_game, position

EACH_GRADE = 24
LEAST_GAP = 2
"""Every wrong move must cost at least this many points."""


def grade(state: FoxState, answer: str) -> str | None:
    """How hard the answer is to find, or None if the ending is long and the answer obvious."""
    left = 13 - sum(state.tricks)
    if left <= 4:
        return "medium" if left == 4 else "easy"
    if bot("casual", 0).choose(state.view(0)) != answer:
        return "hard"
    return "medium" if left == 5 else None


def themes(state: FoxState, line: tuple[str, ...], tempting: str) -> tuple[str, ...]:
    """What the solution achieves that the best wrong move does not, and the powers at work in its first trick."""
    end, wrong = state.play(*line), state.play(tempting)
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
    while (left := 13 - sum(state.tricks)) > 1:
        if not state.trick:
            start, played = _as_position(state), []
        if left <= 6 and state.to_act == 0 and len(state.legal_moves()) >= min(left, 3):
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
        answer, tempting = sorted(values, key=lambda move: -values[move])[:2]
        if values[answer] <= 0 or values[answer] - values[tempting] < LEAST_GAP or not (level := grade(state, answer)):
            continue
        line = best_line(state)
        if tags := themes(state, line, tempting):
            solution = {"line": list(map(str, line)), "value": values[answer], "next_best": values[tempting]}
            yield {"grade": level, "themes": list(tags), "position": start, "played": played, **solution}


def mine(each_grade: int = EACH_GRADE) -> list[dict[str, Any]]:
    """As many puzzles of each grade, from different rounds. Each is there for a theme that its grade is short of."""
    found: dict[str, list[dict[str, Any]]] = {level: [] for level in GRADES}
    shown: Counter[tuple[str, str]] = Counter()
    for seed in count():
        share = 2 + seed // 400  # a theme that will not turn up gives way to the others in the end
        for data in candidates(seed):
            level, tags = data["grade"], data["themes"]
            counts = [shown[level, theme] for theme in tags]
            if len(found[level]) < each_grade and min(counts) < share and max(counts) < 3 * share:
                found[level].append(data)
                shown.update((level, theme) for theme in tags)
                break
        if all(len(some) == each_grade for some in found.values()):
            break
    ordered = [data for level in GRADES for data in sorted(found[level], key=lambda data: len(data["line"]))]
    return [{"id": f"fox-{number}", **data} for number, data in enumerate(ordered, 1)]


def main(path: str) -> None:
    """Mine the puzzles and write them, one to a line."""
    Path(path).write_text("[\n" + ",\n".join(map(json.dumps, mine())) + "\n]\n", "utf-8", newline="\n")
