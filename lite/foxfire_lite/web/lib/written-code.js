// Checks on their way from a notebook to a hand-in. Each goes as a message, which works even where storage is blocked,
// and waits in storage under a name of its own until the assignment page has taken it. That page answers with a
// receipt in the sitting (see sitting.js), and only then does the notebook say that the check has arrived.

import { checked, hasTypes } from "./checked.js";
import { ROOT } from "./site.js";
import { stored, storedNames } from "./storage.js";

/**
 * @typedef {object} Written A check, or the news that the solution was opened. See foxfire_widgets/exercises.py.
 * @property {string} lesson
 * @property {string} name Of the exercise.
 * @property {string} [text]
 * @property {string[]} [helpers]
 * @property {boolean} [saw_solution]
 * @property {boolean} [is_starter]
 * @property {string} [time]
 * @property {string} [id]
 */

const channel = new BroadcastChannel(`foxfire:${ROOT.pathname}:checks`);
let sent = 0;

/**
 * @param {string} key That of the student's work.
 * @param {Written} written
 * @returns {{ id: string, isStored: boolean }}
 */
export function sendWrittenCode(key, written) {
  const id = `${Date.now()}-${String(++sent).padStart(4, "0")}`;
  const whole = { ...written, id, time: new Date().toJSON() };
  const isStored = stored(`check:${key}:${id}`, 1).write(whole);
  channel.postMessage({ key, written: whole });
  return { id, isStored };
}

/**
 * On the assignment page: be given each check for one student's work, once and in order.
 * @param {string} key
 * @param {(written: Written) => Promise<boolean>} take Resolves to whether the stored copy may go.
 * @param {HTMLElement} place For a notice that the code is damaged.
 * @param {AbortSignal} signal Stops the listening.
 * @returns {() => Promise<unknown>} Resolves once all that has been sent so far is taken.
 */
export function receiveWrittenCode(key, take, place, signal) {
  const options = { what: "the code from your notebook", place, isQuiet: true };
  const isWritten = (/** @type {unknown} */ one) => hasTypes(one, { lesson: "string", name: "string" });
  const inbox = (/** @type {string} */ name) => checked(name, 1, { ...options, isWhole: isWritten });
  /** The first release kept all of a student's waiting code under one name. */
  const older = checked(`written:${key}`, 1, { ...options, isWhole: (all) => Object.values(all).every(isWritten) });
  /** @type {Set<string | undefined>} */
  const taken = new Set();
  let queue = Promise.resolve();

  /** @param {Written} [arrived] */
  async function takeAll(arrived) {
    if (!taken.has("older")) {
      let isKept = true;
      for (const written of Object.values(older.read() ?? {})) isKept = (await take(written)) && isKept;
      if (isKept) older.write(undefined);
      taken.add("older");
    }
    const waiting = storedNames(`check:${key}:`)
      .sort()
      .map((name) => inbox(name).read());
    for (const written of [...waiting, arrived]) {
      if (!written || taken.has(written.id) || signal.aborted) continue;
      if (await take(written)) inbox(`check:${key}:${written.id}`).write(undefined);
      taken.add(written.id);
    }
  }

  /** @param {Written} [arrived] */
  function collect(arrived) {
    const done = queue.then(() => takeAll(arrived));
    queue = done.catch(() => {}); // It stays in storage, for the next time.
    return done;
  }

  channel.addEventListener("message", ({ data }) => data.key === key && collect(data.written).catch(console.warn), {
    signal,
  });
  return () => collect();
}
