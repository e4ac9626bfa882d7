"""Foxfire's notebook widgets. Once this is imported, states, views and cards are drawn with their pictures."""

import IPython
import ipywidgets

from foxfire.core.display import illustrate_with
from foxfire.teaching.exercises import Verdict
from foxfire_widgets.base import stills_in
from foxfire_widgets.bundle import add_board
from foxfire_widgets.coach import PuzzleTable, ReviewTable
from foxfire_widgets.decks import DeckBuilder
from foxfire_widgets.exercises import Drills, Exercise, illustrate_verdict
from foxfire_widgets.pictures import Compare, DeckGrid, Picture, Predict, illustrate
from foxfire_widgets.progress import with_progress
from foxfire_widgets.table import Table

__all__ = [
    "Compare",
    "DeckBuilder",
    "DeckGrid",
    "Drills",
    "Exercise",
    "Picture",
    "Predict",
    "PuzzleTable",
    "ReviewTable",
    "Table",
    "add_board",
    "with_progress",
]

illustrate_with(lambda thing: illustrate_verdict(thing) if isinstance(thing, Verdict) else illustrate(thing))
if _shell := IPython.get_ipython():
    _shell.display_formatter.formatters["text/html"].for_type(ipywidgets.Box, stills_in)
