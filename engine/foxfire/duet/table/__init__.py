"""What a table shows: the board, the referee's forms and the player aid."""
