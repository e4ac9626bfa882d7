// The page's half of Stop and input(). If Python does not stop, this says why, and offers a restart.

import { byId } from "../lib/dom.js";

const PATIENCE_MS = 3000;
const UNSHARED_PATIENCE_MS = 500;
const IS_DEAF =
  "Python has not stopped. It may be inside one very long step, or the cell may be catching the interrupt.";

/** Finishes the sentence "… here, because". */
export function whyUnshared() {
  if (window !== top) return "the notebook is inside another page. Open it in a tab of its own.";
  if (crossOriginIsolated) return "this browser does not let a page share memory with Python. Try another browser.";
  if (!isSecureContext) return "the site's address does not start with https.";
  return "this browser does not let the site use a service worker, as in some private windows. Try an ordinary window.";
}

let timer = 0;

/** Python is running no cell, or has been restarted. */
export function hasStopped() {
  clearTimeout(timer);
  timer = 0;
  byId("ff-stop").hidden = true;
}

/**
 * @param {any} panel
 * @param {import("./patches/early-kernel.js").KernelWorker} worker
 */
export function connectStop(panel, worker) {
  const { sessionContext } = panel;
  /** @type {unknown} */
  let watched;

  function stop() {
    const { isShared } = worker.memory;
    worker.memory.isStopAsked = true;
    worker.tell({ stop: true });
    for (const question of panel.node.querySelectorAll(".jp-OutputArea-stdin-item")) question.style.display = "none";
    const text = isShared ? IS_DEAF : `Stop cannot interrupt Python here, because ${whyUnshared()}`;
    timer ||= window.setTimeout(() => offerRestart(text), isShared ? PATIENCE_MS : UNSHARED_PATIENCE_MS);
  }

  function watchKernel() {
    const kernel = sessionContext.session?.kernel;
    if (!kernel || kernel === watched) return;
    watched = kernel;
    const interrupt = kernel.interrupt.bind(kernel); // JupyterLite's only drops the cells that are queued.
    kernel.interrupt = () => interrupt().finally(stop);
    kernel.anyMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { msg }) => {
      if (msg.header.msg_type === "input_reply") worker.memory.answer(msg.content.value ?? "");
    });
  }

  sessionContext.kernelChanged.connect(watchKernel);
  watchKernel();
  byId("ff-stop-restart").onclick = () => sessionContext.restartKernel();
  byId("ff-stop-wait").onclick = hasStopped;
}

/** @param {string} text */
function offerRestart(text) {
  timer = 0;
  byId("ff-stop-text").textContent = text;
  byId("ff-stop").hidden = false;
}
