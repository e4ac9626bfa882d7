// Pyodide only logs a failed download, and then hangs or goes on without the file. So while it starts, this takes the
// place of `fetch`: it names a file that fails, counts the bytes that arrive, and keeps them for the next visit.

import { asResponse, checksumOf, download, keepOnly } from "../../python/downloads.js";

/** @typedef {import("../../python/python.js").Pyodide} Pyodide */

/**
 * @param {{ runtime: string }} folders
 * @param {string[]} early Files to ask for now, while Pyodide's scripts are still on their way.
 * @param {import("../../python/python.js").OnProgress} onProgress
 * @param {() => Promise<Pyodide>} start
 */
export async function watchingDownloads(folders, early, onProgress, start) {
  const plainFetch = globalThis.fetch;
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  const asked = new Map();
  let [arrived, total] = [0, 0];
  /** @type {(error: unknown) => void} */
  let fail;
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => (fail = reject));

  /** @param {string} url */
  async function get(url) {
    const { size } = checksumOf(url);
    total += size;
    let counted = 0;
    /** @param {number} bytes */
    function count(bytes) {
      arrived += bytes - counted;
      counted = bytes;
      onProgress(arrived / total);
    }
    const data = await download(url, count);
    count(size);
    return data;
  }

  /** @param {string} url */
  function ask(url) {
    const data = asked.get(url) ?? get(url).catch((error) => new Promise(() => fail(error)));
    asked.set(url, data);
    return data;
  }

  globalThis.fetch = async (url) => asResponse(String(url), await ask(String(url)));
  [`${folders.runtime}pyodide.asm.wasm`, ...early].forEach(ask);
  try {
    const python = await Promise.race([failure, start()]);
    keepOnly(Object.values(folders));
    return python;
  } finally {
    globalThis.fetch = plainFetch;
  }
}

/**
 * A notebook's Python downloads a few packages only when a cell imports them. Check and keep those too.
 * @param {(error: Error) => void} onFailure
 */
export function watchLaterDownloads(onFailure) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (resource, options) => {
    const url = String(resource);
    if (!checksumOf(url)) return plainFetch(resource, options);
    try {
      return asResponse(url, await download(url, () => {}));
    } catch (error) {
      onFailure(/** @type {Error} */ (error));
      throw error;
    }
  };
}
