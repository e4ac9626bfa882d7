"""Where an answer would send the tracker, worked out from a view, so from nothing secret."""

from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.words import listed
from foxfire.duet.cards import SUITS, DuetCard
from foxfire.duet.rules.distance import distances, winner_of
from foxfire.duet.rules.path import Path, end_of, place
from foxfire.duet.view import DuetView


def is_foreseeable(view: DuetView, answer: DuetCard) -> bool:
    """Whether no home-made power may yet act, in ways that a view cannot tell."""
    acts_now = answer.power.is_home_made and answer.power.has_hook("when_played")
    return not acts_now and not any(card.power.has_hook("after_trick") for card in (*view.trick, answer))


def preview(view: DuetView, answer: DuetCard) -> Json:
    """The landings that `answer` leads to. Those marked `unsure` need the Foxes to change trump first."""
    led, path = view.trick[0], view.path
    winner = winner_of(view.leader, led, answer, view.trump)
    options = distances(led, answer, winner)
    landings = [landing(path, distance) for distance in options]
    results = listed(dict.fromkeys(spot["text"] for spot in landings), "or")
    text = f"{NAMES[winner]} takes it: {results}."

    may_swap = answer.power.changes_decree and sum(view.hand_sizes) > 1
    if may_swap and any(winner_of(view.leader, led, answer, suit) != winner for suit in SUITS):
        others = [landing(path, distance) for distance in distances(led, answer, 1 - winner) if distance not in options]
        landings += [spot | {"unsure": True} for spot in others]
        text += " A new trump could change that."
    return {"text": text, "landings": landings}


def landing(path: Path, distance: int) -> Json:
    """Where one move of the tracker ends: on a `space`, or `off` one end."""
    space = path.tracker + distance
    if space not in path.open:
        end = end_of(distance)
        text = f"off {NAMES[end]}'s end" + ("" if path.stock else " (game lost)")
        return {"space": None, "off": end, "gem": False, "unsure": False, "text": text}
    gem = path.gems_on(space) > 0
    text = f"{'to' if distance else 'stay on'} {place(space)} ({'gem' if gem else 'no gem'})"
    return {"space": space, "off": None, "gem": gem, "unsure": False, "text": text}
