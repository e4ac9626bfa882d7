// Giving the user a file.

import { h } from "../../web/lib/dom.js";

/**
 * Have the browser save some text among its downloads.
 * @param {string} filename
 * @param {string} text
 * @param {string} type Such as "text/csv".
 */
export function saveFile(filename, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // The browser may not start reading it at once.
}

/** @param {string} title Its letters and digits begin a file's name. */
export const fileStem = (title) => title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "Foxfire";
