"""A small puzzle, and the games that have puzzles of their own."""

import foxfire
from foxfire import coach, fox

PUZZLED = [game.name for game in foxfire.games() if game.puzzles()]

# The 2 loses, and North's Key then takes the last trick. The 10 would be South's tenth.
ENDING = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2))
STOP_AT_NINE = coach.Puzzle("fox-0", "easy", ("stop at nine",), ENDING, ("2B", "4B", "6K", "10B"), 5, -6, "Stop.")
