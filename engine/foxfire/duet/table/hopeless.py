"""Whether a game can no longer be won, from what its viewer may know. It is said only when it is certain."""

from foxfire.core.words import counted
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.view import DuetView
from foxfire.tricks.rule_sets import search_fits

_SHORT_ENDING = 3
"""With so few tricks left in the game, every way to play them is tried."""


def hopeless(view: DuetView) -> str:
    """A sentence that says why the game can no longer be won. It is empty while there is hope, and once it is over."""
    may_break_the_count = view.decree.deck.has_home_made_powers
    why = "" if view.is_over or may_break_the_count else _too_many_gems(view) or _wrong_cards(view)
    return why and f"This game can no longer be won: {why}."


def _too_many_gems(view: DuetView) -> str:
    """A trick collects at most one gem, and each round that ends with a gem on the board brings a refill."""
    gems, tricks = view.gems_left, view.tricks_left
    race = f"{counted(tricks, 'trick')}, at one gem a trick"
    if gems > tricks:
        return f"{counted(gems, 'gem')} to collect in {race}"
    later_rounds = view.settings.rounds - view.round
    refill = len(view.board.plus) if view.board.refill_covered else 0  # Otherwise forest may yet cover the marks.
    refills_made = view.asks in ("cover", "deal")
    for rounds in range(later_rounds + 1):
        to_come = refill * max(0, rounds - refills_made)
        if gems + to_come <= tricks - HAND_SIZE * (later_rounds - rounds):
            return ""
    return f"with the {to_come} still to come, there are {gems + to_come} gems to collect in {race}"


def _wrong_cards(view: DuetView) -> str:
    seat = view.to_act if view.seat is None else view.seat
    is_searchable = search_fits(view.rule_set)
    if view.tricks_left > _SHORT_ENDING or not is_searchable or seat is None or view.hands[seat] is None:
        return ""
    from foxfire.duet.bots.search.certainty import can_clear_the_board

    if can_clear_the_board(view, seat):
        return ""
    whatever = "whatever your partner holds, " * (view.hands[1 - seat] is None)
    return f"{whatever}no way of playing the last cards collects {'every' if view.gems_left > 1 else 'the last'} gem"
