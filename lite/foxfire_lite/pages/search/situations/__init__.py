"""The reader of a described trick, hand or score."""
