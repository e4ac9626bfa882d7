"""Variants: changed and invented cards. `reading.py` is the place to start."""
