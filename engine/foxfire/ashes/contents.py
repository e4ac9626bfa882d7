"""The first edition's rules in the rule book's order, each from the module that applies it. The cards follow them."""

from foxfire.ashes.decks import powers
from foxfire.ashes.flow import answering, attacking, battle, damage, exchange, phases, resolving
from foxfire.duel import book, dice
from foxfire.duel.cards.powers import NATURAL
from foxfire.duel.deckbuilding import deck
from foxfire.duel.effects import harm
from foxfire.duel.flow import attack, casting, entering, leaving, meditation, opening, paying, rounds, timing, turn
from foxfire.duel.flow.damage import WIN, WOUND
from foxfire.duel.setup import from_decks

GAME_RULES = (
    # Goal, decks and set-up
    WIN,
    book.PHOENIXBORN,
    deck.DECK,
    deck.DICEPOOL,
    deck.CONJPILE,
    opening.FIRSTFIVE,
    from_decks.SETUP,
    book.ZONES,
    book.CONTROL,
    # Dice
    dice.FACES_RULE,
    paying.SUBST,
    book.DICEPOWER,
    powers.CEREMONIAL,
    powers.CHARM,
    powers.ILLUSION,
    NATURAL,
    # The round
    rounds.ROUND,
    rounds.PREPARE,
    phases.FIRSTPLAYER,
    phases.FATIGUE,
    book.TURN,
    book.MAIN,
    book.SIDE,
    turn.PASS,
    meditation.MEDITATE,
    rounds.RECOVERY,
    phases.ROUNDEND,
    # Costs and playing cards
    book.COST,
    casting.PLAY,
    book.RESOLVE,
    book.GOLDEN,
    casting.TARGET,
    harm.CANCEL,
    book.ACTIVATED,
    book.FREE,
    # Kinds of card
    entering.ACTION,
    book.REACTION,
    book.REACTLIMIT,
    entering.ALLY,
    book.CONJURATION,
    entering.BATTLEFIELD,
    entering.READY,
    entering.SPELLBOARD,
    book.FOCUS,
    book.ALTERATION,
    leaving.RESPARK,
    # Tokens
    book.EXHAUST,
    book.INEXHAUSTIBLE,
    WOUND,
    rounds.STATUS,
    damage.MOVE,
    # Attacking
    attack.DECLARE,
    attack.BLOCK,
    battle.ATTACK_PB,
    battle.ATTACK_UNIT,
    attacking.GUARD,
    attacking.UNITGUARD,
    battle.COUNTER,
    battle.AFTERBATTLE,
    battle.FIRSTSTRIKE,
    attack.BYPASS_RULE,
    battle.MIDATTACK,
    # Damage and destruction
    book.DAMAGE,
    harm.DIRECT,
    damage.ZERO,
    damage.NESTED,
    exchange.NESTED_BATTLE,
    book.SOURCE,
    leaving.LEAVE,
    book.IMMUNE,
    # Timing
    book.WINDOWS,
    timing.MANDATORY,
    answering.SIMULTANEOUS,
    answering.DECLAREORDER,
    timing.FIZZLE,
    # Where the sources are silent
    resolving.GAP_FULL,
    battle.GAP_STRIKE,
    timing.GAP_PAY,
    book.GAP_NOTARGET,
    battle.GAP_DEFENDER,
    book.GAP_EXHAUSTED,
    book.GAP_ZERO,
    phases.GAP_FATIGUE,
    book.GAP_DICE,
    book.GAP_MISC,
)
