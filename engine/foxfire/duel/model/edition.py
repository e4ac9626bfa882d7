"""What an edition of Ashes does in its own way."""


class Edition:
    """The steps of play that differ between editions. Shared code reaches them as `position.edition`."""

    title: str
    box: str
    """What its cards are called together, such as "first-edition core set"."""
    a_deck: str
    """How a message names its class of deck."""
