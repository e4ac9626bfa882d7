"""The vocabulary in which cards are declared: triggers, subjects and effects."""
