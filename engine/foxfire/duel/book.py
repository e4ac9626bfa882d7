"""The rule book's topics, and the rules that several modules apply.

Every other rule stands beside the code that applies it. `contents.py` lists them all in order.

The 2015 rulebook was not to hand, so no rule claims its authority. ARR is the fan-made Ashes Rules Reference 2.1, and
FAQ the publisher's errata and FAQ 3.0. docs/sources.md says more.
"""

from foxfire.core.rules import Rule

ON_SET_UP = "Goal, decks and set-up"
ON_DICE = "Dice"
ON_THE_ROUND = "The round"
ON_PLAYING = "Costs and playing cards"
ON_KINDS_OF_CARD = "Kinds of card"
ON_TOKENS = "Tokens"
ON_ATTACKING = "Attacking"
ON_DAMAGE = "Damage and destruction"
ON_TIMING = "Timing"
ON_GAPS = "Where the sources are silent"

PHOENIXBORN = Rule(
    "ASH-PHOENIXBORN",
    ON_SET_UP,
    "Your Phoenixborn stays in play all game. It gives you your life, your battlefield and spellboard slots, and one "
    "ability. It is not a unit: only allies and conjurations are.",
    "community",
    "two sources",
    source="ARR 2.1, 5.2; the cards",
)
ZONES = Rule(
    "ASH-ZONES",
    ON_SET_UP,
    "In play means a Phoenixborn, a battlefield, a spellboard, or attached to a card there. A card's text works only "
    "in play, unless it or a rule says otherwise. Anyone may look through a discard pile. A card that is removed "
    "from the game is in no pile at all.",
    "community",
    "one source",
    source="ARR 3.1; FAQ pp. 8, 18",
)
CONTROL = Rule(
    "ASH-CONTROL",
    ON_SET_UP,
    "You own the cards that you brought. You control whatever is on your side of the table, alterations included, "
    "whoever put it there, and you may use its abilities.",
    "faq",
    source="pp. 2, 4, 18",
)
DICEPOWER = Rule(
    "ASH-DICEPOWER",
    ON_DICE,
    "To use a dice power, spend your side action and a die of that kind that shows its power face.",
    "community",
    "two sources",
    source="ARR 4.2.2, 12.2; a review",
)
TURN = Rule(
    "ASH-TURN",
    ON_THE_ROUND,
    "The first player begins, and turns alternate. In your turn you must take one main action and may take one side "
    "action, in either order.",
    "community",
    "two sources",
    source="ARR 4.2; reviews",
)
MAIN = Rule(
    "ASH-MAIN",
    ON_THE_ROUND,
    "With your main action, play or use a card that costs one, attack the Phoenixborn, attack a unit, or pass.",
    "community",
    "two sources",
    source="ARR 4.2.1; reviews",
)
SIDE = Rule(
    "ASH-SIDE",
    ON_THE_ROUND,
    "With your side action, play or use a card that costs one, meditate, or use a dice power.",
    "community",
    "two sources",
    source="ARR 4.2.2; reviews",
)
COST = Rule(
    "ASH-COST",
    ON_PLAYING,
    "A cost may ask for your main action, your side action, an exhaustion token on the card itself, discards from "
    "your hand, or dice. You must be able to pay all of it. Whatever else a card makes you do is its effect, not its "
    "cost.",
    "community",
    "two sources",
    source="ARR 5.0, 5.5; FAQ pp. 14-18",
)
RESOLVE = Rule(
    "ASH-RESOLVE",
    ON_PLAYING,
    "Do what a card says from top to bottom, and skip what cannot be done. When the whole card is finished, settle "
    "its damage, and after that anything else that it set off.",
    "faq",
    source="pp. 4, 14, 17",
)
GOLDEN = Rule(
    "ASH-GOLDEN",
    ON_PLAYING,
    "When a card and a rule disagree, follow the card.",
    "community",
    "two sources",
    source="ARR 5.7; a publisher's preview",
)
ACTIVATED = Rule(
    "ASH-ACTIVATED",
    ON_PLAYING,
    "An ability that you activate by paying its cost needs your turn, with nothing else going on. The number in a "
    "name such as Gaze 1 does not limit how often it is used.",
    "faq",
    source="pp. 2, 5, 17",
)
FREE = Rule(
    "ASH-FREE",
    ON_PLAYING,
    'An ability for "your turn" that costs no action can be used whenever nothing is resolving: before your actions, '
    "after them, or between the steps of an attack until its damage begins.",
    "faq",
    source="pp. 2, 5, 6",
)
REACTION = Rule(
    "ASH-REACTION",
    ON_KINDS_OF_CARD,
    "A reaction spell is played from your hand when its event happens, in either player's turn, but only in the "
    "Player Turns phase. It takes no action.",
    "community",
    "two sources",
    source="ARR 5.2.2; FAQ p. 2",
)
REACTLIMIT = Rule(
    "ASH-REACTLIMIT",
    ON_KINDS_OF_CARD,
    "You may play one reaction spell in each turn, yours or your opponent's. Abilities of cards in play do not count "
    "toward this.",
    "community",
    "one source",
    source="ARR 5.2.2",
)
CONJURATION = Rule(
    "ASH-CONJURATION",
    ON_KINDS_OF_CARD,
    "A conjuration is a unit summoned from your conjuration pile, if a copy is left there. It goes back to that pile "
    "instead of being discarded.",
    "community",
    "two sources",
    source="ARR 5.2.6; FAQ p. 4",
)
FOCUS = Rule(
    "ASH-FOCUS",
    ON_KINDS_OF_CARD,
    "A second copy of a ready spell turns on its Focus 1 text, and a third its Focus 2 as well. Each copy is used "
    "and exhausted by itself.",
    "community",
    "one source",
    source="ARR 5.2.5",
)
ALTERATION = Rule(
    "ASH-ALTERATION",
    ON_KINDS_OF_CARD,
    "An alteration attaches to any unit, on either side, unless it says otherwise. It takes no slot, and a unit may "
    "carry many. Attaching affects the unit but does not target it.",
    "community",
    "two sources",
    source="ARR 5.2.4; FAQ pp. 3, 4",
)
EXHAUST = Rule(
    "ASH-EXHAUST",
    ON_TOKENS,
    "A card with any exhaustion tokens is exhausted and loses its text. An exhausted unit cannot attack, block, "
    "guard or counter, but it can be attacked.",
    "community",
    "two sources",
    source="ARR 2.3.2, 6.0; FAQ p. 12",
)
INEXHAUSTIBLE = Rule(
    "ASH-INEXHAUSTIBLE",
    ON_TOKENS,
    "Inexhaustible text still works while its card is exhausted.",
    "community",
    "two sources",
    source="ARR 2.3.2; FAQ p. 13",
)
DAMAGE = Rule(
    "ASH-DAMAGE",
    ON_DAMAGE,
    "Damage is about to be dealt, is dealt, is about to be received, is received, and then becomes wounds. With "
    "enough wounds the card is destroyed, and only after that does it leave play and free its slot. Whatever one "
    "step sets off is finished before the next.",
    "faq",
    source="pp. 7, 8, 13, 17",
)
SOURCE = Rule(
    "ASH-SOURCE",
    ON_DAMAGE,
    "Redirected damage still comes from its first source. A unit destroyed by its own ability or its own alteration "
    "was destroyed by its own controller. One that dies when a life bonus ends was destroyed by nobody.",
    "faq",
    source="pp. 3, 4, 6",
)
IMMUNE = Rule(
    "ASH-IMMUNE",
    ON_DAMAGE,
    "Magic Guard and Spell Guard keep an opponent's spells from targeting, damaging, attaching to or otherwise "
    "changing the card. Such a spell may still choose it. Abilities, dice powers and attacks are not spells.",
    "community",
    "two sources",
    source="the cards; FAQ pp. 3, 4, 17",
)
WINDOWS = Rule(
    "ASH-WINDOWS",
    ON_TIMING,
    'Effects answer an event in three waves: "would", then "when", then "after". All of them finish before anything '
    "else begins.",
    "faq",
    source="pp. 2, 4, 7",
)
GAP_NOTARGET = Rule(
    "ASH-GAP-NOTARGET",
    ON_GAPS,
    "A card with no legal target may still be played, and does what it can. An optional part may go without a "
    "target. An alteration does need a unit to attach to.",
    "house",
)
GAP_EXHAUSTED = Rule(
    "ASH-GAP-EXHAUSTED",
    ON_GAPS,
    "An exhausted unit keeps its values and its alterations, and still recovers. An ability that it was given is "
    "lost unless inexhaustible. An exhausted ready spell still counts for focus, which applies to every copy, and "
    "can be meditated away.",
    "house",
)
GAP_ZERO = Rule(
    "ASH-GAP-ZERO",
    ON_GAPS,
    "A unit with 0 attack may attack and counter, and is exhausted as usual, but deals no damage. Damage that is "
    "prevented down to 0 is not received.",
    "house",
)
GAP_DICE = Rule(
    "ASH-GAP-DICE",
    ON_GAPS,
    "Whoever uses the illusion power picks the die. Charm dice on one unit add up. After a tie for first player all "
    "ten dice are rolled again, and the last roll stands.",
    "house",
)
GAP_MISC = Rule(
    "ASH-GAP-MISC",
    ON_GAPS,
    "Hands and tokens have no limit. A ready spell can be used in the turn that it is played, if you have the action "
    "for it. A moved wound can destroy a unit. To meditate you must discard at least one card.",
    "house",
)
