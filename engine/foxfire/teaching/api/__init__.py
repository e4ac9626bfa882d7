"""All that a plain page may ask of the engine."""
