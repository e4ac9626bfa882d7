"""What Python may ask of the page. patches/worker-link.js provides it."""

from collections.abc import Awaitable
from typing import Protocol


class Page(Protocol):
    why_unshared: str
    """Why the page cannot reach a Python that is busy. It is empty if it can."""

    def begin_cell(self) -> Awaitable[None]:
        """Bring Python's files up to date with the file list."""

    def end_cell(self) -> Awaitable[str]:
        """Store the files that have changed. The result names any that could not be stored."""

    def is_running(self) -> bool:
        """Whether a cell is running, and not only a widget's callback."""

    def has_open_file(self) -> bool: ...

    def take_stop(self) -> bool:
        """Whether Stop has been pressed. Each press is given once."""

    def ask(self, prompt: str, is_password: bool, header: str) -> str | None:
        """Wait for an answer. There is none if it is too long, or if Stop is pressed."""
