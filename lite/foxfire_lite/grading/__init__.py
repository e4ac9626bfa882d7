"""`foxfire grade`, which marks hand-ins from the disk."""
