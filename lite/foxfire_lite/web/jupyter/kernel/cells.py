"""What happens before and after each cell, so that Stop, input() and the notebook's folder work."""

import asyncio
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyodide_kernel

from .asking import offer_input
from .folder import Modules, flush_open_files, stray_files
from .page import Page
from .stopping import listen_for_stop
from .tracebacks import STOPPED, tidy_tracebacks

_STOPPED = {"status": "error", "ename": "KeyboardInterrupt", "evalue": "", "traceback": [STOPPED]}


def connect(page: Page) -> Callable[[], None]:
    """Returns a function that stops a cell which is at an `await`, where no signal can reach it."""
    kernel = pyodide_kernel.kernel_instance
    run, take_message = kernel.run, kernel.comm_manager.comm_msg
    modules = Modules()
    task: asyncio.Task[Any] | None = None

    async def run_stoppably(code: str) -> Any:
        nonlocal task
        task = this_task = asyncio.current_task()
        try:
            result = await run(code)
        except (KeyboardInterrupt, asyncio.CancelledError):
            return _STOPPED
        finally:
            task = None
        return _STOPPED if this_task and this_task.cancelling() and result["status"] == "error" else result

    async def run_cell(code: str) -> Any:
        await page.begin_cell()
        offer_input(page)
        strays = stray_files()
        try:
            modules.forget_if_edited(code)
            return await run_stoppably(code)
        finally:
            modules.note()
            if page.has_open_file():
                flush_open_files()
            for path in sorted(stray_files() - strays):
                print(f"{path} is outside the notebook's folders, so it will be lost at a restart.", file=sys.stderr)
            if failures := await page.end_cell():
                print(failures, file=sys.stderr)

    def stop_waiting() -> None:
        coroutine: Any = task and task.get_coro()
        if task and inspect.getcoroutinestate(coroutine) == inspect.CORO_SUSPENDED and page.take_stop():
            task.cancel()

    def take_click(*message: object) -> None:
        with suppress(KeyboardInterrupt):  # The kernel would go on showing itself as busy.
            take_message(*message)

    kernel.run = run_cell
    kernel.comm_manager.comm_msg = take_click
    listen_for_stop(page)
    tidy_tracebacks()
    return stop_waiting
