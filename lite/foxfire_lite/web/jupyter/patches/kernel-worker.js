// The kernel's worker. It starts Python at once, while the page is still loading Jupyter.
// The first message names JupyterLite's own worker script, which then takes over.

import { onCrash } from "./wasm-errors.js";
import { watchLaterDownloads } from "./watch-downloads.js";
import { linkToPage } from "./worker-link.js";
import { DownloadError, importModule } from "../../python/downloads.js";
import { startPython } from "../../python/python.js";

const PACKAGES = ["micropip", "piplite", "ipykernel", "foxfire-kernel"];

/** @param {import("./early-kernel.js").Report} report */
const tellPage = (report) => postMessage({ foxfire: report });

/**
 * @param {unknown} error
 * @returns {Promise<never>} Never settles, so that Jupyter adds no vaguer message of its own.
 */
function giveUp(error) {
  const cause = error instanceof Error ? error.message : String(error);
  tellPage(error instanceof DownloadError ? { missing: cause } : { failure: cause });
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
  onCrash(python, (error) => tellPage({ crash: error.message }));
  watchLaterDownloads((error) => tellPage({ missingPackage: error.message }));
  tellPage({ hasStarted: true });
  return python;
}

/** @type {Promise<{script: string, buffer: ArrayBufferLike, whyUnshared: string}>} */
const handOver = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data), { once: true }));

async function startLinked() {
  const [python, { buffer, whyUnshared }] = await Promise.all([start(), handOver]);
  const obey = linkToPage(python, buffer, whyUnshared);
  addEventListener("message", ({ data }) => data.foxfire && obey(data.foxfire));
  return python;
}

// The `pyodideUrl` in jupyter-lite.json is a one-line module that hands this to the kernel.
Reflect.set(globalThis, "foxfirePython", startLinked().catch(giveUp));

handOver.then(async ({ script }) => {
  /** @type {unknown[]} */
  const missed = [];
  const keep = (/** @type {MessageEvent} */ { data }) => missed.push(data);
  addEventListener("message", keep);
  await importModule(script).catch(giveUp);
  removeEventListener("message", keep);
  for (const data of missed) dispatchEvent(new MessageEvent("message", { data }));
});
