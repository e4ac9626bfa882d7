"""The steps of playing a card or using an ability: announce, pay, choose targets, place, resolve."""

from dataclasses import dataclass
from typing import Any

from foxfire.ashes import book
from foxfire.ashes.flow import damage, entering, paying, tasks, windows
from foxfire.ashes.flow.tasks import Ask, Options, Task
from foxfire.ashes.model import piles, values
from foxfire.ashes.model.abilities import Sort
from foxfire.ashes.model.costs import Cost
from foxfire.ashes.model.events import Act, Event
from foxfire.ashes.model.position import Layout, Piece, minus
from foxfire.ashes.notation.moves import DECLINE, move
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES


def announce(at: Layout, act: Act) -> None:
    """Begin to play a card from hand, or to use an ability or a dice power."""
    if act.source is None and act.card:
        player = at.players[act.seat]
        piles.from_hand(player, act.card)
        player.playing += (act.card,)
    elif act.source and act.source.exhaustion:
        at.log(book.INEXHAUSTIBLE, "{0} works although the card is exhausted.", act.name)
    at.push(Use(act))


@dataclass(frozen=True)
class Use(Task):
    """Something was announced, and can be paid for. Pick one of its costs and begin to pay."""

    act: Act

    def ask(self, at: Layout) -> Ask | None:
        if self.act.ability.other_way is None or len(ways := paying.ways(at, self.act)) < 2:
            return None
        offered = "; or ".join(f"{name} ({cost})" for name, cost in ways.items())
        options: Options = {move("choose", name): name for name in ways}
        why = f"Choose a cost for {self.act.title}: {offered}."
        return tasks.ask(self.act.seat, "way", why, self.act.rule, options, self.act.card)

    def run(self, at: Layout, answer: Any) -> None:
        ways = paying.ways(at, self.act)
        act = self.act._replace(way=answer or next(iter(ways)))
        cost = ways[act.way]
        self._spend_action(at, cost)
        if act.source and act.source.card.kind == "ready spell" and act.ability.timing == "activated":
            self._explain_ready_spell(at, act.source)
        if cost.exhaust and act.source:
            at.add(act.source, "exhaustion", 1)
            at.log(book.COST, "{0} gets an exhaustion token, as part of the cost.", act.label)
        at.push(paying.Pay(act, cost.dice, cost.discard), Aim(act))

    def _spend_action(self, at: Layout, cost: Cost) -> None:
        act, who = self.act, NAMES[self.act.seat]
        verb = "play" if act.source is None and act.card else "use"
        if cost.main:
            at.main_left = False
            at.log(book.MAIN, "{0} spends the main action to {1} {2}.", who, verb, act.title)
        elif cost.side:
            at.sides_left -= 1
            rule = book.SIDE if act.card else book.DICEPOWER
            at.log(rule, "{0} spends a side action to {1} {2}.", who, verb, act.title)
        elif act.ability.timing == "free":
            at.log(book.FREE, "{0} uses {1}, which takes no action.", who, act.title)

    def _explain_ready_spell(self, at: Layout, spell: Piece) -> None:
        if spell.is_new:
            at.log(book.GAP_MISC, "{0} can be used in the turn that it was played.", spell.label)
        if (focus := values.focus(at, spell)) and "Focus" in self.act.ability.text:
            at.log(book.FOCUS, "{0} has Focus {1}.", spell.label, focus)


def candidates(at: Layout, act: Act, sort: Sort) -> list[Piece]:
    """The pieces of a sort that are in play and not destroyed."""
    return [piece for piece in at.pieces.values() if not piece.destroyed and sort.fits(at, act, piece)]


TARGET = Rule(
    "ASH-TARGET",
    book.ON_PLAYING,
    'Only the word "target" makes a target. Choosing a unit, attaching to it or hitting every unit does not. A '
    "destroyed unit cannot be a target.",
    "faq",
    source="pp. 3, 17, 18",
)


