"""rules/, each game's rule book and player aid."""
