"""Effects on the tokens and values of cards in play."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel import book
from foxfire.duel.effects.base import Amount, Effect, Who, affected, asking, follow, number
from foxfire.duel.flow import tasks
from foxfire.duel.flow.tasks import Ask
from foxfire.duel.model import values
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import TOKENS, move


@dataclass(frozen=True)
class Exhaust(Effect):
    """Place exhaustion tokens."""

    who: Who
    amount: int = 1

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for piece in affected(position, act, self.who):
            position.add(piece, "exhaustion", self.amount)
            position.log(
                act.rule, "{0} puts {1} on {2}.", act.name, counted(self.amount, "exhaustion token"), piece.label
            )


@dataclass(frozen=True)
class Unexhaust(Effect):
    """Take off every exhaustion token."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for piece in affected(position, act, self.who):
            position.change(piece, exhaustion=0)
            position.log(
                act.rule, "{0} takes {1} off {2}.", act.name, counted(piece.exhaustion, "exhaustion token"), piece.label
            )


@dataclass(frozen=True)
class AddStatus(Effect):
    """Place status tokens."""

    who: Who
    amount: Amount = 1

    def run(self, position: Position, act: Act, answer: Any) -> None:
        amount = number(position, act, self.amount)
        for piece in affected(position, act, self.who):
            position.add(piece, "status", amount)
            position.log(act.rule, "{0} puts {1} on {2}.", act.name, counted(amount, "status token"), piece.label)


@dataclass(frozen=True)
class SpendStatus(Effect):
    """Take as many status tokens as was chosen off the card that acts, and go on."""

    then: Effect

    def run(self, position: Position, act: Act, answer: Any) -> None:
        assert act.source
        position.add(act.source, "status", -act.amount)
        position.log(act.rule, "{0} gives up {1}.", act.label, counted(act.amount, "status token"))
        follow(position, act, self.then)


@dataclass(frozen=True)
class Boost(Effect):
    """Add to a unit's attack for this turn."""

    who: Who
    amount: Amount

    def run(self, position: Position, act: Act, answer: Any) -> None:
        amount = number(position, act, self.amount)
        for unit in affected(position, act, self.who):
            total = values.attack(position, position.add(unit, "boost", amount))
            position.log(
                act.rule, "{0} gives {1} +{2} attack for this turn, making {3}.", act.name, unit.label, amount, total
            )


@dataclass(frozen=True)
class GiveBypass(Effect):
    """Give a unit Bypass for this turn."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for unit in affected(position, act, self.who):
            position.change(unit, bypass=True)
            position.log(act.rule, "{0} gives {1} Bypass for this turn.", act.name, unit.label)


@dataclass(frozen=True)
class ExtraSideActions(Effect):
    """More side actions, in this turn only."""

    amount: Amount

    def run(self, position: Position, act: Act, answer: Any) -> None:
        amount = number(position, act, self.amount)
        position.sides_left += amount
        template = "{0} gets {1} in this turn, because the card overrules the limit of one."
        position.log(book.GOLDEN, template, NAMES[act.seat], counted(amount, "more side action"))


@dataclass(frozen=True)
class MoveToken(Effect):
    """Move a token between two of a player's cards: choose the card, the token, and then where it goes."""

    whose: Who
    origin: int = 0
    token: str = ""

    def _cards(self, position: Position, act: Act) -> list[Piece]:
        seats = [player.seat for player in self.whose(position, act)]
        theirs = [
            piece for piece in position.pieces.values() if piece.seat in seats and piece.card.kind != "phoenixborn"
        ]
        return [piece for piece in theirs if not values.is_immune(position, piece, act.cause)]

    def ask(self, position: Position, act: Act) -> Ask | None:
        cards = self._cards(position, act)
        if not self.origin:
            marked = [piece for piece in cards if len(cards) > 1 and _tokens(piece)]
            return asking(act, "choose", "choose the card that loses a token.", tasks.piece_options("choose", marked))
        if not self.token:
            options = {move("choose", token): token for token in _tokens(position.pieces[self.origin])}
            return asking(act, "choose", "choose the token to move.", options)
        others = [piece for piece in cards if piece.id != self.origin]
        return asking(
            act, "choose", f"choose the card that gets the {self.token} token.", tasks.piece_options("choose", others)
        )

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer is None:
            position.log(act.rule, "{0} finds no token that it can move.", act.name)
        elif not self.origin:
            follow(position, act, MoveToken(self.whose, answer))
        elif not self.token:
            follow(position, act, MoveToken(self.whose, self.origin, answer))
        else:
            origin = position.add(position.pieces[self.origin], TOKENS[self.token], -1)
            piece = position.pieces[answer]
            position.log(
                act.rule, "{0} moves one {1} token from {2} to {3}.", act.name, self.token, origin.label, piece.label
            )
            position.edition.receive_token(position, piece, TOKENS[self.token], act.cause)

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        piece = position.labelled(names[0])
        if piece and values.is_immune(position, piece, act.cause):
            return ruling(book.IMMUNE, "An opponent's spell cannot move tokens to or from {0}.", piece.label)
        return None


def _tokens(piece: Piece) -> list[str]:
    return [token for token, counter in TOKENS.items() if getattr(piece, counter)]
