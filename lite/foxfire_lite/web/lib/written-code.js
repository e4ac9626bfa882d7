// Code on its way from a notebook to a hand-in. The assignment page opens the notebook with `&for=KEY`.
// The code goes both ways: as a message, which works even where storage is blocked, and into storage, in case the
// assignment page has been closed.

import { checked, hasTypes } from "./checked.js";
import { byId } from "./dom.js";
import { ROOT, siteUrl } from "./site.js";
import { stored } from "./storage.js";

/** @typedef {{ lesson: string, name: string, text: string, games: string[][] }} Written */

const channel = new BroadcastChannel(`foxfire:${ROOT.pathname}:written`);
/** Read before Jupyter rewrites the address. */
const handInKey = new URLSearchParams(location.search).get("for");

/**
 * On a notebook's page: pass on the code of each exercise that is checked.
 * @param {string} path
 * @param {{ source: string | string[] }[]} ownCells The lesson as the site has it. A cell that is unchanged is not sent.
 */
export function sendWrittenCode(path, ownCells) {
  if (!handInKey) return;
  const blanks = new Set(ownCells.map((cell) => [cell.source].flat().join("").trim()));
  document.addEventListener("foxfire-written", (event) => {
    /** @type {Written} */
    const written = { .../** @type {CustomEvent} */ (event).detail, lesson: path.replace(/\.ipynb$/, "") };
    if (!written.text.trim() || blanks.has(written.text.trim())) return;
    const inbox = stored(`written:${handInKey}`, 1);
    inbox.write({ ...inbox.read(), [`${written.lesson} ${written.name}`]: written });
    channel.postMessage({ key: handInKey, written });
    byId("ff-written-text").textContent =
      `Your code for “${written.name}” has gone to your assignment. Check it again after any change.`;
    byId("ff-written").hidden = false;
  });
  byId("ff-written-stay").onclick = () => (byId("ff-written").hidden = true);
  byId("ff-written-back").onclick = () => {
    window.close(); // This brings the assignment's tab forward. A browser may refuse it.
    setTimeout(() => location.assign(`${siteUrl("assignment/index.html")}?for=${encodeURIComponent(handInKey)}`), 500);
  };
}

/**
 * On the assignment page: be given each piece of code for one hand-in, now and as it comes.
 * @param {string} key
 * @param {(written: Written) => Promise<boolean>} take Resolves to whether it has been dealt with.
 * @param {HTMLElement} place For a notice that the code is damaged.
 * @returns {() => void} Stops the listening.
 */
export function receiveWrittenCode(key, take, place) {
  const isWritten = (/** @type {unknown} */ one) => hasTypes(one, { lesson: "string", name: "string", text: "string" });
  const isWhole = (/** @type {object} */ value) => Object.values(value).every(isWritten);
  const inbox = checked(`written:${key}`, 1, { what: "the code from your notebook", isWhole, place, isQuiet: true });
  /** @param {Written} written */
  async function deliver(written) {
    if (!(await take(written))) return;
    const left = Object.entries(inbox.read() ?? {}).filter(
      ([, other]) => JSON.stringify(other) !== JSON.stringify(written),
    );
    inbox.write(left.length ? Object.fromEntries(left) : undefined);
  }
  const listener = (/** @type {MessageEvent} */ { data }) => data.key === key && deliver(data.written);
  channel.addEventListener("message", listener);
  for (const written of Object.values(inbox.read() ?? {})) deliver(written);
  return () => channel.removeEventListener("message", listener);
}
