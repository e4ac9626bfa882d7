"""The computer players of Ashes. docs/engine.md says how they think."""
