"""404.html, for an address that has no page."""
