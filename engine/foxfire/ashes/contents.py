"""The rule book in order: the game's rules, each from the module that applies it, and then a rule for each card."""

from foxfire.ashes import book, dice
from foxfire.ashes.deckbuilding import deck
from foxfire.ashes.decks import powers
from foxfire.ashes.effects import harm, tokens
from foxfire.ashes.flow import (
    attack,
    battle,
    casting,
    damage,
    entering,
    exchange,
    leaving,
    meditation,
    opening,
    paying,
    rounds,
    timing,
    turn,
)
from foxfire.ashes.model.card_set import CardSet
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.setup import from_decks
from foxfire.core.rules import Rule, RuleBook

_GAME_RULES = (
    # Goal, decks and set-up
    damage.WIN,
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
    powers.NATURAL,
    # The round
    rounds.ROUND,
    rounds.PREPARE,
    rounds.FIRSTPLAYER,
    rounds.FATIGUE,
    book.TURN,
    book.MAIN,
    book.SIDE,
    turn.PASS,
    meditation.MEDITATE,
    rounds.RECOVERY,
    rounds.ROUNDEND,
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
    damage.WOUND,
    rounds.STATUS,
    tokens.MOVE,
    # Attacking
    attack.DECLARE,
    attack.BLOCK,
    battle.ATTACK_PB,
    battle.ATTACK_UNIT,
    attack.GUARD,
    attack.UNITGUARD,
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
    timing.SIMULTANEOUS,
    timing.DECLAREORDER,
    timing.FIZZLE,
    # Where the sources are silent
    turn.GAP_FULL,
    battle.GAP_STRIKE,
    timing.GAP_PAY,
    book.GAP_NOTARGET,
    battle.GAP_DEFENDER,
    book.GAP_EXHAUSTED,
    book.GAP_ZERO,
    rounds.GAP_FATIGUE,
    book.GAP_DICE,
    book.GAP_MISC,
)
_CARD_TOPICS = {
    "phoenixborn": "Phoenixborn",
    "ally": "Allies",
    "conjuration": "Conjurations",
    "action spell": "Action spells",
    "reaction spell": "Reaction spells",
    "ready spell": "Ready spells",
    "alteration": "Alterations",
}


def rule_book(card_set: CardSet) -> RuleBook:
    """Every rule of a game that is played with these cards."""
    card_rules = [_rule_of(card) for kind in _CARD_TOPICS for card in card_set if card.kind == kind]
    return RuleBook.of([*_GAME_RULES, *card_rules])


def _rule_of(card: AshesCard) -> Rule:
    printed = "\n".join(filter(None, (f"{card}. {card.summary}", card.text, card.reborn_note)))
    statement = f"{printed}\n\n{card.rulings}" if card.rulings else printed
    topic, note = _CARD_TOPICS[card.kind], card.house_note
    if card.version:  # the sources speak only for the card in the box
        return Rule(card.rule, topic, statement, "house", house_note=note)
    if card.errata:
        return Rule(card.rule, topic, statement, "faq", source="errata, p. 1", house_note=note)
    source = "the card; ashes.live" + ("; rulings from the FAQ" if card.rulings else "")
    return Rule(card.rule, topic, statement, "community", "two sources", source=source, house_note=note)
