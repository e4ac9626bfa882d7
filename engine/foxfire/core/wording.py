"""New wording for rulings, as in a gettext catalogue.

A ruling's template, as it stands in the rules' code, is a key. Under the first release's rules a bot draws its seed
from it, and hand-ins are marked by replaying bots, so a released template is never edited. To say it better, add it
here with its new wording:

    "{0} leads the {1}.": "{0} opens the trick with the {1}.",

A phrase that fills a gap in a template, such as "the start", is reworded in the same way.
"""

REWORDED: dict[str, str] = {}


class Phrase(str):
    """A released value that is different each time, and so cannot be listed above. A subclass gives its wording."""

    @property
    def wording(self) -> str:
        """What people see in its place."""
        raise NotImplementedError


def shown(key: str) -> str:
    """The wording that people see for a template or a phrase."""
    return REWORDED.get(key, key)
