"""Links: a game, or any other text, as the fragment of an address. The format is described in docs/formats.md."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.record import load
from foxfire.core.state import AnyState, State
from foxfire.teaching.rule_sets import has_python_rules

__all__ = ["LinkError", "from_link", "to_link"]

GAME = "game"
FORMAT = 1
LONGEST_LINK = 60_000
LONGEST_TEXT = 300_000
"""In bytes, once unpacked."""

_HEAD = re.compile(r"([a-z]{1,20})\.([0-9]{1,9})\.")
_BODY = re.compile(r"([A-Za-z0-9_-]*)\.end\W*")
_ASK_AGAIN = "Ask for it again, and copy all of it."


class LinkError(FoxfireError):
    """A link that cannot be opened."""


def to_link(state: AnyState) -> str:
    """The text after the `#` of a link to this game. Like a record, it shows every secret."""
    if not isinstance(state, State):
        raise LinkError(f"A link is made from a state, such as fox.new_game(), not {quoted(state)}.")
    check_shareable(state)
    return pack(GAME, FORMAT, state.record())


def check_shareable(state: AnyState) -> None:
    """Refuse a game that nobody else could open."""
    if has_python_rules(state.rule_set):
        raise LinkError(
            f"The variant {quoted(state.rule_set.version)} has a rule written in Python, and a link holds only data. "
            "To share it, send the notebook that defines it."
        )


def from_link(link: str) -> AnyState:
    """The game in a link, given whole or from its `#` on. Every move is checked, and nothing is executed."""
    return load(record_in(link))


def record_in(link: str) -> str:
    """The record that a link to a game holds."""
    return unpack(GAME, FORMAT, link)


def pack(kind: str, version: int, text: str) -> str:
    """Any text as a fragment. It ends in a word, since chat programs leave a final `-` or `_` out of a link."""
    data = text.encode()
    fragment = f"{kind}.{version}.{urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}.end"
    if len(data) > LONGEST_TEXT or len(fragment) > LONGEST_LINK:
        raise LinkError(f"This {kind} is too long for a link. Share it as a file.")
    return fragment


def unpack(kind: str, version: int, link: str) -> str:
    """The text that `pack` was given."""
    if not isinstance(link, str):
        raise LinkError(f"A link is text, not {quoted(link)}.")
    fragment = link.rpartition("#")[2]
    if len(fragment) > LONGEST_LINK:
        raise LinkError(f"This link is too long: Foxfire reads at most {LONGEST_LINK:,} characters.")
    fragment = "".join(unquote(fragment).split())  # mail programs wrap long lines
    head = _HEAD.match(fragment)
    if head is None:
        raise LinkError(f"This is not a Foxfire link: after its # comes {quoted(fragment)}, not '{kind}.{version}.'.")
    if head[1] != kind:
        raise LinkError(f"This link is of the kind {quoted(head[1])}, and {quoted(kind)} is needed here.")
    if int(head[2]) != version:
        advice = " Reload the page, or update Foxfire." if int(head[2]) > version else ""
        raise LinkError(f"This link is in format {head[2]}, and this Foxfire reads format {version}.{advice}")
    if ".end" not in fragment[head.end() - 1 :]:
        raise LinkError(f"This link has been cut short. {_ASK_AGAIN}")
    body = _BODY.fullmatch(fragment, head.end())
    text = _inflated(body[1]) if body else None
    if text is None:
        raise LinkError(f"This link is damaged. {_ASK_AGAIN}")
    return text


def _inflated(payload: str) -> str | None:
    """The text, or None unless the stream is whole and agrees with its checksum."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(urlsafe_b64decode(payload + "=="), LONGEST_TEXT + 1)
        if len(data) <= LONGEST_TEXT:
            return data.decode() if stream.eof and not stream.unused_data else None
    except (ValueError, zlib.error):
        return None
    raise LinkError(f"This link unpacks to more than {LONGEST_TEXT:,} bytes, which is more than Foxfire reads.")
