"""The two ways in which a game begins: from two decks, or from any position."""
