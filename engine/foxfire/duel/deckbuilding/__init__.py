"""Decks, the rules for building one, and the reading of a typed or pasted deck list."""
