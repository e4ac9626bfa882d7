// In the kernel's worker: joins Python to the page, for Stop, input() and files. Python's half is kernel/cells.py.

import { Drive } from "./worker-files.js";
import { paceOutput } from "./worker-output.js";
import { SharedMemory } from "../shared-memory.js";

const SIGINT = 2;
const SIGNAL_AGAIN_MS = 20;
const SAVE_MS = 250;
const SAVED_BYTES_PER_MS = 5000;

/**
 * @typedef {object} Order What the page tells the worker.
 * @property {boolean} [stop]
 * @property {number} [id] With `reply`, answers the request that had this id.
 * @property {any} [reply]
 */

/**
 * @param {any} python
 * @param {ArrayBufferLike} buffer
 * @param {string} whyUnshared What to tell someone who needs shared memory, if there is none.
 * @returns {(order: Order) => void}
 */
export function linkToPage(python, buffer, whyUnshared) {
  const memory = new SharedMemory(buffer);
  const sendOutputIfDue = paceOutput();
  /** @type {Map<number, (reply: any) => void>} */
  const requests = new Map();
  let [lastId, nextSignal, nextSave] = [0, 0, 0];
  let isRunning = false;
  /** @type {Promise<string[]>[]} The failures of each of the running cell's saves. */
  let saves = [];
  const drive = new Drive(python, () => setTimeout(save));

  /** @param {import("../files.js").Request} files */
  function request(files) {
    const id = ++lastId;
    postMessage({ foxfire: { id, files } });
    return new Promise((resolve) => requests.set(id, resolve)).finally(() => requests.delete(id));
  }

  function save() {
    const changes = drive.takeChanges();
    const size = changes.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
    nextSave = performance.now() + SAVE_MS + size / SAVED_BYTES_PER_MS;
    if (!changes.length) return;
    const failures = request({ changes });
    if (isRunning) saves.push(failures);
  }

  /** A busy worker runs no timers. But Python looks for Stop many times a second, so this is done then. */
  function keepUp() {
    sendOutputIfDue();
    if (drive.isChanged && performance.now() > nextSave) save();
  }

  function settle() {
    memory.isStopAsked = false;
    postMessage({ foxfire: { isIdle: true } });
  }

  python.setInterruptBuffer({
    get 0() {
      keepUp();
      // Python lets a signal pass if it comes outside the learner's code, so it is given again until it is taken.
      if (!memory.isStopAsked || performance.now() < nextSignal) return 0;
      nextSignal = performance.now() + SIGNAL_AGAIN_MS;
      return SIGINT;
    },
    set 0(_) {},
  });

  const stopWaiting = python.pyimport("foxfire_kernel.cells").connect({
    why_unshared: memory.isShared ? "" : whyUnshared,
    is_running: () => isRunning,
    has_open_file: () => drive.hasOpenFile,
    async begin_cell() {
      isRunning = true;
      save();
      const { changes, folder } = await request({});
      drive.apply(changes, folder);
    },
    async end_cell() {
      save();
      const failures = (await Promise.all(saves)).flat();
      [isRunning, saves] = [false, []];
      settle();
      return [...new Set(failures)].join("\n");
    },
    take_stop() {
      keepUp();
      if (!memory.isStopAsked) return false;
      memory.isStopAsked = false;
      return true;
    },
    /** @type {(prompt: string, password: boolean, header: string) => string | null | undefined} */
    ask(prompt, password, header) {
      save();
      memory.forgetAnswer();
      const message = { type: "input_request", content: { prompt, password }, parentHeader: JSON.parse(header) };
      postMessage({ _kernelMessage: message });
      return memory.waitForAnswer();
    },
  });

  return ({ stop, id = 0, reply }) => {
    if (!stop) return requests.get(id)?.(reply);
    if (!isRunning) return settle();
    if (!memory.isShared) memory.isStopAsked = true;
    if (memory.isStopAsked) stopWaiting();
  };
}
