"""What a game is made of: cards, abilities, events and the position. The order of play is in `flow/`."""
