"""The rule book: every rule but the cards' own, which `contents.py` words from each card.

The 2015 rulebook was not to hand, so no rule claims its authority. ARR is the fan-made Ashes Rules Reference 2.1, and
FAQ the publisher's errata and FAQ 3.0. docs/sources.md says more.
"""

from foxfire.core.rules import RuleBook

RULES = RuleBook(
    "Goal, decks and set-up",
    "Dice",
    "The round",
    "Costs and playing cards",
    "Kinds of card",
    "Tokens",
    "Attacking",
    "Damage and destruction",
    "Timing",
    "Where the sources are silent",
)

_TWO, _ONE = ("community", "two sources"), ("community", "one source")


_rule = RULES.topic("Goal, decks and set-up")

WIN = _rule(
    "ASH-WIN",
    "A Phoenixborn with as many wounds as its life is destroyed, and its player loses. Damage is settled for one "
    "card at a time, so the first Phoenixborn to fall decides the game, even if the other was about to.",
    *_TWO,
    source="ARR 9.0; FAQ pp. 4, 17",
)
PHOENIXBORN = _rule(
    "ASH-PHOENIXBORN",
    "Your Phoenixborn stays in play all game. It gives you your life, your battlefield and spellboard slots, and one "
    "ability. It is not a unit: only allies and conjurations are.",
    *_TWO,
    source="ARR 2.1, 5.2; the cards",
)
DECK = _rule(
    "ASH-DECK",
    "A deck is a Phoenixborn and exactly 30 cards, with no more than 3 of one name. A card that is unique to a "
    "Phoenixborn goes in no other's deck.",
    *_TWO,
    source="ARR 10.0; reviews",
)
DICEPOOL = _rule(
    "ASH-DICEPOOL", "You bring exactly 10 dice, of whichever kinds you like.", *_TWO, source="ARR 10.0; reviews"
)
CONJPILE = _rule(
    "ASH-CONJPILE",
    "Conjurations do not count toward the 30. Keep a face-down pile of every conjuration that your cards can summon, "
    "each with as many copies as its limit.",
    *_TWO,
    source="ARR 5.2.6, 10.0; FAQ pp. 8, 14",
)
FIRSTFIVE = _rule(
    "ASH-FIRSTFIVE",
    "You choose your opening hand: five cards of your deck, all with different names. The other 25 are shuffled to "
    "make your draw pile.",
    *_TWO,
    source="ARR 3.0; a review",
)
SETUP = _rule(
    "ASH-SETUP",
    "You begin with only your Phoenixborn in play, and all your dice exhausted.",
    *_TWO,
    source="ARR 3.0; a review",
)
ZONES = _rule(
    "ASH-ZONES",
    "In play means a Phoenixborn, a battlefield, a spellboard, or attached to a card there. A card's text works only "
    "in play, unless it or a rule says otherwise. Anyone may look through a discard pile. A card that is removed "
    "from the game is in no pile at all.",
    *_ONE,
    source="ARR 3.1; FAQ pp. 8, 18",
)
CONTROL = _rule(
    "ASH-CONTROL",
    "You own the cards that you brought. You control whatever is on your side of the table, alterations included, "
    "whoever put it there, and you may use its abilities.",
    "faq",
    source="pp. 2, 4, 18",
)

_rule = RULES.topic("Dice")

