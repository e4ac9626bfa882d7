"""What a variant of Fox says of itself: its changes, and the general rules and words as they are true of it."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from foxfire.core.rules import Rule, RuleBook
from foxfire.core.words import counted, listed
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.scoring import POINTS, STANDINGS
from foxfire.fox.settings import Settings
from foxfire.fox.table.board import bands
from foxfire.tricks.cards import Deck
from foxfire.tricks.variants.making import POWERS_COME_FIRST, house_rule

_FOLLOW = {
    "suit or trump": "If you cannot follow suit, you must play a trump if you hold one.",
    "free": "You need not follow suit.",
}


def point_changes(points: Mapping[int, int]) -> list[Rule]:
    """A house rule for each run of tricks whose score has changed in one way."""
    rules = []
    for (new, old), run in groupby(range(len(POINTS)), lambda tricks: (points.get(tricks), POINTS[tricks])):
        if new is not None:
            tricks = list(run)
            statement = f"A round with {_span(tricks)} scores {counted(new, 'point')}, not {old}."
            rules.append(house_rule("fox", f"POINTS-{tricks[0]}", statement))
    return rules


def other_changes(settings: Settings) -> list[Rule]:
    """The house rules for two Witches and for following."""
    rules = []
    if settings.two_witches != "cancel":
        statement = f"Two Witches in a trick are both trumps, and the one played {settings.two_witches} wins."
        rules.append(house_rule("fox", "WITCHES", statement))
    if settings.follow != "suit":
        rules.append(house_rule("fox", "FOLLOW", _FOLLOW[settings.follow]))
    return rules


def restated(deck: Deck[FoxCard], box: RuleBook) -> dict[str, str | None]:
    """The general rules that may read otherwise with this deck. One that has no use is None."""
    settings: Settings = deck.settings
    askers = [name for name in ("Fox", "Woodcutter") if deck.has(name)]
    rules: dict[str, str | None] = {"FOX-FOLLOW": _follow(deck, box), "FOX-ORDER": _order(deck, askers)}
    if settings.follow == "free":
        rules["FOX-VOID"] = "With no card of the lead suit, as at any other time, answer with any card."
    elif settings.follow == "suit or trump":
        rules["FOX-VOID"] = "With no card of the lead suit, you must answer with a trump. With neither, play any card."
    if not deck.has("Swan"):
        rules["FOX-NEXT-LEAD"] = "The winner of a trick leads the next one."
    if not askers and not deck.has_home_made_powers:
        rules["FOX-NO-REVOKE"] = None
    if settings.points != POINTS:
        scores = (
            f"{_span(band['tricks'])} ({band['standing']}): {_points(band['points'])}."
            for band in bands(settings.points)
        )
        rules["FOX-SCORE"] = f"After the 13th trick, score your own tricks. {' '.join(scores)}"
    tie = "If the match ends with equal totals, the player who gained more in the last round wins."
    if deck.has_home_made_powers:
        rules["FOX-TIE"] = f"{tie} Points from powers count too."
    elif not deck.has("Treasure"):
        rules["FOX-TIE"] = tie
    if settings.points != POINTS or len(deck.ranks_of("Treasure")) != 1 or deck.has_home_made_powers:
        rules["FOX-TIE-AGAIN"] = "If the totals and the last round are both level, the match is a draw."
    for id, hooks in _BENT_BY.items():
        if any(power.is_home_made and any(map(power.has_hook, hooks)) for power in deck.powers):
            rules[id] = (rules.get(id) or box[id].statement) + POWERS_COME_FIRST
    return rules


_BENT_BY = {
    "FOX-FOLLOW": ("answers",),
    "FOX-VOID": ("answers",),
    "FOX-WINNER": ("counts_as_trump", "counts_as_rank", "beats"),
    "FOX-NEXT-LEAD": ("next_leader",),
    "FOX-INFO": ("when_played", "after_trick"),
}
"""The hooks by which a home-made power can make an exception to a rule."""


def words(deck: Deck[FoxCard]) -> dict[str, str | None]:
    """The game's own words that may mean something else with this deck."""
    meanings: dict[str, str | None] = {}
    if deck.has_home_made_powers or not deck.has("Woodcutter"):
        meanings["pile"] = "The six face-down cards that were not dealt."
    for standing in dict.fromkeys(STANDINGS):
        tricks = [count for count, name in enumerate(STANDINGS) if name == standing]
        scores = [deck.settings.points[count] for count in tricks]
        if scores != [POINTS[count] for count in tricks]:
            worth = _points(scores[0]) if len(set(scores)) == 1 else f"{listed(map(str, scores), 'or')} points"
            meanings[standing] = f"Ending a round with {_span(tricks)}, which scores {worth}."
    return meanings


def _follow(deck: Deck[FoxCard], box: RuleBook) -> str:
    unless = ", unless a Monarch was led" if deck.has("Monarch") else ""
    if deck.settings.follow == "free":
        return f"You may answer with any card, even if you hold the lead suit{unless}."
    statement = box["FOX-FOLLOW"].statement.replace(", unless a Monarch was led", unless)
    return (
        statement if deck.settings.follow == "suit" else statement.replace("have to win,", "have to win in the suit,")
    )


def _order(deck: Deck[FoxCard], askers: list[str]) -> str:
    askers = askers + [power.name for power in deck.kinds if power.is_home_made and power.has_hook("when_played")]
    playing = "The leader plays, and then the follower."
    if askers:
        playing = f"The leader plays, and finishes any {listed(askers, 'or')}. The follower does the same."
    scoring = "; its winner scores any Treasures;" if deck.has("Treasure") else ","
    return f"{playing} Then the trick is judged, by the decree as it now lies{scoring} and the next leader is settled."


def _span(tricks: Iterable[int]) -> str:
    first, *others = tricks
    return f"{first} to {others[-1]} tricks" if others else counted(first, "trick")


def _points(points: int) -> str:
    return counted(points, "point") if points else "nothing"
