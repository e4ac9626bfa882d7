// The kernel's worker. It starts Python at once, while the page is still loading Jupyter.
// The first message names JupyterLite's own worker script, which then takes over.

import { importModule, startPython } from "../../python/python.js";

const PACKAGES = ["micropip", "piplite", "ipykernel", "foxfire-widgets"];
const WARM_UP = `
import piplite, pyodide_kernel, anywidget
pyodide_kernel.ipython_shell.Completer.use_jedi = False

# Pyodide sends None as undefined, which drops out of a widget's message. Send null, as any other Jupyter does.
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm

def with_nulls(value):
    if isinstance(value, dict):
        return {key: with_nulls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_nulls(item) for item in value]
    return jsnull if value is None else value

def publish_msg(self, msg_type, data=None, *args, publish=Comm.publish_msg, **options):
    return publish(self, msg_type, with_nulls(data or {}), *args, **options)

Comm.publish_msg = publish_msg

# Pyodide keeps for good each object that JupyterLite reads from this attribute, which would be one for every click.
# So there is only one, which is refilled.
latest_message = {}

def refill(kernel, message):
    latest_message.clear()
    latest_message.update(message or {})

type(pyodide_kernel.kernel_instance)._parent_header = property(lambda kernel: latest_message, refill)
`;
// A kernel's tables end with it, so the page is told how each game stands: see restart.js.
const WATCH_TABLES = `
from ipywidgets import Widget
from foxfire_widgets import Table

def watch_tables(tell):
    def moved(change):
        table = change.owner
        if not table.session.line:
            tell(id(table), repr(table.session.game), table.state.record())

    Widget.on_widget_constructed(lambda widget: isinstance(widget, Table) and widget.observe(moved, "state"))

watch_tables
`;

/** @param {import("./early-kernel.js").Report} report */
const tell = (report) => postMessage({ foxfire: report });

/**
 * @param {unknown} error
 * @returns {Promise<never>} Never settles, so that Jupyter adds no vaguer message of its own.
 */
function giveUp(error) {
  tell({ failure: error instanceof Error ? error.message : String(error) });
  return new Promise(() => {});
}

async function start() {
  const query = new URLSearchParams(location.search);
  const folders = { runtime: query.get("runtime") ?? "", packages: query.get("packages") ?? "" };
  const python = await startPython(folders, PACKAGES, (downloaded) => tell({ downloaded }));
  await python.runPythonAsync(WARM_UP);
  const setVariable = await python.runPythonAsync("import os; os.environ.__setitem__");
  setVariable("FOXFIRE_LINK", self.name);
  const watchTables = await python.runPythonAsync(WATCH_TABLES);
  /** @type {(table: number, title: string, record: string) => void} */
  const onMove = (table, title, record) => tell({ game: { table, title, record } });
  watchTables(onMove);
  return python;
}

// The `pyodideUrl` in jupyter-lite.json is a one-line module that hands this to the kernel.
Reflect.set(globalThis, "foxfirePython", start().catch(giveUp));

/** @type {any[]} */
const held = [];

/** @param {MessageEvent} event */
async function hold(event) {
  if (held.push(event.data) > 1) return;
  await importModule(event.data).catch(giveUp);
  removeEventListener("message", hold);
  for (const data of held.splice(0).slice(1)) dispatchEvent(new MessageEvent("message", { data }));
}

addEventListener("message", hold);
