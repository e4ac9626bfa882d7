// Marking on teach/: takes the files, has the engine replay them, and keeps the teacher's decisions.

import { EngineFailure, call, engineNote, startEngine } from "../../web/python/engine.js";
import { drawReport } from "./report.js";
import { byId } from "../../web/lib/dom.js";
import { saveFile } from "../shared/save-file.js";
import { pageData } from "../../web/lib/site.js";

/** @typedef {{name: string, file: File}} NamedFile A file, named with the folders that it came in. */

const ROSTER = /\.(csv|tsv|xlsx?|ods|numbers)$/i;
const { largest } = pageData("ff-marking");

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (byId(`mark-${id}`));

/** What the engine made of each file, by its name. @type {Map<string, any>} */
const marked = new Map();
/** For a file's name, its student's row, or null to leave it out. @type {Record<string, number | null>} */
let matches = Object.create(null);
/** @type {{name: string, data: string, count: number} | null} */
let roster = null;
/** @type {NamedFile[]} */
const waiting = [];
let gradebook = { name: "", csv: "" };
let queue = Promise.resolve();

const note = engineNote({ retry: () => addFiles([]), meanwhile: "Your files are still here." });
note.want(false);
part("status").after(note.element);

/**
 * One thing at a time, so that a second drop or a double click waits its turn.
 * @param {() => Promise<void>} step
 */
function enqueue(step) {
  queue = queue.then(async () => {
    note.want(true);
    part("report").ariaBusy = "true";
    try {
      await step();
      note.want(false);
    } catch (error) {
      part("status").textContent = error instanceof EngineFailure ? "" : /** @type {Error} */ (error).message;
    }
    part("progress").hidden = true;
    part("report").ariaBusy = "false";
  });
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > largest) return reject(new Error(`It is larger than ${largest.toLocaleString("en")} bytes.`));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error("This browser could not read it."));
    reader.readAsDataURL(file);
  });
}

/** @param {(NamedFile & {isRoster?: boolean})[]} files */
function addFiles(files) {
  enqueue(async () => {
    waiting.push(...files);
    const total = waiting.length;
    while (waiting.length) {
      const done = total - waiting.length;
      const next = /** @type {NamedFile & {isRoster?: boolean}} */ (waiting[0]);
      if (next.isRoster) await readRoster(next);
      else await markFile(next, (fraction) => showProgress((done + fraction) / total));
      waiting.shift();
    }
    await update();
  });
}

/** @param {number} fraction */
function showProgress(fraction) {
  part("progress").hidden = false;
  part("progress").value = String(fraction);
  if (part("status").textContent !== "Marking…") part("status").textContent = "Marking…";
}

/** @param {NamedFile} named */
async function readRoster({ name, file }) {
  try {
    const data = await base64(file);
    roster = { name, data, count: await call("marking.count_students", { roster: data }) };
    // Matches name rows of the old roster, so they are dropped. Files that were left out stay left out.
    for (const [key, row] of Object.entries(matches)) if (row !== null) delete matches[key];
    part("roster-problem").textContent = "";
  } catch (error) {
    if (error instanceof EngineFailure) throw error;
    part("roster-problem").textContent = `${name} cannot be the roster. ${/** @type {Error} */ (error).message}`;
  }
}

/**
 * @param {NamedFile} named
 * @param {(fraction: number) => void} onProgress
 */
async function markFile({ name, file }, onProgress) {
  /** @param {string} failed @param {unknown} error */
  function report(failed, error) {
    if (error instanceof EngineFailure) throw error;
    storeResult({ file: failed, problem: /** @type {Error} */ (error).message });
    return [];
  }
  onProgress(0);
  const opening = base64(file).then((data) => call("marking.open_file", { name, data }));
  const uploads = await opening.catch((error) => report(name, error));
  for (const [index, upload] of uploads.entries()) {
    await call("marking.mark_file", upload).then(storeResult, (error) => report(upload.name, error));
    onProgress((index + 1) / uploads.length);
  }
}

/**
 * Adding the same file again changes nothing. A different file with the same name gets a number.
 * @param {{file: string, problem?: string}} result
 */
function storeResult(result) {
  for (let number = 1; ; number++) {
    const numbered = { ...result, file: number === 1 ? result.file : `${result.file} (${number})` };
    const known = marked.get(numbered.file);
    if (!known || JSON.stringify(known) === JSON.stringify(numbered)) return void marked.set(numbered.file, numbered);
  }
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

async function update() {
  const report = await call("marking.class_report", {
    marked: [...marked.values()],
    roster: roster?.data ?? null,
    matches,
  });
  const [first] = report.assignments;
  gradebook = { name: `${(first?.title ?? "").replace(/[^\p{L}\p{N}]+/gu, "-")}-marks.csv`, csv: report.csv };
  drawReport(part("report"), report, matches, decide);
  part("actions").hidden = !marked.size && !roster;
  part("download").hidden = !first;
  part("roster-name").textContent = roster ? `${roster.name}: ${counted(roster.count, "student")}.` : "";
  const bad = report.problems.length;
  part("status").textContent = marked.size
    ? `${counted(marked.size - bad, "hand-in")} marked.${bad ? ` ${counted(bad, "file")} could not be marked.` : ""}`
    : "";
}

/**
 * @param {string} file
 * @param {number | null | undefined} row Undefined leaves the matching to the engine.
 */
function decide(file, row) {
  enqueue(async () => {
    if (row === undefined) delete matches[file];
    else matches[file] = row;
    await update();
  });
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFile[]>} Every file at or under it, but not the hidden ones.
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".") || /^(__MACOSX|thumbs\.db|desktop\.ini)$/i.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...settle) => reader.readEntries(...settle));
    if (!batch.length) return files;
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

/**
 * One spreadsheet among the files is the roster. Several are more likely wrong uploads, and are reported as such.
 * @param {NamedFile[]} files
 */
function addMixedFiles(files) {
  const sheets = files.filter(({ name }) => ROSTER.test(name) && name.split("/").length <= 2);
  addFiles(files.map((named) => ({ ...named, isRoster: sheets.length === 1 && named === sheets[0] })));
}

for (const kind of ["files", "folder", "roster"]) {
  const input = part(kind);
  part(`choose-${kind}`).onclick = () => {
    startEngine();
    input.click();
  };
  input.onchange = () => {
    const all = [...(input.files ?? [])].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
    const files = all.filter(({ name }) => !/(^|\/)(\.|__MACOSX\/)/.test(name));
    if (kind === "roster") addFiles(files.map((named) => ({ ...named, isRoster: true })));
    else addMixedFiles(files);
    input.value = "";
  };
}

// A file dropped anywhere on the page is meant for marking: the browser would otherwise leave the page to show it.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  part("drop").classList.add("is-over");
});
addEventListener("dragleave", () => part("drop").classList.remove("is-over"));
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  part("drop").classList.remove("is-over");
  part("drop").scrollIntoView({ block: "nearest" });
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
    const plain = [{ name: file.name, file }];
    return entry?.isDirectory ? filesIn(entry).catch(() => plain) : plain;
  });
  addMixedFiles((await Promise.all(found)).flat());
});

part("download").onclick = () =>
  enqueue(async () => {
    saveFile(gradebook.name, gradebook.csv, "text/csv");
    part("status").textContent = `Your browser is saving ${gradebook.name} with its downloads.`;
  });

part("clear").onclick = () =>
  enqueue(async () => {
    marked.clear();
    waiting.length = 0;
    matches = Object.create(null);
    roster = null;
    part("roster-problem").textContent = "";
    await update();
    part("choose-files").focus();
  });
