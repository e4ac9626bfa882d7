"""The exact solver and the expert's search. `foxfire.duet.bots` gives the order in which to read them."""
