// Where things are in the site, and the data that a page was built with.

/** The top of the site. Every script is somewhere under its `assets/<hash>/`. Workers can use this too. */
export const ROOT = new URL(import.meta.url.replace(/^(.*\/)assets\/[0-9a-f]{12}\/.*$/, "$1"));

/**
 * @param {string} path From the top of the site, such as "play/index.html".
 * @returns {string}
 */
export const siteUrl = (path) => new URL(path, ROOT).href;

/**
 * The value of one of the page's JSON script blocks.
 * @param {string} id
 * @returns {any}
 */
export const pageData = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");

/**
 * The address of a hashed folder.
 * @param {string} kind Such as "boards" or "runtime".
 */
export const folderUrl = (kind) => siteUrl(pageData("ff-site")[kind]);

/**
 * @param {string} game
 * @param {string} rule
 */
export const ruleUrl = (game, rule) => siteUrl(`rules/${game}/index.html#${rule}`);
