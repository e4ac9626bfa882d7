"""The search box that several pages have, and search.json."""
