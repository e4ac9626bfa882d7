"""What a power may look at and do in Duet, besides what it may in any game of tricks."""

from foxfire.core.errors import FoxfireError
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.levels import read_space
from foxfire.duet.rules.path import place
from foxfire.duet.rules.position import Position
from foxfire.tricks import play


class Play(play.Play[Position, DuetCard]):
    """One card with a power, in a trick of Duet. A `space` is by default the tracker's."""

    __slots__ = ()

    @property
    def partner(self) -> play.Player:
        """Who did not play this card."""
        return self.other_player

    @property
    def tracker(self) -> int:
        """The tracker's space: 0 is the start, and minus is toward South."""
        return self.position.path.tracker

    @property
    def gems(self) -> dict[int, int]:
        """Each space that has gems, with their number."""
        return self.position.path.gems

    @property
    def spaces(self) -> range:
        """The spaces that are not under forest."""
        return self.position.path.open

    def collect_gem(self, space: int | None = None) -> None:
        """The team collects one gem from a space, if it has any. The last gem wins the game."""
        space = self.tracker if space is None else space
        if not isinstance(space, int):
            raise FoxfireError("A space is a whole number, such as play.tracker.")
        if space in self.gems:
            self.position.path = self.position.path.with_gems(space, -1)
            self._tell("With the {0}, the team collects a gem from {1}.", self.card.character, place(space))

    def add_gem(self, space: int | None = None) -> None:
        """Put a new gem on an open space."""
        space = read_space("A gem", self.tracker if space is None else space, self.spaces)
        self.position.path = self.position.path.with_gems(space, 1)
        self._tell("The {0} puts a new gem on {1}.", self.card.character, place(space))

    def put_tracker(self, space: int) -> None:
        """Lift the tracker to an open space. It collects nothing there."""
        space = read_space("The tracker", space, self.spaces)
        self.position.path = self.position.path._replace(tracker=space)
        self._tell("The {0} puts the tracker on {1}.", self.card.character, place(space))