FACES = _rule(
    "ASH-FACES",
    "There are four kinds of dice: ceremonial, charm, illusion and natural. Each has one power face, three class "
    "faces and two basic faces.",
    *_TWO,
    source="ARR 2.2; Ashteki",
)
SUBST = _rule(
    "ASH-SUBST",
    "One die pays for one symbol. A power face may stand in for the class symbol of its own kind, and any face may "
    "stand in for a basic. A spent die goes to your exhausted pool.",
    *_TWO,
    source="ARR 2.2, 5.5, 12.0; a review",
)
DICEPOWER = _rule(
    "ASH-DICEPOWER",
    "To use a dice power, spend your side action and a die of that kind that shows its power face.",
    *_TWO,
    source="ARR 4.2.2, 12.2; a review",
)
CEREMONIAL = _rule(
    "ASH-CEREMONIAL",
    "The ceremonial power brings an ally from your discard pile to your hand. Your Phoenixborn is then dealt damage "
    "equal to that ally's attack.",
    *_TWO,
    source="ARR 12.2; FAQ p. 4",
)
CHARM = _rule(
    "ASH-CHARM",
    "The charm power puts its die on a target unit of yours, for +1 attack and +1 life. When the round ends, the die "
    "goes to your exhausted pool.",
    *_TWO,
    source="ARR 12.2; FAQ p. 4",
)
ILLUSION = _rule(
    "ASH-ILLUSION",
    "The illusion power exhausts one of your opponent's active dice.",
    *_TWO,
    source="ARR 12.2; FAQ p. 13",
)
NATURAL = _rule(
    "ASH-NATURAL",
    "The natural power deals 1 damage to a target unit, never to a Phoenixborn.",
    *_ONE,
    source="ARR 12.2",
)

_rule = RULES.topic("The round")

ROUND = _rule(
    "ASH-ROUND",
    "Each round has three phases, Prepare, Player Turns and Recovery, and then the end-of-round effects. Rounds go "
    "on until someone wins.",
    *_TWO,
    source="ARR 4.0; FAQ p. 14",
)
PREPARE = _rule(
    "ASH-PREPARE",
    "To prepare, both players roll their exhausted dice, discard any cards that they do not want, and draw up to "
    "five. Dice that are still active keep their faces.",
    *_TWO,
    source="ARR 4.1; FAQ p. 14",
)
FIRSTPLAYER = _rule(
    "ASH-FIRSTPLAYER",
    "In the first round, whoever rolls more basic faces takes the first player token. After a tie, both roll again.",
    *_TWO,
    source="ARR 4.1; a review",
)
FATIGUE = _rule(
    "ASH-FATIGUE",
    "Each card that you cannot draw in the Prepare phase deals your Phoenixborn 1 damage. The discard pile is never "
    "reshuffled. At any other time, an empty draw pile does no harm unless a card says so.",
    *_TWO,
    source="ARR 4.1; FAQ p. 14",
)
TURN = _rule(
    "ASH-TURN",
    "The first player begins, and turns alternate. In your turn you must take one main action and may take one side "
    "action, in either order.",
    *_TWO,
    source="ARR 4.2; reviews",
)
MAIN = _rule(
    "ASH-MAIN",
    "With your main action, play or use a card that costs one, attack the Phoenixborn, attack a unit, or pass.",
    *_TWO,
    source="ARR 4.2.1; reviews",
)
SIDE = _rule(
    "ASH-SIDE",
    "With your side action, play or use a card that costs one, meditate, or use a dice power.",
    *_TWO,
    source="ARR 4.2.2; reviews",
)
PASS = _rule(
    "ASH-PASS",
    "You can always pass as your main action, and still take a side action. Two passes in a row end the Player Turns "
    "phase. If your opponent does not pass too, you play on as usual.",
    *_TWO,
    source="ARR 4.2, 12.1; reviews",
)
MEDITATE = _rule(
    "ASH-MEDITATE",
    "To meditate, discard cards one by one from your hand, the top of your draw pile or your spellboard. Settle "
    "whatever that causes. Then turn up to that many of your active dice to any faces.",
    *_TWO,
    source="FAQ p. 14; a review",
)
RECOVERY = _rule(
    "ASH-RECOVERY",
    "In Recovery, each unit heals wounds up to its recover value, and each card loses one exhaustion token. You may "
    "exhaust any dice that you want to roll again. Then the first player token changes hands. A Phoenixborn does not "
    "heal.",
    *_TWO,
    source="ARR 4.3; FAQ pp. 8, 14",
)
ROUNDEND = _rule(
    "ASH-ROUNDEND",
    "End-of-round effects come after all of Recovery, so the new first player puts them in order, and an exhaustion "
    "token gained now lasts through the next round. No reaction spell or Respark can be used.",
    "faq",
    source="pp. 2, 6, 7, 14",
)

