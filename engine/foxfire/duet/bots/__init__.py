"""The computer players, and the search behind the expert."""
