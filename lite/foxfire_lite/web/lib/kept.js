// The one way in which a page keeps what a person made.
//
//     const pad = kept("pad:fox:score", 1, "the score pad");
//     await whileRestoring(form, () => show(pad.read()));   // no tap counts until the kept work is on the page
//     pad.write(answers);                                   // after every change
//     pad.replace({});                                      // a change that destroys work, and so can be undone
//     if (pad.canUndo()) pad.undo();                        // even after a reload

import { h } from "./dom.js";
import { stored, storedNames } from "./storage.js";
import { keepInTab, unsaved } from "./tab-state.js";

/**
 * One piece of work. It is in the browser's storage or, if that is blocked or full, in the tab until that is closed.
 * @param {string} name See "Browser storage" in docs/formats.md.
 * @param {number} version Of the value's format.
 * @param {string} [what] Such as "the score pad", for the notice that it is not being saved. Without it there is none.
 * @param {import("./storage.js").Area} [area]
 */
export function kept(name, version, what, area) {
  const work = storedOrInTab(name, version, area);
  const replaced = storedOrInTab(`undo:${name}`, version, area);

  /**
   * @param {unknown} value
   * @returns {boolean} Whether it will outlast the tab.
   */
  function write(value) {
    const isSaved = work.write(value);
    if (what) showNotice(isSaved ? "" : whyNotSaved(what, work.isNewer()));
    return isSaved;
  }

  /**
   * Put something in the work's place, or undefined to delete it. `undo` brings the work back.
   * @param {unknown} value
   * @param {string} [label] For the button that undoes this.
   */
  function replace(value, label) {
    replaced.write({ was: work.read(), label });
    return write(value);
  }

  return {
    read: work.read,
    isNewer: work.isNewer,
    write,
    replace,
    canUndo: () => replaced.read() !== undefined,
    /** @returns {string | undefined} */
    undoLabel: () => replaced.read()?.label,
    /** @returns {any} What `undo` would bring back. */
    readReplaced: () => replaced.read()?.was,
    /** Bring back what was last replaced. What it displaces is kept in turn, so a second undo takes back the first. */
    undo: () => replace(replaced.read()?.was),
    forgetUndo: () => replaced.write(undefined),
    /** @param {() => void} listener Called when another tab changes the work. */
    onChangeElsewhere: (listener) => addEventListener("storage", ({ key }) => key === work.key && listener()),
  };
}

/**
 * The names that begin alike, of work in the browser's storage or in the tab.
 * @param {string} start
 */
export const keptNames = (start) => [
  ...new Set([...storedNames(start), ...Object.keys(unsaved).filter((name) => name.startsWith(start))]),
];

/**
 * Let a part of the page take no input until the kept work is shown in it.
 * @template T
 * @param {HTMLElement} element
 * @param {() => T | Promise<T>} restore
 * @returns {Promise<T>}
 */
export async function whileRestoring(element, restore) {
  element.inert = true;
  try {
    return await restore();
  } finally {
    element.inert = false;
  }
}

/**
 * @param {string} name
 * @param {number} version
 * @param {import("./storage.js").Area} [area]
 */
function storedOrInTab(name, version, area) {
  const store = stored(name, version, area);
  return {
    key: store.key,
    isNewer: store.isNewer,
    /** @returns {any} Undefined if there is none. */
    read: () => unsaved[name] ?? store.read(),
    /** @param {unknown} value Undefined removes it. */
    write(value) {
      if (value === undefined) store.remove();
      const isSaved = value === undefined || store.write(value);
      if (isSaved && !(name in unsaved)) return true;
      if (isSaved) delete unsaved[name];
      else unsaved[name] = value;
      keepInTab({ unsaved });
      return isSaved;
    },
  };
}

/**
 * @param {string} what
 * @param {boolean} isNewer
 */
function whyNotSaved(what, isNewer) {
  const cause = isNewer ? "a newer Foxfire has saved one, which is left alone" : "its storage is blocked or full";
  return `This browser is not saving ${what}: ${cause}. It lasts until you close the tab.`;
}

/** @param {string} text Empty for no notice. */
function showNotice(text) {
  const shown = document.getElementById("not-saved");
  if ((shown?.textContent ?? "") === text) return;
  shown?.remove();
  if (text) document.querySelector("main")?.prepend(h("p.notice", { id: "not-saved", role: "alert" }, text));
}
