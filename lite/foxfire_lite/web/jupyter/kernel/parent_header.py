"""Stops a memory leak of one message for every click on a widget.

JupyterLite's JavaScript reads each message back from the kernel's `_parent_header`. Pyodide never frees a Python object
that JavaScript has read in that way. So the attribute always holds the same dict, which is refilled.
"""

import pyodide_kernel


def reuse_one_parent_header() -> None:
    latest_message: dict[str, object] = {}

    def refill(kernel: object, message: dict[str, object] | None) -> None:
        latest_message.clear()
        latest_message.update(message or {})

    type(pyodide_kernel.kernel_instance)._parent_header = property(lambda kernel: latest_message, refill)
