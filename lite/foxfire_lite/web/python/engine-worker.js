// The engine in a bare Pyodide. It answers calls to the functions that foxfire.teaching exposes, and runs nothing else.

import { startBarePython } from "./python.js";

/** @type {(name: string, json: string) => string} */
let call;

/** @param {import("./python.js").BareFolders} folders */
async function start(folders) {
  const python = await startBarePython(folders, (downloaded) => postMessage({ downloaded }));
  call = python.runPython("from foxfire.teaching.api.calls import call; call");
  postMessage({ ready: true });
}

/** @param {unknown} error */
const lastLine = (error) =>
  String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .pop();

addEventListener("message", ({ data }) => {
  if (data.folders) {
    start(data.folders).catch((error) => postMessage({ failure: lastLine(error) }));
    return;
  }
  try {
    postMessage({ id: data.id, reply: call(data.name, data.json) });
  } catch (error) {
    // An exception in Python leaves it usable; any other means that Pyodide itself has stopped.
    if (error instanceof Error && "type" in error) {
      postMessage({ id: data.id, reply: JSON.stringify({ error: `Foxfire has a fault: ${lastLine(error)}` }) });
    } else postMessage({ failure: lastLine(error) });
  }
});
