"""How the engine's objects show themselves in a notebook: in plain HTML, until an illustrator is installed."""

from collections.abc import Callable
from typing import Any

Illustration = tuple[dict[str, Any], dict[str, Any]]
"""An output's data and its metadata, each by MIME type."""
Illustrator = Callable[[Any], Illustration]

_illustrator: Illustrator | None = None


def illustrate_with(illustrator: Illustrator | None) -> None:
    """Install a function from an object to the extra output that pictures it."""
    global _illustrator
    _illustrator = illustrator


def escape(text: str) -> str:
    """Text as it is written in HTML."""
    import html  # Only a notebook needs it, and a plain page's Python does not have it.

    return html.escape(text)


class Drawable:
    """Something that a notebook can draw."""

    __slots__ = ()

    def _plain_html(self) -> str:
        return f'<pre style="white-space:pre-wrap;word-break:normal">{escape(str(self))}</pre>'

    def _repr_html_(self) -> str:
        return self._plain_html()

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any] | Illustration:
        pictured, metadata = _illustrator(self) if _illustrator else ({}, {})
        data = {"text/plain": repr(self), "text/html": self._plain_html()} | pictured
        return (data, metadata) if metadata else data