_rule = RULES.topic("Costs and playing cards")

COST = _rule(
    "ASH-COST",
    "A cost may ask for your main action, your side action, an exhaustion token on the card itself, discards from "
    "your hand, or dice. You must be able to pay all of it. Whatever else a card makes you do is its effect, not its "
    "cost.",
    *_TWO,
    source="ARR 5.0, 5.5; FAQ pp. 14-18",
)
PLAY = _rule(
    "ASH-PLAY",
    "To play or use a card, announce it, pay, and choose all its targets. Your opponent may answer the targeting. "
    "Only then is the card placed and resolved.",
    *_TWO,
    source="FAQ pp. 3, 5, 14; ARR 5.2-5.6",
)
RESOLVE = _rule(
    "ASH-RESOLVE",
    "Do what a card says from top to bottom, and skip what cannot be done. When the whole card is finished, settle "
    "its damage, and after that anything else that it set off.",
    "faq",
    source="pp. 4, 14, 17",
)
GOLDEN = _rule(
    "ASH-GOLDEN", "When a card and a rule disagree, follow the card.", *_TWO, source="ARR 5.7; a publisher's preview"
)
TARGET = _rule(
    "ASH-TARGET",
    'Only the word "target" makes a target. Choosing a unit, attaching to it or hitting every unit does not. A '
    "destroyed unit cannot be a target.",
    "faq",
    source="pp. 3, 17, 18",
)
CANCEL = _rule(
    "ASH-CANCEL",
    "A cancelled spell, ability or dice power does nothing at all, and what was paid for it stays paid.",
    "faq",
    source="pp. 3, 18",
)
ACTIVATED = _rule(
    "ASH-ACTIVATED",
    "An ability that you activate by paying its cost needs your turn, with nothing else going on. The number in a "
    "name such as Gaze 1 does not limit how often it is used.",
    "faq",
    source="pp. 2, 5, 17",
)
FREE = _rule(
    "ASH-FREE",
    'An ability for "your turn" that costs no action can be used whenever nothing is resolving: before your actions, '
    "after them, or between the steps of an attack until its damage begins.",
    "faq",
    source="pp. 2, 5, 6",
)

_rule = RULES.topic("Kinds of card")

ACTION = _rule(
    "ASH-ACTION",
    "An action spell works once and goes to your discard pile. Strange Copy alone goes to the battlefield: it "
    "arrives as a spell, and only then becomes a unit.",
    *_TWO,
    source="ARR 5.2.1; the cards",
)
REACTION = _rule(
    "ASH-REACTION",
    "A reaction spell is played from your hand when its event happens, in either player's turn, but only in the "
    "Player Turns phase. It takes no action.",
    *_TWO,
    source="ARR 5.2.2; FAQ p. 2",
)
REACTLIMIT = _rule(
    "ASH-REACTLIMIT",
    "You may play one reaction spell in each turn, yours or your opponent's. Abilities of cards in play do not count "
    "toward this.",
    *_ONE,
    source="ARR 5.2.2",
)
ALLY = _rule(
    "ASH-ALLY",
    "An ally is a unit that you play from your hand to your battlefield. It can attack or block at once.",
    *_TWO,
    source="ARR 5.2.3, 6.0; a review",
)
CONJURATION = _rule(
    "ASH-CONJURATION",
    "A conjuration is a unit summoned from your conjuration pile, if a copy is left there. It goes back to that pile "
    "instead of being discarded.",
    *_TWO,
    source="ARR 5.2.6; FAQ p. 4",
)
BATTLEFIELD = _rule(
    "ASH-BATTLEFIELD",
    "Each unit takes one of your battlefield slots. You may use a summoning effect with no slot free, but nothing "
    "arrives. Several units arrive one by one while there is room.",
    *_TWO,
    source="ARR 2.1.1; FAQ pp. 4, 14",
)
READY = _rule(
    "ASH-READY",
    "You pay once to put a ready spell on your spellboard, where it stays. Each use has a cost of its own.",
    *_TWO,
    source="ARR 5.2, 5.3; FAQ p. 15",
)
SPELLBOARD = _rule(
    "ASH-SPELLBOARD",
    "Each different ready spell takes one spellboard slot. Copies of a spell share theirs.",
    *_TWO,
    source="ARR 2.1; a review",
)
FOCUS = _rule(
    "ASH-FOCUS",
    "A second copy of a ready spell turns on its Focus 1 text, and a third its Focus 2 as well. Each copy is used "
    "and exhausted by itself.",
    *_ONE,
    source="ARR 5.2.5",
)
ALTERATION = _rule(
    "ASH-ALTERATION",
    "An alteration attaches to any unit, on either side, unless it says otherwise. It takes no slot, and a unit may "
    "carry many. Attaching affects the unit but does not target it.",
    *_TWO,
    source="ARR 5.2.4; FAQ pp. 3, 4",
)
RESPARK = _rule(
    "ASH-RESPARK",
    "When a card with Respark is about to be discarded from play in the Player Turns phase, its owner may pay the "
    "Respark cost to take it back into hand. A card that is meditated away cannot respark.",
    *_ONE,
    source="ARR 7.1.1",
)

