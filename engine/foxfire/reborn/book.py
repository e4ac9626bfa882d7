"""The rules of Reborn that several modules apply. Every other stands beside its code, and `contents.py` lists them all.

The 1.5 rulebook was seen only in part, through a wiki that transcribes it. The gaps are filled from Ashteki, the
community's engine, and each rule that leans on it has a `doubt` that says so. docs/sources.md says more.
"""

from foxfire.core.rules import Rule
from foxfire.duel.book import (
    ON_ATTACKING,
    ON_DAMAGE,
    ON_DICE,
    ON_KINDS_OF_CARD,
    ON_PLAYING,
    ON_SET_UP,
    ON_TIMING,
    ON_TOKENS,
)

ENGINE = "rests on the community's engine"
PARTLY_ENGINE = "partly from the community's engine"
ASSUMED = "assumed from the first edition"
PARTLY_ASSUMED = "details assumed from the first edition"

UNIQUE = Rule(
    "ASHR-UNIQUE",
    ON_SET_UP,
    "A deck holds at most 3 cards that are unique to its Phoenixborn, and a First Five at most 1. This matters only "
    "with later sets: any legal deck from the Master Set keeps to it.",
    "community",
    "two sources",
    source="the community's engine; the players' wiki",
    doubt=ENGINE,
)
CHAINED = Rule(
    "ASHR-CHAINED",
    ON_SET_UP,
    "In tournaments, a card on the Chained List stays out of the First Five and cannot be played in round 1. In 2026 "
    "the list had Golden Veil and Hypnotize from this box. Foxfire does not use the list.",
    "community",
    "two sources",
    source="the community's engine; the publisher's news",
    doubt=ENGINE,
)
ERRATA = Rule(
    "ASHR-ERRATA",
    ON_SET_UP,
    "Two cards were rewritten after the Master Set was printed: Three-Eyed Owl in 2023 and Molten Gold in 2025. Your "
    "box may show the old ones. Foxfire uses the new ones unless you ask for the cards as printed.",
    "faq",
    source="version 5, for the Owl; ashes.live and the community's engine for Molten Gold",
    doubt=PARTLY_ENGINE,
)
PARALLEL = Rule(
    "ASHR-PARALLEL",
    ON_DICE,
    "Some costs offer two linked symbols. Pay either one, with the rest of the cost. In the Master Set the second is "
    "always a kind of die from an expansion.",
    "rulebook",
    source="as the players' wiki gives it",
)
PLAY = Rule(
    "ASHR-PLAY",
    ON_PLAYING,
    "Announce a card, pay for all of it, place it and resolve it. Name each target only when you reach the effect "
    'that uses it, and your opponent may answer before that effect happens. Unless the part says "may", you must '
    "name a target if there is one, even your own.",
    "rulebook",
    source="as the players' wiki gives it; the community's engine for the naming of targets",
    doubt=PARTLY_ENGINE,
)
RESOLVE = Rule(
    "ASHR-RESOLVE",
    ON_PLAYING,
    "Do a card's effects in the order written, each as far as it can be done. Whatever an effect sets off interrupts "
    'the card, and finishes before the next effect starts. A part after "to" or "if you do" needs the part before it '
    "to have happened.",
    "rulebook",
    source="as the players' wiki gives it; the community's engine for the last sentence",
    house_note="Damage that is dealt and then prevented still counts as done.",
    doubt=PARTLY_ENGINE,
)
FINISH = Rule(
    "ASHR-FINISH",
    ON_PLAYING,
    "A card or ability that has begun to resolve runs to its end, even if its card leaves play or was exhausted to "
    "pay. A trigger that has not begun is lost if its card leaves play, except for a destroyed unit's own last "
    "abilities.",
    "rulebook",
    source="as the players' wiki gives it; the FAQ; the community's engine for the second sentence",
    doubt=PARTLY_ENGINE,
)
TARGET = Rule(
    "ASHR-TARGET",
    ON_PLAYING,
    'A card is targeted when the text says "target", when an alteration is being attached to it, and when it is '
    "attacked. Choosing it or hitting every unit is not targeting, and targeting a player does not target their "
    "cards.",
    "rulebook",
    source="the glossary, for alterations; the community's engine for the rest",
    doubt=PARTLY_ENGINE,
)
IDLE = Rule(
    "ASHR-IDLE",
    ON_PLAYING,
    "You may use and pay for something that can achieve nothing, such as a summon with no room. But an alteration "
    "needs a unit to attach to, Command Strike an unexhausted unit, Pain Link a wound, and Chant of Revenge its "
    "status token.",
    "community",
    "one source",
    source="the community's engine",
    house_note="Only the summons and the exceptions have a source. That everything else may be used idly is ours.",
    doubt=ENGINE,
)
SEARCH = Rule(
    "ASHR-SEARCH",
    ON_PLAYING,
    "When you search a hidden pile, you may come away with nothing. When you search a discard pile, you must take a "
    "fitting card if there is one.",
    "faq",
    source="for hidden piles",
    house_note="The end of the FAQ's ruling was not seen, so the sentence on discard piles is ours.",
)
ALTERATION = Rule(
    "ASHR-ALTERATION",
    ON_KINDS_OF_CARD,
    "An alteration attaches to any unit, on either side, unless it says otherwise. It takes no slot, and a unit may "
    "carry many. Attaching targets the unit, so Golden Veil can stop it and Concealed forbids it.",
    "rulebook",
    source="as the players' wiki gives it; the publisher's list of changes",
)
ABILITY = Rule(
    "ASHR-ABILITY",
    ON_KINDS_OF_CARD,
    "An ability is a named effect of a unit or Phoenixborn. The line that defines X is not one, and nor are an "
    "alteration's bonuses or its own unnamed text. Numbered abilities of one name on one unit add up. Inexhaustible "
    "text stays so on a card that is given it.",
    "rulebook",
    source="the glossary; the FAQ; the community's engine for the adding up",
    doubt=PARTLY_ENGINE,
)
SPELLGUARD = Rule(
    "ASHR-SPELLGUARD",
    ON_KINDS_OF_CARD,
    "An opponent's spell cannot affect a spell with Spell Guard: it cannot add or remove its tokens, change its "
    "text, move it or discard it. Abilities and dice powers still can.",
    "derived",
    source="the cards; the rulebook's glossary",
)
CONCEALED = Rule(
    "ASHR-CONCEALED",
    ON_KINDS_OF_CARD,
    "Your opponent cannot target a Concealed unit with an attack, spell, ability or dice power. Whatever does not "
    "target still reaches it, and so does a battle that it joins. It is not Concealed while exhausted.",
    "derived",
    source="the cards",
)
EXHAUST = Rule(
    "ASHR-EXHAUST",
    ON_TOKENS,
    "A card with any exhaustion tokens is exhausted. Its text is switched off, though it can still be copied. An "
    "exhausted unit cannot attack, block, guard or counter, but it can be attacked.",
    "faq",
    source="as far as it was seen",
)
MOVE = Rule(
    "ASHR-MOVE",
    ON_TOKENS,
    "To move a token, take it off one card and place it on the other. So a moved wound is a placed wound: it is not "
    "damage, and it can destroy.",
    "rulebook",
    source="the publisher's list of changes",
)
MIDATTACK = Rule(
    "ASHR-MIDATTACK",
    ON_ATTACKING,
    "An attacker that is exhausted or gone before its battle does not fight, and a Phoenixborn that guarded against "
    "it keeps its guard. If the blocker or guard is gone, the attacker hits its first target. An exhausted blocker "
    "takes the hit but cannot counter. If the attacked unit is gone and has no guard, the attacker is exhausted for "
    "nothing.",
    "rulebook",
    source="p. 16, as players quote it; the FAQ",
    house_note="We treat an exhausted guard like an exhausted blocker.",
)
ZERO = Rule(
    "ASHR-ZERO",
    ON_ATTACKING,
    "An attack value below 0 counts as 0. A unit with 0 attack may attack and counter, and is exhausted as usual. An "
    "amount of 0 is not damage, and sets nothing off.",
    "rulebook",
    source="the glossary",
)
DIRECT = Rule(
    "ASHR-DIRECT",
    ON_DAMAGE,
    "Placed wounds are not damage, so they cannot be prevented or redirected. Destroying a unit involves neither "
    "damage nor wounds. A unit whose life falls to its wounds is destroyed by nobody. Discarding a unit is not "
    "destroying it, and sets off nothing that waits for that.",
    "rulebook",
    source="as the players' wiki gives it, for destroying; the community's engine for the rest",
    doubt=PARTLY_ENGINE,
)
WINDOWS = Rule(
    "ASHR-WINDOWS",
    ON_TIMING,
    'For one event, "when" effects come before "after" effects. An effect that another sets off finishes first, and '
    "then play returns to where it was.",
    "community",
    "two sources",
    source="the community's engine and its players' reports",
    doubt=ENGINE,
)
ONCE = Rule(
    "ASHR-ONCE",
    ON_TIMING,
    "Screams of the Departed can be used once in each turn, yours or your opponent's, and declining does not use it "
    "up. Outside the Player Turns phase there is no turn, so it cannot be used at all.",
    "community",
    "two sources",
    source="the community's engine and its players' reports",
    doubt=ENGINE,
)
