"""Watching the hooks of a home-made power, so that a fault in one is named at once and spoils no game.

The powers in the box are called directly, and pay nothing for this.
"""

import linecache
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from traceback import walk_tb
from typing import Any

from foxfire.core.errors import FoxfireError, PowerError, RecordError, quoted, suggestion
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import Move, counted, listed
from foxfire.tricks.play import Play
from foxfire.tricks.position import TrickPosition
from foxfire.tricks.power import CardPower

LONGEST_MOVE = 24
"""Of Duet's tracker, in spaces: from one end of the longest path to the other."""


class Fault(Exception):
    """What a hook did wrong, in words that follow its name."""


def _expect(is_right: bool, result: object, wanted: str) -> None:
    if not is_right:
        raise Fault(f"returned {quoted(result)}, but must return {wanted}.")


def _items(result: Any, wanted: str, fits: Callable[[Any], bool]) -> list[Any]:
    """One item or several, each of which `fits`."""
    items = list(result) if isinstance(result, Iterable) and not isinstance(result, str) else [result]
    _expect(all(map(fits, items)), result, wanted)
    if not items:
        raise Fault(f"would leave a player with no move. It must always return {wanted}.")
    return items


def _nothing(result: object, *arguments: object) -> None:
    _expect(result is None, result, "nothing. To act, call one of the methods of `play`")


def _cards(result: object, hand: tuple[Any, ...], led: object) -> tuple[Any, ...]:
    cards = _items(result, "one or more cards of the hand, as in `cards or hand`", lambda card: card in hand)
    return tuple(card for card in hand if card in cards)


def _moves(result: object, *arguments: object) -> tuple[Move, ...]:
    return tuple(dict.fromkeys(_items(result, "one or more moves", lambda move: isinstance(move, Move))))


def _yes_or_no(result: object, *arguments: object) -> bool:
    return bool(_yes_no_or_none(result))


def _yes_no_or_none(result: object, *arguments: object) -> object:
    _expect(result is None or isinstance(result, bool), result, "True, False or None")
    return result


def _rank(result: object, *arguments: object) -> object:
    _expect(type(result) is int and 0 <= result <= 99, result, "a rank from 0 to 99, such as self.rank")
    return result


def _seat(result: Any, *arguments: object) -> int | None:
    is_seat = isinstance(result, int) and not isinstance(result, bool) and result in SEATS
    _expect(is_seat or result is None, result, "a player, such as play.player, or None")
    return int(result) if is_seat else None


def _lengths(result: object, *arguments: object) -> set[int]:
    wanted = f"one or more numbers from 0 to {LONGEST_MOVE}"
    return set(_items(result, wanted, lambda length: type(length) is int and 0 <= length <= LONGEST_MOVE))


def _directions(result: object, *arguments: object) -> set[int]:
    return set(_items(result, "-1, 1 or both", lambda way: type(way) is int and way in (-1, 1)))


def _reason(result: object, *arguments: object) -> object:
    _expect(result is None or isinstance(result, tuple), result, "a ruling or None")
    return result


RESULTS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(("when_played", "when_chosen", "after_trick"), _nothing),
    **dict.fromkeys(("log_answer", "log_count", "log_score", "log_choice", "log_length", "log_reversal"), _nothing),
    **dict.fromkeys(("refusal", "refuse_choice", "refuse_answer", "refuse_length"), _reason),
    "answers": _cards,
    "choices": _moves,
    "counts_as_trump": _yes_or_no,
    "counts_as_rank": _rank,
    "beats": _yes_no_or_none,
    "next_leader": _seat,
    "lengths": _lengths,
    "directions": _directions,
}
"""For each hook of either game, a function that checks its result and returns it in the form that the rules take."""


