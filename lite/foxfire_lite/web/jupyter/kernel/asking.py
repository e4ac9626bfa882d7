"""input() and getpass(). JupyterLite's own need its service worker, and return None without it."""

import builtins
import getpass
import json

import pyodide_kernel

from .page import Page


def offer_input(page: Page) -> None:
    """JupyterLite puts its own functions back before each cell, so call this each time."""

    def ask(prompt: object, is_password: bool) -> str:
        if page.why_unshared:
            raise RuntimeError(f"input() cannot ask here, because {page.why_unshared}")
        if not page.is_running():
            raise RuntimeError("input() can ask only while a cell is running. In a widget, use ipywidgets.Text.")
        answer = page.ask(str(prompt), is_password, json.dumps(pyodide_kernel.kernel_instance.get_parent()["header"]))
        if page.take_stop():
            raise KeyboardInterrupt
        if not isinstance(answer, str):
            raise ValueError("input() takes an answer of at most 1,000,000 bytes. Upload it as a file.")
        return answer

    builtins.input = lambda prompt="": ask(prompt, False)
    getpass.getpass = lambda prompt="Password: ", stream=None: ask(prompt, True)
