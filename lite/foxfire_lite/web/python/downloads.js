// Python's large files, downloaded once. Their addresses hold a hash of their contents, so a copy is never stale, but a
// static host cannot say so: GitHub Pages has them checked after ten minutes, and sent again after any update.
// Where storage is blocked or full, the browser's ordinary cache has to do.
//
// No copy is used or kept until it has been checked. A download can end early and seem complete, and a school's filter
// or a café's sign-in may answer with a page of its own.

import { CHECKSUMS } from "./checksums.js";
import { ROOT } from "../lib/site.js";

export const CACHE = `foxfire:${ROOT.pathname}:python`;

const plainFetch = fetch.bind(globalThis); // While Python starts, watch-downloads.js takes the global one's place.

export class DownloadError extends Error {
  /**
   * @param {string} url
   * @param {string} [fault]
   */
  constructor(url, fault = "could not be downloaded") {
    super(`${url.split("/").pop()} ${fault}`);
  }
}

/** @param {string} url */
export const checksumOf = (url) => CHECKSUMS[url.slice(ROOT.href.length)];

/**
 * A whole file, from any good copy that this browser has, or else from the network.
 * @param {string} url
 * @param {(bytes: number) => void} onProgress Told how much has arrived so far.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(url, onProgress) {
  const kept = await inStorage(async () => (await caches.match(url))?.arrayBuffer());
  if (kept && (await isIntact(url, kept))) return kept;
  if (kept) await forget(url);
  // The browser's ordinary cache may hold a bad copy too, so the second try goes past it.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const data = await receive(url, cache, onProgress).catch(() => Promise.reject(new DownloadError(url)));
    if (!(await isIntact(url, data))) continue;
    inStorage(async () => (await caches.open(CACHE)).put(url, asResponse(url, data)));
    return data;
  }
  throw new DownloadError(url, "arrived incomplete, or was replaced on the way");
}

/**
 * @param {string} url
 * @returns {Promise<any>}
 */
export async function importModule(url) {
  try {
    return await import(url);
  } catch {
    // Put a new copy in the browser's ordinary cache, where a bad one would spoil every later try.
    await receive(url, "reload", () => {}).catch(() => {});
    throw new DownloadError(url);
  }
}

/**
 * @param {string} url
 * @param {ArrayBuffer} data
 */
export function asResponse(url, data) {
  const type = url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(data, { headers: { "Content-Type": type } });
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onProgress
 */
async function receive(url, cache, onProgress) {
  const response = await plainFetch(url, { cache });
  if (!response.ok) throw new Error(response.statusText);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress((bytes += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/**
 * A site on plain http can check only the size, since browsers give it no hashing. They give it no caches either.
 * @param {string} url
 * @param {ArrayBuffer} data
 */
async function isIntact(url, data) {
  const expected = checksumOf(url);
  return data.byteLength === expected.size && (!isSecureContext || (await sha256(data)) === expected.sha256);
}

/** @param {BufferSource} data */
export async function sha256(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Drop a file from every cache, since the offline copy's worker answers from any of them.
 * @param {string} url
 */
function forget(url) {
  return inStorage(async () => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete(url);
  });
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
