"""What Foxfire's widgets share: each sends scenes to the front end, and receives intents from it."""

import traceback
from collections.abc import Iterator
from typing import Any

import anywidget
import traitlets

from foxfire.core.display import Illustration
from foxfire.core.hooks.table import Json
from foxfire_widgets.bundle import bundle
from foxfire_widgets.stills import still_of

_ASK_FOR_STILL = {"do": "still"}
"""The front end sends this once a scene has settled, on a page that saves the latest picture with the notebook."""


class Checked(traitlets.Any):
    """A trait of any type whose validator is called for None too, which `traitlets.Any` would let through."""

    allow_none = False


class SceneWidget(anywidget.AnyWidget):
    """A widget that draws its `scene`, and whose output has a still picture of that scene."""

    scene: Json = traitlets.Dict().tag(sync=True)  # type: ignore[assignment]
    _ipython_display_ = None  # ipywidgets 7 would display through this, and leave out the picture.

    def __init__(self, scene: Json, **traits: Any) -> None:
        self._esm = bundle(games_in(scene))
        super().__init__(scene=scene, **traits)
        self.on_msg(self._send_still)

    def _repr_mimebundle_(self, **options: Any) -> Illustration:
        # Colab draws a widget only if it gets anywidget's metadata.
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | still_of(self.scene), metadata

    def _send_still(self, widget: object, message: object, buffers: object) -> None:
        if message == _ASK_FOR_STILL:
            self.send({"still": still_of(self.scene)})

    def _show(self, scene: Json) -> None:
        with self.hold_sync():
            self._esm = bundle(games_in(scene))
            self.scene = scene


class LiveWidget(SceneWidget):
    """A widget that acts on the intents that its front end sends."""

    def __init__(self, scene: Json, **traits: Any) -> None:
        super().__init__(scene, **traits)
        self.on_msg(self._receive)

    def _act(self, intent: object) -> None:
        """Do what the front end asks, and show the scene that results."""
        raise NotImplementedError

    def _scene_after_error(self) -> Json:
        """The scene on which to show an error that `_act` has raised."""
        return self.scene

    def _receive(self, widget: object, intent: object, buffers: object) -> None:
        if intent == _ASK_FOR_STILL:
            return
        try:
            self._act(intent)
        except Exception as error:
            # A notebook shows nothing of an error in a widget's callback, so the widget shows it.
            message = "".join(traceback.format_exception_only(error)).strip()
            self._show(self._scene_after_error() | {"error": message})
        # A scene that has not changed is not sent again, so the front end needs this to stop waiting.
        self.send({"handled": True})


def picture_data(widget: SceneWidget) -> Illustration:
    """What makes a notebook draw a widget in the place of an object, which keeps its own plain text."""
    data, metadata = widget._repr_mimebundle_()
    return {kind: value for kind, value in data.items() if kind != "text/plain"}, metadata


def stills_in(layout: object) -> str | None:
    """The HTML of the still pictures in an `HBox` or the like, or None if it holds no widget of ours."""
    if isinstance(layout, SceneWidget):
        return still_of(layout.scene)["text/html"]
    return "".join(filter(None, map(stills_in, getattr(layout, "children", ())))) or None


def games_in(scene: Json) -> Iterator[str]:
    """The games whose boards are needed to draw a scene."""
    if "game" in scene:
        yield scene["game"]
    for part in (scene.get("position"), *scene.get("sides", ()), *scene.get("cards", ()), *scene.get("decisions", ())):
        if part:
            yield from games_in(part)
