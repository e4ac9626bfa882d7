"""Search for Fox: the exact solver and the expert. Tuned for speed; the rules themselves are one folder up."""
