"""How the solver packs several things into one number, which a dict looks up faster than a tuple.

Each layout lists its fields from the lowest bit up, with their widths. A field's `_SHIFT` is the place of its lowest
bit. A set of cards is 33 bits wide, and `number & ALL` reads the set in the lowest field.
"""

from foxfire.fox.bots.search.tables import CARDS

SET_BITS = len(CARDS)
CARD_BITS = 6
SUIT_BITS = 2
STAKES_BITS = 16
MOST_DRAWS = 3
"""There are three Woodcutters, so no more than the top three cards of the pile are ever drawn."""

# Packed hands: the leader's hand (33), the follower's hand (33), cards in neither hand that still matter (33), the
# trump suit (2). A table that does not depend on one of the last two fields is read with that field left at 0.
FOLLOWER_SHIFT = SET_BITS
OUTSIDE_SHIFT = 2 * SET_BITS
TRUMP_SHIFT = 3 * SET_BITS

# A position's key in the transposition table: the number of its stakes (16), the cards that can be drawn (3 times 6),
# the decree (6), both hands in canonical form (66).
PILE_SHIFT = STAKES_BITS
DECREE_SHIFT = PILE_SHIFT + MOST_DRAWS * CARD_BITS
HANDS_SHIFT = DECREE_SHIFT + CARD_BITS

# A suit's summary: the cards that are worth trying (33), the suit's part of a position's key.
KEY_SHIFT = SET_BITS

# A choice, for move ordering: the cards to choose from (33), the trump suit (2), the kind of decision (7), whether the
# leader needs a margin above 0 (1), the number of the stakes (16). All but the cards are the choice's "context", and
# the last two fields are its "goal".
CONTEXT_SHIFT = SET_BITS
DECISION_SHIFT = CONTEXT_SHIFT + SUIT_BITS
NEEDS_LEAD_SHIFT = DECISION_SHIFT + 7
STAKES_SHIFT = NEEDS_LEAD_SHIFT + 1
