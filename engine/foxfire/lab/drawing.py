"""A report as HTML, with its charts as SVG pictures that are narrow enough for a phone."""

from base64 import b64encode
from collections.abc import Iterable

from foxfire.core.display import escape
from foxfire.lab.estimates import Estimate
from foxfire.lab.reports import Figures, Heading, Part, Position, Ranges, amount, interval

WIDTH, SHOWN_WIDTH, MARGIN, ROW_HEIGHT = 360, 440, 14, 44
LONGEST_LABEL = 44

_PAPER, _TRACK, _INK = "#fffdf6", "#ece5d0", "#14302a"
_PLAIN = ("#7fb79b", "#14302a")
_CLEAR_OF_THE_LINE = ("#ffc76b", "#a63d0a")
"""The colours of an interval and of its dot."""


def drawn(parts: Iterable[Part]) -> str:
    """The HTML of a report."""
    return f'<div class="ff-chart">{"".join(map(_html, parts))}</div>'


def _html(part: Part) -> str:
    match part:
        case Heading(text):
            return f"<p><strong>{escape(text)}</strong></p>"
        case Position(state):
            shown = state._repr_mimebundle_()  # It has a picture, once the widgets have been imported.
            return str((shown[0] if isinstance(shown, tuple) else shown)["text/html"])
        case Figures(title, (head, *body), is_folded):
            table = f"<table>{_row(head, 'th')}{''.join(_row(row, 'td') for row in body)}</table>"
            return f"<details><summary>{escape(title)}</summary>{table}</details>" if is_folded else table
        case Ranges():
            source = f"data:image/svg+xml;base64,{b64encode(svg(part).encode()).decode()}"
            ranges = [f"{name}, {interval(found, is_share=part.is_share)}" for name, found in part.estimates.items()]
            words = f"A chart. {part.title}: {'; '.join(ranges)}."
            return f'<p><img src="{source}" width="{SHOWN_WIDTH}" alt="{escape(words)}"></p>'
    return f"<p>{escape(str(part))}</p>"


def _row(cells: Iterable[str], tag: str) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def svg(chart: Ranges) -> str:
    """A row for each estimate: a dot on its value, inside a bar as long as its interval."""
    least, most = chart.span or (-1, 1)

    def x(value: float) -> float:
        return round(MARGIN + (WIDTH - 2 * MARGIN) * (value - least) / (most - least), 1)

    def number(value: float) -> str:
        return amount(value, is_share=chart.is_share, is_change=least < 0)

    shapes = [_text(MARGIN, 22, chart.title, style='font-weight="600"')]
    y = 22
    for name, found in chart.estimates.items():
        y += ROW_HEIGHT
        bar, dot = _PLAIN if chart.even is None or found.allows(chart.even) else _CLEAR_OF_THE_LINE
        label = name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"
        value, low, high = map(x, found if chart.span else _on_its_own_scale(found))
        shapes += [
            _text(MARGIN, y - 14, label),
            _text(WIDTH - MARGIN, y - 14, number(found.value), "end", 'font-weight="600"'),
            f'<path d="M{x(least)} {y}H{x(most)}" stroke="{_TRACK}" stroke-width="12" stroke-linecap="round"/>',
            f'<path d="M{low} {y}H{high}" stroke="{bar}" stroke-width="12"/>',
            f'<circle cx="{value}" cy="{y}" r="4" fill="{dot}"/>',
        ]
        if chart.even is not None:
            shapes.append(f'<path d="M{x(chart.even)} {y - 10}v20" stroke="{_INK}" stroke-width="1.5"/>')
    ticks = least, (least + most) / 2, most
    words = map(number, ticks) if chart.span else ("less", "0: each row has its own scale", "more")
    for tick, word, anchor in zip(ticks, words, ("start", "middle", "end"), strict=True):
        shapes.append(_text(x(tick), y + 24, word, anchor, 'font-size="11"'))
    key = "The dot is what was measured. The bar is its 95% interval."
    shapes.append(_text(WIDTH / 2, y + 44, key, "middle", 'font-size="11"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y + 56}" fill="{_INK}" font-size="13" '
        f'font-family="system-ui, sans-serif"><rect width="100%" height="100%" rx="10" fill="{_PAPER}"/>'
        f"{''.join(shapes)}</svg>"
    )


def _on_its_own_scale(found: Estimate) -> Estimate:
    """The same estimate, shrunk or stretched until it just fits between -1 and 1."""
    furthest = max(map(abs, found))
    return Estimate(*(number / furthest for number in found))


def _text(x: float, y: float, words: str, anchor: str = "start", style: str = "") -> str:
    printable = "".join(filter(str.isprintable, words))
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {style}>{escape(printable)}</text>'
