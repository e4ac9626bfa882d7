"""The course of play that the editions share, as tasks on a stack.

Read `tasks.py` and `loop.py` first. Then go from the large to the small: `rounds`, `turn`, `attack`, `timing`,
`casting`, `damage`. Where the editions part, the code calls `position.edition`, which leads to their own `flow/`.
"""
