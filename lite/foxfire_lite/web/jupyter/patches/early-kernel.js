// JupyterLite starts Python only once the notebook is open, and has no setting for its kernel's worker.
// So the page starts a worker at once, and hands it over when JupyterLite asks the browser for one.

import { SharedMemory } from "../shared-memory.js";

/**
 * @typedef {object} Report What the worker tells the page.
 * @property {number} [downloaded]
 * @property {boolean} [hasStarted]
 * @property {string} [missing] Which file did not arrive.
 * @property {string} [failure] Any other reason that Python could not start.
 * @property {string} [missingPackage] Which file did not arrive for a cell that imports it.
 * @property {string} [crash] Why Python has stopped.
 * @property {import("../restart.js").Game} [game] A move has been made at a table.
 * @property {boolean} [isRestart] Jupyter has asked for another kernel.
 * @property {boolean} [isIdle] No cell is running.
 * @property {import("../files.js").Request} [files]
 * @property {(reply: unknown) => void} [answer] For `files`.
 *
 * @typedef {object} KernelWorker Whichever worker runs Python just now.
 * @property {SharedMemory} memory
 * @property {(order: import("./worker-link.js").Order) => void} tell
 */

const KERNEL_SCRIPT = /\/comlink\.worker\.\w+\.js/;

/**
 * @param {string} script The address of kernel-worker.js, with Python's folders as its query.
 * @param {string} whyUnshared
 * @param {(report: Report) => void} onReport
 * @returns {KernelWorker}
 */
export function startKernelEarly(script, whyUnshared, onReport) {
  const PlainWorker = Worker;
  // The worker's name carries the address's fragment to Python, as data: see shared-game.md.
  const link = location.hash.slice(1);

  function start() {
    const worker = new PlainWorker(script, { type: "module", name: link });
    let hasStarted = false;
    worker.addEventListener("message", ({ data }) => {
      hasStarted ||= data?.foxfire?.hasStarted;
      const answer = (/** @type {unknown} */ reply) => worker.postMessage({ foxfire: { id: data.foxfire.id, reply } });
      if (data?.foxfire) onReport({ ...data.foxfire, answer });
    });
    worker.addEventListener("error", (event) => {
      if (!event.message) onReport({ missing: "kernel-worker.js or python.js could not be downloaded" });
      else if (!hasStarted) onReport({ failure: event.message });
    });
    return worker;
  }

  const spare = [start()];
  /** @type {KernelWorker} */
  const current = { memory: new SharedMemory(), tell() {} };
  globalThis.Worker = new Proxy(PlainWorker, {
    construct(_, [url, options]) {
      if (!KERNEL_SCRIPT.test(String(url))) return new PlainWorker(url, options);
      if (!spare.length) onReport({ isRestart: true });
      const worker = spare.pop() ?? start();
      current.memory = new SharedMemory();
      current.tell = (order) => worker.postMessage({ foxfire: order });
      worker.postMessage({ script: String(url), buffer: current.memory.buffer, whyUnshared });
      return worker;
    },
  });
  return current;
}