class Guard:
    """Stands in for one hook. Its rulings are given their `new_ids` in the variant, and `rename` rewords them."""

    def __init__(self, power: CardPower, hook: str, new_ids: Mapping[str, str], rename: Callable[[str], str]) -> None:
        self.power, self.hook, self.new_ids, self.rename = power, hook, new_ids, rename
        self.method = getattr(power, hook)

    def __call__(self, *arguments: Any) -> Any:
        try:
            return self._watch(arguments)
        except (PowerError, RecordError):
            raise
        except Fault as fault:
            raise PowerError(f"The {self.power.name}'s {self.hook}() {fault}") from None
        except Exception as error:
            raise PowerError(self._failure(error)).with_traceback(error.__traceback__) from None

    def _watch(self, arguments: tuple[Any, ...]) -> Any:
        """The hook gets a copy of any position, so nothing that it keeps or changes can reach an earlier state."""
        play = next((argument for argument in arguments if isinstance(argument, Play)), None)
        step = play.step if play else next((argument for argument in arguments if isinstance(argument, Step)), None)
        logged = len(step.rulings) if step else 0
        memory, luck = self._memory(), random.getstate()
        copies = [_copied(argument) for argument in arguments]
        result = RESULTS[self.hook](self.method(*copies), *arguments)
        if changed := [name for name, value in self._memory().items() if memory.get(name) != value]:
            raise Fault(
                f"changed self.{changed[0]}. A power must remember nothing, or undo and replay would go wrong. "
                "The tricks so far are in play.taken."
            )
        if random.getstate() != luck:
            raise Fault("used the random module, so its games could not be replayed. Use play.pick(options).")
        if play:
            self._check_position(play.position, copies[0].position)
            if _every_card(play.position) != _every_card(copies[0].position) or play.hand != copies[0].hand:
                copies[0].position.card_mover = play.card
            for field, value in vars(copies[0].position).items():
                setattr(play.position, field, value)
        if step:
            step.rulings[logged:] = [self._cited(Ruling(*told)) for told in step.rulings[logged:]]
        if isinstance(result, Ruling):
            return self._cited(result)
        return (
            (self.new_ids.get(result[0], result[0]), result[1]) if self.hook == "refuse_length" and result else result
        )

    def _cited(self, told: Ruling) -> Ruling:
        assert told.text is not None  # a faulty template fails here, and not when somebody reads the log
        if told.rule not in self.new_ids:
            return told
        return told._replace(rule=self.new_ids[told.rule], template=self.rename(told.template))

    def _memory(self) -> dict[str, str]:
        fields = {**vars(type(self.power)), **vars(self.power)}
        return {name: repr(value) for name, value in fields.items() if not (name[:2] == "__" or callable(value))}

    def _check_position(self, before: Any, after: Any) -> None:
        if vars(before) == vars(after):
            return
        try:
            hash(tuple(vars(after).values()))
        except TypeError:
            raise Fault("put a list in the position, which later moves would share. Use a tuple.") from None
        if vars(before).keys() != vars(after).keys():
            raise Fault("added a field to the position, which has only its own.")
        had, has = Counter(_every_card(before)), Counter(_every_card(after))
        for verb, cards in (("lost", had - has), ("made an extra", has - had)):
            if cards:
                raise Fault(f"{verb} {listed(map(str, cards))}. Each card must stay in exactly one place.")
        if after.asks == "card":
            _check_hands(after)
        elif not after.question and not self.power.has_hook("choices"):
            raise Fault("would leave a player with no move. Put a question with play.ask(question, choices).")

    def _failure(self, error: Exception) -> str:
        """The error with the author's own line."""
        file = self.method.__code__.co_filename
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
        source = linecache.getline(file, lines[-1]).strip() if lines else ""
        where = (f" at line {lines[-1]}" if lines else "") + (f", `{source[:80]}`" if source else "")
        cause = str(error) if isinstance(error, FoxfireError) else f"{type(error).__name__}: {str(error)[:200]}"
        if isinstance(error, AttributeError) and isinstance(error.obj, Play):
            cause = f"`play` has no {error.name!r}.{suggestion(error.name or '', dir(error.obj))}"
        return f"The {self.power.name}'s {self.hook}() failed{where}. {cause}"


def _copied(argument: Any) -> Any:
    if isinstance(argument, Play):
        return type(argument)(argument.position.copy(), argument.card, argument.seat, argument.step, argument.trick)
    return argument.copy() if isinstance(argument, TrickPosition) else argument


def _every_card(position: Any) -> list[Any]:
    return [*position.hands[0], *position.hands[1], *position.trick, position.decree, *getattr(position, "pile", ())]


def _check_hands(position: Any) -> None:
    """With no question open, each player must have a card for every trick that is left, and no more."""
    sizes = [len(hand) for hand in position.hands]
    if len(position.trick) == 1:
        sizes[position.leader] += 1
    if sizes[0] != sizes[1] or not position.has_a_whole_pile:
        held = listed(f"{NAMES[seat]} with {counted(len(position.hands[seat]), 'card')}" for seat in SEATS)
        raise Fault(f"left {held}, which does not fit the tricks to come. For each card drawn, one must be discarded.")
