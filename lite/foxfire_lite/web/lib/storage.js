// What this browser remembers. Keys are named after the site's path, since several sites can share an origin.

import { ROOT } from "./site.js";

const PREFIX = `foxfire:${ROOT.pathname}:`;

/**
 * The names of the stored values that begin alike.
 * @param {string} start
 * @returns {string[]}
 */
export function storedNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * One remembered value. Where storage is blocked or full, it lasts as long as the page.
 * What a newer Foxfire has stored is neither read nor overwritten.
 * @param {string} name
 * @param {number} version Of the value's format.
 */
export function stored(name, version) {
  const key = PREFIX + name;
  /** @type {unknown} */
  let unsaved;

  function entry() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  return {
    key,
    isNewer: () => entry()?.version > version,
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
      unsaved = value;
      if (entry()?.version > version) return false;
      try {
        localStorage.setItem(key, JSON.stringify({ version, value }));
      } catch {
        return false;
      }
      unsaved = undefined;
      return true;
    },
    remove() {
      unsaved = undefined;
      if (entry()?.version <= version) localStorage.removeItem(key);
    },
  };
}
