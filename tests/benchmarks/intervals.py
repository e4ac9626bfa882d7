"""How sure a measured share of wins is."""

from math import sqrt

Z = 1.96


def wilson(wins, games):
    """The 95% Wilson interval of a share. A draw may count as half a win."""
    share, spread = wins / games, Z * Z / games
    reach = Z * sqrt(share * (1 - share) / games + spread / (4 * games))
    return max(0, share + spread / 2 - reach) / (1 + spread), (share + spread / 2 + reach) / (1 + spread)


def share_of(wins, games):
    """A share and its interval, as a benchmark prints them."""
    low, high = wilson(wins, games)
    return f"{wins / games:.1%} of {games} (95% interval {low:.1%} to {high:.1%})"
