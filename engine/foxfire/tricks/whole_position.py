"""What the referees of trick-taking games share: the cards of a whole position, to be changed and played out."""

from typing import Any, Generic

from foxfire.core.hooks.forms import Sheet
from foxfire.core.replay import play_again, say_how_far_back, states_of
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import POSITION, AnyState
from foxfire.tricks.cards import C, Deck
from foxfire.tricks.referee import by_suit


class WholePosition(Generic[C]):
    """The sheet's game, taken back to a point between tricks where its cards can be changed."""

    def __init__(self, sheet: Sheet, usual: AnyState) -> None:
        self.sheet = sheet
        self.base = sheet.base or usual
        self.deck: Deck[C] = self.base.rule_set.cards[0].deck
        states = states_of(self.base)
        if self.base.history.start.kind != POSITION or "deal" in self.base.moves:
            states = states[max(place for place, state in enumerate(states) if _is_between_tricks(state)) :]
        start: Any = states[0]
        self.start: Any = start
        self._states = states
        say_how_far_back(sheet, states)
        rows = by_suit(self.deck)
        north = sheet.cards("north", "North holds", rows, start.hands[1])
        self.hands: tuple[list[C], list[C]] = (sheet.cards("south", "South holds", rows, start.hands[0]), north)
        self.decree: C = sheet.card("decree", "Decree", rows, start.decree) or start.decree
        self.leader = sheet.setting("leader", "Who leads", dict(enumerate(NAMES)), start.leader)

    @property
    def named(self) -> list[C]:
        """The cards in the hands, and the decree."""
        return [*self.hands[0], *self.hands[1], self.decree]

    @property
    def common(self) -> dict[str, Any]:
        """The arguments that every such game's `position` takes."""
        dealer = self.start.dealer if self.leader == self.start.leader else None
        return {
            "hands": self.hands,
            "decree": self.decree,
            "leader": self.leader,
            "dealer": dealer,
            "rule_set": self.base.rule_set,
        }

    def finish(self, changed: AnyState) -> None:
        """Make the game's moves again from the changed position, each new card in place of the old.

        The verdict is who takes the trick, if one has just ended.
        """
        if self.sheet.is_changed:
            self._play_again(changed)
        else:
            self.sheet.state = self.base
        played: Any = self.sheet.state
        if played.moves and not played.trick:
            self.sheet.verdict = [ruling.text for ruling in played.log if ruling.rule.endswith("-WINNER")][-1:]

    def _play_again(self, changed: AnyState) -> None:
        instead: dict[str, str] = {}
        for seat in SEATS:
            old, new = self.start.hands[seat], self.hands[seat]
            instead |= zip(
                (card for card in old if card not in new), (card for card in new if card not in old), strict=False
            )

        def adapt(old: AnyState, new: AnyState, move: str) -> str:
            return " ".join(instead.get(word, word) for word in move.split())

        play_again(self.sheet, self._states, changed, adapt)


def _is_between_tricks(state: Any) -> bool:
    return not state.moves or (not state.trick and bool(state.hands[0]) and not state.is_over)
