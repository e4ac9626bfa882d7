// Writing and reading a backup's file. "Backups" in docs/formats.md describes it.

import { hasTypes } from "../../web/lib/checked.js";
import { fingerprint } from "../../web/lib/fingerprint.js";

/**
 * @typedef {import("./jupyter-files.js").JupyterFile} JupyterFile
 *
 * @typedef {object} Backup
 * @property {Record<string, string>} storage Each stored text, by its name.
 * @property {JupyterFile[]} files
 */

const FORMAT = 1;
const LARGEST = 50_000_000;
const MOST_THINGS = 20_000;
const LONGEST_PATH = 1000;
/** What the first bytes of a backup say, and those of the other files that Foxfire gives. */
const BACKUP = /"foxfire"\s*:\s*"backup"/;
const HAND_IN = /"foxfire"\s*:\s*"hand-in"/;
const RECORD = /^\s*Foxfire record/i;

const checkOf = (/** @type {Backup} */ { storage, files }) => fingerprint(JSON.stringify([storage, files]));
const sizeOf = (/** @type {unknown} */ value) => new Blob([JSON.stringify(value)]).size;

/**
 * @param {Backup} backup
 * @returns {{ text: string, leftOut: string[] }} The largest files are left out if a backup with them would be refused.
 */
export function writeBackup({ storage, files }) {
  const smallestFirst = files.map((file) => ({ file, size: sizeOf(file) + 1 })).sort((a, b) => a.size - b.size);
  let room = LARGEST - sizeOf(storage) - 1000;
  const places = MOST_THINGS - Object.keys(storage).length;
  const fitting = new Set(
    smallestFirst.filter(({ size }, at) => (room -= size) >= 0 && at < places).map(({ file }) => file),
  );
  const backup = { storage, files: files.filter((file) => fitting.has(file)) };
  const heading = { foxfire: "backup", format: FORMAT, saved: new Date().toJSON(), check: checkOf(backup) };
  const leftOut = files.filter((file) => !fitting.has(file)).map(({ path }) => path);
  return { text: `${JSON.stringify({ ...heading, ...backup })}\n`, leftOut };
}

/**
 * @param {File} file
 * @returns {Promise<Backup>} Rejects with an error that names the cause.
 */
export async function readBackup(file) {
  if (!file.size) throw new Error("It is empty.");
  if (file.size > LARGEST) throw new Error(`It is larger than a backup can be, which is ${LARGEST / 1e6} MB.`);
  const text = await textOf(file);
  const start = text.slice(0, 200);
  if (HAND_IN.test(start)) throw new Error("It is a hand-in, not a backup. Open it from its assignment's page.");
  if (RECORD.test(start)) throw new Error("It is the record of a game, not a backup. Open it on Play.");
  if (!BACKUP.test(start)) throw new Error("It is not a Foxfire backup, whose name begins with “foxfire-backup”.");
  const backup = parsed(text);
  if (backup.format > FORMAT) {
    throw new Error(`A newer Foxfire made it: it has format ${backup.format}, and this site reads format ${FORMAT}.`);
  }
  if (!isWhole(backup)) throw new Error("It is damaged: a part of it is missing, or is not as a backup has it.");
  if (Object.keys(backup.storage).length + backup.files.length > MOST_THINGS) {
    throw new Error(`It holds more than a backup can, which is ${MOST_THINGS.toLocaleString("en")} things.`);
  }
  if (backup.check !== checkOf(backup)) throw new Error("It is damaged: it has changed since it was made.");
  return backup;
}

/**
 * Unlike `file.text()`, a FileReader also reads the UTF-16 that an editor may have saved.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("This browser could not read it."));
    reader.readAsText(file);
  });
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text, (_, value) => value); // Given a function, it gives up on what is nested absurdly deep.
  } catch {
    throw new Error(`It is damaged: ${text.trimEnd().endsWith("]}") ? "its text is garbled" : "it may be cut short"}.`);
  }
}

/** @param {any} backup */
function isWhole({ format, storage, files }) {
  const hasTexts = Object.values(storage ?? [null]).every((text) => typeof text === "string");
  return format === FORMAT && typeof storage === "object" && hasTexts && Array.isArray(files) && files.every(isFile);
}

/** @param {any} file */
function isFile(file) {
  if (!hasTypes(file, { path: "string", type: "string" }) || file.path.length > LONGEST_PATH) return false;
  return file.path.split("/").every((/** @type {string} */ part) => !["", ".", ".."].includes(part));
}
