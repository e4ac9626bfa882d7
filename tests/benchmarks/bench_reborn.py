"""What a move of Reborn costs, against one of the first edition: the engine's part, and each player's."""

from collections import defaultdict
from statistics import fmean

from foxfire import ashes, reborn
from tests.benchmarks.bench_ashes_bots import PAIRINGS
from tests.benchmarks.running import timed

MOST = 1.5
FIRST_SEED = 2_000
EXPERT_EVERY = 15
"""The expert is timed on one in so many of the decisions of the casual players' games."""


def time_game(edition, seed, decks, spent):
    """Two casual players play a game. `spent` collects the seconds of each move, and of each real decision."""
    state = edition.new_game(seed, decks=decks)
    casual, expert = edition.bot("casual", seed), edition.bot("expert", seed, work=200)

    def counted(part, call, argument):
        seconds, result = timed(call, argument)
        spent[edition, part].append(seconds)
        return result

    while not state.is_over:
        move, *others = state.legal_moves()
        if others:
            view = state.view(state.to_act)
            move = counted("casual", casual.choose, view)
            if len(spent[edition, "casual"]) % EXPERT_EVERY == 0:
                counted("expert", expert.choose, view)
        state = counted("engine", state.play, move)


def main():
    spent = defaultdict(list)
    for seed, decks in enumerate(PAIRINGS, FIRST_SEED):
        for edition in (ashes, reborn):
            time_game(edition, seed, decks, spent)
    ratios = []
    for part in ("engine", "casual", "expert"):
        old, new = (fmean(spent[edition, part]) for edition in (ashes, reborn))
        ratios.append(new / old)
        print(
            f"{part}: {new * 1e3:.2f} ms a move of Reborn over {len(spent[reborn, part])} moves, "
            f"{new / old:.2f} times the first edition's (target: at most {MOST})."
        )
    return max(ratios) <= MOST