_rule = RULES.topic("Tokens")

EXHAUST = _rule(
    "ASH-EXHAUST",
    "A card with any exhaustion tokens is exhausted and loses its text. An exhausted unit cannot attack, block, "
    "guard or counter, but it can be attacked.",
    *_TWO,
    source="ARR 2.3.2, 6.0; FAQ p. 12",
)
INEXHAUSTIBLE = _rule(
    "ASH-INEXHAUSTIBLE",
    "Inexhaustible text still works while its card is exhausted.",
    *_TWO,
    source="ARR 2.3.2; FAQ p. 13",
)
WOUND = _rule(
    "ASH-WOUND",
    "Wounds do not lower life: they are counted against it. A unit is destroyed as soon as its wounds reach its "
    "life, even if that is because its life went down.",
    *_TWO,
    source="ARR 2.3.1; FAQ pp. 2, 4",
)
STATUS = _rule(
    "ASH-STATUS",
    "Status tokens mean only what a card says they mean. No step of the round adds or removes them.",
    *_ONE,
    source="ARR 2.3.3",
)
MOVE = _rule(
    "ASH-MOVE",
    "Moving a token is not placing one, so it sets off nothing that waits for a token to be placed.",
    "faq",
    source="p. 17",
)

_rule = RULES.topic("Attacking")

