"""Fox's computer players, and the search behind the expert and the solver.

Read in this order. The players:

    casual.py            rules of thumb, on the engine's own cards
    plan.py              what it expects of each move
    prizes.py            what a card brings the winner of its trick
    strengths.py         its guess at the chance that a card takes a trick
    trick_odds.py        from those chances, the odds of each number of tricks
    expert.py            hands its view to the search or, in a variant, to `tricks/playouts.py`

In `search/`, a faster copy of the rules. It assumes the powers in the box, and the tests compare it with `rules/`:

    tables.py            cards as numbers, hands as bitboards, and the result of every trick
    stakes.py            what the tricks left are worth
    position.py          a round, and its moves

The expert, which sees only its own cards:

    monte_carlo.py       the main loop: guess the hidden cards, and try every move on each guess
    determinization.py   the guesses
    rollouts.py          playing a guess out
    evaluation.py        what steers that play
    match_chances.py     what a round's result is worth to the match
    sure_wins.py         the moves that win the match whatever is hidden
    forecast.py          the same guesses, put to use for hints

The solver, which sees every card. The expert uses it for the last few tricks:

    solver.py            finds a value by asking yes-or-no questions
    alpha_beta.py        answers one
    bit_fields.py        how its keys are packed
    transpositions.py    which positions and cards are equivalent
    bounds.py            what is known without a search
    move_ordering.py     which move to try first
"""
