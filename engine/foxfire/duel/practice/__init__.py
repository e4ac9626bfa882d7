"""Hints and drills, for either edition."""
