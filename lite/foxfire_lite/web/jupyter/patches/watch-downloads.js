// Pyodide only logs a failed download, and then hangs or goes on without the file. So while it starts, this takes the
// place of `fetch`: it names a file that fails, counts those that arrive, and keeps them for the next visit.

import { download, DownloadError, forgetDownloads, keepOnly } from "../../python/downloads.js";

/** @typedef {import("../../python/python.js").Pyodide} Pyodide */

/**
 * @param {{ runtime: string }} folders
 * @param {string[]} early Files to ask for now, while Pyodide's scripts are still on their way.
 * @param {import("../../python/python.js").OnProgress} onProgress
 * @param {() => Promise<Pyodide>} start
 */
export async function watchingDownloads(folders, early, onProgress, start) {
  const plainFetch = globalThis.fetch;
  /** @type {Map<string, Promise<Response>>} */
  const asked = new Map();
  let arrived = 0;
  /** @type {Promise<never>} */
  const failure = new Promise((_, fail) => {
    /** @type {(url: string, options?: RequestInit) => Promise<Response>} */
    async function get(url, options) {
      try {
        const response = await download(url, () => plainFetch(url, options));
        onProgress(++arrived / asked.size);
        return response;
      } catch {
        fail(new DownloadError(url));
        return new Promise(() => {});
      }
    }
    globalThis.fetch = (resource, options) => {
      const url = String(resource);
      const response = asked.get(url) ?? get(url, options);
      asked.set(url, response);
      return response;
    };
  });
  for (const url of [`${folders.runtime}pyodide.asm.wasm`, ...early]) fetch(url);
  try {
    const python = await Promise.race([failure, start()]);
    keepOnly(Object.values(folders));
    return python;
  } catch (error) {
    if (!(error instanceof DownloadError)) await forgetDownloads(); // One of the files is not what it should be.
    throw error;
  } finally {
    globalThis.fetch = plainFetch;
  }
}
