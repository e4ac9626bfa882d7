"""From a view to a state that it could be a view of."""

from collections import Counter

from foxfire.core.chance import Chance, pick_seed
from foxfire.core.errors import FoxfireError
from foxfire.core.history import History, Start
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE, Pile, Player, Position, plus
from foxfire.duel.state import PROGRESS, DuelState
from foxfire.duel.view import DuelView


def imagine(view: DuelView, seed: int | None = None) -> DuelState:
    """A playable state that agrees with a view. Hidden cards are guessed from their Phoenixborn's own deck."""
    if not isinstance(view, DuelView):
        raise FoxfireError("imagine needs a view of Ashes, such as state.view(0).")
    seed = pick_seed(seed)
    start = Start("imagined", {"view": view}, seed, view.rule_set)
    state: DuelState = view.rule_set.state(imagined_position(view, seed), History(start, None, None, None, [], []))
    return state


def imagined_position(view: DuelView, seed: int) -> Position:
    """A position that agrees with a view, and has no history."""
    chance = Chance(seed, 2**32 - 1)
    return _position(view, (_guessed(view, 0, chance), _guessed(view, 1, chance)))


def seen_position(view: DuelView) -> Position:
    """A position to look at but not to play on: no pile is shuffled, and each hidden card is a stand-in."""
    return _position(view, (_seen(view, 0), _seen(view, 1)))


def _position(view: DuelView, players: tuple[Player, Player]) -> Position:
    known = view._internals
    position = Position(
        card_set_of(view.rule_set),
        players,
        {piece.id: piece for piece in known.pieces},
        known.last_id,
        stack=known.stack,
        hits=known.hits,
        windows=known.windows,
        outcome=view.outcome,
        **{name: getattr(view, name) for name in PROGRESS},
    )
    position.asked = position.stack[0].ask(position) if position.stack else None
    return position


def _seen(view: DuelView, seat: int) -> Player:
    side = view.players[seat]
    player = Player(
        dice=side.dice,
        exhausted=side.exhausted,
        discard=side.discard,
        removed=side.removed,
        playing=side.playing,
        known=side.known,
        reacted=side.reacted,
    )
    if side.hand is None:
        stand_in = (side.phoenixborn.card,)
        player.hand, player.pile = stand_in * side.hand_size, stand_in * side.pile_size
    else:
        player.hand, player.pile = side.hand, side.pile or ()
        player.conjurations = side.conjurations or ()
        player.picked = side.picked or ()
        player.first_five = side.first_five or ()
    return player


def _guessed(view: DuelView, seat: int, chance: Chance) -> Player:
    side, player = view.players[seat], _seen(view, seat)
    if side.hand is not None:
        player.pile = tuple(chance.shuffled(player.pile))
        return player

    card_set = card_set_of(view.rule_set)
    deck = card_set.own_deck(side.phoenixborn.card)
    conjurations = card_set.conjurations_for(deck.cards)
    in_play = [piece.card for piece in view._internals.pieces if piece.owner == seat]
    seen = [*in_play, *side.discard, *side.removed, *side.playing, *side.known]
    unseen_in_hand = side.hand_size - len(side.known)
    unseen = _guess(deck.cards, seen, unseen_in_hand + side.pile_size, chance)
    player.hand, player.pile = plus(side.known, *unseen[:unseen_in_hand]), unseen[unseen_in_hand:]
    summonable = card_set.conjurations_for(seen) or conjurations or card_set.conjurations_for(card_set)
    likely = (*summonable, *(card for card in conjurations if card not in summonable))
    in_pile = Counter(likely) - Counter([*in_play, *side.playing])  # one that is set aside is not back yet
    player.conjurations = plus((), *_padded([*in_pile.elements()], likely, side.conjuration_size))
    if view.phase == "setup" and view.to_act != seat and seat == 0:
        player.picked = plus((), *list(dict.fromkeys(player.pile))[:HAND_SIZE])
    return player


def _guess(deck: Pile, seen: list[DuelCard], size: int, chance: Chance) -> Pile:
    left = chance.shuffled([*(Counter(deck) - Counter(seen)).elements()])
    return _padded(left, tuple(chance.shuffled(deck)), size)


def _padded(cards: list[DuelCard], spare: Pile, size: int) -> Pile:
    """Exactly `size` cards. A built deck or a position may hide more than the ready-made deck has left."""
    return (*cards, *spare * (size // len(spare) + 1))[:size]
