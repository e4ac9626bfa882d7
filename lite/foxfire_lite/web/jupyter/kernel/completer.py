"""The site leaves out Jedi, which would be a quarter of the download. IPython completes live objects without it."""

import pyodide_kernel


def complete_without_jedi() -> None:
    pyodide_kernel.ipython_shell.Completer.use_jedi = False
