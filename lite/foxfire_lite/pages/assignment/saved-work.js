// One student's work on one assignment, as this browser keeps it: the text of the hand-in, which the engine changes.

import { mergeNotes } from "./code-words.js";
import { call, Refusal } from "../../web/python/engine.js";
import { checked, hasTypes } from "../../web/lib/checked.js";
import { byId, h } from "../../web/lib/dom.js";
import { kept } from "../../web/lib/kept.js";
import { asides, entryIn, readText, stored, storedNames } from "../../web/lib/storage.js";

/**
 * @typedef {object} Version Of some code. See foxfire/teaching/assignments/written.py.
 * @property {string} text
 * @property {string[]} helpers
 * @property {number} games
 * @property {"" | "passed" | "failed"} check
 * @property {string} verdict
 * @property {boolean} is_starter
 * @property {boolean} counts Whether it is the one that is marked.
 * @property {string} time
 * @property {number} revision
 *
 * @typedef {object} Item See foxfire/teaching/assignments/coursework.py.
 * @property {"lesson" | "drill" | "puzzle" | "study" | "function" | "games"} kind
 * @property {string} title
 * @property {string} lesson
 * @property {string} name
 * @property {string} question
 * @property {string} text
 * @property {string} note
 * @property {number} score
 * @property {number} out_of
 * @property {number} games
 * @property {Version[]} versions The latest first.
 * @property {boolean} saw_solution
 * @property {boolean} done
 * @property {boolean} read
 * @property {(boolean | "done" | null)[]} results "done" is for a step of a study that has no points.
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
 * @property {boolean} isKept Whether it is saved, and so outlasts the tab.
 */

/** @typedef {"storage" | "sign-in" | "file"} Source Where the hand-in that a student begins with is from. */

const PREFIX = "assignment:";
const VERSION = 1;

/** @type {Set<string>} The keys of this visit. Where storage is blocked, nothing else lists them. */
const opened = new Set();

/** @param {string} key An assignment's id, a hyphen, and a hash of the student. */
function storeOf(key) {
  const isWhole = (/** @type {any} */ value) => hasTypes(value, { text: "string" });
  return checked(PREFIX + key, VERSION, { what: "your work", isWhole, place: byId("notices"), isQuiet: true });
}

/**
 * The students who have begun an assignment in this browser. It does not look for damage, which is for its owner to hear of.
 * @param {string} assignment Its id.
 * @returns {{ key: string, name: string, id: string }[]}
 */
export function knownStudents(assignment) {
  const keys = new Set([...storedNames(PREFIX).map((name) => name.slice(PREFIX.length)), ...opened]);
  const mine = [...keys].filter((key) => key.startsWith(`${assignment}-`));
  const students = mine.map((key) => ({ ...kept(PREFIX + key, VERSION).read(), key }));
  return students.filter((student) => hasTypes(student, { name: "string", id: "string" }));
}

/** @param {string} key */
export const isStored = (key) => readText(PREFIX + key) !== null;

/**
 * The hand-in that this browser has under a key. A damaged one is set aside, so that its student can carry on.
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
export async function storedHandIn(key) {
  const store = storeOf(key);
  if (store.isNewer()) {
    throw new Error("Your work in this browser was saved by a newer Foxfire, and is untouched. Reload the page.");
  }
  const text = store.read()?.text;
  if (text === undefined || !(await call("assignments.is_damaged", { text, key }))) return text;
  if (store.read()?.text === text) store.setDamagedAside();
  return storedHandIn(key);
}

/**
 * Acts on the hand-in with this key. Each intent starts from what is stored, so a second tab undoes nothing.
 * @param {string} key
 */
export function workOn(key) {
  const store = storeOf(key);
  /** The question on show, with any second try at it. */
  const place = kept(`place:${key}`, 1);
  /** Code that has been typed, until the engine has put it in the hand-in. */
  const typing = kept(`typing:${key}`, 1);
  /** @type {Report["at"] | undefined} */
  let at;
  /** The hand-in as this tab last had it, in case the stored one goes. */
  let latest = "";
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  opened.add(key);

  /**
   * @param {any} [intent]
   * @param {string} [start] The hand-in to start from, in place of the stored one.
   * @returns {Promise<Report>}
   */
  async function act(intent, start) {
    const before = store.read();
    const isOurs = before?.text === latest;
    const text = start ?? (isOurs ? latest : await storedHandIn(key)) ?? latest;
    const report = await call("assignments.act", { text, at, intent, time: new Date().toJSON() });
    if (store.read()?.text !== before?.text) return act(intent, start); // Another tab saved meanwhile.
    [at, latest] = [report.at, report.text];
    const isOutdated = before?.handed && report.changed && !start;
    const handed = intent?.do === "hand in" ? "current" : isOutdated ? "stale" : (before?.handed ?? "");
    const isKept = store.write({ name: report.name, id: report.id, handed, text: report.text });
    if (intent) place.write(at);
    if (intent?.typed && typing.read()?.text === intent.text) typing.write(undefined);
    return { ...report, handed, isKept };
  }

  /**
   * Resolves to undefined if the engine refuses the intent.
   * @param {object} [intent]
   */
  const tryTo = (intent) =>
    act(intent).catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)));

  /**
   * On another computer, another student may have used the same id.
   * @param {string} text A hand-in.
   */
  async function isThisStudents(text) {
    const found = await call("assignments.identify", { text, known: [{ ...store.read(), key }] }).catch(() => null);
    return found && (found.key === key || found.alike[0]?.can_rename);
  }

  /** A restore sets a hand-in aside if there is one here already, since only the engine can merge the two. */
  async function takeInBackups() {
    for (const aside of asides().filter(({ name, why }) => name === PREFIX + key && why === "backup")) {
      const text = entryIn(aside.text)?.value?.text;
      const merged = (await isThisStudents(text)) ? await tryTo({ do: "merge", text }) : undefined;
      if (merged?.isKept) aside.remove();
    }
  }

  /**
   * Merge a file with the work here, and say whose code is the newer wherever they differ.
   * @param {string} text
   */
  async function takeInFile(text) {
    const [here, inFile] = [await act(), await call("assignments.act", { text })];
    const { items } = await act({ do: "merge", text });
    const notes = mergeNotes(here.items, inFile.items, items);
    byId("notices").append(...notes.map((note) => h("p.notice", { role: "status" }, note)));
  }

  return {
    key,
    storageKey: stored(PREFIX + key, VERSION).key,
    /**
     * Carry on from where the student was.
     * @param {string} text Their hand-in, which is merged with the stored one.
     * @param {Source} source A file begins at its first open question. A sign-in gives the name its spelling.
     */
    async begin(text, source) {
      const lastPlace = place.read();
      latest = text;
      if (source === "file") await takeInFile(text);
      if (source === "sign-in") await act({ do: "merge", text: (await storedHandIn(key)) ?? text }, text);
      await takeInBackups();
      const typed = typing.read();
      if (typed) await tryTo({ do: "write", item: typed.item, text: typed.text, typed: true });
      at = source === "file" ? undefined : lastPlace;
      let report = await tryTo();
      if (!report) {
        at = undefined; // The place was damaged.
        report = await act();
      }
      place.write(at);
      return report;
    },
    /** @type {typeof act} Intents run one at a time, in order. */
    act(intent) {
      if (intent?.typed) typing.write({ item: intent.item, text: intent.text });
      const result = queue.then(() => act(intent));
      queue = result.catch(() => {});
      return result;
    },
  };
}
