"""A position that holds any two cards, with the dice to play and use them."""

from foxfire.core.game import AnyGame
from foxfire.core.hooks.pairs import Opening
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.practice.pairs import seats
from foxfire.duel.practice.pairs.names import Use
from foxfire.duel.practice.pairs.seats import Seat


def opening(game: AnyGame, first: Use, second: Use) -> Opening:
    """South has the first and North the second. It is South's turn, and each has a unit to aim at.

    A unit that is paired with a spell or a dice power stands on both sides, so that it can be helped or harmed.
    """
    south, north = Seat(card_set_of(game)), Seat(card_set_of(game))
    sides = ((south, north, first, second), (north, south, second, first))
    for seat, _, use, other in sides:
        _give(seat, use)
        if other.card and other.card.is_unit and not seat.units:
            seat.put(other.card)
    for seat, bystander in ((south, "Mist Spirit"), (north, "Masked Wolf")):
        if not seat.units:
            seat.add_unit(bystander)
    for seat, opponent, use, _ in sides:
        if use.ability:
            seats.add_props(seat, opponent, use.card, use.ability)
        if use.card and use.card._hosts and "or less" in use.card._hosts.words:
            seat.add_unit("Mist Spirit")
    return Opening(seats.lay_out(game, south, north))


def _give(seat: Seat, use: Use) -> None:
    """An ally or a ready spell is in play and has a copy in hand, so that it can be tried either way."""
    card = use.card
    if card:
        seat.put(card)
        if card.kind not in ("phoenixborn", "conjuration"):
            seat.hold(card)
    abilities = card.abilities if card else [use.ability]
    for ability in abilities:
        if ability and ability.timing != "played":
            seat.pay_for(ability.cost)
