"""A cell's tags, however they were typed. A `key` that was missed would publish the answers."""

import re
import unicodedata

from jupytext.cell_metadata import text_to_metadata

from foxfire import FoxfireError

KNOWN = ("check", "hide-cell", "hide-input", "hide-output", "key", "long", "raises-exception", "worksheet")
_SAME_AS = {
    "hide-code": "hide-input",
    "remove-cell": "check",
    "remove-output": "hide-output",
    "solution": "key",
    "solutions": "key",
}
"""The tags of Jupyter Book, nbconvert and others that do what one of ours does."""

_TAGS = re.compile(r"\btags?\W{0,2}[=:]\s*(\[[^\]]*|(?:(?!\s+\w+=).)*)", re.IGNORECASE)
_NEARLY_KEY = re.compile(r"(?:(?:answers?|teacher'?s?|solutions?)\W?)?keys?|.*\bkey\s.*|.*\skey\b.*")
_MEANT_TO_HIDE = re.compile(r"answers?|hide|hidden|remove|private|secret|soln|(teacher|instructor)s?(-only)?")


def tidy_tags(given: object) -> tuple[str, ...]:
    """The tags in a cell's metadata, which is a list or one piece of text."""
    text = ",".join(map(str, given)) if isinstance(given, list | tuple) else str(given or "")
    tags = []
    for written in re.split(r"[,;]", unicodedata.normalize("NFKC", text).lower()):
        tag = re.sub(r"^[\W_]+|[\W_]+$", "", written)
        joined = re.sub(r"[\W_]+", "-", tag)
        if joined in (*KNOWN, *_SAME_AS):
            tags.append(_SAME_AS.get(joined, joined))
        elif joined == "remove-input":
            raise FoxfireError(
                f"the tag {tag!r} cannot be kept, since a notebook needs a cell's code to run it. "
                "Write `hide-input` to fold the code, or `key` to keep the cell from students."
            )
        elif _NEARLY_KEY.fullmatch(tag.replace("_", "-")) or _MEANT_TO_HIDE.fullmatch(joined):
            raise FoxfireError(f"the tag {tag!r} would not hide this cell. Write `key`, or rename the tag.")
        elif tag:
            tags.append(tag)
    return tuple(tags)


def tags_in(options: str) -> tuple[str, ...]:
    """The tags that follow ```python or #region, as in `tags=["key"]`, `tags=key` or just `key`."""
    _, metadata = text_to_metadata(options, allow_title=True)
    if "tags" in metadata and len(_TAGS.findall(options)) == 1:
        return tidy_tags(metadata["tags"])
    if written := _TAGS.findall(options):
        return tidy_tags(written)
    words = re.findall(r"\w[\w-]*", options.lower())
    return tidy_tags(words) if set(words) <= {*KNOWN, *_SAME_AS, "remove-input", "tags"} else ()
