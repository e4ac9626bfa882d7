// The engine in a bare Pyodide. It answers calls to the functions that foxfire.teaching exposes, and runs nothing else.

import { addChardet, startBarePython } from "./python.js";

const OPENS_A_FILE = ["assignments.open_file", "marking.open_file", "marking.count_students", "marking.class_report"];

/** @type {(name: string, json: string) => string} */
let call;
/** @type {() => Promise<void>} Downloads chardet the first time. */
let needChardet;
/** Calls are answered in order, even if one waits for a download. */
let answering = Promise.resolve();

/** @param {import("./python.js").BareFolders} folders */
async function start(folders) {
  const onProgress = (/** @type {number} */ downloaded) => postMessage({ downloaded });
  const onReady = () => postMessage({ ready: true });
  const python = await startBarePython(folders, onProgress);
  call = python.runPython("from foxfire.teaching.api.calls import call; call");
  /** @type {Promise<void> | undefined} */
  let chardet;
  needChardet = () => (chardet ??= addChardet(python, folders, onProgress).then(onReady));
  onReady();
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
  } else answering = answering.then(() => answer(data));
});

/** @param {{ id: number, name: string, json: string }} data */
async function answer(data) {
  try {
    if (OPENS_A_FILE.includes(data.name)) await needChardet();
    postMessage({ id: data.id, reply: call(data.name, data.json) });
  } catch (error) {
    // An exception in Python leaves it usable; any other means that Pyodide has stopped or a download has failed.
    if (error instanceof Error && "type" in error) {
      postMessage({ id: data.id, reply: JSON.stringify({ error: `Foxfire has a fault: ${lastLine(error)}` }) });
    } else postMessage({ failure: lastLine(error) });
  }
}
