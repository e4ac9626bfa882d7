// Adding a backup to what this browser has. Nothing is overwritten, and a second restore of one file changes nothing.

import { addFiles, readFiles } from "./jupyter-files.js";
import { amountIn, FILES, kindOf, listIn } from "./kinds.js";
import { fingerprint } from "../../web/lib/fingerprint.js";
import { asideName, entryIn, readText, setAside, writeText } from "../../web/lib/storage.js";

/**
 * @typedef {import("./jupyter-files.js").JupyterFile} JupyterFile
 * @typedef {"added" | "both" | "merge" | "aside" | "same" | "failed"} Fate
 * @typedef {import("./kinds.js").Amount & { fate: Fate }} Outcome
 */

/**
 * @param {import("./backup-file.js").Backup} backup
 * @returns {Promise<Outcome[]>}
 */
export async function restore({ storage, files }) {
  // If room runs out, the work itself has come first.
  const names = Object.keys(storage).sort((a, b) => Number(!kindOf(a).title) - Number(!kindOf(b).title));
  const outcomes = names.map((name) => restoreText(name, storage[name]));
  const fates = await restoreFiles(files).catch(() => files.map(() => /** @type {Fate} */ ("failed")));
  const ofFiles = files.map(({ type }, at) => ({ title: FILES, count: Number(type !== "directory"), fate: fates[at] }));
  return [...outcomes, ...ofFiles];
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Outcome}
 */
function restoreText(name, text) {
  const amount = amountIn(name, text);
  const { start, clash } = kindOf(name);
  const here = readText(name);
  /** @type {(fate: Fate, isWritten?: boolean) => Outcome} */
  const outcome = (fate, isWritten = true) => ({ ...amount, fate: isWritten ? fate : "failed" });

  if (here === null) return outcome("added", writeText(name, text));
  if (here === text || clash === "skip") return outcome("same");
  if (!entryIn(here)) return outcome("added", setAside(name, here, "damaged") && writeText(name, text));
  if (clash === "copy") {
    const copy = start + fingerprint(name + text);
    return readText(copy) === null ? outcome("both", writeText(copy, text)) : outcome("same");
  }
  const [ours, theirs, version] = [listIn(here), listIn(text), entryIn(here)?.version];
  if (clash === "join" && ours && theirs && version === entryIn(text)?.version) {
    const news = theirs.filter((id) => !ours.includes(id));
    if (!news.length) return outcome("same");
    const joined = JSON.stringify({ version, value: [...ours, ...news] });
    return { ...outcome("added", writeText(name, joined)), count: news.length };
  }
  const isAside = readText(asideName(name, text)) !== null || setAside(name, text, "backup");
  return outcome(clash === "merge" ? "merge" : "aside", isAside);
}

/**
 * @param {JupyterFile[]} files
 * @returns {Promise<Fate[]>} That of each file.
 */
async function restoreFiles(files) {
  if (!files.length) return [];
  const here = new Map((await readFiles()).map((file) => [file.path, file]));
  /** @type {JupyterFile[]} */
  const added = [];
  const now = new Date().toJSON(); // Jupyter needs a file's times.
  const fates = files.map(untrusted).map((file) => {
    for (let number = 0; ; number++) {
      const path = number ? copysPath(file.path, number) : file.path;
      const other = here.get(path);
      if (other && isSame(untrusted(other), file)) return "same";
      if (other) continue;
      const placed = { created: now, last_modified: now, ...file, path, name: path.slice(path.lastIndexOf("/") + 1) };
      here.set(path, placed);
      added.push(placed);
      return number ? "both" : "added";
    }
  });
  await addFiles(added);
  return fates;
}

/** @type {(a: JupyterFile, b: JupyterFile) => boolean} */
const isSame = (a, b) =>
  a.type === b.type && (a.type === "directory" || JSON.stringify(a.content) === JSON.stringify(b.content));

/**
 * "fox/swan (from backup).ipynb", and then "fox/swan (from backup 2).ipynb".
 * @param {string} path
 * @param {number} number
 */
const copysPath = (path, number) =>
  path.replace(/(\.[^./]+)?$/, (ending) => ` (from backup${number > 1 ? ` ${number}` : ""})${ending}`);

/**
 * Jupyter runs the scripts in a cell's saved output if the cell says that it is trusted. No file may say so of itself.
 * @param {JupyterFile} file
 * @returns {JupyterFile}
 */
function untrusted(file) {
  const notebook = notebookIn(file);
  if (!Array.isArray(notebook?.cells)) return file;
  const cells = notebook.cells.map((/** @type {any} */ cell) => {
    const metadata = { ...cell?.metadata };
    delete metadata.trusted;
    return { ...cell, metadata };
  });
  return { ...file, format: "json", content: { ...notebook, cells } };
}

/**
 * A notebook that was saved from the text editor, or uploaded, may be stored as text or in Base64.
 * @param {JupyterFile} file
 */
function notebookIn({ path, type, format, content }) {
  if (typeof content !== "string" || (type !== "notebook" && !/\.ipynb$/i.test(path))) return content;
  try {
    if (format !== "base64") return JSON.parse(content);
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))));
  } catch {
    return undefined;
  }
}
