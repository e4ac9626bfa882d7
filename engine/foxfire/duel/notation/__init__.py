"""How moves, counted lists and cards in play are read and written."""
