"""Charts, drawn by leather. The site fetches that library only for a notebook that imports this module."""

import math
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import Any, SupportsFloat
from xml.etree import ElementTree

import leather

from foxfire import FoxfireError
from foxfire.core.errors import quoted

__all__ = ["Chart", "chart"]

WIDTH, HEIGHT = 520, 320
MOST_LABELS = 200

# The first series is columns, and the others are dots of different sizes, so that no two differ by colour alone.
_COLUMNS = "#7fb79b"
_DOTS = (("#a63d0a", 6), ("#14302a", 3.5), ("#ffc76b", 2))
_SANS = "system-ui, sans-serif"
_THEME = {
    "background_color": "#fffdf6",
    "tick_color": "#e6dec8",
    **dict.fromkeys(("label_color", "legend_color", "axis_title_color"), "#3d473f"),
    **dict.fromkeys(("legend_font_family", "axis_title_font_family", "tick_font_family"), _SANS),
}
vars(leather.theme).update(_THEME)


class _DotsOverColumns(leather.Dots):  # type: ignore[misc]
    def validate_series(self, series: object) -> None:
        """Leather's dots refuse text labels, though its scale places them as it does columns."""


@dataclass(frozen=True, repr=False)
class Chart:
    """What `chart` makes. It draws itself in a notebook, with its numbers in a table beneath."""

    title: str
    labels: tuple[str, ...]
    series: Mapping[str, tuple[float, ...]]
    x: str
    y: str
    percent: bool

    def svg(self) -> str:
        """The picture, as the text of an SVG file."""
        drawing = leather.Chart()
        for place, (name, values) in enumerate(self.series.items()):
            points = list(zip(self.labels, values, strict=True))
            if place == 0:
                drawing.add_columns(points, name=name, fill_color=_COLUMNS)
            else:
                drawing.add_series(leather.Series(points, name=name), _DotsOverColumns(*_DOTS[place - 1]))
        ticks = _ticks([value for values in self.series.values() for value in values])
        drawing.add_y_scale(ticks[0], ticks[-1])
        drawing.add_y_axis(ticks, lambda value, *_: self._number(value), name=self.y or None)
        drawing.add_x_axis(self.labels[:: math.ceil(len(self.labels) / 16)], name=self.x or None)
        root = ElementTree.Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {HEIGHT}")
        root.append(drawing.to_svg_group(WIDTH, HEIGHT))
        return ElementTree.tostring(root, encoding="unicode")

    def _number(self, value: float) -> str:
        return f"{round(value * 100, 1):g}%" if self.percent else f"{round(value, 3):,g}"

    def _rows(self) -> list[list[str]]:
        rows = zip(self.labels, *self.series.values(), strict=True)
        return [[self.x, *self.series], *([label, *map(self._number, values)] for label, *values in rows)]

    def __repr__(self) -> str:
        return "\n".join([self.title, *("  ".join(f"{cell:>12}" for cell in row) for row in self._rows())])

    def _repr_html_(self) -> str:
        head, *body = ([escape(cell) for cell in row] for row in self._rows())
        table = f"<tr><th>{'</th><th>'.join(head)}</th></tr>"
        table += "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in body)
        source = f"data:image/svg+xml;base64,{b64encode(self.svg().encode()).decode()}"
        return (
            f'<div class="ff-chart"><p><strong>{escape(self.title)}</strong></p>'
            f'<img src="{source}" width="{WIDTH}" alt="A chart: {escape(self.title)}. Its numbers follow.">'
            f"<details><summary>The numbers</summary><table>{table}</table></details></div>"
        )


def chart(
    title: str, series: Mapping[str, Mapping[Any, SupportsFloat]], *, x: str = "", y: str = "", percent: bool = False
) -> Chart:
    """A chart of one to four named series, each a dict from label to number: the first as columns, the rest as dots.

    Labels that are all numbers are sorted, and one that a series lacks counts as 0. With `percent`, 0.25 shows as 25%.
    """
    if not isinstance(series, Mapping) or not all(isinstance(points, Mapping) for points in series.values()):
        raise FoxfireError(f'A chart takes named series, such as {{"Counted": {{0: 5, 1: 9}}}}, not {quoted(series)}.')
    labels = list(dict.fromkeys(label for points in series.values() for label in points))
    if not 1 <= len(series) <= 1 + len(_DOTS) or not 1 <= len(labels) <= MOST_LABELS:
        raise FoxfireError(f"A chart has 1 to {1 + len(_DOTS)} series and 1 to {MOST_LABELS} labels.")
    if all(isinstance(label, int | float) for label in labels):
        labels.sort()
    values = {str(name): tuple(_finite(points.get(label, 0)) for label in labels) for name, points in series.items()}
    return Chart(str(title), tuple(map(str, labels)), values, x or "Label", y, percent)


def _finite(value: object) -> float:
    if not isinstance(value, SupportsFloat) or not math.isfinite(value):
        raise FoxfireError(f"A chart shows numbers, not {quoted(value)}.")
    return float(value)


def _ticks(values: list[float]) -> list[float]:
    """At most seven round numbers that span the values and 0."""
    low, high = min(0.0, *values), max(0.0, *values)
    span = high - low or 1
    least_step = span / 5
    power_of_ten = 10 ** math.floor(math.log10(least_step))
    step = next(times * power_of_ten for times in (1, 2, 5, 10) if times * power_of_ten >= least_step)
    first, last = math.floor(low / step), math.ceil(high / step)
    return [count * step for count in range(first, max(last, first + 1) + 1)]
