// Starts the site's own Pyodide in a worker, for a notebook or for a plain page.

import "./checksums.js"; // Asked for here, it arrives beside downloads.js and not after it.
import { importModule } from "./downloads.js";
import { keepSnapshot, readSnapshot, snapshotOptions } from "../jupyter/patches/snapshot.js";
import { watchingWasm } from "../jupyter/patches/wasm-errors.js";
import { watchingDownloads } from "../jupyter/patches/watch-downloads.js";

/**
 * @typedef {{runtime: string, packages: string}} Folders The addresses of the notebooks' Python folders.
 * @typedef {{runtime: string, engine: string, stdlib: string}} BareFolders Those of the plain pages'.
 * @typedef {{runPython: (code: string) => any, runPythonAsync: (code: string) => Promise<any>, FS: any,
 *   globals: Map<string, unknown>}} Pyodide
 * @typedef {(fraction: number) => void} OnProgress Told what part of the bytes has arrived.
 */

const BEFORE_SNAPSHOT = `
import sys; sys.path.insert(0, "/lib/foxfire.zip")
import foxfire.teaching.api.calls, foxfire.teaching.api.tables
from foxfire.teaching.api.parts import Parts
parts = Parts(index); parts.install()`;
const AFTER_SNAPSHOT = "import random; random.seed()"; // Without this, every visit would draw the same numbers.

/**
 * Python with its whole standard library.
 * @param {Folders} folders
 * @param {string[]} packages Names in the site's pyodide-lock.json; what they depend on comes too.
 * @param {OnProgress} onProgress
 * @returns {Promise<Pyodide>}
 */
export function startPython(folders, packages, onProgress) {
  const options = { lockFileURL: `${folders.packages}pyodide-lock.json`, packages };
  const early = [`${folders.runtime}python_stdlib.zip`, options.lockFileURL];
  return watchingDownloads(folders, early, onProgress, () => load(folders.runtime, options));
}

/**
 * Python with the base of the engine, and none of its parts. The first start leaves a snapshot for later ones.
 * @param {BareFolders} folders
 * @param {Promise<string>} index The text of parts.json.
 * @param {OnProgress} onProgress
 * @returns {Promise<Pyodide>}
 */
export async function startBarePython(folders, index, onProgress) {
  const options = {
    lockFileURL: `${folders.engine}pyodide-lock.json`,
    stdLibURL: `${folders.stdlib}python_stdlib.zip`,
  };
  const archive = `${folders.engine}foxfire.zip`;

  /** @param {ArrayBuffer} [snapshot] */
  async function start(snapshot) {
    const python = await load(folders.runtime, { ...options, ...snapshotOptions(snapshot) });
    python.FS.writeFile("/lib/foxfire.zip", new Uint8Array(await (await fetch(archive)).arrayBuffer()));
    python.globals.set("index", await index);
    python.runPython(snapshot ? AFTER_SNAPSHOT : BEFORE_SNAPSHOT);
    if (!snapshot) keepSnapshot(folders, python);
    return python;
  }

  return watchingDownloads(folders, [...Object.values(options), archive], onProgress, async () => {
    const [snapshot] = await Promise.all([readSnapshot(folders), importPyodide(folders.runtime), index]);
    return snapshot ? start(snapshot).catch(() => start()) : start();
  });
}

/** @param {string} runtime */
function importPyodide(runtime) {
  return Promise.all([importModule(`${runtime}pyodide.mjs`), importModule(`${runtime}pyodide.asm.mjs`)]);
}

/**
 * @param {string} runtime
 * @param {object} options
 * @returns {Promise<any>}
 */
async function load(runtime, options) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await importPyodide(runtime);
  return watchingWasm(() =>
    loadPyodide({
      indexURL: runtime,
      convertNullToNone: true, // As in any other Jupyter, a null in a widget's message is None.
      createPyodideModule,
      ...options,
    }),
  );
}
