"""A progress bar for a long loop."""

import sys
from collections.abc import Collection, Iterator
from time import monotonic
from typing import TypeVar

from foxfire.core.display import escape

T = TypeVar("T")

_REDRAW_SECONDS = 0.2


def with_progress(items: Collection[T], label: str = "Working") -> Iterator[T]:
    """The items one by one, under a bar that shows how far a loop is: `for seed in with_progress(range(500))`."""
    ipython = sys.modules.get("IPython")  # A notebook has imported it. The engine itself does not need it.
    if ipython is None or not hasattr(ipython.get_ipython(), "kernel"):  # There is nowhere to draw a bar.
        yield from items
        return

    def bar(done: int) -> dict[str, str]:
        count = f"{done:,} of {len(items):,}"
        meter = f'<progress value="{done}" max="{len(items) or 1}"></progress>'
        return {"text/plain": f"{label}: {count}", "text/html": f"<label>{escape(label)} {meter} {count}</label>"}

    shown = sys.modules["IPython.display"].display(bar(0), raw=True, display_id=True)
    drawn_at = monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if done == len(items) or monotonic() - drawn_at > _REDRAW_SECONDS:
            shown.update(bar(done), raw=True)
            drawn_at = monotonic()
