"""A table: its session and the parts of it, and the scenes that a front end draws."""
