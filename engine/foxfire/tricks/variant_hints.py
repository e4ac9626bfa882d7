"""What the hints for variants of Fox and Duet share. They say only what the variant's own rules and playouts show."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import Hint, in_ten
from foxfire.core.words import Move
from foxfire.tricks.cards import SuitedCard
from foxfire.tricks.playouts import Playouts


class Sentence(NamedTuple):
    """Part of a reason, and the id of a rule that it leans on."""

    text: str
    rule: str = ""


class Comparison(NamedTuple):
    """A move against the other that looks best."""

    other: str
    """That move, to stand in a sentence."""
    gap: float
    """By how much the first did better, on average."""


def endings_of(view: Any, moves: Sequence[Move], playouts: Playouts, seed: int, work: int) -> list[list[Any]]:
    """For each move, the state that it led to on one guess after another: none, if the view cannot be imagined."""
    guesses = list(playouts.endings(view, moves, Budget(work), Chance(seed)))
    return [[ends[place] for ends in guesses] for place in range(len(moves))]


def looked_at(
    view: Any, move: Move, playouts: Playouts, seed: int, work: int, worth: Callable[[Any], float]
) -> tuple[list[Any], Comparison | None]:
    """The endings of a move, and how it compares. The rival is chosen on other guesses than it is measured on."""
    others = [other for other in view.legal_moves() if other not in (move, "resign")]
    if len(others) > 1:
        totals = [sum(map(worth, ends)) for ends in endings_of(view, others, playouts, seed + 1, work // 2)]
        others = [others[totals.index(max(totals))]]
    mine, *theirs = endings_of(view, [move, *others], playouts, seed, work)
    if not mine or not theirs:
        return mine, None
    other = others[0]
    name = f"the {other.name}" if isinstance(other, SuitedCard) else f"“{view.rule_set.label(view, other)}”"
    return mine, Comparison(name, (sum(map(worth, mine)) - sum(map(worth, theirs[0]))) / len(mine))


def hint_from(view: Any, move: Move, sentences: Sequence[Sentence]) -> Hint:
    """A hint that begins with what the rules say of the move, and goes on with these sentences."""
    opening = []
    if len(view.legal_moves()) == 1:
        is_last = view.asks == "card" and len(view.hand) == 1
        opening.append(Sentence("It is your last card." if is_last else "The rules allow no other move here."))
    if isinstance(move, SuitedCard) and move.power.name:
        power = move.power
        says = power.worded(power.statement) if power.statement else power.summary_in(move.deck)
        opening.append(Sentence(f"Its power is the {power.name}: “{says}”", power.main_rule))
    said = [*opening, *sentences] or [Sentence("It looks as good as any other move.")]
    rule = next((sentence.rule for sentence in said if sentence.rule in view.rule_set.rules), "")
    return Hint(move, " ".join(sentence.text for sentence in said), rule)


def how_often(ends: Sequence[Any], happens: Callable[[Any], bool]) -> str:
    """Such as "about 3 times in 10", "every time" or "not once"."""
    times = sum(map(happens, ends))
    return "every time" if times == len(ends) else in_ten(times / len(ends)) if times else "not once"
