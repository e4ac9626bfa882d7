"""The plain pages: everything that opens without Jupyter.

Each folder holds one page's Python, template, script and style, and listing.py names them all. `shared/` holds the
templates, scripts and styles that several pages use.
"""
