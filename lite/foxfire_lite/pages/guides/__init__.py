"""guides/, the lessons that stand alone."""
