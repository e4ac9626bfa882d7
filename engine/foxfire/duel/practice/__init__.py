"""Hints, for either edition."""
