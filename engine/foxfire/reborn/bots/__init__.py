"""What the computer players of `duel/bots/` need to know about Reborn."""
