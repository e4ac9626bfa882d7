"""The effects that only Reborn's cards have. The rest of the vocabulary is in `duel/effects/`."""
