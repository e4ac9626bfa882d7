// Keeps Python's copy of the files in step with Jupyter's file list. The worker's half is patches/worker-files.js.
// Before a cell, Python asks what has changed. While it runs, it sends what it has changed itself.

import { bar } from "./bar.js";
import { bytesOf, modelOf } from "./file-models.js";
import { onFileChange } from "./file-news.js";
import { folderOf, siteFileUrl } from "./navigation.js";

/**
 * @typedef {import("./patches/worker-files.js").Change} Change
 * @typedef {import("./file-models.js").Model} Model
 * @typedef {{ changes?: Change[] }} Request Python's changes. With none, it asks for the file list's.
 */

const isWithin = (/** @type {string} */ path, /** @type {string} */ top) => !top || `${path}/`.startsWith(`${top}/`);
/** JupyterLite decodes every path that it is given. */
export const escaped = (/** @type {string} */ path) => path.replaceAll("%", "%25");
export const causeOf = (/** @type {Error} */ { name, message }) =>
  name === "QuotaExceededError" ? "this browser has no room for it" : message || name;
const stampOf = (/** @type {Model} */ model) =>
  model.type === "directory" ? "folder" : `${model.last_modified} ${model.size}`;

export class Files {
  /** @type {Map<string, string>} The version of each file that Python has. */
  #stamps = new Map();
  /** The files and folders that may have changed since. The empty path stands for all. */
  #stale = new Set([""]);
  /** @type {Promise<unknown>} */
  #queue;

  /**
   * @param {any} contents Jupyter's contents manager.
   * @param {() => string} notebookPath
   */
  constructor(contents, notebookPath) {
    this.contents = contents;
    this.notebookPath = notebookPath;
    onFileChange(contents, (path) => this.#stale.add(path));
    addEventListener("focus", () => this.#stale.add("")); // A backup is restored without a word to anyone.
    this.#queue = this.#list("").catch(() => {}); // This fetches the site's lists while Python is still starting.
  }

  /** Python has been restarted, and has no files. */
  reset() {
    this.#queue = this.#queue.then(() => {
      this.#stamps.clear();
      this.#stale.add("");
    });
  }

  /** @param {Request} request */
  answer({ changes }) {
    return (this.#queue = this.#queue.then(async () => (changes ? this.#store(changes) : this.#news())));
  }

  /** @param {string} folder */
  async #children(folder) {
    const model = await this.contents.get(escaped(folder), { content: true }).catch(() => null);
    return /** @type {Model[]} */ (model?.type === "directory" ? model.content : []);
  }

  /**
   * @param {string} top
   * @returns {Promise<Model[]>} It and all that is in it. A file in the browser has its content, and the site's has not.
   */
  async #list(top) {
    /** @type {(model: Model) => Promise<Model[]>} */
    const walk = async (model) => {
      const children = model.type === "directory" ? await this.#children(model.path) : [];
      return [model, ...(await Promise.all(children.map(walk))).flat()];
    };
    const found = (await this.#children(folderOf(top))).filter(({ path }) => isWithin(path, top));
    return (await Promise.all(found.map(walk))).flat();
  }

  async #news() {
    const stale = [...this.#stale].sort();
    this.#stale.clear();
    /** @type {Change[]} */
    const changes = [];
    for (const top of stale.filter((path) => !stale.some((other) => other !== path && isWithin(path, other)))) {
      const models = new Map((await this.#list(top)).map((model) => [model.path, model]));
      for (const path of [...this.#stamps.keys()].sort().reverse()) {
        if (!isWithin(path, top) || models.has(path)) continue;
        changes.push({ path, kind: "gone" });
        this.#stamps.delete(path);
      }
      for (const [path, model] of models) {
        const change = this.#stamps.get(path) === stampOf(model) ? undefined : changeTo(model);
        if (!change) continue;
        changes.push(change);
        this.#stamps.set(path, stampOf(model));
      }
    }
    return { changes, folder: folderOf(this.notebookPath()) };
  }

  /**
   * @param {Change[]} changes
   * @returns {Promise<string[]>} A sentence for each failure.
   */
  async #store(changes) {
    const failures = [];
    for (const change of changes) {
      // If a moved file could not be stored under its new name, the old one is its only copy.
      if (change.kind === "gone" && failures.length) continue;
      try {
        await this.#storeOne(change);
      } catch (error) {
        const cause = causeOf(/** @type {Error} */ (error));
        failures.push(`${change.path} could not be saved: ${cause}. It will be lost when Python is restarted.`);
      }
    }
    if (failures.length) bar.warn(failures[0]);
    return failures;
  }

  /** @param {Change} change */
  async #storeOne({ path, kind, bytes, url }) {
    if (kind === "gone") {
      this.#stamps.delete(path);
      // Another tab may have put something in a folder that Python thinks is empty.
      if (!(await this.#children(path)).length) await this.contents.delete(escaped(path));
      return void this.#stale.add(path);
    }
    if (url) {
      const response = await fetch(url); // A file of the site's has been moved before Python ever read it.
      if (!response.ok) throw new Error("the site no longer has it");
      bytes = new Uint8Array(await response.arrayBuffer());
    }
    const folder = folderOf(path);
    if (folder && !this.#stamps.has(folder)) await this.#storeOne({ path: folder, kind: "folder" });
    const model = bytes ? await modelOf(path, bytes) : { type: "directory", format: "json", content: null };
    this.#stamps.set(path, stampOf(await this.contents.save(escaped(path), model)));
  }
}

/**
 * @param {Model} model
 * @returns {Change | undefined} Nothing for a file whose upload is still going on.
 */
function changeTo(model) {
  const { path, type, size, content } = model;
  if (type === "directory") return { path, kind: "folder" };
  if (content === null) return { path, kind: "file", size, url: siteFileUrl(path) };
  try {
    return { path, kind: "file", bytes: bytesOf(model) };
  } catch {
    return undefined;
  }
}
