"""Teaching with any game: tables, exercises, assignments, rosters and marking."""
