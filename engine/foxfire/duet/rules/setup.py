"""The two ways to begin: a new game, or a position from a lesson."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from foxfire.core.checks import number_pair, seat_number, whole_number
from foxfire.core.errors import PositionError
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import NEW_GAME, POSITION, SetUp
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duet.cards import DUET_DECK, HAND_SIZE, DuetCard
from foxfire.duet.rules.dealing import DUET_DEALER, deal
from foxfire.duet.rules.levels import (
    DUET_LEVELS,
    DUET_PATH,
    LEVELS,
    Board,
    layout_rule,
    read_board,
    read_gems,
    read_space,
    write_gems,
)
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.rounds import end_round
from foxfire.tricks.cards import Deck
from foxfire.tricks.setup import check_distinct, first_dealer, read_hands

BoardChanges = Mapping[str, Any] | None
"""What a variant changes of every level's board."""


def set_ups(deck: Deck[DuetCard], usual: BoardChanges = None) -> dict[str, SetUp]:
    """Both ways to begin, with the cards of this deck."""
    return {NEW_GAME: partial(new_game, deck, usual), POSITION: partial(arranged, deck, usual)}


def new_game(
    deck: Deck[DuetCard], usual: BoardChanges, step: Step, *, level: Any = 1, dealer: Any = None, board: Any = None
) -> tuple[Position, dict[str, Any]]:
    """Lay out the board and deal the first round."""
    level = whole_number("level", level, 1, len(LEVELS))
    board = read_board(level, board, usual)
    first = first_dealer(step, dealer)
    pieces = counted(sum(board.gems), "gem"), counted(board.tokens, "forest token")
    ends = tuple(map(signed, board.ends))
    if board == LEVELS[level]:
        step.log(DUET_LEVELS, "This is level {0}, with {1} to collect and {2} in stock.", level, *pieces)
        step.log(layout_rule(level), "The path runs from {0} at South's end to {1} at North's.", *ends)
    else:
        step.log(DUET_PATH, "This is your own board, from {0} to {1}, with {2} and {3}.", *ends, *pieces)
    step.log(DUET_PATH, "The tracker begins on the start, space 0.")
    step.log(DUET_DECK, f"The deck is Doves, Roses and Stars, from 1 to 10. {deck.which_have_powers}")
    step.log(DUET_DEALER, "{0} is the first dealer.", NAMES[first])
    options = {"level": level, "dealer": dealer, "board": _option(level, board, usual)}
    return deal(deck, level, 1, first, Path(board, board.gems), step), options


def arranged(
    deck: Deck[DuetCard],
    usual: BoardChanges,
    step: Step,
    *,
    hands: Any,
    decree: Any,
    leader: Any = 0,
    dealer: Any = None,
    level: Any = 1,
    round: Any = 1,
    tracker: Any = 0,
    gems: Any = None,
    forest: Any = (0, 0),
    board: Any = None,
) -> tuple[Position, dict[str, Any]]:
    """Lay out a position between two tricks. `duet.position` explains the arguments."""
    hands, decree = read_hands(deck, hands, HAND_SIZE), deck.card(decree)
    check_distinct((*hands[0], *hands[1], decree))
    leader = seat_number("leader", leader)
    dealer = 1 - leader if dealer is None else seat_number("dealer", dealer)
    level, round = whole_number("level", level, 1, len(LEVELS)), whole_number("round", round, 1, deck.settings.rounds)
    path = _path(read_board(level, board, usual), forest, gems, tracker)

    position = Position(deck, level, round, dealer, path, hands, decree, leader, to_act=leader)
    options = {
        "hands": [" ".join(hand) for hand in hands],
        "decree": str(decree),
        "leader": leader,
        "dealer": dealer,
        "level": level,
        "round": round,
        "tracker": path.tracker,
        "gems": write_gems(path.gems),
        "forest": list(path.forest),
        "board": _option(level, path.board, usual),
    }
    if not hands[0]:
        end_round(position, step)
    return position, options


def _path(board: Board, forest: Any, gems: Any, tracker: Any) -> Path:
    forest = number_pair("forest", forest)
    if sum(forest) > board.tokens:
        raise PositionError(f"forest covers {sum(forest)} spaces, but there are only {counted(board.tokens, 'token')}.")
    path = Path(board, board.gems)
    for end in SEATS:
        for _ in range(forest[end]):
            path = path.covered(end)
    if gems is not None:
        path = path._replace(counts=read_gems(gems, board.spaces))
    path = path._replace(tracker=read_space("The tracker", tracker, board.spaces))
    for what, space in (("The tracker", path.tracker), *(("A gem", space) for space in path.gems)):
        if space not in path.open:
            raise PositionError(f"{what} cannot be on {signed(space)}, which is under forest.")
    return path


def _option(level: int, board: Board, usual: BoardChanges) -> dict[str, Any] | None:
    return None if not usual and board == LEVELS[level] else board.as_option()
