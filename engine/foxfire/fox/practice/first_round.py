"""A whole round to copy with the real cards. It shows each of the six powers."""

from foxfire.core.hooks.tonight import Call, FirstRound
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.fox.state import FoxState, position
from foxfire.tricks.stacking import stacking

_START = position(
    hands=("2B 3B 6B 7B 8B 9B 10B 11B 2K 4K 6K 10K 8M", "1B 4B 1K 3K 5K 7K 8K 11K 1M 2M 5M 6M 11M"),
    decree="4M",
    pile="10M",
)

_CALLS = (
    Call(["10B"], "FOX-LEAD", "North dealt, so South leads. Any card will do."),
    Call(["4B"], "FOX-FOLLOW", "North holds Bells, and so must play one. The higher Bell wins."),
    Call(["2K"], "FOX-LEAD", "Whoever wins a trick leads the next."),
    Call(["8K"], "FOX-WINNER", "North follows suit with a higher card."),
    Call(["7K"], "FOX-LEAD", "A 7 is a Treasure: a point for whoever wins this trick."),
    Call(["10K"], "FOX-TREASURE", "South wins it, so the point is South's, though the 7 was North's."),
    Call(["8B"], "FOX-LEAD", "South goes back to Bells. North has just one left."),
    Call(["1B"], "FOX-SWAN", "A 1 is a Swan. It loses the trick, but its player leads next."),
    Call(["11K"], "FOX-MONARCH", "An 11 is a Monarch. Led, it calls for the 1 of its suit or the highest card."),
    Call(["6K"], "FOX-FOLLOW", "South has no 1 of Keys, so must play the 6, and may not play the 4."),
    Call(["5M"], "FOX-WOOD", "A 5 is a Woodcutter: North draws the top card of the pile at once."),
    Call(["discard 1M"], "FOX-WOOD", "Then any card from the hand goes face down under the pile."),
    Call(["8M"], "FOX-FOLLOW", "Trump was led, and this is South's only Moon."),
    Call(["11B"], "FOX-LEAD", "This is the highest Bell, but North has run out of Bells."),
    Call(["2M"], "FOX-MONARCH-VOID", "With no Bell, North may play anything. Even a low trump beats the 11."),
    Call(["6M"], "FOX-LEAD", "North leads a trump, and South has none."),
    Call(["9B"], "FOX-WITCH", "A 9 is a Witch. As the only 9 in the trick, it counts as the 9 of trump."),
    Call(["6B"], "FOX-LEAD", "Bells again, which North cannot follow."),
    Call(["3K"], "FOX-VOID", "A 3 is a Fox. Before the trick is judged, North may change the decree."),
    Call(["swap 5K"], "FOX-FOX", "North takes the old decree into hand. Keys are trump at once, so the Fox wins."),
    Call(["10M"], "FOX-LEAD", "It is a high Moon, but Moons have stopped being trump."),
    Call(["4K"], "FOX-VOID", "South has no Moon, and this small Key has become a trump."),
    Call(["7B"], "FOX-LEAD", "South offers another Treasure."),
    Call(["1K"], "FOX-TREASURE", "North trumps it. A Swan that wins does nothing special."),
    Call(["4M"], "FOX-LEAD", "This was the decree. North needs two more tricks to reach seven."),
    Call(["2B"], "FOX-WINNER", "A card that is neither trump nor the suit led always loses."),
    Call(["11M"], "FOX-LEAD", "Six tricks each: the last one decides the round."),
    Call(["3B"], "FOX-SCORE", "The Fox has no card left to swap. Seven tricks score 6, and six tricks score 3."),
)


def _upshot(before: FoxState, after: FoxState) -> str:
    said = []
    if drawn := after.view(None).drawn:
        said.append(f"The card drawn is the {drawn.name}.")
    for seat in SEATS:
        if after.tricks[seat] > before.tricks[seat]:
            said.append(f"{NAMES[seat]} takes the trick, and has {after.tricks[seat]}.")
    for seat in SEATS:
        if gain := after.scores[seat] - before.scores[seat]:
            said.append(f"{NAMES[seat]} scores {counted(gain, 'point')}.")
    return " ".join(said)


FIRST_ROUND = FirstRound(
    start=_START,
    stacking=[*stacking(_START), ("Pile", f"The other cards, face down, with the {_START.pile[0].name} on top.")],
    calls=_CALLS,
    upshot=_upshot,
    afterwards="With the Treasures, North has 7 points and South has 4. South shuffles and deals the next round. Keep "
    "your hands hidden from here on.",
)
