// Calls to the engine from a page that can do nothing until Python has started.

import { call, engineNote, untilAnswered } from "../../web/python/engine.js";

let waiting = 0;
/** @type {ReturnType<typeof engineNote> | undefined} */
let note;

/**
 * Like `call`, with a note on the page while Python starts. If it cannot, this waits until "Try again" has worked.
 * @param {string} name
 * @param {Record<string, unknown>} keywords
 * @returns {Promise<any>}
 */
export async function askEngine(name, keywords) {
  note ??= engineNote();
  if (!note.element.isConnected) document.querySelector("main")?.append(note.element);
  note.want(++waiting > 0);
  try {
    return await untilAnswered(() => call(name, keywords));
  } finally {
    note.want(--waiting > 0);
  }
}
