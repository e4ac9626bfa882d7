"""Windows' rule that an open file cannot be deleted or renamed, nor a folder that holds one, enforced on Linux.

`python windows.py ARGUMENTS` is `python ARGUMENTS` under that rule, and so is each Python module that it runs in turn.
"""

import os
import runpy
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def open_files():
    for link in list(Path("/proc/self/fd").iterdir()):
        with suppress(OSError):
            if link.is_file():
                yield link.readlink()


def refuse_if_open(event, arguments):
    if event == "os.remove":
        places = [arguments]
    elif event == "os.rename":
        places = [(arguments[0], arguments[2]), (arguments[1], arguments[3])]
    else:
        return
    for name, folder in places:
        path = Path("" if folder < 0 else f"/proc/self/fd/{folder}", os.fsdecode(name)).resolve()
        # On Windows, filelock takes its locks in another way.
        if path.suffix != ".lock" and any(file.is_relative_to(path) for file in open_files()):
            raise PermissionError(13, "The file is being used by another process", str(path))


def run_under_the_rule(command, *, run=subprocess.run, **options):
    if "-m" in command:
        at = command.index("-m")
        command = [*command[:at], __file__, *command[at:]]
    return run(command, **options)


if __name__ == "__main__":
    sys.addaudithook(refuse_if_open)
    subprocess.run = run_under_the_rule
    sys.path[:] = [folder for folder in sys.path if folder != str(Path(__file__).parent)]
    _, option, *sys.argv = sys.argv
    if option == "-m":
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        exec(sys.argv[0])
