"""puzzles/, each game's puzzles."""
