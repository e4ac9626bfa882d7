// Marking on teach/: takes the files, has the engine replay them, and keeps the teacher's decisions.

import { EngineFailure, Refusal, call, engineNote, startEngine, untilAnswered } from "../../web/python/engine.js";
import { part, takeFiles } from "./given-files.js";
import { keptClass, NO_CLASS } from "./kept-class.js";
import { drawReport } from "./report.js";
import { counted, isRepeatClick } from "../../web/lib/dom.js";
import { whileRestoring } from "../../web/lib/kept.js";
import { saveFile } from "../shared/save-file.js";
import { pageData } from "../../web/lib/site.js";

/** @typedef {import("./given-files.js").NamedFile} NamedFile */
/** @typedef {import("./kept-class.js").Upload} Upload */

const { largest } = pageData("ff-marking");
const NO_REPORT = { assignments: [], problems: [], notes: [], left_out: [], encoding: null, is_ready: true, csv: "" };

/** Each file's text, and what the engine made of it, by its name. @type {Map<string, { text: string, result: any }>} */
const marked = new Map();
/** For a file's name, its student's row, or null to leave it out. @type {Record<string, number | null>} */
let matches = Object.create(null);
/** For an assignment's id, where its marks go. @type {Record<string, import("./destination.js").Choice>} */
let choices = {};
/** @type {import("./kept-class.js").Roster | null} */
let roster = null;
/** @type {NamedFile[]} */
const waiting = [];
let gradebook = { name: "", csv: "", isReady: true };
let unfinished = 0;
let queue = Promise.resolve();
const work = keptClass(part("notices"), () => enqueue(restore));

const note = engineNote({ retry, meanwhile: "Your files are still here." });
note.want(false);
part("work").before(note.element);

function retry() {
  startEngine();
  addFiles([]);
}

/**
 * One thing at a time, so that a second drop or a double click waits its turn.
 * @param {() => Promise<void>} step
 */
