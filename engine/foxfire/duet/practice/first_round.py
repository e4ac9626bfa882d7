"""A whole round to copy with the real cards. It shows each of the five powers, and a step off the path."""

from foxfire.core.hooks.tonight import Call, FirstRound
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.duet.state import DuetState, position
from foxfire.tricks.stacking import stacking

_START = position(hands=("1D 3D 8D 9D 2R 4R 8R 2S 4S 6S 9S", "4D 6D 10D 3R 5R 6R 7R 9R 10R 8S 10S"), decree="2D")

_CALLS = (
    Call(["8D"], "DUET-LEAD", "North dealt, so South leads. This card has 2 paws."),
    Call(["4D"], "DUET-MOVE", "North must follow suit. 2 paws and 1 make 3 spaces, toward the winner."),
    Call(["2R"], "DUET-LEAD", "The winner leads. A low card invites North to win, and pull the tracker back."),
    Call(["10R"], "DUET-GEM", "3 paws and 3 make 6. You take one gem where you stop, and none on the way."),
    Call(["7R"], "DUET-LEAD", "A 7 is a Gift: you pass each other a card at once."),
    Call(
        ["give 9R", "give 4R"],
        "DUET-GIFT",
        "Both choose before either looks.",
        "North gives the 9 of Roses, and South gives the 4 of Roses.",
    ),
    Call(["9R"], "DUET-ZERO", "Neither card has a paw. Staying put collects a gem too."),
    Call(["1D"], "DUET-LEAD", "A 1 is a Musician: the winner may send the tracker either way."),
    Call(
        ["6D", "move -2"],
        "DUET-MUSICIAN",
        "The winner uses the Musician to keep away from the edge.",
        "North plays the 6 of Doves, and moves 2 toward South.",
    ),
    Call(["5R"], "DUET-LEAD", "A 5 is a Gazelle: the winner may leave out the paws of one card."),
    Call(
        ["8R", "move -2"],
        "DUET-GAZELLE",
        "The winner leaves out the Gazelle's own paw.",
        "South plays the 8 of Roses, and moves 2 toward South.",
    ),
    Call(["9D"], "DUET-LEAD", "A 9 is a Royal Heir. When it is led, the partner need not follow suit."),
    Call(["4R"], "DUET-HEIR", "North holds a Dove, but this card's one paw reaches a gem."),
    Call(["3D"], "DUET-LEAD", "A 3 is the Foxes: its player says who may swap a card with the decree."),
    Call(
        ["ask 0", "swap 4S"],
        "DUET-FOXES",
        "South takes the old decree into hand. Stars are trump from this moment.",
        "South chooses to swap, and lays down the 4 of Stars as the decree.",
    ),
    Call(["10D"], "DUET-FOLLOW", "North must play this last Dove. Not every trick finds a gem."),
    Call(["10S"], "DUET-LEAD", "This is a mistake, made on purpose: a sure winner, close to North's end."),
    Call(["2S"], "DUET-OFF-PATH", "6 paws run off the path, and the forest grows over that end."),
    Call(["8S"], "DUET-LEAD", "North won, and so still leads."),
    Call(["6S"], "DUET-GEM", "4 paws reach the last open space, which is safe."),
    Call(["6R"], "DUET-LEAD", "North needs to lose this one, and South has no Roses."),
    Call(["9S"], "DUET-WINNER", "So South may play anything, and wins with a trump."),
    Call(["2D"], "DUET-LEAD", "This is the old decree, with 3 paws."),
    Call(["3R"], "DUET-REFILL", "The Foxes have nothing left to swap. That ends the round, so new gems arrive."),
    Call(
        ["cover -"],
        "DUET-ROUND-FOREST",
        "Between rounds the forest grows at one end, which you choose together.",
        "Together, choose South's end.",
    ),
)


def _place(space: int) -> str:
    number = f"{space:+}".replace("-", "\N{MINUS SIGN}")
    return f"space {number}, on {NAMES[space > 0]}'s side" if space else "the start"


def _upshot(before: DuetState, after: DuetState) -> str:
    said = []
    covered = [NAMES[end] for end in SEATS if after.forest[end] > before.forest[end]]
    if after.last_trick and after.last_trick != before.last_trick:
        goes = "stays on" if after.tracker == before.tracker else "goes to"
        has_gem = after.tracker in before.gems and not covered
        said.append(f"{NAMES[after.last_trick.winner]} wins. The tracker {goes} {_place(after.tracker)}")
        said[-1] += ": take a gem." if has_gem else ": no gem."
    said += [f"Cover the last space at {name}'s end, and shift its gems one space inward." for name in covered]
    if after.gems_left > before.gems_left:
        said.append(f"Add a gem at each plus mark, which makes {counted(after.gems_left, 'gem')} on the board.")
    return " ".join(said)


FIRST_ROUND = FirstRound(
    start=_START,
    stacking=[
        *stacking(_START),
        (
            "The rest",
            "Put the other cards aside. Set up the board as above. We count its spaces from the start: minus "
            "toward South, and plus toward North.",
        ),
    ],
    calls=_CALLS,
    upshot=_upshot,
    afterwards="You have 8 gems to collect, 2 forest tokens in stock, and two rounds left. Leave the tracker where it "
    "is. South shuffles and deals. From here on, hide your hands and do not talk about them.",
)
