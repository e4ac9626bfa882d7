"""What Foxfire's widgets share: each sends scenes to the front end, and receives intents from it."""

import traceback
from collections.abc import Iterator
from typing import Any

import anywidget
import traitlets

from foxfire.core.hooks.table import Json
from foxfire_widgets.bundle import bundle


class Checked(traitlets.Any):
    """A trait of any type whose validator is called for None too, which `traitlets.Any` would let through."""

    allow_none = False


class SceneWidget(anywidget.AnyWidget):
    """A widget that draws its `scene`."""

    scene: Json = traitlets.Dict().tag(sync=True)  # type: ignore[assignment]

    def __init__(self, scene: Json, **traits: Any) -> None:
        self._esm = bundle(games_in(scene))
        super().__init__(scene=scene, **traits)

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
        try:
            self._act(intent)
        except Exception as error:
            # A notebook shows nothing of an error in a widget's callback, so the widget shows it.
            message = "".join(traceback.format_exception_only(error)).strip()
            self._show(self._scene_after_error() | {"error": message})
        # A scene that has not changed is not sent again, so the front end needs this to stop waiting.
        self.send({"handled": True})


def picture_data(widget: SceneWidget) -> dict[str, Any]:
    """The MIME types that make a notebook draw a widget in the place of an object, which keeps its own plain text."""
    data, _ = widget._repr_mimebundle_() or ({}, {})
    return {kind: value for kind, value in data.items() if kind != "text/plain"}


def games_in(scene: Json) -> Iterator[str]:
    """The games whose boards are needed to draw a scene."""
    if "game" in scene:
        yield scene["game"]
    for part in (scene.get("position"), *scene.get("sides", ()), *scene.get("cards", ())):
        if part:
            yield from games_in(part)
