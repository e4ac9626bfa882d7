"""Duet with house rules. None of it is imported until a variant is made."""
