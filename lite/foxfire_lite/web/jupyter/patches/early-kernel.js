// JupyterLite starts Python only once the notebook is open, and has no setting for its kernel's worker.
// So the page starts a worker at once, and hands it over when JupyterLite asks the browser for one.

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
 */

const KERNEL_SCRIPT = /\/(comlink|coincident)\.worker\.\w+\.js/;

/**
 * @param {import("../../python/python.js").Folders} folders
 * @param {(report: Report) => void} onReport
 */
export function startKernelEarly(folders, onReport) {
  const PlainWorker = Worker;
  // The worker's name carries the address's fragment to Python, as data: see shared-game.md.
  const link = location.hash.slice(1);

  function start() {
    const url = new URL(`kernel-worker.js?${new URLSearchParams(folders)}`, import.meta.url);
    const worker = new PlainWorker(url, { type: "module", name: link });
    let hasStarted = false;
    worker.addEventListener("message", ({ data }) => {
      hasStarted ||= data?.foxfire?.hasStarted;
      if (data?.foxfire) onReport(data.foxfire);
    });
    worker.addEventListener("error", (event) => {
      if (!event.message) onReport({ missing: "kernel-worker.js or python.js could not be downloaded" });
      else if (!hasStarted) onReport({ failure: event.message });
    });
    return worker;
  }

  const spare = [start()];
  globalThis.Worker = new Proxy(PlainWorker, {
    construct(_, [url, options]) {
      if (!KERNEL_SCRIPT.test(String(url))) return new PlainWorker(url, options);
      if (!spare.length) onReport({ isRestart: true });
      const worker = spare.pop() ?? start();
      worker.postMessage(String(url));
      return worker;
    },
  });
}
