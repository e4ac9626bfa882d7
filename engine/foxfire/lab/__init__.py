"""Experiments: many games, and what they show. docs/experiments.md is the manual.

Read in this order:

    playing.py       one game between two players, and the ways in which it can go wrong
    series.py        many games, as rows
    estimates.py     an average with its 95% interval
    simulation.py    `simulate`: two players
    tournaments.py   `tournament`: every player meets every other
    comparison.py    `compare_rules`: two rule sets on the same deals
    differences.py   one figure under both
    parting.py       the first move at which two such games differ
    reports.py       what all of these say; drawing.py shows it in a notebook
"""

from foxfire.lab.comparison import Comparison, compare_rules
from foxfire.lab.differences import Difference
from foxfire.lab.estimates import Estimate
from foxfire.lab.parting import Parting
from foxfire.lab.simulation import Results, simulate
from foxfire.lab.tournaments import Tournament, tournament

__all__ = [
    "Comparison",
    "Difference",
    "Estimate",
    "Parting",
    "Results",
    "Tournament",
    "compare_rules",
    "simulate",
    "tournament",
]
