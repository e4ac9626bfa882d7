"""What the editions share of teaching Ashes from the box."""
