"""What a viewer can know of the hidden cards. Read in this order:

clues.py       what has been seen to happen to them. Each game's `knowledge.py` finds the clues in a view.
deals.py       counts the deals that agree with the clues, and draws one evenly
filling.py     the last step of that count: which card is in which slot
imagined.py    a playable state from such a deal
grid.py        the whole deck, with what is known of each card and why
"""
