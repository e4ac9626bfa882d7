"""One figure under two rule sets, such as the first leader's wins, and whether it changed."""

from typing import Literal, NamedTuple

from foxfire.lab.estimates import Estimate, Tally
from foxfire.lab.reports import amount, interval

Group = Literal["wins", "problems", "measures", "rules"]
_SHARES = ("wins", "problems")

VERDICTS = {"same": "the same on every deal", "luck": "may be luck", "real": "unlikely to be luck"}


class Difference(NamedTuple):
    """A figure's average under the `old` rules and the `new`, and the `change` with its 95% interval."""

    group: Group
    label: str
    old: float
    new: float
    change: Estimate
    verdict: Literal["same", "luck", "real"]

    @property
    def is_share(self) -> bool:
        """Whether it is a share of the games, from 0 to 1."""
        return self.group in _SHARES

    @property
    def words(self) -> dict[str, str]:
        """Each of its numbers as it is shown, and its verdict."""
        return {
            "old": amount(self.old, is_share=self.is_share),
            "new": amount(self.new, is_share=self.is_share),
            "change": amount(self.change.value, is_share=self.is_share, is_change=True),
            "interval": interval(self.change, is_share=self.is_share, is_change=True),
            "verdict": VERDICTS[self.verdict],
        }

    def __repr__(self) -> str:
        if self.verdict == "same":
            return f"{self.label}: {self.words['old']}, {self.words['verdict']}."
        template = "{0}: from {old} to {new}. The true change is very likely {interval}, so this {1}."
        verdict = "may be luck" if self.verdict == "luck" else "is unlikely to be luck"
        return template.format(self.label, verdict, **self.words)


class Paired(NamedTuple):
    """Running totals of a figure under both rule sets. A deal's own luck is in both, and drops out of the change."""

    old: float = 0.0
    new: float = 0.0
    change: Tally = Tally()

    def plus(self, old: float, new: float) -> "Paired":
        """These totals with one more deal."""
        return Paired(self.old + old, self.new + new, self.change.plus(new - old))

    def difference(self, group: Group, label: str, direction: int = 0) -> Difference:
        """What the totals show. `direction` is 1 for a figure that can only rise, and -1 for one that can only fall."""
        furthest = 1 if group in _SHARES else self.change.largest
        change = self.change.estimate(0 if direction > 0 else -furthest, 0 if direction < 0 else furthest)
        deals = self.change.deals
        old, new = self.old / deals, self.new / deals
        if not self.change.largest:
            return Difference(group, label, old, new, change, "same")
        return Difference(group, label, old, new, change, "luck" if change.allows(0) and not direction else "real")