def unfit(at: Layout, act: Act, sort: Sort, name: str, rule: Rule | str) -> Ruling:
    """Why the thing with this name cannot be targeted or attached to."""
    piece = at.labelled(name)
    if sort.is_player or name in NAMES or (piece and not sort.fits(at, act, piece)):
        is_mistaken_for_unit = piece and piece.card.kind == "phoenixborn" and not sort.is_player and act.card
        cited = book.PHOENIXBORN if is_mistaken_for_unit and sort.words.endswith("unit") else act.rule
        return ruling(cited, "{0} needs {1}, and {2} is not that.", act.name, sort.words, name)
    if piece is None:
        return ruling(rule, "There is no {0} in play.", name)
    if piece.destroyed:
        return ruling(TARGET, "{0} is already destroyed.", name)
    return ruling(book.IMMUNE, "{0} cannot be affected by an opponent's spell, such as {1}.", name, act.title)


PLAY = Rule(
    "ASH-PLAY",
    book.ON_PLAYING,
    "To play or use a card, announce it, pay, and choose all its targets. Your opponent may answer the targeting. "
    "Only then is the card placed and resolved.",
    "community",
    "two sources",
    source="FAQ pp. 3, 5, 14; ARR 5.2-5.6",
)


@dataclass(frozen=True)
class Aim(Task):
    """Choose the next target. When all are chosen, the opponent may answer."""

    act: Act

    @property
    def _sort(self) -> Sort | None:
        sorts, done = self.act.ability.targets, len(self.act.targets)
        return sorts[done] if done < len(sorts) else None

    def ask(self, at: Layout) -> Ask | None:
        act, sort = self.act, self._sort
        if sort is None:
            return None
        legal = [piece for piece in candidates(at, act, sort) if not values.is_immune(at, piece, act.cause)]
        options: Options = {move("target", NAMES[one.seat] if sort.is_player else one.label): one.id for one in legal}
        if options and sort.optional:
            options[DECLINE] = False
        why = f"Choose {sort.words} as a target for {act.title}{', or none' if sort.optional else ''}."
        return tasks.ask(act.seat, "target", why, TARGET, options, act.card)

    def run(self, at: Layout, answer: Any) -> None:
        act, sort = self.act, self._sort
        if sort is None:
            enemies = [piece for piece in at.present(act.targets) if piece.card.is_unit and piece.seat != act.seat]
            answers = [windows.window(at, Event("targeted", enemy, act.cause)) for enemy in enemies[:1]]
            at.push(*answers, Resolve(act))
            return
        if answer:
            target = at.pieces[answer]
            at.log(TARGET, "{0} targets {1}.", act.name, NAMES[target.seat] if sort.is_player else target.label)
        else:
            at.log(book.GAP_NOTARGET, "{0} goes without {1} to target, and does what it can.", act.name, sort.words)
        at.push(Aim(act._replace(targets=(*act.targets, answer or 0))))

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        if not names or self._sort is None:
            return ruling(PLAY, "{0} must have its target while there is one to choose.", self.act.name)
        return unfit(at, self.act, self._sort, names[0], TARGET)

    def words(self, at: Layout) -> list[str]:
        return [f"{self.act.name} waits to resolve"]


@dataclass(frozen=True)
class Resolve(Task):
    """Place a played card, do what it says, and then settle what that caused."""

    act: Act
    cancelled: bool = False

    def ask(self, at: Layout) -> Ask | None:
        act = self.act
        if act.source or not act.card or not act.card._hosts:
            return None
        why = f"Choose {act.card._hosts.words} to attach {act.card} to."
        return tasks.ask(
            act.seat, "host", why, book.ALTERATION, tasks.piece_options("attach to", hosts(at, act)), act.card
        )

    def run(self, at: Layout, answer: Any) -> None:
        act, player = self.act, at.players[self.act.seat]
        if act.source is None and act.card:
            player.playing = minus(player.playing, act.card)
            act = act._replace(source=entering.place(at, act.seat, act.card, answer))
        if not self.cancelled:
            at.push(*(effect.task(act) for effect in act.ability.effects), damage.SETTLE)

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        sort = self.act.card and self.act.card._hosts
        return unfit(at, self.act, sort, names[0], book.ALTERATION) if sort else None

    def words(self, at: Layout) -> list[str]:
        return [f"{self.act.name} {'is cancelled' if self.cancelled else 'waits to resolve'}"]


def hosts(at: Layout, act: Act) -> list[Piece]:
    """The units that an alteration could attach to."""
    assert act.card and act.card._hosts
    return [unit for unit in candidates(at, act, act.card._hosts) if not values.is_immune(at, unit, act.cause)]
