"""The exact solver and the expert's search. `foxfire.fox.bots` gives the order in which to read them."""
