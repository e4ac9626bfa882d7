"""A widget on a bare page, wired to its Python half in this process. Quick, because it needs no site or Pyodide."""

import json
from itertools import count

PAGE = """<!doctype html><html lang="en"><title>Widget</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>:root { color-scheme: light dark } body { margin: 8px; display: grid; gap: 12px }</style><body>"""

RENDER = """async ({ source, scene, bridge }) => {
  const module = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  const listeners = {};
  const values = { scene };
  const model = {
    get: (name) => values[name],
    set: (name, value) => window[bridge]({ set: name, value }),
    save_changes() {},
    on: (event, listener) => (listeners[event] = listener),
    off() {},
    async send(intent) {
      const scene = await window[bridge]({ intent });
      if (JSON.stringify(scene) !== JSON.stringify(values.scene)) {
        values.scene = scene;
        listeners["change:scene"]();
      }
      listeners["msg:custom"]();
    },
  };
  const el = document.body.appendChild(document.createElement("div"));
  el.id = bridge;
  module.default.render({ model, el });
}"""

_numbers = count()


def show(page, widget):
    """Draw `widget` below any others on the page, and return its locator."""

    def receive(message):
        if "set" in message:
            setattr(widget, message["set"], message["value"])
        else:
            widget._handle_custom_msg(message["intent"], [])
        return as_json(widget.scene)

    if page.title() != "Widget":
        page.set_content(PAGE)
    bridge = f"widget{next(_numbers)}"
    page.expose_function(bridge, receive)
    page.evaluate(RENDER, {"source": widget._esm, "scene": as_json(widget.scene), "bridge": bridge})
    return page.locator(f"#{bridge}")


def as_json(scene):
    return json.loads(json.dumps(scene))
