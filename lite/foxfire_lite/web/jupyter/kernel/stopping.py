"""Stop raises KeyboardInterrupt in the learner's code. Raised in the kernel's own, it would leave the cell hanging."""

import signal
import time
import traceback
from types import FrameType

from .page import Page

NAP_SECONDS = 0.05


def listen_for_stop(page: Page) -> None:
    plain_sleep = time.sleep

    def on_signal(number: int, frame: FrameType | None) -> None:
        if any(is_learners(caller) for caller, _ in traceback.walk_stack(frame)) and page.take_stop():
            raise KeyboardInterrupt

    def sleep(seconds: float, /) -> None:
        """Wait for a number of seconds, or until Stop is pressed."""
        end = time.monotonic() + seconds
        plain_sleep(min(seconds, NAP_SECONDS))
        while not page.take_stop():
            if (left := end - time.monotonic()) <= 0:
                return
            plain_sleep(min(left, NAP_SECONDS))
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, on_signal)
    time.sleep = sleep  # type: ignore[assignment]


def is_learners(frame: FrameType) -> bool:
    """A cell's code, a module in the notebook's folder, or whatever a click on a widget has started."""
    module, code = frame.f_globals.get("__name__"), frame.f_code
    is_click = module == "comm.base_comm" and code.co_name == "handle_msg"
    return module == "__main__" or code.co_filename.startswith("/drive/") or is_click
