"""Between the two editions. It is loaded on first use, because a page that only plays does not need it."""
