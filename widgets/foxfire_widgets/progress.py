"""A progress bar for a long loop. The engine has it, since its experiments show one without the widgets."""

from foxfire.core.progress import with_progress

__all__ = ["with_progress"]
