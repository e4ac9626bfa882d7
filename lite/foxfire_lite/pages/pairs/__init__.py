"""pairs/, a table on which two cards meet."""
