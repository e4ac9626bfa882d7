"""The class's bots as one notebook. Their code is only text in it, until the teacher runs the cells."""

from collections.abc import Sequence
from math import comb

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted
from foxfire.lab.tournaments import MOST_PLAYERS
from foxfire.teaching.assignments.hand_in import HandIn
from foxfire.teaching.notebooks import as_markdown, code_cell, markdown_cell, notebook_text
from foxfire.teaching.python_code import call_of, literal

GAMES_IN_ALL = 2000
"""Roughly. A browser plays so many short games in a minute or two."""

_WARNING = """\
**This notebook holds your students' code.** None of it has run, and none runs until you run the cells. Read it first:
it can do whatever you can do in this notebook. Run it on your Foxfire site, in a private window so that it cannot reach
your other work, and not in a Jupyter on your own computer.

Each bot has names of its own, so two students' functions may be called the same. A statement that fails or goes on for
too long is passed over, and a bot that fails or thinks for too long loses that game."""


def notebook_of(hand_ins: Sequence[tuple[str, HandIn]], place: int) -> str:
    """The text of an .ipynb file, for the bots of one item. If there are too many, the first ones play."""
    codes = [(name, code) for name, hand_in in hand_ins if (code := hand_in.work[place].code.counted).text.strip()]
    item = hand_ins[0][1].assignment.items[place] if codes else None
    if item is None or item.deals is None:
        raise FoxfireError("Nobody has handed in a bot for this item.")
    game = item.deals.game
    rules = call_of("foxfire.game", [literal(game.name), f"version={literal(game.key)}"])
    cells = [
        markdown_cell(f"# Tournament: {as_markdown(hand_ins[0][1].assignment.title)}\n\n{_WARNING}"),
        _waiting(
            "import foxfire\nfrom foxfire_widgets import Table\nfrom foxfire_widgets.entrants import Entrants\n\n"
            f"game = {rules}\noptions = {literal(item.deals.options)}\nbots = Entrants({literal(item.spec['name'])})"
        ),
    ]
    used: set[str] = set()
    for name, code in codes[:MOST_PLAYERS]:
        while name in used:
            name += "+"
        used.add(name)
        sources = "".join(f"\n{_quoted(source)}," for source in [*code.helpers, code.text])
        cells += [markdown_cell(f"## {as_markdown(name)}"), _waiting(f"bots.add({literal(name)},{sources}\n)")]
    if left_out := codes[MOST_PLAYERS:]:
        bots = counted(len(left_out), "bot")
        cells.append(markdown_cell(f"A tournament has {MOST_PLAYERS} players, so it leaves out the last {bots}."))
    games = 2 * max(1, min(10, GAMES_IN_ALL // (2 * comb(len(used) + 1, 2))))
    return notebook_text([*cells, *_playing(games)])


def _playing(games: int) -> list[Json]:
    return [
        markdown_cell("## The league\n\nEach two bots meet, on deals that none has seen. More `games` are fairer."),
        _waiting(f"league = foxfire.tournament(game, bots.players, games={games}, seed=None, **options)\nleague"),
        markdown_cell("## The final\n\nThe two best bots play one more deal. Step through it on the table."),
        _waiting(
            "south, north = list(league.standings)[:2]\n"
            "finalists = {south: bots.players[south], north: bots.players[north]}\n"
            "final = foxfire.simulate(game, finalists, games=1, seed=None, **options).state(0)\n"
            'print(f"{south} is South, and {north} is North.")\n'
            "Table(game.new_game(final.seed, **options), line=final.moves)"
        ),
    ]


def _waiting(source: str) -> Json:
    """The site runs only its own lessons' cells unasked, and never one with this tag."""
    return code_cell(source, "long")


def _quoted(source: str) -> str:
    """A string that nothing in the source can end, with its lines as they were written wherever that is possible."""
    if "'''" not in source and all(char.isprintable() or char in "\n\t" for char in source):
        return f"r'''\n{source}\n'''"
    return "\n".join(map(repr, source.splitlines(keepends=True))) or "''"
