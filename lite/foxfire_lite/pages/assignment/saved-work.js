// One student's work on one assignment, as this browser keeps it: the text of the hand-in, which the engine changes.

import { call } from "../../web/python/engine.js";
import { stored, storedNames } from "../../web/lib/storage.js";

/**
 * @typedef {object} Item See foxfire/teaching/assignments/coursework.py.
 * @property {"lesson" | "drill" | "puzzle" | "function" | "games"} kind
 * @property {string} title
 * @property {string} lesson
 * @property {string} name
 * @property {string} question
 * @property {string} text
 * @property {string} note
 * @property {number} score
 * @property {number} out_of
 * @property {number} games
 * @property {boolean} done
 * @property {boolean} read
 * @property {(boolean | null)[]} results
 *
 * @typedef {object} Report
 * @property {string} text
 * @property {boolean} changed
 * @property {string} filename
 * @property {string} name
 * @property {string} id
 * @property {Item[]} items
 * @property {{ item: number, number: number }} at
 * @property {any} scene
 * @property {"" | "current" | "stale"} handed Empty until it is handed in; "stale" if it has changed since.
 * @property {boolean} isKept Whether it is saved, and so survives a reload.
 */

const PREFIX = "assignment:";
const VERSION = 1;

/** @type {Map<string, ReturnType<typeof stored>>} Where storage is blocked, these hold the only copies. */
const stores = new Map();

/** @param {string} key An assignment's id, a hyphen, and a hash of the student. */
export function storeOf(key) {
  const store = stores.get(key) ?? stored(PREFIX + key, VERSION);
  stores.set(key, store);
  return store;
}

/**
 * The students who have begun an assignment in this browser.
 * @param {string} assignment Its id.
 * @returns {{ key: string, name: string, id: string }[]}
 */
export function knownStudents(assignment) {
  const keys = new Set([...storedNames(PREFIX).map((name) => name.slice(PREFIX.length)), ...stores.keys()]);
  const mine = [...keys].filter((key) => key.startsWith(`${assignment}-`));
  return mine.map((key) => ({ key, ...storeOf(key).read() })).filter((student) => typeof student.text === "string");
}

/**
 * Acts on the hand-in with this key. Each intent starts from what is stored, so a second tab undoes nothing.
 * @param {string} key
 */
export function workOn(key) {
  const store = storeOf(key);
  /** @type {Report["at"] | undefined} */
  let at;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * @param {any} intent
   * @param {string} [text] The hand-in to start from, in place of the stored one.
   * @returns {Promise<Report>}
   */
  async function act(intent, text) {
    const kept = store.read();
    const report = await call("assignments.act", { text: text ?? kept?.text, at, intent, time: new Date().toJSON() });
    if (store.read()?.text !== kept?.text) return act(intent, text); // Another tab saved meanwhile.
    at = report.at;
    const isOutdated = kept?.handed && report.changed && !text;
    const handed = intent?.do === "hand in" ? "current" : isOutdated ? "stale" : (kept?.handed ?? "");
    const isKept = store.write({ name: report.name, id: report.id, handed, text: report.text });
    return { ...report, handed, isKept };
  }

  return {
    key,
    storageKey: store.key,
    /** @type {typeof act} Intents run one at a time, in order. */
    act(intent, text) {
      const result = queue.then(() => act(intent, text));
      queue = result.catch(() => {});
      return result;
    },
  };
}
