"""embed/, one table for another site's iframe."""
