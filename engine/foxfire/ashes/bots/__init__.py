"""The computer players of Ashes. docs/search.md says how they think."""
