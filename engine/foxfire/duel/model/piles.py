"""Moving cards and dice between a player's hand, piles and pools."""

from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel.dice import Dice, Die, sides
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import Pile, Player, Position, minus, plus


def from_hand(player: Player, card: DuelCard) -> None:
    """Take a card out of the hand, for both players to see."""
    player.hand = minus(player.hand, card)
    if card in player.known:
        player.known = minus(player.known, card)


def to_hand(player: Player, card: DuelCard) -> None:
    """Put a card that both players have seen into the hand."""
    player.hand = plus(player.hand, card)
    player.known = plus(player.known, card)


def discard(player: Player, card: DuelCard) -> None:
    """Discard from the hand."""
    from_hand(player, card)
    player.discard += (card,)


def draw(position: Position, seat: int, wanted: int, rule: Rule | str) -> int:
    """Draw as many of `wanted` cards as the pile has, and return their number."""
    player = position.players[seat]
    drawn, player.pile = player.pile[:wanted], player.pile[wanted:]
    player.hand = plus(player.hand, *drawn)
    if drawn:
        position.log(rule, "{0} draws {1}.", NAMES[seat], counted(len(drawn), "card"))
        position.step.whisper(seat, position.cited(rule), "{0} drew {1}.", NAMES[seat], drawn)
    elif wanted:
        position.log(rule, "{0}'s draw pile is empty.", NAMES[seat])
    return len(drawn)


def mill(player: Player, wanted: int) -> Pile:
    """Discard from the top of the draw pile, and return what went."""
    milled, player.pile = player.pile[:wanted], player.pile[wanted:]
    player.discard += milled
    return milled


def shuffle(position: Position, seat: int) -> None:
    """Shuffle a draw pile."""
    player = position.players[seat]
    if player.pile:
        player.pile = position.step.shuffle(f"{NAMES[seat]} pile", player.pile)


def spend(player: Player, *dice: Die) -> None:
    """Move active dice to the exhausted pool."""
    player.dice = minus(player.dice, *dice)
    player.exhausted = plus(player.exhausted, *(die.kind for die in dice))


def ready(player: Player, *dice: Die) -> None:
    """Move exhausted dice to the active pool, showing these faces."""
    player.exhausted = minus(player.exhausted, *(die.kind for die in dice))
    player.dice = plus(player.dice, *dice)


def roll(position: Position, seat: int, kinds: tuple[str, ...]) -> Dice:
    """Roll exhausted dice into the active pool. A position's `rolls` come before luck."""
    player = position.players[seat]
    rolled: list[Die] = []
    by_luck = []
    for kind in kinds:
        dictated = next((die for die in player.rolls if die.kind == kind), None)
        if dictated:
            player.rolls = minus(player.rolls, dictated)
            rolled.append(dictated)
        else:
            by_luck.append(sides(kind))
    if by_luck:
        rolled += position.step.roll(f"{NAMES[seat]} dice", by_luck)
    ready(player, *rolled)
    return tuple(sorted(rolled))
