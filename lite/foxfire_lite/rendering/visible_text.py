"""The words of some HTML that are in plain sight, for a summary, the search or a title."""

import re
from html.parser import HTMLParser

_VOID = ("area", "br", "col", "hr", "img", "input", "wbr")
_BREAKS = ("br", "dd", "div", "dt", "h1", "h2", "h3", "h4", "h5", "h6", "li", "p", "td", "th")
_HIDING = re.compile(r"display:\s*none|visibility:\s*hidden|color:\s*(white|transparent|#fff(fff)?\b)", re.IGNORECASE)


def visible_text(html: str) -> str:
    """It must have passed the allow-list, which closes every element."""
    reader = _Reader()
    reader.feed(str(html))  # As Markup, it would escape the text that is joined to its pieces.
    reader.close()
    return " ".join(reader.text.split())


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._is_hidden = [False]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        hides = "hidden" in given or _HIDING.search(f"{given.get('style')} color:{given.get('color')}")
        self.handle_data(" " if tag in _BREAKS else given.get("alt") or "")
        if tag not in _VOID:
            self._is_hidden.append(self._is_hidden[-1] or tag in ("details", "pre") or bool(hides))

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden.pop()

    def handle_data(self, data: str) -> None:
        if not self._is_hidden[-1]:
            self.text += data
