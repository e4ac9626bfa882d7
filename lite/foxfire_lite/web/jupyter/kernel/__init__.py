"""What runs in a notebook's Python before its first cell. Each module is listed in docs/upgrading.md.

The build makes this folder the wheel `foxfire_kernel`. It can be imported only in the browser.
"""

import os

from .completer import complete_without_jedi
from .imports import explain_missing_modules, load_packages_on_import
from .nulls import send_none_as_null
from .parent_header import reuse_one_parent_header
from .pip import take_over_pip
from .tables import OnMove, watch_tables


def prepare(link: str, on_move: OnMove) -> None:
    """Patch the kernel. `link` is the fragment of the page's address, which shared-game.md reads as data."""
    complete_without_jedi()
    load_packages_on_import()
    explain_missing_modules()
    take_over_pip()
    send_none_as_null()
    reuse_one_parent_header()
    watch_tables(on_move)
    os.environ["FOXFIRE_LINK"] = link
