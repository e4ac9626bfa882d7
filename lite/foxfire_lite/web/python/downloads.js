// Python's large files, downloaded once. Their addresses hold a hash of their contents, so a copy is never stale, but a
// static host cannot say so: GitHub Pages has them checked after ten minutes, and sent again after any update.
// Where storage is blocked or full, the browser's ordinary cache has to do.

import { ROOT } from "../lib/site.js";

export const CACHE = `foxfire:${ROOT.pathname}:python`;

export class DownloadError extends Error {
  /** @param {string} url */
  constructor(url) {
    super(`${url.split("/").pop()} could not be downloaded`);
  }
}

/**
 * A whole file, from any copy that this browser has, or else from the network.
 * @param {string} url
 * @param {() => Promise<Response>} fromNetwork
 */
export async function download(url, fromNetwork) {
  const kept = await inStorage(() => caches.match(url));
  if (kept) return kept;
  const response = await fromNetwork();
  // A school's filter or a café's sign-in may answer with a page of its own.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html"))
    throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  const copy = response.clone();
  inStorage(async () => (await caches.open(CACHE)).put(url, copy));
  return response;
}

/**
 * Drop the files of earlier releases: those in a folder of the same kind as one of these, with another hash.
 * @param {string[]} folders
 */
export function keepOnly(folders) {
  return inStorage(async () => {
    const cache = await caches.open(CACHE);
    for (const { url } of await cache.keys()) {
      const isOld = (/** @type {string} */ folder) =>
        url.startsWith(new URL("..", folder).href) && !url.startsWith(folder);
      if (folders.some(isOld)) await cache.delete(url);
    }
  });
}

export const forgetDownloads = () => inStorage(() => caches.delete(CACHE));

/**
 * The result of using the browser's caches, or undefined if that fails.
 * @template T
 * @param {() => Promise<T>} use
 */
export async function inStorage(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
