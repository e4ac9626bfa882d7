"""Hints, drills, and a live example for each rule."""
