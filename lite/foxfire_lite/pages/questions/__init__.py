"""questions/, the answers to rules questions."""
