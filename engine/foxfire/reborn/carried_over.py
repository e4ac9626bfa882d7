"""The first edition's rules that Reborn keeps under their ids, each with the authority that it has in Reborn."""

from dataclasses import replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.duel import book, dice
from foxfire.duel.cards import powers
from foxfire.duel.deckbuilding import deck
from foxfire.duel.flow import damage, entering, meditation, opening, paying, rounds, timing, turn
from foxfire.duel.setup import from_decks
from foxfire.reborn.book import ASSUMED, ENGINE, PARTLY_ASSUMED

_RESTATED = {
    entering.ACTION: "An action spell works once, and goes to your discard pile when it has resolved.",
    book.ACTIVATED: "An ability that you activate costs a main or a side action, and needs your turn, with nothing "
    "else going on. The number in a name such as Pain Link 1 does not limit how often it is used.",
    timing.MANDATORY: 'A triggered effect with no "may" and no cost has to happen. Each copy of a card triggers by '
    "itself, every time, as long as you can pay.",
}
"""Those whose statement in the first edition speaks of something that Reborn lacks."""


def _kept(*rules: Rule, **basis: Any) -> dict[str, Rule]:
    fields: dict[str, Any] = {"confidence": None, "source": "", "is_carried_over": True} | basis
    return {rule.id: replace(rule, statement=_RESTATED.get(rule, rule.statement), **fields) for rule in rules}


CARRIED_OVER = {
    **_kept(
        *(book.PHOENIXBORN, paying.SUBST, rounds.ROUND, book.TURN, turn.PASS, book.COST, book.GOLDEN),
        *(book.ACTIVATED, entering.ALLY, book.CONJURATION, damage.WOUND, entering.ACTION),
        authority="rulebook",
        source="as the players' wiki gives it; the first edition for the details",
        doubt=PARTLY_ASSUMED,
    ),
    **_kept(book.INEXHAUSTIBLE, authority="faq", source="as far as it was seen"),
    **_kept(
        *(deck.DECK, deck.DICEPOOL, opening.FIRSTFIVE),
        authority="community",
        confidence="two sources",
        source="the community's engine; a review",
        doubt=ENGINE,
    ),
    **_kept(
        *(book.REACTION, book.REACTLIMIT),
        authority="community",
        confidence="two sources",
        source="the community's engine and its players' reports",
        doubt=ENGINE,
    ),
    **_kept(
        *(meditation.MEDITATE, entering.READY, entering.SPELLBOARD, book.FOCUS, dice.FACES_RULE, book.DICEPOWER),
        *(powers.NATURAL, book.MAIN, book.SIDE, entering.BATTLEFIELD, deck.CONJPILE, book.CONTROL, rounds.STATUS),
        authority="community",
        confidence="one source",
        source="the community's engine",
        doubt=ENGINE,
    ),
    **_kept(
        from_decks.SETUP, book.ZONES, timing.MANDATORY, book.SOURCE, authority="house", source=ASSUMED, doubt=ASSUMED
    ),
    **_kept(timing.GAP_PAY, book.GAP_NOTARGET, book.GAP_MISC, book.GAP_EXHAUSTED, authority="house"),
}
