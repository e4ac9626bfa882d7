"""The course of play, as tasks on a stack.

Read `tasks.py` and `loop.py` first. Then go from the large to the small: `rounds`, `turn`, `attack` and `battle`,
`timing`, `casting`, `damage`. Imports run the same way, and never back.
"""
