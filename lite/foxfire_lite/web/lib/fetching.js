// The one way in which a page asks for a script or a data file once it is open. A download that stalls gets a notice,
// and so does a file that has gone because the site was updated: see pages/watch/page-watch.js.
//
//     const { showDrills } = await arrival(import("./drill-host.js"));
//     const puzzle = await downloadJson(siteUrl("puzzles/fox-1.json"));

import { folderUrl, siteUrl } from "./site.js";

/**
 * Every page has loaded that script already, unless it too failed to arrive.
 * @template T
 * @param {(watch: typeof import("../../pages/watch/page-watch.js")) => Promise<T>} use
 */
const withWatch = (use) => import(siteUrl("page-watch.js")).then(use, () => undefined);

/** @type {Map<string, number>} */
const failedImports = new Map();

/** If the site has been updated since this page was opened, say so. Resolves to whether it has. */
export const noticeUpdate = () => withWatch((watch) => watch.noticeUpdate());

/**
 * What a download brings. If it fails, the error's message is meant for the user.
 * @template T
 * @param {Promise<T>} download
 * @returns {Promise<T>}
 */
export async function arrival(download) {
  withWatch((watch) => watch.noticeStall(download));
  try {
    return await download;
  } catch (cause) {
    const advice = (await noticeUpdate()) ? "Reload the page." : "Check your connection, and reload the page.";
    throw new Error(`Part of this page could not be downloaded. ${advice}`, { cause });
  }
}

/**
 * @param {string} url
 * @returns {Promise<any>}
 */
export const downloadJson = (url) =>
  arrival(fetch(url).then((response) => (response.ok ? response.json() : Promise.reject(response.status))));

/**
 * A script that can be asked for again after a failure. A browser may remember that an address failed for as long as
 * the page is open, so each new try has a new one.
 * @param {string} url
 * @returns {Promise<any>}
 */
export async function importScript(url) {
  const failures = failedImports.get(url) ?? 0;
  try {
    return await arrival(import(failures ? `${url}?try=${failures}` : url));
  } catch (error) {
    failedImports.set(url, failures + 1);
    await withWatch((watch) => watch.replaceCached(url));
    throw error;
  }
}

/** @param {string} game The front end comes with this game's board, or with every board for "all". */
export const importBoard = (game) => importScript(`${folderUrl("boards")}${encodeURIComponent(game)}.js`);
