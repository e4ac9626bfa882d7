"""The still picture that a widget saves with its output, for wherever the widget itself cannot run.

Boards are PNGs, since GitHub and nbviewer damage an SVG and an untrusted notebook hides it. Sentences are plain HTML,
with no style that a sanitiser could take. All is drawn from the scene, which holds no card that its viewer may not see.
"""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from foxfire.core.hooks.table import Json
from foxfire_widgets.stills.boards import paint_scene
from foxfire_widgets.stills.tiles import Still

MOST_RULINGS = 12


class _Text(NamedTuple):
    tag: str
    """One of "strong", "p", "pre" and "ul", which makes an item of each line."""
    lines: Iterable[str]


def still_of(scene: Json) -> dict[str, str]:
    """A scene by MIME type: as HTML, as plain text and, if it has just one picture, as that PNG."""
    html, text, pictures = [], [], []
    for part in _parts(scene):
        if isinstance(part, Still):
            pictures.append(b64encode(part.png).decode())
            source, words = f"data:image/png;base64,{pictures[-1]}", escape(part.words.replace("\n", ". "))
            html.append(f'<p><img src="{source}" width="{part.width}" alt="{words}"></p>')
            text.append(part.words)
        elif lines := [line for line in part.lines if line]:
            html.append(_html(part.tag, lines))
            text += [f"- {line}" if part.tag == "ul" else line for line in lines]
    data = {"text/html": f'<div class="ff-still">{"".join(html)}</div>', "text/plain": "\n".join(text)}
    return data | ({"image/png": pictures[0]} if len(pictures) == 1 else {})


def _parts(scene: Json) -> Iterator[Still | _Text]:
    match scene["kind"]:
        case "table":
            yield _Text("strong", [scene["puzzle"]["goal"]] if scene.get("puzzle") else [])
            yield from _board(scene)
            yield _Text("strong", [scene["prompt"]])
            yield _rulings(scene["rulings"][scene["set_up"] :])
            review = (scene.get("coach") or {}).get("review")
            yield _Text("p", [review["findings"]["summary"]] if review and review["findings"] else [])
        case "predict":  # Its scene holds the answer and the reasons, which are left out.
            yield _Text("strong", [scene["question"]])
            yield from _parts(scene["position"]) if scene["position"] else ()
            yield _Text("ul", scene["choices"])
        case "compare":
            for side in scene["sides"]:
                yield from (_Text("strong", [side["title"]]), *_board(side["position"]), _rulings(side["rulings"]))
                yield _Text("p", [side.get("note", "")])
        case "cards" if any("versions" in card for card in scene["cards"]):
            yield from _versions(scene["cards"][0]["versions"])
        case "exercise":
            yield from _exercise(scene)
        case "losses":
            yield from (_Text("p", [scene["verdict"]]), _Text("ul", scene["games"]), _Text("p", [scene["text"]]))
            for decision in scene["decisions"]:
                yield _Text("strong", [decision["where"]])
                yield from (*_board(decision["position"]), _Text("p", [decision["text"]]))
        case "grid":
            yield from _grid(scene["grid"])
        case "builder":
            yield _Text("strong", [scene["title"] or "A deck"])
            yield _Text("pre", [scene["text"]])
            yield _rulings(scene["problems"])
        case _:
            yield from _board(scene)


def _board(scene: Json) -> Iterator[Still | _Text]:
    """A board or some cards, under the name and the changes of any variant."""
    if variant := scene.get("variant"):
        yield _Text("strong", [f"{variant['name']}, a variant of {variant['base']}"])
        yield _Text("ul", [rule["statement"] for rule in variant["changes"]])
    yield paint_scene(scene)


def _versions(versions: Json) -> Iterator[_Text]:
    """What differs between a card's two versions, and then between its two printings."""
    yield _Text("strong", [versions["summary"]])
    for label, *cells in versions["rows"]:
        if any(len(cell) > 1 for cell in cells):
            both = zip(versions["titles"], cells, strict=True)
            yield _Text("p", [label])
            yield _Text("ul", [f"{title}: {''.join(cell) or '(none)'}" for title, cell in both])
    if versions["errata"]:
        yield from _versions(versions["errata"])


def _grid(grid: Json) -> Iterator[_Text]:
    """The cards in each place, and the tricks."""
    cards = [card for suit in grid["suits"] for card in suit["cards"]]
    names = {place: [card["name"] for card in cards if card["place"] == place] for place in grid["places"]}
    yield _Text("strong", [grid["title"]])
    yield _Text("p", grid["notes"])
    yield _Text("ul", [f"{words}: {', '.join(names[place])}" for place, words in grid["places"].items()])
    yield _Text("ul", [trick["text"] for trick in grid["tricks"]])


def _exercise(scene: Json) -> Iterator[Still | _Text]:
    """The question, and how the learner has done. A solution that they asked to see is not written out."""
    yield _Text("strong", [scene["question"]])
    if scene["position"]:
        yield from _board(scene["position"])
    yield _Text("ul", [choice["label"] + " (chosen)" * choice["picked"] for choice in scene["choices"]])
    if verdict := scene["verdict"]:
        yield _Text("p", [verdict["text"]])
        yield _rulings(verdict["replies"])
    yield _Text("p", [scene["note"]])


def _rulings(rulings: list[Json]) -> _Text:
    lines = [
        f"{'Not allowed. ' * ruling.get('refused', False)}{ruling['text']} "
        f"[{', '.join(filter(None, (ruling['rule'], ruling['caveat'])))}]"
        for ruling in rulings
    ]
    return _Text("ul", lines if len(lines) <= MOST_RULINGS else ["…", *lines[-MOST_RULINGS:]])


def _html(tag: str, lines: list[str]) -> str:
    if tag == "ul":
        return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
    text = escape("\n".join(lines))
    return f"<p><strong>{text}</strong></p>" if tag == "strong" else f"<{tag}>{text}</{tag}>"
