"""What the plain pages are built with: the `Site`, templates, addresses, and lessons as HTML."""
