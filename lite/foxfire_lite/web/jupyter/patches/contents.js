// Mends to JupyterLite's files.

import { asNotebookPath, encodePath, isNotebookPath, siteFileUrl } from "../navigation.js";
import { sitePathOf } from "../../lib/own-folder.js";
import { pageData, siteUrl } from "../../lib/site.js";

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

/**
 * A notebook that is renamed keeps its ending.
 * @param {any} contents Jupyter's contents manager.
 */
export function keepNotebookEndings(contents) {
  const rename = contents.rename.bind(contents);
  contents.rename = async (/** @type {string} */ from, /** @type {string} */ typed) => {
    const to = isNotebookPath(from) && !TEMPORARY.test(typed) ? asNotebookPath(typed) : typed;
    if (to === typed) return rename(from, to);
    if (to === from) return contents.get(from, { content: false });
    // Without the status, Jupyter does not offer to overwrite, which it would do under the name as it was typed.
    return rename(from, to).catch((/** @type {Error} */ { message }) => Promise.reject(new Error(message)));
  };
}

/**
 * JupyterLite asks the site what is in every folder. This answers for those that the learner made. A student's own
 * folder is given the files that the site has in the lesson's, without the notebooks.
 */
export function answerForOwnFolders() {
  /** @type {{ folders: string[] }} */
  const { folders } = pageData("ff-jupyter");
  const plainFetch = fetch.bind(window);

  /** @param {string} folder */
  async function filesGivenTo(folder) {
    const source = sitePathOf(folder);
    if (!folders.includes(source)) return [];
    const response = await plainFetch(siteUrl(`jupyter/api/contents/${source && `${encodePath(source)}/`}all.json`));
    /** @type {{ name: string, type: string }[]} */
    const files = (await response.json()).content;
    return files.filter(({ type }) => type !== "notebook").map((file) => ({ ...file, path: `${folder}/${file.name}` }));
  }

  window.fetch = async (resource, options) => {
    const file = /\/jupyter\/files\/(.+)$/.exec(String(resource))?.[1];
    if (file && file !== sitePathOf(file)) return plainFetch(siteFileUrl(file), options);
    const folder = /\/api\/contents\/(.+)\/all\.json$/.exec(String(resource))?.[1];
    const isOurs = !folder || folders.some((name) => folder === name || folder === encodeURI(name));
    return isOurs
      ? plainFetch(resource, options)
      : new Response(JSON.stringify({ content: await filesGivenTo(folder) }));
  };
}

/**
 * Download a file that a student's folder is given from where the site has it.
 * @param {any} contents Jupyter's contents manager.
 */
export function downloadGivenFiles(contents) {
  const getDownloadUrl = contents.getDownloadUrl.bind(contents);
  contents.getDownloadUrl = async (/** @type {string} */ path) => {
    const url = await getDownloadUrl(path);
    return url.startsWith("blob:") || path === sitePathOf(path) ? url : siteFileUrl(path);
  };
}
