"""The reader of questions about two cards, and pairs-GAME.json."""
