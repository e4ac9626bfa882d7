"""The half of a hint that is about the whole round: the plan that a move serves, and how much the choice matters."""

from collections import Counter
from functools import cached_property

from foxfire.core.seats import NAMES
from foxfire.core.words import Move, counted
from foxfire.fox.bots.search.forecast import standings_after
from foxfire.fox.bots.search.monte_carlo import estimate
from foxfire.fox.bots.search.sure_wins import SureWins
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.scoring import FOX_END, FOX_SCORE, POINTS
from foxfire.fox.view import FoxView
from foxfire.tricks.moves import CardMove

STAKES_WORK = 8_000
CLEAR_GAP = 0.75
"""In points. A smaller gap between two moves may be the error of the estimate."""
_ORDINALS = {3: "fourth", 4: "fifth", 5: "sixth", 6: "seventh", 9: "tenth"}
"""The next trick's name, by the tricks taken, wherever it changes the score."""


class PlanReasons:
    """Sentences about one move. The hint cites the first rule that any of them leans on."""

    def __init__(self, view: FoxView, move: Move, seed: int) -> None:
        self.view, self.move, self.seed = view, move, seed
        me = view.to_act or 0
        self.rival = NAMES[1 - me]
        self.mine, self.theirs = view.tricks[me], view.tricks[1 - me]
        self.sentences: list[str] = []
        self.rule = ""
        self.obvious: list[FoxCard] = []
        """The cards that the plan seems to call for, if the move goes against it."""
        self.has_reason = False
        """Whether a sentence has said what the move gains."""
        self.costs_treasure = False
        """Whether the move gives up a Treasure, or is likely to."""
        sure_wins = SureWins(view)
        self.wins_match = not sure_wins.is_safe_anyway and move in sure_wins
        """Whether the move makes sure of a match that could still be lost. That is then the only plan."""

    def say(self, sentence: str, rule: str = "") -> None:
        self.sentences.append(sentence)
        self.rule = self.rule or rule

    def because(self, sentence: str, rule: str = "") -> None:
        """Say something that the move gains."""
        self.say(sentence, rule)
        self.has_reason = True

    def of_count(self, wins: bool) -> bool:
        """Say what taking or leaving this very trick does to a score, if that is the point of the move."""
        if self.view.is_fragment or self.wins_match:
            return False
        mine, theirs = self.mine, self.theirs
        if wins and mine in (4, 5, 6):
            self.say(f"It is your {_ORDINALS[mine]} trick: {_change(mine)}.", FOX_SCORE)
        elif not wins and (mine == 9 or (mine == 3 and theirs < 9 and self.aims_low)):
            self.say(f"This would be your {_ORDINALS[mine]} trick: {_change(mine)}.", FOX_SCORE)
        elif not wins and (theirs == 9 or (theirs == 3 and mine >= 7)):
            self.say(f"It is {self.rival}'s {_ORDINALS[theirs]} trick: {_change(theirs)}.", FOX_SCORE)
        else:
            return False
        self.has_reason = True
        return True

    @cached_property
    def endings(self) -> Counter[str]:
        return standings_after(self.view, self.move, self.seed)

    @cached_property
    def aims_low(self) -> bool:
        """Whether, after the move, this seat ends Humble more often than Victorious."""
        return self.endings["Humble"] > self.endings["Victorious"]

    @cached_property
    def wants_tricks(self) -> bool | None:
        """Whether the danger is too few tricks, and not too many. None if tricks no longer change a score."""
        left = HAND_SIZE - self.mine - self.theirs
        if self.view.is_fragment or (_is_settled(self.mine, left) and _is_settled(self.theirs, left)):
            return None
        fears_greed = self.mine + left > 9 and (self.mine >= 7 or self.endings["Greedy"] > self.endings["Defeated"])
        return not (self.aims_low or fears_greed)

    def of_plan(self, wins: bool | None = None) -> None:
        """Say the plan that the move serves. `wins` is how this trick will go, if that is known."""
        if self.wins_match:
            return
        mine, theirs = self.mine + (wins is True), self.theirs + (wins is False)
        left = HAND_SIZE - mine - theirs
        if self.view.is_fragment or (_is_settled(mine, left) and _is_settled(theirs, left)):
            self.of_tricks_not_counting()
            return
        self.has_reason = True
        if _is_settled(mine, left):  # 7 to 9 tricks, whatever happens: otherwise both scores would be settled
            self.say(f"Your 6 points are safe, and the fewer tricks {self.rival} takes the better.", FOX_SCORE)
        elif mine >= 7 and self.wants_tricks:
            self.say(f"This trick is your seventh: {_change(6)}.", FOX_SCORE)
        elif self.aims_low:
            spare = f"you can take only {3 - mine} more" if mine < 3 else "take no more tricks"
            self.say(f"Aim to stay Humble, for 6 points: {spare}.", FOX_SCORE)
        elif mine >= 7:
            spare = f"take at most {9 - mine} more" if mine < 9 else "take no more"
            self.say(f"With {mine} tricks you score 6 points: {spare}, because a tenth makes that 0.", FOX_SCORE)
        elif not self.wants_tricks:
            self.say(f"Your danger is a tenth trick, which scores 0: take at most {9 - mine} more.", FOX_SCORE)
        elif mine + left >= 7:
            need = f"you need {7 - mine} of the {left} left{'' if wins is None else ' after this one'}"
            self.say(f"Aim for 7 to 9 tricks, worth 6 points: {need}.", FOX_SCORE)
        else:
            humble = " you can hardly stay Humble, and" if mine < 4 else ""
            self.say(f"By now{humble} 7 tricks are out of reach. A fifth and a sixth each add a point.", FOX_SCORE)

    def of_tricks_not_counting(self) -> None:
        """Say that only Treasures count, unless the move gives one up."""
        if self.costs_treasure:
            return
        if self.view.is_fragment:
            self.say("These few tricks belong to no round, so only Treasures score.")
        else:
            self.say("Tricks cannot change either score now, so only Treasures are left to play for.")

    def of_sure_win(self) -> None:
        self.say(f"From here you can win the match in this round, whatever {self.rival} holds.", FOX_END)

    def of_stakes(self) -> None:
        """Say how much the choice matters: by the move that the plan seems to call for, or else by the next best.

        If nothing has been said for the move, first say that the play-outs chose it.
        """
        if not self.has_reason:
            no_move = "Even so, no move" if self.costs_treasure else "No move"
            self.say(f"{no_move} did better when the round was played out with guesses at the unseen cards.")
        values = estimate(self.view, self.seed, work=STAKES_WORK)
        mine = values.pop(self.move)
        obvious: list[Move] = [move for move in self.obvious if move in values]
        other = max(obvious or values, key=values.__getitem__)
        gap, named = mine - values[other], _named(other)
        if gap >= CLEAR_GAP / 2:
            better = f"about {counted(round(gap), 'point')}" if gap >= CLEAR_GAP else "a little"
            self.say(f"It looks {better} better than {named}{'' if obvious else ', the next best'}.")
        elif gap > -CLEAR_GAP:
            self.say(f"It is a close choice: {named} looks about as good.")


def _is_settled(tricks: int, left: int) -> bool:
    """Whether these tricks score the same however many of those left are added."""
    return len(set(POINTS[tricks : tricks + left + 1])) == 1


def _named(move: Move) -> str:
    """A move as the subject of a sentence."""
    if isinstance(move, CardMove):
        return f"{'swapping' if move.verb == 'swap' else 'burying'} the {move.card.name}"
    return f"the {move.name}" if isinstance(move, FoxCard) else "keeping the decree"


def _change(tricks: int) -> str:
    """What one more trick does to the points for `tricks`."""
    now = POINTS[tricks]
    return f"{counted(now, 'point')} {'becomes' if now == 1 else 'become'} {POINTS[tricks + 1]}"
