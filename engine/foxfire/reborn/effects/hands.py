"""Effects on the players' hands."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel.effects.base import Amount, Effect, Who, asking, follow, number
from foxfire.duel.flow.tasks import Ask, Options
from foxfire.duel.model import piles
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position, plus
from foxfire.duel.notation.moves import move
from foxfire.reborn.flow import damage


@dataclass(frozen=True)
class Peer(Effect):
    """Look at one card of a player's hand, picked at random. It stays there."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for seat in (phoenixborn.seat for phoenixborn in self.who(position, act)):
            player = position.players[seat]
            if not player.hand:
                position.log(act.rule, "{0} has no card in hand to show.", NAMES[seat])
                continue
            (seen,) = position.step.roll(f"{NAMES[seat]} hand", [player.hand])
            if seen not in player.known:
                player.known = plus(player.known, seen)
            position.log(act.rule, "{0} shows a random card of {1}'s hand: {2}.", act.name, NAMES[seat], seen)


@dataclass(frozen=True)
class BothDrawOrSuffer(Effect):
    """Each player picks up to two cards, and then both draw. Each card short is a hit of 1, and you skip `shield`."""

    shield: Amount = 0
    picks: tuple[int, ...] = ()
    """The numbers picked so far, yours first."""

    def ask(self, position: Position, act: Act) -> Ask | None:
        why = "draw up to two cards. Each one that you do not draw deals you 1 damage."
        options: Options = {move("choose", cards): cards for cards in range(3)}
        return asking(act, "choose", why, options, 1 - act.seat if self.picks else act.seat)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if not self.picks:
            position.log(act.rule, "{0} will draw {1}.", NAMES[act.seat], counted(answer, "card"))
            follow(position, act, replace(self, picks=(answer,)))
            return
        picks = {act.seat: self.picks[0], 1 - act.seat: answer}
        short = {seat: 2 - piles.draw(position, seat, cards, act.rule) for seat, cards in picks.items()}
        if skipped := min(short[act.seat], number(position, act, self.shield)):
            short[act.seat] -= skipped
            position.log(act.rule, "Its focus spares {0} {1} damage.", NAMES[act.seat], skipped)
        for seat, hits in short.items():
            phoenixborn = position.phoenixborn(seat)
            for _ in range(hits):
                position.log(act.rule, "{0} deals 1 damage to {1}.", act.name, phoenixborn.label)
                damage.deal(position, phoenixborn, 1, act.cause)