function enqueue(step) {
  unfinished++;
  part("report").ariaBusy = "true";
  queue = queue.then(async () => {
    note.want(true);
    try {
      await step();
      note.want(false);
    } catch (error) {
      part("status").textContent = error instanceof EngineFailure ? "" : /** @type {Error} */ (error).message;
    }
    part("progress").hidden = true;
    part("report").ariaBusy = String(--unfinished > 0);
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

/** @param {NamedFile[]} files */
function addFiles(files) {
  waiting.push(...files);
  work.write({ ...work.read(), unread: waiting.map(({ name }) => name) });
  enqueue(async () => {
    for (let done = 0; waiting.length; done++) {
      const [next] = waiting;
      if (next.isRoster) await readRoster(next);
      else await markFile(next, (fraction) => showProgress((done + fraction) / (done + waiting.length)));
      waiting.shift();
    }
    part("unread").textContent = "";
    work.write(present());
    await update();
  });
}

/** @returns {import("./kept-class.js").Class} */
function present() {
  const uploads = [...marked].map(([name, { text, result }]) => ({ name, text, problem: result.problem ?? "" }));
  return { uploads, roster, matches, choices, unread: waiting.map(({ name }) => name) };
}

/** Show the kept class. Its files are marked again, since no stored score is believed. */
function restore() {
  async function markAgain() {
    const found = work.read();
    marked.clear();
    [roster, matches] = [found.roster, Object.assign(Object.create(null), found.matches)];
    choices = { ...found.choices };
    const lost = found.unread.filter((name) => !waiting.some((file) => file.name === name));
    const names = `${lost.slice(0, 5).join(", ")}${lost.length > 5 ? ` and ${lost.length - 5} more` : ""}`;
    part("unread").textContent = lost.length ? `The page closed before it had read ${names}. Add them again.` : "";
    for (const [index, upload] of found.uploads.entries()) {
      showProgress(index / found.uploads.length);
      await markUpload(upload);
    }
    await update();
  }
  return whileRestoring(part("work"), () =>
    untilAnswered(markAgain).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      work.setDamagedAside();
      return markAgain();
    }),
  );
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
    const count = await call("marking.count_students", { roster: data });
    const isSame = data === roster?.data;
    if (roster && !isSame) work.replace(present());
    roster = { name, data, count, encoding: isSame ? roster?.encoding : undefined };
    // Matches and choices name rows and columns of the old roster, so they are dropped. Files left out stay left out.
    if (!isSame) choices = {};
    for (const [key, row] of Object.entries(matches)) if (row !== null && !isSame) delete matches[key];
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
  onProgress(0);
  const opening = base64(file).then((data) => call("marking.open_file", { name, data }));
  /** @type {Upload[]} */
  const uploads = await opening.catch((error) => [{ name, text: "", problem: problemOf(error) }]);
  for (const [index, upload] of uploads.entries()) {
    const result = await markUpload(upload);
    // A text file may be a hand-in or a list of names, and only what it holds can tell.
    if (result.is_roster && upload.name === name && name.split("/").length <= 2 && !hasRoster()) {
      await readRoster({ name, file });
      if (roster) marked.delete(result.file);
    }
    onProgress((index + 1) / uploads.length);
  }
}

const hasRoster = () => roster !== null || waiting.some(({ isRoster }) => isRoster);

/** @param {Error} error */
function problemOf(error) {
  if (error instanceof EngineFailure) throw error;
  return error.message;
}

/**
 * Adding the same file again changes nothing. A different file with the same name gets a number.
 * @param {Upload} upload
 */
async function markUpload({ name, text, problem }) {
  const marking = call("marking.mark_file", { name, text, problem });
  const found = await marking.catch((error) => ({ file: name, problem: problemOf(error) }));
  for (let number = 1; ; number++) {
    const result = { ...found, file: number === 1 ? name : `${name} (${number})` };
    const known = marked.get(result.file)?.result;
    if (known && JSON.stringify(known) !== JSON.stringify(result)) continue;
    marked.set(result.file, { text: result.problem ? "" : text, result });
    return result;
  }
}

async function update() {
  const isEmpty = !marked.size && !roster;
  const results = [...marked.values()].map(({ result }) => result);
  const given = { marked: results, roster: roster?.data ?? null, encoding: roster?.encoding, matches, choices };
  const report = isEmpty ? NO_REPORT : await call("marking.class_report", given);
  const [first] = report.assignments;
  const name = `${(first?.title ?? "").replace(/[^\p{L}\p{N}]+/gu, "-")}-marks.csv`;
  gradebook = { name, csv: report.csv, isReady: report.is_ready };
  drawReport(part("report"), report, { choices, decide, choose, chooseEncoding });
  part("download").classList.toggle("is-waiting", !report.is_ready);
  const earlier = work.readReplaced();
  part("actions").hidden = part("keeping").hidden = isEmpty && !earlier;
  part("clear").hidden = isEmpty;
  part("undo").hidden = !earlier;
  part("undo").textContent = `Go back to the earlier class (${counted(earlier?.uploads.length ?? 0, "file")})`;
  part("lasting").checked = work.isLasting();
  part("download").hidden = !first;
  part("roster-name").textContent = roster ? `${roster.name}: ${counted(roster.count, "student")}.` : "";
  const bad = report.problems.length;
  part("status").textContent = marked.size
    ? `${counted(marked.size - bad, "hand-in")} marked.${bad ? ` ${counted(bad, "file")} could not be marked.` : ""}`
    : "";
}

/**
 * Keep one of the teacher's decisions, and show what follows from it.
 * @param {() => void} change
 */
function settle(change) {
  enqueue(async () => {
    change();
    work.write(present());
    await update();
  });
}

/**
 * @param {string[]} files
 * @param {number | null | undefined} row Undefined leaves the matching to the engine.
 */
function decide(files, row) {
  settle(() => {
    for (const file of files) {
      if (row === undefined) delete matches[file];
      else matches[file] = row;
    }
  });
}

/** @param {string} id @param {import("./destination.js").Choice} choice */
function choose(id, choice) {
  settle(() => (choices[id] = choice));
}

/** @param {string} encoding */
function chooseEncoding(encoding) {
  enqueue(async () => {
    if (!roster) return;
    const count = await call("marking.count_students", { roster: roster.data, encoding });
    roster = { ...roster, count, encoding };
    work.write(present());
    await update();
  });
}

part("download").onclick = () =>
  enqueue(async () => {
    if (!gradebook.isReady) {
      part("status").textContent = "The gradebook will not import as it stands. Answer the question below first.";
      return /** @type {HTMLElement} */ (part("report").querySelector(".is-asking")).focus();
    }
    saveFile(gradebook.name, gradebook.csv, "text/csv");
    part("status").textContent = `Your browser is saving ${gradebook.name} with its downloads.`;
  });

/**
 * A button's handler, which changes what is kept and then shows it.
 * @param {() => unknown} change
 * @param {() => boolean} [isWanted]
 */
function changing(change, isWanted = () => true) {
  return (/** @type {MouseEvent} */ click) => {
    if (isRepeatClick(click) || !isWanted()) return;
    enqueue(async () => {
      waiting.length = 0;
      part("roster-problem").textContent = "";
      change();
      await restore();
      part("choose-files").focus();
    });
  };
}

part("clear").onclick = changing(() => work.replace(NO_CLASS));
part("undo").onclick = changing(work.undo);
part("forget").onclick = changing(work.forget, () =>
  confirm(
    "Remove these hand-ins, the roster and your matches from this browser for good? Your own files are untouched.",
  ),
);
part("lasting").onchange = () => work.makeLasting(part("lasting").checked);

takeFiles(addFiles);
enqueue(restore);
