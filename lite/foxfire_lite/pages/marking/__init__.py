"""The part of teach/ that marks hand-ins."""
