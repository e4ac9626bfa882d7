"""How many links a game by link takes, and how long the longest is."""

from random import Random
from statistics import median

from foxfire import ashes, duet, fox, reborn
from foxfire.teaching.table.moves import forced_move, unasked_move
from foxfire.teaching.table.seating import is_shared
from foxfire.teaching.turn_links import Turn, write_turn
from tests.engine.teaching.table.friends import casual

LONGEST = 2000
ADDRESS = 100
"""Room for the site's own address."""
SLACK = 0.2
"""How far the lobby's figure may be from the median."""


def links_of(state, choose):
    """The number of links and the length of the last. This is `play_by_link` without the tables, which is quicker."""
    holder, count = state.to_act, 1
    while not state.is_over:
        move = None if state.to_act == holder else forced_move(state)
        if not move and state.to_act != holder and not is_shared(state):
            holder, count = state.to_act, count + 1
        state = state.play(move or unasked_move(state) or choose(state))
    return count, len(write_turn(Turn(state, holder, state.history.length)))


def main():
    is_met = True
    for game, count in ((fox.GAME, 200), (duet.GAME, 200), (ashes.GAME, 40), (reborn.GAME, 40)):
        counts, lengths = zip(*(links_of(game.new_game(10**11 + n), casual) for n in range(count)), strict=True)
        print(f"{game.title}, {count} games of casual bots: {median(counts)} links ({min(counts)} to {max(counts)}),")
        print(f"  where the lobby says {game.usual_links}. The longest has {max(lengths)} characters after its #.")
        is_met &= abs(game.usual_links - median(counts)) <= SLACK * median(counts)
    random = Random(0)
    matches = (fox.new_game(10**11 + n) for n in range(1000))
    longest = max(links_of(start, lambda state: random.choice(state.legal_moves()))[1] for start in matches)
    print(f"In 1,000 random matches to 21, the longest has {longest} (target: under {LONGEST - ADDRESS}).")
    return is_met and longest < LONGEST - ADDRESS
