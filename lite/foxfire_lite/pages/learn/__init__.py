"""learn/, each game's course."""
