"""The steps of playing a card or using an ability: announce, pay, and what may be targeted."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import paying, tasks
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import piles, values
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.costs import Cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import DECLINE, move


def announce(position: Position, act: Act) -> None:
    """Begin to play a card from hand, or to use an ability or a dice power."""
    if act.source is None and act.card:
        player = position.players[act.seat]
        piles.from_hand(player, act.card)
        player.playing += (act.card,)
    elif act.source and act.source.exhaustion:
        position.log(book.INEXHAUSTIBLE, "{0} works although the card is exhausted.", act.name)
    position.push(Use(act))


@dataclass(frozen=True)
class Use(Task):
    """Something was announced, and can be paid for. Pick one of its costs and begin to pay."""

    act: Act

    def ask(self, position: Position) -> Ask | None:
        if self.act.ability.other_cost is None or len(costs := paying.affordable(position, self.act)) < 2:
            return None
        offered = "; or ".join(f"{name} ({cost})" for name, cost in costs.items())
        options: Options = {move("choose", name): name for name in costs}
        why = f"Choose a cost for {self.act.title}: {offered}."
        return tasks.ask(self.act.seat, "way", why, self.act.rule, options, self.act.card)

    def run(self, position: Position, answer: Any) -> None:
        costs = paying.affordable(position, self.act)
        act = self.act._replace(way=answer or next(iter(costs)))
        cost = costs[act.way]
        self._spend_action(position, cost)
        if act.source and act.source.card.kind == "ready spell" and act.ability.timing == "activated":
            self._explain_ready_spell(position, act.source)
        if cost.exhaust and act.source:
            position.add(act.source, "exhaustion", 1)
            position.log(book.COST, "{0} gets an exhaustion token, as part of the cost.", act.label)
        position.push(paying.Pay(act, cost.dice, cost.discard), position.edition.resolution(position, act))

    def _spend_action(self, position: Position, cost: Cost) -> None:
        act, who = self.act, NAMES[self.act.seat]
        verb = "play" if act.source is None and act.card else "use"
        if cost.main:
            position.main_left = False
            position.log(book.MAIN, "{0} spends the main action to {1} {2}.", who, verb, act.title)
        elif cost.side:
            position.sides_left -= 1
            rule = book.SIDE if act.card else book.DICEPOWER
            position.log(rule, "{0} spends a side action to {1} {2}.", who, verb, act.title)
        elif act.ability.timing == "free":
            position.log(book.FREE, "{0} uses {1}, which takes no action.", who, act.title)

    def _explain_ready_spell(self, position: Position, spell: Piece) -> None:
        if spell.is_new:
            position.log(book.GAP_MISC, "{0} can be used in the turn that it was played.", spell.label)
        if (focus := values.focus(position, spell)) and "Focus" in self.act.ability.text:
            position.log(book.FOCUS, "{0} has Focus {1}.", spell.label, focus)


def candidates(position: Position, act: Act, selector: Selector) -> list[Piece]:
    """The pieces in play that fit a selector and are not destroyed."""
    return [piece for piece in position.pieces.values() if not piece.destroyed and selector.fits(position, act, piece)]


TARGET = Rule(
    "ASH-TARGET",
    book.ON_PLAYING,
    'Only the word "target" makes a target. Choosing a unit, attaching to it or hitting every unit does not. A '
    "destroyed unit cannot be a target.",
    "faq",
    source="pp. 3, 17, 18",
)


def why_not_choosable(position: Position, act: Act, selector: Selector, name: str, rule: Rule | str) -> Ruling:
    """Why the thing with this name cannot be targeted or attached to."""
    piece = position.labelled(name)
    if selector.is_player or name in NAMES or (piece and not selector.fits(position, act, piece)):
        is_mistaken_for_unit = piece and piece.card.kind == "phoenixborn" and not selector.is_player and act.card
        cited = book.PHOENIXBORN if is_mistaken_for_unit and selector.words.endswith("unit") else act.rule
        return ruling(cited, "{0} needs {1}, and {2} is not that.", act.name, selector.words, name)
    if piece is None:
        return ruling(rule, "There is no {0} in play.", name)
    if piece.destroyed:
        return ruling(TARGET, "{0} is already destroyed.", name)
    return position.edition.why_untargetable(position, act, piece) or ruling(rule, "{0} cannot be chosen now.", name)


def why_immune(position: Position, act: Act, piece: Piece) -> Ruling | None:
    """Why Magic Guard or Spell Guard keeps an act from a piece, if it does."""
    if values.is_immune(position, piece, act.cause):
        return ruling(
            book.IMMUNE, "{0} cannot be affected by an opponent's spell, such as {1}.", piece.label, act.title
        )
    return None


def targetable(position: Position, act: Act, selector: Selector) -> list[Piece]:
    """The candidates that an act may target."""
    why_not = position.edition.why_untargetable
    return [piece for piece in candidates(position, act, selector) if not why_not(position, act, piece)]


def ask_for_target(position: Position, act: Act, selector: Selector) -> Ask | None:
    """The question of an act's next target, unless it can have none."""
    options: Options = {
        move("target", NAMES[piece.seat] if selector.is_player else piece.label): piece.id
        for piece in targetable(position, act, selector)
    }
    is_optional = selector.optional or bool(selector.optional_if and selector.optional_if(position, act))
    if options and is_optional:
        options[DECLINE] = False
    why = f"Choose {selector.words} as a target for {act.title}{', or none' if is_optional else ''}."
    return tasks.ask(act.seat, "target", why, position.cited(TARGET), options, act.card)


def with_target(position: Position, act: Act, selector: Selector, id: int | None) -> Act:
    """The act with one more target, or with 0 for none."""
    if id:
        target = position.pieces[id]
        position.log(TARGET, "{0} targets {1}.", act.name, NAMES[target.seat] if selector.is_player else target.label)
    else:
        template = "{0} goes without {1} to target, and does what it can."
        position.log(book.GAP_NOTARGET, template, act.name, selector.words)
    return act._replace(targets=(*act.targets, id or 0))


def refuse_target(position: Position, act: Act, selector: Selector | None, names: tuple[str, ...]) -> Ruling:
    """Why a move does not answer `ask_for_target`."""
    if not names or selector is None:
        return ruling(PLAY, "{0} must have its target while there is one to choose.", act.name)
    return why_not_choosable(position, act, selector, names[0], TARGET)


PLAY = Rule(
    "ASH-PLAY",
    book.ON_PLAYING,
    "To play or use a card, announce it, pay, and choose all its targets. Your opponent may answer the targeting. "
    "Only then is the card placed and resolved.",
    "community",
    "two sources",
    source="FAQ pp. 3, 5, 14; ARR 5.2-5.6",
)


def hosts(position: Position, act: Act) -> list[Piece]:
    """The units that an alteration could attach to."""
    assert act.card and act.card._hosts
    return targetable(position, act, act.card._hosts)


def ask_for_host(position: Position, act: Act) -> Ask | None:
    """The question of where an alteration goes, if that is what is being played."""
    if act.source or not act.card or not act.card._hosts:
        return None
    why = f"Choose {act.card._hosts.words} to attach {act.card} to."
    options = tasks.piece_options("attach to", hosts(position, act))
    return tasks.ask(act.seat, "host", why, position.cited(book.ALTERATION), options, act.card)


def refuse_host(position: Position, act: Act, name: str) -> Ruling | None:
    """Why a move does not answer `ask_for_host`."""
    selector = act.card and act.card._hosts
    return why_not_choosable(position, act, selector, name, book.ALTERATION) if selector else None
