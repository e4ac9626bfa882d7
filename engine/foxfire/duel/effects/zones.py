"""Effects that move cards: summoning, drawing, discarding and taking back."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.effects.base import Amount, Effect, Who, affected, asking, follow, number
from foxfire.duel.effects.subjects import me
from foxfire.duel.flow import damage, entering, leaving, tasks, windows
from foxfire.duel.flow.tasks import Ask, Options
from foxfire.duel.model import piles
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position, minus, plus
from foxfire.duel.notation.moves import DECLINE, move


@dataclass(frozen=True)
class Summon(Effect):
    """Bring conjurations from your pile to a player's battlefield, one at a time."""

    card: DuelCard
    times: Amount = 1
    onto: Who = me
    status: Amount = 0

    def run(self, position: Position, act: Act, answer: Any) -> None:
        card = position.card_set.by_name[self.card.name]  # the rule set may have changed it
        for player in self.onto(position, act):
            for _ in range(number(position, act, self.times)):
                position.log(act.rule, "{0} summons one {1}.", act.name, card)
                if not entering.summon(position, act.seat, card, player.seat, number(position, act, self.status)):
                    position.log(book.RESOLVE, "The rest of {0}, if there is more, still happens.", act.title)
                    return

    def summons(self) -> list[DuelCard]:
        return [self.card]


@dataclass(frozen=True)
class Draw(Effect):
    """Draw cards. `then` follows only if one was drawn."""

    amount: Amount = 1
    then: Effect | None = None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if piles.draw(position, act.seat, number(position, act, self.amount), act.rule):
            follow(position, act, self.then)


@dataclass(frozen=True)
class DrawOrSuffer(Effect):
    """A player draws up to two cards, and is dealt 1 damage for each that they did not. They receive `shield` less."""

    who: Who
    shield: Amount = 0

    def ask(self, position: Position, act: Act) -> Ask | None:
        why = "draw up to two cards. Each one that you do not draw deals you 1 damage."
        options: Options = {move("choose", cards): cards for cards in range(3)}
        return asking(act, "choose", why, options, self.who(position, act)[0].seat)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        phoenixborn, shield = self.who(position, act)[0], number(position, act, self.shield)
        if short := 2 - piles.draw(position, phoenixborn.seat, answer, act.rule):
            template = "{0} deals {1} damage to {2}" + (", who receives {3} less for its focus." if shield else ".")
            position.log(act.rule, template, act.name, short, phoenixborn.label, shield)
            position.edition.deal(position, phoenixborn, short, act.cause)
            *earlier, hit = position.hits
            assert isinstance(hit, damage.Hit)
            position.hits = (*earlier, replace(hit, shield=shield))


@dataclass(frozen=True)
class Mill(Effect):
    """A player discards from the top of their draw pile."""

    who: Who
    amount: Amount = 1

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for player in self.who(position, act):
            milled = piles.mill(position.players[player.seat], number(position, act, self.amount))
            position.log(act.rule, "{0} discards {1} from the top of the draw pile.", NAMES[player.seat], milled)
            if milled:
                position.windows += (windows.window(position, Event("milled", player)),)


@dataclass(frozen=True)
class DiscardFromHand(Effect):
    """A player picks a card of their hand and discards it."""

    who: Who

    def ask(self, position: Position, act: Act) -> Ask | None:
        seat = self.who(position, act)[0].seat
        options: Options = {move("discard", card): card for card in position.players[seat].hand}
        return asking(act, "discard", "discard a card of your choice.", options, seat)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        seat = self.who(position, act)[0].seat
        if answer:
            piles.discard(position.players[seat], answer)
        position.log(act.rule, "{0} discards {1}.", NAMES[seat], answer or "nothing, from an empty hand")

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        return tasks.not_held(self.who(position, act)[0].seat, names[0])


@dataclass(frozen=True)
class Discard(Effect):
    """Discard a card from play. That is not destroying it."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for piece in affected(position, act, self.who):
            position.log(act.rule, "{0} discards {1}.", act.name, piece.label)
            leaving.discard(position, piece)


@dataclass(frozen=True)
class SendBack(Effect):
    """Return a unit to its owner's hand or conjuration pile."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for unit in affected(position, act, self.who):
            position.log(act.rule, "{0} sends {1} back.", act.name, unit.label)
            leaving.send_back(position, unit)


@dataclass(frozen=True)
class RecallAlly(Effect):
    """Take an ally from your discard pile. For `then`, `that_many` is its attack."""

    then: Effect | None = None

    def ask(self, position: Position, act: Act) -> Ask | None:
        allies = sorted(card for card in position.players[act.seat].discard if card.kind == "ally")
        return asking(
            act, "take", "take an ally from your discard pile.", {move("take", card): card for card in allies}
        )

    def run(self, position: Position, act: Act, answer: Any) -> None:
        player = position.players[act.seat]
        position.log(act.rule, "{0} takes {1} from the discard pile.", NAMES[act.seat], answer or "no ally")
        if answer:
            player.discard = minus(player.discard, answer)
            piles.to_hand(player, answer)
            follow(position, act._replace(amount=answer.attack), self.then)

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        if names[0] in position.players[act.seat].discard:
            return ruling(act.rule, "{0} is not an ally.", names[0])
        return tasks.not_held(act.seat, names[0], "in the discard pile")


@dataclass(frozen=True)
class SearchPile(Effect):
    """You may take any card of your draw pile, unseen, and shuffle."""

    def ask(self, position: Position, act: Act) -> Ask | None:
        options: Options = {move("take", card): card for card in sorted(position.players[act.seat].pile)}
        why = "you may take any card from your draw pile."
        return asking(act, "take", why, options | {DECLINE: False}) if options else None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        player, who = position.players[act.seat], NAMES[act.seat]
        if not answer:
            position.log(act.rule, "{0} takes no card.", who)
            return
        player.pile, player.hand = minus(player.pile, answer), plus(player.hand, answer)
        position.log(act.rule, "{0} takes a card from the draw pile without showing it, and shuffles.", who)
        position.step.whisper(act.seat, act.rule, "{0} took {1}.", who, answer)
        piles.shuffle(position, act.seat)

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        return tasks.not_held(act.seat, names[0], "in the draw pile")
