"""The dice of Ashes, which are the same in both editions."""

from foxfire.duel.dice import DICE, FACES, KINDS, Die, die, showing, sides

__all__ = ["DICE", "FACES", "KINDS", "Die", "die", "showing", "sides"]
