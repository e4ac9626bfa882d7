"""tonight/, for someone who has just opened the box and must teach the game."""
