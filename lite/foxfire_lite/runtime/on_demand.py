"""Setting apart the modules that a notebook seldom imports, so that it downloads them only if it does.

Each part becomes a wheel of its own, which web/jupyter/kernel/imports.py fetches like any other package.
"""

import re
from dataclasses import dataclass

from foxfire_lite.files import Files
from foxfire_lite.runtime.import_statements import module_of
from foxfire_lite.runtime.pins import LIBRARY
from foxfire_lite.runtime.wheels import own_wheel, zipped


@dataclass(frozen=True)
class Part:
    name: str
    modules: str
    """A pattern for them. What is inside one goes with it."""
    requires: tuple[str, ...] = ()


PARTS = {
    LIBRARY: Part(
        "more_standard_library",
        r"""multiprocessing | concurrent\.(interpreters|futures\.(process|interpreter)) | asyncio\.(windows_\w+|tools)
        | _pyrepl\.(?!pager|trace|types|utils)\w+ | \w+\.__main__ | optparse | pty | tty  # for a terminal
        | ftplib | imaplib | poplib | smtplib | mailbox | netrc | wsgiref | xmlrpc | http\.(server|cookiejar|cookies)
        | email\.(mime|_header_value_parser|contentmanager|generator|headerregistry|policy)  # for servers and mail
        | _py_abc | _pydatetime | _pyio | _threading_local  # each stands in for C that Pyodide has
        | compileall | modulefinder | pickletools | plistlib | pyclbr | symtable | tabnanny | trace | zipapp
        | encodings\.(cp(?!125\d|437)\d+|mac_(?!roman$)\w+|iso2022\w+|koi8\w+) | xml\.(sax|dom\.pulldom)""",
    ),
    "ipython": Part(
        "more_ipython",
        r"IPython\.(terminal\.(?!pt_inputhooks$)\w+|sphinxext|testing\.(?!skipdoctest)\w+)",
        requires=("ipython", "prompt_toolkit"),
    ),
    "pygments": Part(
        "more_pygments",
        r"""pygments\.(cmdline|sphinxext|lexers\.(?!(_mapping|python)$)\w+
        | styles\.(?!(_mapping|default|gruvbox|monokai|pastie)$)\w+
        | formatters\.(?!(_mapping|html|terminal256)$)\w+)""",
        requires=("pygments",),
    ),
}
"""By the archive that each is taken from."""

_EMBED = b"from .terminal.embed import embed\n"
_EMBED_WHEN_CALLED = b"""def embed(**options):
    from .terminal.embed import embed
    return embed(**options)
"""


def without_terminal(files: Files) -> Files:
    """IPython imports its terminal at once, and with it prompt_toolkit, for a function that no notebook calls."""
    if "IPython/__init__.py" not in files:
        return files
    metadata = next(name for name in files if name.endswith("-info/METADATA"))
    # The debugger and `embed` import each other, which works only if `embed` is first. It no longer always is.
    debugger = files["IPython/terminal/debugger.py"].replace(b"from . import embed\n", b"\n")
    return {
        **files,
        "IPython/terminal/debugger.py": debugger.replace(b"ipshell = embed.", b"from . import embed; ipshell = embed."),
        "IPython/__init__.py": files["IPython/__init__.py"].replace(_EMBED, _EMBED_WHEN_CALLED),
        metadata: re.sub(rb"Requires-Dist: prompt.toolkit.*\n", b"", files[metadata]),
    }


def in_parts(archive: str, files: Files) -> dict[str, bytes]:
    """The archive of these files, and the wheel of any that are taken out of it."""
    part = PARTS.get(archive.partition("-")[0])
    if part is None:
        return {archive: zipped(files)}
    pattern = re.compile(rf"({part.modules})(\..*)?", re.VERBOSE)
    later = {name: data for name, data in files.items() if pattern.fullmatch(module_of(name))}
    modules = sorted(module_of(name) for name in later if name.endswith((".py", ".pyc")))
    at_start = {name: data for name, data in files.items() if name not in later}
    return {archive: zipped(at_start), **own_wheel(part.name, later, part.requires, modules)}
