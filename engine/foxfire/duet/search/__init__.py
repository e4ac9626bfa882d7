"""Keeps the released names of the `python -m` commands. The search itself is in `bots/search/`."""
