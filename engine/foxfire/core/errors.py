"""The errors that Foxfire raises for bad input. Each names its cause."""

from collections.abc import Callable, Iterable


class FoxfireError(ValueError):
    """Any input that Foxfire refuses."""

    _was_shown = False

    @property
    def _render_traceback_(self) -> Callable[[], list[str]]:
        """IPython shows this in place of a traceback. `%tb` asks again, finds no such method, and shows its own."""
        if self._was_shown:
            raise AttributeError("_render_traceback_")
        return self._short_traceback

    def _short_traceback(self) -> list[str]:
        from foxfire.core.tracebacks import short_traceback

        self._was_shown = True
        return short_traceback(self)


class NotationError(FoxfireError):
    """Text that is not a card or a move."""


class PositionError(FoxfireError):
    """A position, or an option of a new game, that cannot be."""


class EditionError(PositionError):
    """A position that is not legal in the other edition. `obstacles` has a sentence for each reason."""

    def __init__(self, edition: str, obstacles: Iterable[str]) -> None:
        self.edition, self.obstacles = edition, tuple(obstacles)
        super().__init__(edition, self.obstacles)

    def __str__(self) -> str:
        return " ".join([f"This position cannot be played in {self.edition}.", *self.obstacles])


class PowerError(FoxfireError):
    """A fault in a power that somebody wrote. The message names the power and its hook."""


class IllegalMove(FoxfireError):
    """A readable move that the rules forbid. `rule` is the id of the rule and `text` says why."""

    def __init__(self, rule: str, text: str) -> None:
        super().__init__(rule, text)
        self.rule = rule
        self.text = text

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


class RecordError(FoxfireError):
    """A record that cannot be loaded. `line` counts from 1."""

    def __init__(self, line: int, text: str) -> None:
        super().__init__(line, text)
        self.line = line
        self.text = text

    def __str__(self) -> str:
        return f"Line {self.line} of the record: {self.text}"


def quoted(value: object) -> str:
    """Somebody's input, cut short enough to quote in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a number with too many digits to print, or lists nested too deep
        return f"a huge {type(value).__name__}"
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing if none is near."""
    from difflib import get_close_matches  # slow to import, and wanted only after a mistake

    spelling = {name.lower(): name for name in known}
    near = get_close_matches(word.lower()[:100], spelling, n=1)
    return f" Did you mean {spelling[near[0]]}?" if near else ""
