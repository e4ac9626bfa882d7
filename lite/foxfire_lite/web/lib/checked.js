// Kept work that is checked whenever it is read. Damaged work is set aside, the page says so, and carries on without it.
//
//     const draft = checked("teach-draft", 1, { what: "your draft", isWhole: (value) => Array.isArray(value.chosen) });

import { h } from "./dom.js";
import { kept } from "./kept.js";
import { entryIn, readText, setAside, writeText } from "./storage.js";

/**
 * Like `kept`, but `read` and `readReplaced` give only what is whole.
 * @param {string} name
 * @param {number} version
 * @param {object} options
 * @param {string} options.what Such as "your draft".
 * @param {(value: any) => boolean} options.isWhole It is never given null or undefined.
 * @param {HTMLElement} options.place Where the notice of damage goes.
 * @param {boolean} [options.isQuiet] Whether to give no notice that the work is not being saved.
 * @param {import("./storage.js").Area} [options.area]
 */
export function checked(name, version, { what, isWhole, place, isQuiet, area }) {
  const work = kept(name, version, isQuiet ? undefined : what, area);
  const ifWhole = (/** @type {any} */ value) => (value != null && isWhole(value) ? value : undefined);

  /** Also for damage that only the engine can see. */
  function setDamagedAside() {
    const text = readText(name, area) ?? JSON.stringify(work.read());
    if (!work.isNewer()) writeText(name, null, area); // First, to make room.
    work.write(undefined);
    place.prepend(damageNotice(what, text, setAside(name, text, "damaged", area)));
  }

  return {
    ...work,
    setDamagedAside,
    readReplaced: () => ifWhole(work.readReplaced()),
    /** @returns {any} Undefined if there is none, or if it was damaged. */
    read() {
      const [value, text] = [work.read(), readText(name, area)];
      const isDamaged = value === undefined ? text !== null && !entryIn(text) : ifWhole(value) === undefined;
      if (isDamaged) setDamagedAside();
      return ifWhole(value);
    },
  };
}

/**
 * Whether a value is an object whose fields have these types, as in `hasTypes(value, { title: "string" })`.
 * @param {any} value
 * @param {Record<string, string>} types
 */
export const hasTypes = (value, types) => Object.entries(types).every(([key, type]) => typeof value?.[key] === type);

/**
 * @param {string} what
 * @param {string} text
 * @param {boolean} isKept
 */
function damageNotice(what, text, isKept) {
  const fate = isKept ? "It is set aside, not deleted." : "There is no room to keep it, so download it if you want it.";
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  return h(
    "div.notice.damaged",
    { role: "alert" },
    h("p", {}, `This browser's copy of ${what} is damaged, and cannot be opened. ${fate}`),
    h("a.action", { href, download: "foxfire-damaged.txt" }, "Download the damaged copy"),
  );
}
