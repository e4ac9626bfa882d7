"""The steps that are Reborn's own. `edition.py` joins them to the shared ones, in `duel/flow/`."""
