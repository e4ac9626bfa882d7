"""The moves that Fox and Duet share, in words: as a button names one, and as a story tells it."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from foxfire.core.seats import NAMES
from foxfire.core.view import View
from foxfire.core.words import Move, listed
from foxfire.tricks.cards import SuitedCard
from foxfire.tricks.moves import CHOOSE, DEAL, KEEP, CardMove

_LABELS = {KEEP: "Keep the decree", DEAL: "Deal the next round"}
_DEEDS = {KEEP: "keeps the decree", DEAL: "deals the next round"}
_CARD_DEEDS = {"swap": "swaps the {} for the decree", "discard": "buries the {}", "give": "gives the {}"}


def label(view: View, move: Move) -> str:
    """Such as "Play the 9 of Bells, Witch"."""
    if move.startswith(CHOOSE) and not isinstance(move, CardMove):
        answer = _answer(view, move)
        return answer[0].upper() + answer[1:]
    if isinstance(move, CardMove):
        return f"{move.verb.capitalize()} the {_called(move.card)}"
    return f"Play the {_called(move)}" if isinstance(move, SuitedCard) else _LABELS[move]


def deed(view: View, move: Move) -> str:
    """Such as "plays the 9 of Bells", to follow a player's name."""
    if move.startswith(CHOOSE):
        return f"chooses the {move.card.name}" if isinstance(move, CardMove) else f"chooses “{_answer(view, move)}”"
    if isinstance(move, CardMove):
        return _CARD_DEEDS[move.verb].format(move.card.name)
    return f"plays the {move.name}" if isinstance(move, SuitedCard) else _DEEDS[move]


def story(made: Sequence[tuple[Any, Move]], deed: Callable[[Any, Move], str] = deed) -> str:
    """A sentence for each trick, from each move and the view before it."""
    tricks: list[list[tuple[str, str]]] = []
    for view, move in made:
        if not (tricks and view.trick):
            tricks.append([])
        tricks[-1].append((NAMES[view.to_act], deed(view, move)))
    return " ".join(map(_sentence, tricks))


def _sentence(deeds: list[tuple[str, str]]) -> str:
    """From pairs of a name and a deed. A player's deeds in a row share the name."""
    turns = (f"{name} {listed(words for _, words in run)}" for name, run in groupby(deeds, itemgetter(0)))
    return f"{'; '.join(turns)}."


def _answer(view: Any, move: Move) -> str:
    """An answer to a home-made power's question, with the capitals that its author gave it."""
    if view.question and move in view.question.moves:
        return str(view.question.choices[view.question.moves.index(move)])
    return move.removeprefix(f"{CHOOSE} ")


def _called(card: SuitedCard) -> str:
    return f"{card.name}, {card.character}" if card.character else card.name
