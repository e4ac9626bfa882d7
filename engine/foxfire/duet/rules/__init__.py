"""The rules. Start with `turns.py`, the order of play. Each power is in the file with its name."""
