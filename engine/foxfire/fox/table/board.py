"""Fox as a table shows it: what to draw, what to ask, and which moves to offer."""

from itertools import groupby

from foxfire.core.hooks.table import Control, Json
from foxfire.core.seats import NAMES, SEATS
from foxfire.fox.rules.scoring import STANDINGS
from foxfire.fox.view import FoxView
from foxfire.tricks import board as common
from foxfire.tricks.move_words import label
from foxfire.tricks.moves import DEAL, KEEP


def board(view: FoxView) -> Json:
    """All there is to draw of a view."""
    drawn = common.board(view, common.face, _verb(view))
    points = view.settings.points
    for seat in SEATS:
        tricks = view.tricks[seat]
        worth = None if view.is_fragment else {"points": points[tricks], "standing": STANDINGS[tricks]}
        drawn["seats"][seat] |= {"tricks": tricks, "worth": worth, "score": view.scores[seat]}
    return drawn | {
        "result": _result(view),
        "pile": view.pile_size,
        "drawn": view.drawn,
        "target": None if view.is_fragment else view.target,
        "bands": None if view.is_fragment else bands(points),
    }


def prompt(view: FoxView) -> str:
    """What the seat to act is asked."""
    if view.asks == "choose":
        return common.question_prompt(view)
    if view.asks == "swap":
        return f"{view.trick[-1].character}: pick a card to swap for the {view.decree.name}, or keep the decree."
    if view.asks == "discard":
        drew = f"you drew the {view.drawn.name}. Pick" if view.drawn else "pick"
        return f"{view.trick[-1].character}: {drew} a card to put under the pile."
    if view.asks == "deal":
        return f"The round is scored. {NAMES[1 - view.dealer]} deals the next."
    return f"Answer the {view.trick[0].name}." if view.trick else "Lead any card."


def controls(view: FoxView) -> list[Control]:
    """A control for every card in sight, and the buttons of the moment."""
    if view.asks == "deal":
        return [Control(DEAL, label(view, DEAL))]
    if view.asks == "choose":
        return common.question_controls(view)
    offered = common.card_controls(view, _verb(view))
    if view.asks == "swap" and view.legal_moves():
        offered.append(Control(KEEP, label(view, KEEP)))
    return offered


def is_shared(view: FoxView) -> bool:
    """The next deal waits for the person at the table, so that the scoring can be read."""
    return view.asks == "deal"


def _result(view: FoxView) -> str:
    """Who won the match. An example that runs out of cards has no result."""
    winners = view.outcome.winners if view.outcome else ()
    if len(winners) == 1:
        return f"{NAMES[winners[0]]} wins the match"
    return "The match is drawn" if view.is_over and not view.is_fragment else ""


def _verb(view: FoxView) -> str:
    return view.asks if view.asks in ("swap", "discard") else common.question_verb(view)


def bands(points: tuple[int, ...]) -> list[Json]:
    """The score track: each run of tricks that has one name and one score."""
    runs = groupby(range(len(points)), lambda count: (STANDINGS[count], points[count]))
    return [{"standing": standing, "points": score, "tricks": list(tricks)} for (standing, score), tricks in runs]
