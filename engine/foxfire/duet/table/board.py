"""Duet as a table shows it: what to draw, what to ask, and which moves to offer."""

from foxfire.core.hooks.table import Control, Json
from foxfire.core.seats import NAMES, SEATS
from foxfire.duet.cards import HAND_SIZE, DuetCard
from foxfire.duet.rules.moves import ASK, COVER, RESIGN, distance_of
from foxfire.duet.table.hopeless import hopeless
from foxfire.duet.table.move_words import label
from foxfire.duet.table.previews import is_foreseeable, landing, preview
from foxfire.duet.view import DuetView
from foxfire.tricks import board as common
from foxfire.tricks.moves import DEAL, KEEP


def face(card: DuetCard) -> Json:
    """A card as it is drawn."""
    return common.face(card) | {"paws": card.paws}


def board(view: DuetView) -> Json:
    """All there is to draw of a view."""
    drawn = common.board(view, face, _verb(view))
    if view.asks == "move":
        drawn["trick"]["winner"] = view.to_act
    path, moves = view.path, _path_moves(view)
    answers = view.legal_moves() if view.asks == "card" and view.trick else ()
    return drawn | {
        "result": _result(view),
        "level": view.level,
        "round": view.round,
        "rounds": view.settings.rounds,
        "tricks_left": view.tricks_left,
        "gems": path.gems_left,
        "stock": path.stock,
        "tokens": path.board.tokens,
        "tracker": path.tracker,
        "spaces": [
            {
                "space": space,
                "gems": path.gems_on(space),
                "plus": space in path.board.plus,
                "forest": space not in path.open,
                "move": moves.get(space),
            }
            for space in path.board.spaces
        ],
        "off": [moves.get(NAMES[end]) for end in SEATS],
        "previews": {
            card: preview(view, card) for card in answers if isinstance(card, DuetCard) and is_foreseeable(view, card)
        },
        "gift": view.gift,
        "hopeless": "" if _is_a_sketch(view) else hopeless(view),
    }


def prompt(view: DuetView) -> str:
    """What the seat to act is asked."""
    power = view.trick[-1].character if view.trick else ""
    match view.asks:
        case "choose":
            return common.question_prompt(view)
        case "ask":
            return f"{power}: choose who may swap a card for the {view.decree.name}."
        case "swap":
            return f"{power}: pick a card to swap for the {view.decree.name}, or keep the decree."
        case "give":
            return f"{power}: pick a card for your partner. You will see theirs once you have both chosen."
        case "move":
            powers = dict.fromkeys(card.character for card in view.trick if card.power.steers_tracker)
            return f"{' and '.join(powers)}: you took the trick, so pick a ringed space for the tracker."
        case "cover":
            return "The round is over, and you may talk. Pick the end of the path that the forest covers."
        case "deal":
            return f"{NAMES[1 - view.dealer]} deals round {view.round + 1}."
    return f"Answer the {view.trick[0].name}." if view.trick else "Lead any card."


def controls(view: DuetView) -> list[Control]:
    """A control for every card in sight, and the buttons and spaces of the moment."""
    if is_shared(view):
        return [Control(move, label(view, move)) for move in ((DEAL,) if view.asks == "deal" else COVER)]
    if view.asks == "choose":
        return common.question_controls(view)
    legal = view.legal_moves()
    moves = list(ASK if view.asks == "ask" and legal else legal if view.asks == "move" else ())
    moves += [move for move in (KEEP, RESIGN) if move in legal]
    return common.card_controls(view, _verb(view)) + [Control(move, label(view, move)) for move in moves]


def is_shared(view: DuetView) -> bool:
    """Between rounds the partners decide together, so the person at the table decides for a computer too."""
    return view.asks in ("cover", "deal")


def _result(view: DuetView) -> str:
    if not view.outcome:
        return ""
    return "You win together" if view.outcome.winners else "You lose together"


def _is_a_sketch(view: DuetView) -> bool:
    """Whether a few cards were laid out on a fresh board, to show a rule. Its gems tell of no real game."""
    was_dealt = view.tricks_left + len(view.taken) == HAND_SIZE * (view.settings.rounds - view.round + 1)
    return not was_dealt and view.gems_left + len(view.taken) >= sum(view.board.gems)


def _verb(view: DuetView) -> str:
    return view.asks if view.asks in ("swap", "give") else common.question_verb(view)


def _path_moves(view: DuetView) -> dict[int | str, str]:
    """The moves that are made by tapping the path: by space, or by the name of the end that they run off."""
    if view.asks == "cover":
        return {view.path.last_open(end): COVER[end] for end in SEATS}
    moves: dict[int | str, str] = {}
    for move in view.legal_moves() if view.asks == "move" else ():
        lands = landing(view.path, distance_of(move))
        moves[NAMES[lands["off"]] if lands["space"] is None else lands["space"]] = move
    return moves
