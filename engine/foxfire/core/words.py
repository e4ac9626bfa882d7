"""Cards and moves as text, and the little grammar that rulings need."""

from collections.abc import Iterable
from typing import ClassVar

from foxfire.core.display import Drawable, escape


class Move(str):
    """A move. It is its own notation, so it equals that text and hashes like it."""

    __slots__ = ()


class Card(Move, Drawable):
    """A card of any game. `name` is what players call it, and `game` is the name of its game.

    Every version of a card equals its notation, but two versions do not equal each other.
    """

    game: ClassVar[str]
    name: str
    version: str = ""
    """Empty for a card as first released. Otherwise the name of the rule set that changed or added it."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Card) and self.version != other.version:
            return False
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def _plain_html(self) -> str:
        return f'<span style="border:1px solid;border-radius:.4em;padding:.2em .5em">{escape(self.name)}</span>'


class Cards(tuple[Card, ...], Drawable):
    """A tuple of cards, such as a hand, that draws itself in a notebook."""

    __slots__ = ()

    def _plain_html(self) -> str:
        return " ".join(card._plain_html() for card in self) or "no cards"


def spoken(value: object) -> str:
    """A value as it reads in a sentence: a card by its name, a tuple as a list."""
    if isinstance(value, Card):
        return value.name
    if isinstance(value, tuple):
        return listed(map(spoken, value))
    return str(value)


def listed(items: Iterable[str], joint: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *most, last = list(items) or ["nothing"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 trick', '2 tricks'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")


def in_words(number: int) -> str:
    """'one' to 'eleven', and digits from there on."""
    return NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else str(number)
