"""The notation of moves, which docs/ashes.md lists: a verb, and the names that it takes."""

import re
from collections.abc import Callable
from functools import lru_cache

from foxfire.core.errors import NotationError, quoted
from foxfire.core.seats import NAMES
from foxfire.core.words import Move
from foxfire.duel import dice
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard

TOKENS = {"wound": "wounds", "exhaustion": "exhaustion", "status": "status"}
"""Each kind of token, with the field of a piece that counts it."""

_ALONE = (
    *("done", "decline", "accept", "pay", "pass", "end turn", "meditate", "attack phoenixborn", "attack unit"),
    *("continue", "counter", "discard top", "resolve all"),
)
_CHOICES = (*TOKENS, *dice.KINDS, "normal", "extra", "focus")


@lru_cache(maxsize=8192)
def move(*words: object) -> Move:
    """The move made of these words."""
    return Move(" ".join(map(str, words)))


DONE, DECLINE, ACCEPT, PAY = move("done"), move("decline"), move("accept"), move("pay")


def label(card_set: CardSet, text: str) -> str:
    """A card in play, from `Mist Spirit`, `mist spirit #2` or `Mist Spirit 2`."""
    numbered = re.fullmatch(r"(.+?)(?: ?#| )([0-9]{1,3})", text) if isinstance(text, str) else None
    return numbered_label(card_set.card(numbered[1]), int(numbered[2])) if numbered else card_set.card(text)


def numbered_label(card: DuelCard, number: int) -> str:
    """The label of one copy of a card. The first is the card itself."""
    return card if number == 1 else f"{card} #{number}"


def _target(card_set: CardSet, text: str) -> str:
    return text.title() if text.title() in NAMES else label(card_set, text)


def _usable(card_set: CardSet, text: str) -> str:
    return dice.find(text) or label(card_set, text)


def _choice(card_set: CardSet, text: str) -> str:
    if re.fullmatch(r"[0-9]{1,4}", text):
        return str(int(text))
    if text.title() in NAMES:
        return text.title()
    return text if text in _CHOICES else _usable(card_set, text)


def _die(card_set: CardSet, text: str) -> str:
    return dice.die(text)


def _face(card_set: CardSet, text: str) -> str:
    return text if text in dice.FACES else dice.die(text).face


_FORMS: dict[str, tuple[Callable[[CardSet, str], str], ...]] = {
    "discard spell {}": (label,),
    "resolve charm die on {}": (label,),
    "block {} with {}": (label, label),
    "turn {} to {}": (_die, _face),
    "attach to {}": (label,),
    "guard with {}": (label,),
    **{f"{verb} {{}}": (CardSet.card,) for verb in ("pick", "discard", "play", "take")},
    **{f"{verb} {{}}": (label,) for verb in ("send", "hit", "resolve")},
    **{f"{verb} {{}}": (_die,) for verb in ("pay", "exhaust")},
    "use {}": (_usable,),
    "target {}": (_target,),
    "choose {}": (_choice,),
}


def parts(card_set: CardSet, text: str) -> tuple[str, tuple[str, ...]]:
    """A move's form, such as "block {} with {}", and its names in their standard spelling."""
    tidy = " ".join(text.lower().split())
    if tidy in _ALONE:
        return tidy, ()
    for form, readers in _FORMS.items():
        if found := re.fullmatch(form.replace("{}", "(.+)"), tidy):
            return form, tuple(reader(card_set, name) for reader, name in zip(readers, found.groups(), strict=True))
    raise NotationError(
        f"{quoted(text)} is not a move. Moves look like 'play Iron Worker', 'pay', 'target Gilder' and 'end turn'."
    )


def read(card_set: CardSet, text: str) -> Move:
    """The move that `text` means, legal or not."""
    form, names = parts(card_set, text)
    return Move(form.format(*names))
