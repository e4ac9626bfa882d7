"""Tuned search for Duet: the solver, the expert and the puzzle miner. The tests hold it to the readable rules."""
