// Marking on teach/: takes the files, has the engine replay them, and keeps the teacher's decisions.

import { EngineFailure, Refusal, call, engineNote, startEngine, untilAnswered } from "../../web/python/engine.js";
import { part, takeFiles } from "./given-files.js";
import { keptClass, NO_CLASS } from "./kept-class.js";
import { openMostMissed } from "./most-missed.js";
import { drawReport } from "./report.js";
import { printSlips, saveSlipLinks } from "./slips.js";
import { openWork, showNewMarks } from "./student-work.js";
import { counted, isRepeatClick } from "../../web/lib/dom.js";
import { whileRestoring } from "../../web/lib/kept.js";
import { fileStem, saveFile } from "../shared/save-file.js";
import { pageData } from "../../web/lib/site.js";

/** @typedef {import("./given-files.js").NamedFile} NamedFile */
/** @typedef {import("./kept-class.js").Upload} Upload */
/** @typedef {import("./own-marks.js").Classroom} Classroom */

const { largest } = pageData("ff-marking");
const NO_REPORT = { assignments: [], problems: [], notes: [], left_out: [], encoding: null, is_ready: true, csv: "" };

/** Each file's text, and what the engine made of it, by its name. @type {Map<string, { text: string, result: any }>} */
const marked = new Map();
/** For a file's name, its student's row, or null to leave it out. @type {Record<string, number | null>} */
let matches = Object.create(null);
/** For an assignment's id, where its marks go. @type {Record<string, import("./destination.js").Choice>} */
let choices = {};
/** @type {import("./own-marks.js").Marks} */
let marks = {};
/** @type {any} */
let report = NO_REPORT;
let isUpdateDue = false;
/** @type {import("./kept-class.js").Roster | null} */
let roster = null;
/** @type {NamedFile[]} */
const waiting = [];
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
  return { uploads, roster, matches, choices, marks, unread: waiting.map(({ name }) => name) };
}

/** Show the kept class. Its files are marked again, since no stored score is believed. */
function restore() {
  async function markAgain() {
    const found = work.read();
    marked.clear();
    [roster, matches] = [found.roster, Object.assign(Object.create(null), found.matches)];
    choices = { ...found.choices };
    marks = structuredClone(found.marks ?? {});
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
  const hasMarks = Object.keys(marks).length > 0;
  const isEmpty = !marked.size && !roster && !hasMarks;
  const results = [...marked.values()].map(({ result }) => result);
  const given = { marked: results, roster: roster?.data ?? null, encoding: roster?.encoding, matches, choices };
  report = isEmpty ? NO_REPORT : await call("marking.class_report", { ...given, marks });
  drawReport(part("report"), report, { choices, decide, choose, chooseEncoding, ...feedback });
  showNewMarks();
  part("save-marks").hidden = !hasMarks;
  part("download").classList.toggle("is-waiting", !report.is_ready);
  const earlier = work.readReplaced();
  part("actions").hidden = part("keeping").hidden = isEmpty && !earlier;
  part("clear").hidden = isEmpty;
  part("undo").hidden = !earlier;
  part("undo").textContent = `Go back to the earlier class (${counted(earlier?.uploads.length ?? 0, "file")})`;
  part("lasting").checked = work.isLasting();
  part("download").hidden = !report.assignments.length;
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
    if (!report.is_ready) {
      part("status").textContent = "The gradebook will not import as it stands. Answer the question below first.";
      return /** @type {HTMLElement} */ (part("report").querySelector(".is-asking")).focus();
    }
    const unmarked = report.assignments.map((/** @type {any} */ section) => section.unmarked);
    save(`${stem()}-marks.csv`, report.csv, "text/csv", unmarked.join(" "));
  });

const stem = () => fileStem(report.assignments[0]?.title ?? "my");

/** @type {Classroom["save"]} */
function save(name, text, type, remark = "") {
  saveFile(name, text, type);
  part("status").textContent = `Your browser is saving ${name} with its downloads. ${remark}`.trim();
  if (remark.trim()) part("status").scrollIntoView({ block: "nearest" });
}

const saveMarks = () =>
  enqueue(async () =>
    save(`${stem()}.foxfire-marks.json`, await call("marking.save_marks", { marks }), "application/json"),
  );
part("save-marks").onclick = saveMarks;
part("choose-marks").onclick = () => part("marks").click();
part("marks").onchange = () => {
  const [file] = part("marks").files ?? [];
  part("marks").value = "";
  if (!file) return;
  enqueue(async () => {
    const opened = await call("marking.open_marks", { data: await base64(file), marks });
    const hadMarks = Object.keys(marks).length > 0;
    marks = opened;
    (hadMarks ? work.replace : work.write)(present());
    await update();
    part("status").textContent += ` The marks in ${file.name} are added.`;
  });
};

/** @type {Classroom} */
const classroom = {
  marks: () => marks,
  roster: () => roster,
  textOf: (file) => marked.get(file)?.text ?? "",
  section: (id) => report.assignments.find((/** @type {any} */ section) => section.id === id),
  whenSettled: () => queue,
  isLasting: work.isLasting,
  save,
  saveMarks,
  marksChanged() {
    work.write(present());
    if (isUpdateDue) return; // One report serves several keystrokes.
    isUpdateDue = true;
    enqueue(() => {
      isUpdateDue = false;
      return update();
    });
  },
};

/** @type {import("./report.js").Feedback} */
const feedback = {
  openWork: (id, file) => openWork(classroom, id, file),
  openMostMissed: (id) => openMostMissed(classroom, id),
  printSlips: (id) => printSlips(classroom, id),
  saveSlipLinks: (id) => enqueue(() => saveSlipLinks(classroom, id, showProgress)),
  holdTournament: (id, item) =>
    enqueue(async () => {
      const { title, marks: students } = classroom.section(id);
      const wins = (/** @type {any} */ mark) => mark.items[item].standing?.wins ?? -1;
      const entries = [...students]
        .sort((one, other) => wins(other) - wins(one))
        .map((mark) => [mark.student, classroom.textOf(mark.file)]);
      const notebook = await call("marking.tournament_notebook", { entries, item });
      const remark =
        "It holds your students' code, and runs none until you do. Upload it in any notebook of this site.";
      save(`${fileStem(title)}-tournament.ipynb`, notebook, "application/x-ipynb+json", remark);
    }),
};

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
    "Remove these hand-ins, the roster, your matches and your marks from this browser for good? Your own files are untouched.",
  ),
);
part("lasting").onchange = () => work.makeLasting(part("lasting").checked);

takeFiles(addFiles);
enqueue(restore);
