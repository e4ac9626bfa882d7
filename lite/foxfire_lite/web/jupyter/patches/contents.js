// Two mends to JupyterLite's files.

import { pageData } from "../../lib/site.js";

const CONFLICT = 409;
/** While Jupyter overwrites a file, the new one has the same name with this after it. */
const TEMPORARY = /\.[0-9a-f-]{36}$/;

/**
 * A rename replaces any file of the new name without a word. Given a server's refusal, Jupyter asks or says so.
 * @param {any} contents Jupyter's contents manager.
 */
export function askBeforeReplacing(contents) {
  const rename = contents.rename.bind(contents);
  contents.rename = async (/** @type {string} */ from, /** @type {string} */ to) => {
    const isTaken =
      from.replace(TEMPORARY, "") !== to && (await contents.get(to, { content: false }).catch(() => null));
    if (isTaken) throw Object.assign(new Error(`${to} already exists.`), { response: { status: CONFLICT } });
    return rename(from, to);
  };
}

/** JupyterLite asks the site what is in every folder, even in one that the learner made. This answers for those. */
export function listOnlySiteFolders() {
  /** @type {{ folders: string[] }} */
  const { folders } = pageData("ff-jupyter");
  const plainFetch = fetch.bind(window);
  window.fetch = async (resource, options) => {
    const folder = /\/api\/contents\/(.+)\/all\.json$/.exec(String(resource))?.[1];
    const isOurs = !folder || folders.some((name) => folder === name || folder === encodeURI(name));
    return isOurs ? plainFetch(resource, options) : new Response('{"content": []}');
  };
}