DECLARE = _rule(
    "ASH-DECLARE",
    "An attack takes your main action and no dice. Say whether it is on the Phoenixborn or on a unit, then send one "
    "or more unexhausted units. Effects such as Strike come next, and only then is the target named.",
    *_TWO,
    source="ARR 6.0, 6.1; FAQ pp. 3, 12, 17",
)
BLOCK = _rule(
    "ASH-BLOCK",
    "When your Phoenixborn is attacked, you may put one unexhausted unit in front of each attacker. The blocker "
    "takes all of that attacker's damage, and none spills over.",
    *_TWO,
    source="ARR 6.0; FAQ p. 14",
)
ATTACK_PB = _rule(
    "ASH-ATTACK-PB",
    "Units that attack a Phoenixborn hit one at a time, in the order that their player likes. Each hits its blocker, "
    "or else the Phoenixborn. A blocker's counter is decided when its attacker's moment comes.",
    *_TWO,
    source="ARR 6.0, 6.1; a review",
)
ATTACK_UNIT = _rule(
    "ASH-ATTACK-UNIT",
    "Units that attack a unit all go for the same one, exhausted or not. Nothing blocks them. Their attack values "
    "are added up and dealt as one hit.",
    *_TWO,
    source="ARR 6.0; FAQ pp. 6, 14",
)
GUARD = _rule(
    "ASH-GUARD",
    "When your unit is attacked, one guard may take its place. Your Phoenixborn can always guard, even when "
    "exhausted and any number of times. It takes the whole hit, deals nothing back and is not exhausted by it.",
    *_TWO,
    source="ARR 2.3.2, 6.0; reviews",
)
UNITGUARD = _rule(
    "ASH-UNITGUARD",
    "An unexhausted unit with Unit Guard may be the guard instead of your Phoenixborn, and may then counter.",
    *_TWO,
    source="ARR 6.0; FAQ pp. 5, 9",
)
COUNTER = _rule(
    "ASH-COUNTER",
    "An unexhausted unit that is about to be hit may counter. Only then are the units in battle: both sides deal "
    "their damage at once, so even a unit that dies hits back. Against several attackers, the defender shares out "
    "the counter damage.",
    *_TWO,
    source="ARR 6.0; a review",
)
AFTERBATTLE = _rule(
    "ASH-AFTERBATTLE",
    "Once the damage is settled, each surviving attacker gets an exhaustion token, and so does a unit that "
    "countered. A unit that did not counter gets none.",
    *_TWO,
    source="ARR 6.0; FAQ pp. 8, 9",
)
FIRSTSTRIKE = _rule(
    "ASH-FIRSTSTRIKE",
    "In a battle, a unit with Battle Advantage hits before one without it. A group of attackers has it only if every "
    "one of them does.",
    *_TWO,
    source="the cards; FAQ pp. 5, 14",
)
BYPASS = _rule(
    "ASH-BYPASS",
    "An attacker with Bypass cannot be blocked or guarded against. A group that attacks a unit gets past the guard "
    "only if every one of them has it.",
    *_TWO,
    source="the cards; FAQ p. 14",
)
MIDATTACK = _rule(
    "ASH-MIDATTACK",
    "An attacker whose blocker is already gone deals no damage. One that is exhausted after it was sent still hits, "
    "and then gets another token. If no unit is left to attack, the attackers are exhausted for nothing.",
    "faq",
    source="pp. 12, 14",
)

_rule = RULES.topic("Damage and destruction")

DAMAGE = _rule(
    "ASH-DAMAGE",
    "Damage is about to be dealt, is dealt, is about to be received, is received, and then becomes wounds. With "
    "enough wounds the card is destroyed, and only after that does it leave play and free its slot. Whatever one "
    "step sets off is finished before the next.",
    "faq",
    source="pp. 7, 8, 13, 17",
)
DIRECT = _rule(
    "ASH-DIRECT",
    "Placing wounds or destroying is not damage. It skips the earlier steps, so it cannot be redirected or "
    "prevented, and sets off nothing that waits for damage.",
    "faq",
    source="pp. 3, 17, 18",
)
ZERO = _rule("ASH-ZERO", "A card that is dealt 0 damage has not received damage.", "faq", source="p. 4")
NESTED = _rule(
    "ASH-NESTED",
    "Damage caused in the middle of other damage is settled first, all the way through. When several cards are hit "
    "at once, the active player picks their order.",
    "faq",
    source="pp. 4, 17",
)
SOURCE = _rule(
    "ASH-SOURCE",
    "Redirected damage still comes from its first source. A unit destroyed by its own ability or its own alteration "
    "was destroyed by its own controller. One that dies when a life bonus ends was destroyed by nobody.",
    "faq",
    source="pp. 3, 4, 6",
)
LEAVE = _rule(
    "ASH-LEAVE",
    "A card that leaves play loses its tokens, its alterations are discarded, and dice on it are exhausted. A "
    "discarded card goes to its owner's pile. Being discarded or returned to hand is not being destroyed.",
    *_ONE,
    source="ARR 7.1; FAQ p. 17",
)
IMMUNE = _rule(
    "ASH-IMMUNE",
    "Magic Guard and Spell Guard keep an opponent's spells from targeting, damaging, attaching to or otherwise "
    "changing the card. Such a spell may still choose it. Abilities, dice powers and attacks are not spells.",
    *_TWO,
    source="the cards; FAQ pp. 3, 4, 17",
)

