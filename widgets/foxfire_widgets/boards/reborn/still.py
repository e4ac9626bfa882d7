"""Ashes Reborn as a still picture, which is painted as both editions are."""

from foxfire_widgets.boards.duel.still import rows, tile

__all__ = ["rows", "tile"]
