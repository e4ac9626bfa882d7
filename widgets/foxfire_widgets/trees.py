"""The game tree of a short ending, drawn from left to right."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.labels import story_of
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState, State

__all__ = ["Tree", "tree"]

MOST_ENDINGS = 60
MOST_MOVES = 30

# Sizes in pixels: the height of a row, the widths of a node and of a letter, and how far a label is from its fork.
_ROW, _NODE, _LETTER, _LABEL_INDENT = 40, 40, 8.4, 34
_INK, _BEST, _FILLS = "#27302a", "#a63d0a", {0: "#cfe8d8", 1: "#e3dcf5", None: "#fff"}

Value = Callable[[AnyState], float | None]


class Node(NamedTuple):
    """A choice for `seat`, or an ending if that is None. `moves` lead to it: one choice, then any that were forced."""

    moves: tuple[str, ...]
    seat: int | None
    value: float | None
    children: tuple["Node", ...]
    story: str = ""
    """The same moves in words."""

    @property
    def endings(self) -> int:
        """How many ways the round can end from here."""
        return sum(child.endings for child in self.children) or 1

    def is_best(self, child: "Node") -> bool:
        """Whether a branch keeps this node's value."""
        return self.value is not None and child.value == self.value


@dataclass(frozen=True, repr=False)
class Tree:
    """What `tree` makes. It draws itself in a notebook, with the same in words beneath."""

    root: Node

    def svg(self) -> str:
        """The picture, as the text of an SVG file."""
        columns = [_NODE]
        for level in list(_levels(self.root))[1:]:
            longest_label = max(len(" ".join(node.moves)) for node in level)
            columns.append(round(columns[-1] + _NODE + _LABEL_INDENT + _LETTER * longest_label))
        width, height = columns[-1] + _NODE, _ROW * self.root.endings + 16
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
            f'font-family="system-ui, sans-serif" font-size="14" fill="{_INK}">'
            f'<rect width="100%" height="100%" rx="10" fill="#fffdf6"/>{_node_svg(self.root, columns, 10)[1]}</svg>'
        )

    def __repr__(self) -> str:
        return "\n".join(_outline(self.root, lambda node: " ".join(node.moves)))

    def _repr_html_(self) -> str:
        in_words = "\n".join(_outline(self.root, lambda node: node.story.removesuffix(".")))
        source = f"data:image/svg+xml;base64,{b64encode(self.svg().encode()).decode()}"
        return (
            f'<div class="ff-chart"><img src="{source}" alt="A game tree with {self.root.endings} endings. '
            'The same in words follows.">'
            "<p>A circle is South's choice, a diamond is North's, and a box is the end of the round. "
            "Moves with no choice in them share a branch.</p>"
            f"<details><summary>The tree in words</summary><pre>{escape(in_words)}</pre></details></div>"
        )


def tree(state: AnyState, value: Value = lambda state: None) -> Tree:
    """Every way to play out a short ending, to the end of its round.

    Each point shows `value(state)`, or is left blank where that is None. A branch that keeps the value is drawn bold.
    """
    if not isinstance(state, State) or not callable(value):
        raise FoxfireError(f"A tree needs a state, and a function from a state to a number. Not {quoted(state)}.")
    game = state.rule_set
    # A revised rule set may have no judge. Its round is then taken to end at a shared decision, such as the next deal.
    is_round_over = game.judge.is_round_over if game.judge else game.is_shared
    endings: list[AnyState] = []

    def is_end(position: AnyState) -> bool:
        return position.is_over or is_round_over(position.public_view())

    def grow(before: AnyState, moves: tuple[str, ...], depth: int, value: Value) -> Node:
        position = before.play(*moves)
        while moves and not is_end(position) and len(forced := position.legal_moves()) == 1:
            position, moves = position.play(forced[0]), (*moves, forced[0])
        if len(endings) >= MOST_ENDINGS or depth > MOST_MOVES:
            raise FoxfireError(
                f"This tree is too large to draw: the most is {MOST_ENDINGS} endings. Play a trick first."
            )
        if is_end(position):
            endings.append(position)
            return Node(moves, None, _number(value(position)), (), story_of(before, moves))
        children = tuple(grow(position, (move,), depth + 1, value) for move in position.legal_moves())
        return Node(moves, position.to_act, _number(value(position)), children, story_of(before, moves))

    # A first pass with no values refuses a tree that is too large, before any time is spent in `value`.
    grow(state, (), 0, lambda state: None)
    endings.clear()
    return Tree(grow(state, (), 0, value))


def _number(value: object) -> float | None:
    if value is None or isinstance(value, int | float):
        return value
    raise FoxfireError(f"A tree shows a number at each point, or None for a blank, not {quoted(value)}.")


def _formatted(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:+.3g}".replace("-", "\N{MINUS SIGN}") if value else "0"


def _levels(root: Node) -> Iterator[list[Node]]:
    level = [root]
    while level:
        yield level
        level = [child for node in level for child in node.children]


def _outline(node: Node, branch: Callable[[Node], str], indent: str = "") -> Iterator[str]:
    what = "the end" if node.seat is None else f"{NAMES[node.seat]} chooses"
    yield f"{indent}{branch(node) or 'Now'}: {what}, {_formatted(node.value) or 'blank'}"
    for child in node.children:
        yield from _outline(child, branch, indent + "    ")


def _node_svg(node: Node, columns: list[int], top: float) -> tuple[float, str]:
    """A node's height on the page, and the SVG of it and all after it, in the rows from `top` down."""
    x, branches = columns[0], []
    for child in node.children:
        branches.append((child, *_node_svg(child, columns[1:], top)))
        top += _ROW * child.endings
    y = (branches[0][1] + branches[-1][1]) / 2 if branches else top + _ROW / 2
    parts = []
    for child, child_y, svg in sorted(branches, key=lambda branch: node.is_best(branch[0])):
        stroke = f'stroke="{_BEST}" stroke-width="4"' if node.is_best(child) else 'stroke="#7d857e" stroke-width="1.5"'
        parts.append(
            f'<path d="M{x} {y}h26V{child_y}H{columns[1]}" fill="none" stroke-linejoin="round" {stroke}/>{svg}'
        )
        chosen, *forced = map(escape, child.moves)
        label = f'<tspan font-weight="700">{chosen}</tspan> {" ".join(forced)}'
        parts.append(f'<text x="{x + _LABEL_INDENT}" y="{child_y - 7}">{label}</text>')
    paint = f'fill="{_FILLS[node.seat]}" stroke="{_INK}" stroke-width="1.5"'
    shapes = {
        0: f'<circle cx="{x}" cy="{y}" r="18" {paint}/>',
        1: f'<path d="M{x - 22} {y}l22 -20l22 20l-22 20z" {paint}/>',
        None: f'<rect x="{x - 18}" y="{y - 13}" width="36" height="26" rx="3" {paint}/>',
    }
    number = f'<text x="{x}" y="{y + 5}" text-anchor="middle" font-weight="700">{_formatted(node.value)}</text>'
    return y, "".join(parts) + shapes[node.seat] + number
