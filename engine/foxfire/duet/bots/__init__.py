"""Duet's computer partners, and the search behind the expert and the solver.

Read in this order. The partners:

    partners.py          the random partner, and the casual one, which looks one trick ahead
    plan.py              what the casual one expects of each move
    path_worth.py        what it thinks a move of the tracker is worth
    expert.py            hands its view to the search or, in a variant, to `tricks/playouts.py`

In `search/`, a faster copy of the rules. It assumes the powers in the box, and the tests compare it with `rules/`:

    tables.py            cards as numbers, hands as bitboards, and the result of every trick
    board_states.py      the board between two tricks
    position.py          a round, and its moves

The solver, which sees both hands:

    solver.py            the most gems that the team can still collect

The expert, which sees only its own:

    monte_carlo.py       the main loop: guess the partner's hand, and try every move on each guess
    determinization.py   the guesses
    rollouts.py          playing a guess on for a few tricks
    evaluation.py        the chance of winning from the board that results
    certainty.py         the wins and the defeats that are sure, whichever hand the partner holds
    fitting.py           how the evaluation's `weights.py` is made
"""
