// The engine in a bare Pyodide. It answers calls to the functions that foxfire.teaching exposes, and runs nothing else.

// All that python.js imports is asked for here too, so that it arrives beside that file and not after it.
import "./checksums.js";
import "./downloads.js";
import "../jupyter/patches/snapshot.js";
import "../jupyter/patches/wasm-errors.js";
import "../jupyter/patches/watch-downloads.js";
import "../lib/site.js";
import { partsIn } from "./parts.js";
import { startBarePython } from "./python.js";

/** @type {import("./python.js").Pyodide} */
let python;
/** @type {ReturnType<typeof partsIn>} */
let parts;
/** @type {(name: string, json: string) => string} */
let call;
/** Calls are answered in order, even if one waits for a download. */
let answering = Promise.resolve();

const onProgress = (/** @type {number} */ downloaded) => postMessage({ downloaded });

/**
 * @param {import("./python.js").BareFolders} folders
 * @param {string[]} expected The parts that the page will need.
 */
async function start(folders, expected) {
  parts = partsIn(folders.engine);
  parts.fetchAhead(expected);
  python = await startBarePython(folders, parts.indexText, onProgress);
  await parts.add(python, expected, () => onProgress(1));
  call = python.runPython("from foxfire.teaching.api.calls import call; call");
  postMessage({ ready: true });
}

/** @param {string[]} names */
async function addParts(names) {
  if (!(await parts.absent(names)).length) return;
  await parts.add(python, names, onProgress);
  postMessage({ ready: true });
}

/** @param {unknown} error */
const lastLine = (error) =>
  String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .pop();

addEventListener("message", ({ data }) => {
  if (data.folders) start(data.folders, data.expected).catch((error) => postMessage({ failure: lastLine(error) }));
  else if (data.id) answering = answering.then(() => answer(data));
  else parts.fetchAhead(data.expected);
});

/** @param {{ id: number, name: string, json: string, expected: string[] }} data */
async function answer({ id, name, json, expected }) {
  try {
    await addParts(expected);
    let reply = call(name, json);
    while (reply.startsWith('{"missing"')) {
      await addParts([JSON.parse(reply).missing]);
      reply = call(name, json);
    }
    postMessage({ id, reply });
  } catch (error) {
    // An exception in Python leaves it usable; any other means that Pyodide has stopped or a download has failed.
    if (error instanceof Error && "type" in error) {
      postMessage({ id, reply: JSON.stringify({ error: `Foxfire has a fault: ${lastLine(error)}` }) });
    } else postMessage({ failure: lastLine(error) });
  }
}
