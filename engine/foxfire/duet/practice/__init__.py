"""Ways to practise: hints, drills, examples and puzzles."""
