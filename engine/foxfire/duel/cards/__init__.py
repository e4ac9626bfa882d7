"""The 38 cards that Reborn left as they were, and the natural power. Each edition prints them with its own rulings.

A spell that summons is a function of its conjuration, because that may differ between the editions.
"""
