// What this browser remembers. Keys are named after the site's path, since several sites can share an origin.

import { fingerprint } from "./fingerprint.js";
import { ROOT } from "./site.js";

/** @typedef {"localStorage" | "sessionStorage"} Area What is in sessionStorage goes when its tab is closed. */

/**
 * @typedef {object} Aside A stored text that has given up its place, and is kept until its owner deletes it.
 * @property {string} name Where it belongs.
 * @property {string} text
 * @property {"damaged" | "backup" | "replaced"} why
 * @property {number} time In milliseconds since 1970.
 */

const PREFIX = `foxfire:${ROOT.pathname}:`;
export const ASIDE = "aside:";

/**
 * The names of the stored values that begin alike.
 * @param {string} start
 * @param {Area} [area]
 * @returns {string[]}
 */
export function storedNames(start, area = "localStorage") {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {Area} [area]
 * @returns {string | null} The text that is stored, whatever it holds.
 */
export function readText(name, area = "localStorage") {
  try {
    return window[area].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text Null removes it.
 * @param {Area} [area]
 * @returns {boolean} False if storage is blocked or full.
 */
export function writeText(name, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string | null} text
 * @returns {{ version: number, value: any } | undefined} Undefined unless it is a text that `stored` could have written.
 */
export function entryIn(text) {
  try {
    const entry = JSON.parse(text ?? "null");
    return Number.isInteger(entry?.version) && entry.version > 0 ? entry : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export const asideName = (name, text) => ASIDE + fingerprint(`${name} ${text}`);

/**
 * Keep a text beside the place where it belongs. The backup page lists what is set aside.
 * @param {string} name
 * @param {string} text
 * @param {Aside["why"]} why
 * @param {Area} [area]
 * @returns {boolean} Whether it is kept.
 */
export function setAside(name, text, why, area) {
  const value = { name, text, why, time: Date.now() };
  return writeText(asideName(name, text), JSON.stringify({ version: 1, value }), area);
}

/**
 * @param {Area} [area]
 * @returns {(Aside & { remove: () => void })[]} The latest first.
 */
export function asides(area) {
  const found = storedNames(ASIDE, area).map((name) => stored(name, 1, area));
  const whole = found
    .map(({ read, remove }) => ({ ...read(), remove }))
    .filter(({ name, text }) => typeof name === "string" && typeof text === "string");
  return whole.sort((a, b) => b.time - a.time);
}

/**
 * One remembered value. Where storage is blocked or full, it lasts as long as the page.
 * What a newer Foxfire has stored is neither read nor overwritten. A text that cannot be read is set aside first.
 * @param {string} name
 * @param {number} version Of the value's format.
 * @param {Area} [area]
 */
export function stored(name, version, area) {
  /** @type {unknown} */
  let unsaved;
  const entry = () => entryIn(readText(name, area));
  const isNewer = () => (entry()?.version ?? 0) > version;

  function saveWhatIsDamaged() {
    const text = readText(name, area);
    return text === null || Boolean(entryIn(text)) || setAside(name, text, "damaged", area);
  }

  return {
    key: PREFIX + name,
    isNewer,
    /** @returns {any} Undefined if there is none. */
    read() {
      const found = entry();
      return unsaved ?? (found?.version === version ? found.value : undefined);
    },
    /**
     * @param {unknown} value
     * @returns {boolean} Whether it will outlast the page.
     */
    write(value) {
      const isSaved = !isNewer() && saveWhatIsDamaged() && writeText(name, JSON.stringify({ version, value }), area);
      unsaved = isSaved ? undefined : value;
      return isSaved;
    },
    remove() {
      unsaved = undefined;
      if (!isNewer() && saveWhatIsDamaged()) writeText(name, null, area);
    },
  };
}
