"""What is in the box of Ashes, how to sort it, and how to read its cards and dice."""

from collections import Counter
from collections.abc import Collection

from foxfire.core.hooks.tonight import Checklist, Label, LabelledCard, Piece, PieceChart
from foxfire.duel import dice
from foxfire.duel.deckbuilding.deck import DECK_SIZE, DuelDeck
from foxfire.duel.model.cards import DuelCard

DICE_OF_EACH_KIND = 10
_STAR = "\N{NO-BREAK SPACE}★"


def contents(decks: Collection[DuelDeck]) -> str:
    conjurations = sum(len(deck.conjurations) for deck in decks)
    return (
        f"The box has {len(decks)} Phoenixborn, each with a deck of {DECK_SIZE} cards, and {conjurations} "
        f"conjurations. It also has {DICE_OF_EACH_KIND} dice of each of {len(dice.KINDS)} kinds, reference cards, a "
        "first player token, and wound, exhaustion and status tokens. Tonight you need all the tokens, and only the "
        "first two decks. Take one of each card marked ★ as your opening hand."
    )


def checklist(deck: DuelDeck, is_needed: bool) -> Checklist:
    return Checklist(
        title=deck.phoenixborn.name,
        note=deck.name,
        items=[
            "The Phoenixborn",
            *(f"{count} {held}{_STAR * (held in deck.first_five)}" for held, count in Counter(deck.cards).items()),
            *(f"{count} {unit} (conjuration)" for unit, count in Counter(deck.conjurations).items()),
            *(f"{count} {kind} dice ({dice.COLOURS[kind]})" for kind, count in Counter(deck.dice).items()),
        ],
        is_needed=is_needed,
    )


def labelled(ally: DuelCard) -> LabelledCard:
    return LabelledCard(
        ally,
        [
            Label(ally.kind, "Kind", "Allies and conjurations are units."),
            Label(
                "main action",
                "Cost",
                "An action and dice. On your cards, a ringed star is main and a bare star is side.",
            ),
            Label("attack", "Attack and life", "The damage that it deals, and the wounds that destroy it."),
            Label("recover", "Recover", "The wounds that it heals each round."),
            Label(ally.abilities[0].name, "Ability", "It is off while the card is exhausted."),
        ],
        leaves_out=["house_note", "reborn"],
    )


def _faces(kind: str) -> list[Piece]:
    return [Piece(face, dice.symbol_of(face) or face.face) for face in dict.fromkeys(dice.sides(kind))]


DICE = PieceChart(
    title="The dice",
    columns=[f"{count} {face}" for face, count in Counter(side.face for side in dice.sides(dice.KINDS[0])).items()],
    rows=[(f"{kind} ({dice.COLOURS[kind]})", _faces(kind)) for kind in dice.KINDS],
    note="A face pays for its own symbol, or for one to its right. Any die pays for a basic.",
)
