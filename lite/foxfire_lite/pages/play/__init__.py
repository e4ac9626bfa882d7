"""play/, whole games without Jupyter."""
