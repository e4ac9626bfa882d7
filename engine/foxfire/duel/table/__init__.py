"""Ashes as people meet it: what a table draws, offers and does for them, the referee's form, and the deck builder."""
