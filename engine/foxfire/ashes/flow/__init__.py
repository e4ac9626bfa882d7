"""The steps that are the first edition's own. `edition.py` joins them to the shared ones, in `duel/flow/`."""
