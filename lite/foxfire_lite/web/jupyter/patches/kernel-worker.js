// The kernel's worker. It starts Python at once, while the page is still loading Jupyter.
// The first message names JupyterLite's own worker script, which then takes over.

import { importModule, startPython } from "../../python/python.js";

const PACKAGES = ["micropip", "piplite", "ipykernel", "foxfire-kernel"];

/** @param {import("./early-kernel.js").Report} report */
const tellPage = (report) => postMessage({ foxfire: report });

/**
 * @param {unknown} error
 * @returns {Promise<never>} Never settles, so that Jupyter adds no vaguer message of its own.
 */
function giveUp(error) {
  tellPage({ failure: error instanceof Error ? error.message : String(error) });
  return new Promise(() => {});
}

async function start() {
  const query = new URLSearchParams(location.search);
  const folders = { runtime: query.get("runtime") ?? "", packages: query.get("packages") ?? "" };
  const python = await startPython(folders, PACKAGES, (downloaded) => tellPage({ downloaded }));
  // JupyterLite would import the first two later. Now is better, while the page is busy with Jupyter.
  const prepare = await python.runPythonAsync("import piplite, pyodide_kernel, foxfire_kernel; foxfire_kernel.prepare");
  /** @type {(table: number, title: string, record: string) => void} */
  const onMove = (table, title, record) => tellPage({ game: { table, title, record } });
  prepare(self.name, onMove);
  return python;
}

// The `pyodideUrl` in jupyter-lite.json is a one-line module that hands this to the kernel.
Reflect.set(globalThis, "foxfirePython", start().catch(giveUp));

/** @type {any[]} The address of JupyterLite's script, and then the messages that arrive while it loads. */
const early = [];

/** @param {MessageEvent} event */
async function handOver(event) {
  early.push(event.data);
  if (early.length > 1) return;
  await importModule(event.data).catch(giveUp);
  removeEventListener("message", handOver);
  const [, ...missed] = early.splice(0);
  for (const data of missed) dispatchEvent(new MessageEvent("message", { data }));
}

addEventListener("message", handOver);
