"""A class list, as a teacher really has it: a CSV file, a plain list of names or an .xlsx workbook."""

from foxfire.teaching.rosters.reading import Roster, RosterError, read_roster

__all__ = ["Roster", "RosterError", "read_roster"]
