"""What a game may offer besides its rules: a table, a coach, forms, drills and a deck builder."""
