"""Tells the page of each move at a table. A restart ends the kernel's games, and restart.js then offers them again."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from foxfire_widgets import Table

OnMove = Callable[[int, str, str], object]
"""Takes a number for the table, the game's title and the record."""


def watch_tables(on_move: OnMove) -> None:
    def moved(change: Any) -> None:
        table: Table = change.owner
        if not table.session.line:  # A lesson's line is soon played again.
            on_move(id(table), repr(table.session.game), table.state.record())

    def watch(widget: object) -> None:
        if isinstance(widget, Table):
            widget.observe(moved, "state")

    Widget.on_widget_constructed(watch)