_rule = RULES.topic("Timing")

WINDOWS = _rule(
    "ASH-WINDOWS",
    'Effects answer an event in three waves: "would", then "when", then "after". All of them finish before anything '
    "else begins.",
    "faq",
    source="pp. 2, 4, 7",
)
MANDATORY = _rule(
    "ASH-MANDATORY",
    'A triggered effect with no "may" and no cost has to happen. Each copy of a card triggers by itself, every time, '
    "as long as you can pay.",
    "faq",
    source="pp. 2, 8",
)
SIMULTANEOUS = _rule(
    "ASH-SIMULTANEOUS",
    "The active player puts simultaneous effects in order, the opponent's too. That is the player whose turn it is "
    "or, between turns phases, the first player.",
    *_TWO,
    source="ARR 5.7.1; FAQ pp. 7, 11",
)
DECLAREORDER = _rule(
    "ASH-DECLAREORDER",
    "When both players may answer one event, the active player says what they will use, then the opponent does, and "
    "then the active player puts it all in order.",
    *_ONE,
    source="ARR 5.4.1, which calls it provisional",
)
FIZZLE = _rule(
    "ASH-FIZZLE",
    "A triggered effect is lost if its card leaves play before it resolves. A destroyed unit is still in play for "
    "its own last ability.",
    "faq",
    source="pp. 3, 14, 17",
)

_rule = RULES.topic("Where the sources are silent")

GAP_FULL = _rule(
    "ASH-GAP-FULL",
    "You cannot play an ally or Strange Copy onto a full battlefield, nor a new ready spell onto a full spellboard. "
    "You cannot discard a unit to make room.",
    "house",
)
GAP_STRIKE = _rule(
    "ASH-GAP-STRIKE",
    "The damage of a side with Battle Advantage is settled completely first, and a unit that it destroys does not "
    "hit back. If both sides have it, they hit at once.",
    "house",
)
GAP_PAY = _rule(
    "ASH-GAP-PAY",
    "You pay for a triggered effect when it resolves, and skip it if you no longer can. An effect that exhausts its "
    "own card as its cost still resolves.",
    "house",
)
GAP_NOTARGET = _rule(
    "ASH-GAP-NOTARGET",
    "A card with no legal target may still be played, and does what it can. An optional part may go without a "
    "target. An alteration does need a unit to attach to.",
    "house",
)
GAP_DEFENDER = _rule(
    "ASH-GAP-DEFENDER",
    "A blocker or guard that becomes exhausted still takes the hit, but cannot counter. If an attack's target leaves "
    "play before the hit, nothing is dealt and the attackers are still exhausted.",
    "house",
)
GAP_EXHAUSTED = _rule(
    "ASH-GAP-EXHAUSTED",
    "An exhausted unit keeps its values and its alterations, and still recovers. An ability that it was given is "
    "lost unless inexhaustible. An exhausted ready spell still counts for focus, which applies to every copy, and "
    "can be meditated away.",
    "house",
)
GAP_ZERO = _rule(
    "ASH-GAP-ZERO",
    "A unit with 0 attack may attack and counter, and is exhausted as usual, but deals no damage. Damage that is "
    "prevented down to 0 is not received.",
    "house",
)
GAP_FATIGUE = _rule("ASH-GAP-FATIGUE", "All of a player's fatigue in one round is dealt as one hit.", "house")
GAP_DICE = _rule(
    "ASH-GAP-DICE",
    "Whoever uses the illusion power picks the die. Charm dice on one unit add up. After a tie for first player all "
    "ten dice are rolled again, and the last roll stands.",
    "house",
)
GAP_MISC = _rule(
    "ASH-GAP-MISC",
    "Hands and tokens have no limit. A ready spell can be used in the turn that it is played, if you have the action "
    "for it. A moved wound can destroy a unit. To meditate you must discard at least one card.",
    "house",
)
