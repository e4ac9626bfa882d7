// A copy of Python's memory, from just after the engine's import and before any call: it holds no game.
// Starting from it skips Python's own start-up. It is made and kept on the device, since to download it would take
// longer than it saves. It holds no files, and fits only the very files that it was made from.
// Pyodide's options for this are private, and may change in any release.

import { CACHE, inStorage, sha256 } from "../../python/downloads.js";

/** @typedef {import("../../python/python.js").BareFolders} BareFolders */

const addressOf = (/** @type {BareFolders} */ folders) => `${folders.engine}memory`;
/** Each of these addresses has a hash of its folder's contents. */
const madeFrom = (/** @type {BareFolders} */ folders) => [folders.runtime, folders.stdlib, import.meta.url].join(" ");

/**
 * The options of `loadPyodide` that start from a snapshot or, if there is none, let one be made.
 * @param {ArrayBuffer} [snapshot]
 */
export const snapshotOptions = (snapshot) => ({ _loadSnapshot: snapshot, _makeSnapshot: !snapshot });

/**
 * @param {BareFolders} folders
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export function readSnapshot(folders) {
  return inStorage(async () => {
    const kept = await caches.match(addressOf(folders), { cacheName: CACHE });
    if (kept?.headers.get("Made-From") !== madeFrom(folders)) return undefined;
    // A damaged one might well start, and then hang or give wrong answers.
    const memory = await kept.arrayBuffer();
    return (await sha256(memory)) === kept.headers.get("SHA-256") ? memory : undefined;
  });
}

/**
 * Copy the memory now, and store it in the background. If either fails, the next start is an ordinary one.
 * @param {BareFolders} folders
 * @param {any} python
 */
export function keepSnapshot(folders, python) {
  inStorage(async () => {
    const memory = python.makeMemorySnapshot();
    const headers = { "Made-From": madeFrom(folders), "SHA-256": await sha256(memory) };
    const cache = await caches.open(CACHE);
    await cache.put(addressOf(folders), new Response(memory, { headers }));
  });
}
