"""What the editions of Ashes share. An edition brings its cards, and the steps that `model/edition.py` lists."""
