// A notebook that a student may be doing for an assignment: whose it is, who is at the computer, and where each check
// goes. "The hand-over" in docs/architecture.md has the design.

import { ask, backToAssignment, showOwner, tell } from "./assigned-notices.js";
import { bar, isStarting } from "./bar.js";
import { encodePath } from "./navigation.js";
import { saveEdits } from "./patches/quick-saves.js";
import { onWritten } from "./patches/widget-messages.js";
import { downloadJson } from "../lib/fetching.js";
import { assignmentUrl, hasCode, OWNER, ownNotebookUrl, stampOf, textOf, withCode } from "../lib/own-notebook.js";
import { siteUrl } from "../lib/site.js";
import { announce, NOBODY, onSitting, sitting } from "../lib/sitting.js";
import { readText } from "../lib/storage.js";
import { sendWrittenCode } from "../lib/written-code.js";

/**
 * @typedef {import("../lib/own-notebook.js").Owner} Owner
 * @typedef {import("../lib/own-notebook.js").Cell} Cell
 * @typedef {import("../lib/written-code.js").Written} Written
 * @typedef {import("../lib/sitting.js").Task} Task
 */

const MINUTE = 60_000;
/** After this long untouched, a notebook asks who is there. */
const LONGEST_PAUSE = 10 * MINUTE;
/** For this long, a lesson's notebook offers to open the student's own. */
const LONGEST_SITTING = 180 * MINUTE;
const RECEIPT_WAIT_MS = 4000;

/** The first release named the work in the address. It is read before Jupyter rewrites that. */
const keyInAddress = new URLSearchParams(location.search).get("for");
/** @type {string | undefined} The id of the check whose receipt is awaited. */
let awaited;

/**
 * @param {any} panel
 * @returns {Owner | undefined}
 */
function ownerOf(panel) {
  const owner = panel.context.model.getMetadata(OWNER);
  return ["key", "name", "lesson"].every((field) => typeof owner?.[field] === "string") ? owner : undefined;
}

/**
 * @param {any} panel
 * @param {Cell[] | undefined} ownCells The lesson as the site has it, if the notebook is known to be one.
 * @param {string[]} lessons The paths of the site's notebooks.
 * @returns {Promise<any[]>} The cells of the lesson that the notebook was made from.
 */
export async function followAssignment(panel, ownCells, lessons) {
  const path = `${ownerOf(panel)?.lesson}.ipynb`;
  const needsLesson = !ownCells && lessons.includes(path);
  /** @type {Cell[]} */
  const lessonCells = needsLesson
    ? (await downloadJson(siteUrl(`jupyter/files/${encodePath(path)}`))).cells
    : (ownCells ?? []);
  const given = lessonCells.map(textOf);
  /** @type {(written: Written) => Written} */
  const withStarter = (written) => ({
    ...written,
    is_starter:
      given.includes(written.text?.trim() ?? "") &&
      written.helpers?.every((helper) => given.some((cell) => cell.includes(helper))),
  });
  onSitting(showReceipt);

  let isFollowed = false;
  const practice = practiceNotebook(panel);
  let take = practice.take;
  /** A notebook from another computer is only a notebook, until its student's work is here too. */
  function followOwner() {
    const owner = ownerOf(panel);
    if (isFollowed || !owner || (sitting()?.key !== owner.key && !readText(`assignment:${owner.key}`))) return;
    isFollowed = true;
    take = studentsNotebook(panel, owner, lessonCells);
  }
  followOwner();
  onSitting(followOwner);
  if (!isFollowed) practice.offerOwn();
  onWritten(panel, (written) => take(withStarter(written)));
  return lessonCells;
}

/**
 * Send a check, and say no more than is known of its fate.
 * @param {string} key
 * @param {Written} written
 */
function send(key, written) {
  const { id, isStored } = sendWrittenCode(key, written);
  if (written.saw_solution) return;
  awaited = id;
  tell(`Sending “${written.name}” to your assignment…`, "waiting");
  const fate = isStored
    ? "It is kept on this computer, and goes in when you go back to the assignment."
    : "This browser cannot keep it. Open the assignment, and then check again.";
  const warn = () => tell(`“${written.name}” is not in your hand-in yet. ${fate}`, "waiting", [backToAssignment(key)]);
  setTimeout(() => awaited === id && warn(), RECEIPT_WAIT_MS);
}

function showReceipt() {
  const now = sitting();
  const task = now?.tasks.find(({ receipt }) => receipt && receipt.id === awaited);
  if (!now || !task?.receipt) return;
  awaited = undefined;
  const { refusal } = task.receipt;
  const words = refusal ? `This check is not handed in. ${refusal} ${task.standing}` : task.standing;
  tell(words, refusal ? "not sent" : "received", [backToAssignment(now.key)]);
}

/**
 * A notebook that is nobody's. It sends nothing unless the student who is at work says so.
 * @param {any} panel
 */
function practiceNotebook(panel) {
  const lesson = () => panel.context.path.replace(/\.ipynb$/, "");
  /** @type {Map<string, Written>} */
  const solutionsSeen = new Map();

  /** @param {Written} written */
  function take(written) {
    const now = sitting();
    const tasks = now?.tasks.filter(({ name }) => name === written.name) ?? [];
    const task = tasks.find((one) => one.lesson === lesson()) ?? tasks[0];
    if (written.saw_solution) {
      solutionsSeen.set(written.name, written);
      if (!now || !task || now.hasHandedIn || Date.now() - now.time > LONGEST_PAUSE) return;
      send(now.key, { ...written, lesson: task.lesson });
      return tell(`${now.name} is at work here, so their hand-in will say that the solution was opened.`, "waiting");
    }
    if (isStarting()) return; // The lesson has run its own check.
    awaited = undefined;
    const words = "This notebook is for practice, so this check is not handed in.";
    if (!now || !task) return tell(`${words} If it is for an assignment, open the notebook from there.`, "not sent");
    function handIn() {
      if (!now || sitting()?.key !== now.key) return take(written);
      for (const one of [solutionsSeen.get(written.name), written])
        if (one) send(now.key, { ...one, lesson: task.lesson });
    }
    tell(words, "not sent", [{ label: `I am ${now.name}: hand it in`, act: handIn }]);
  }

  function offerOwn() {
    const now = sitting();
    const practise = { label: "No, I am only practising", act: () => ask() };
    if (keyInAddress && now?.key !== keyInAddress) {
      const go = { label: "Yes: go to the assignment", act: () => location.assign(assignmentUrl(keyInAddress)) };
      return ask("Is this for your assignment?", "Then open the notebook from there. Your changes are kept.", [
        go,
        practise,
      ]);
    }
    if (!now?.tasks.some((task) => task.lesson === lesson()) || Date.now() - now.time > LONGEST_SITTING) return;
    ask("Is this for your assignment?", `${now.name} has code to write in this lesson, and a notebook of their own.`, [
      { label: `I am ${now.name}: open mine`, act: () => location.replace(ownNotebookUrl(now.key, lesson())) },
      practise,
    ]);
  }

  return { take, offerOwn };
}

/**
 * A student's own notebook. Its page is covered unless they are signed in, and it has their latest code.
 * @param {any} panel
 * @param {Owner} owner
 * @param {Cell[]} lessonCells
 * @returns {(written: Written) => void}
 */
function studentsNotebook(panel, owner, lessonCells) {
  const { key, name, lesson } = owner;
  const { context } = panel;
  const seen = new Map(Object.entries(owner.seen ?? {}).filter(([, stamps]) => Array.isArray(stamps)));
  const keepSeen = () => context.model.setMetadata(OWNER, { ...owner, seen: Object.fromEntries(seen) });
  const tasks = () => (sitting()?.key === key ? (sitting()?.tasks ?? []).filter((task) => task.lesson === lesson) : []);
  /** @type {Written[]} Checks that ended while the notebook was asking who is there. */
  let held = [];
  let touched = 0;
  /** Whether the student has said, since handing in, that it is still they. */
  let isConfirmed = false;
  let isOpen = false;

  /**
   * Whether the hand-in has code that this notebook knows nothing of.
   * @param {Task} task
   */
  function isBehind(task) {
    const stamps = seen.get(task.name) ?? [];
    const place = stamps.indexOf(stampOf(task));
    if (!task.text || place === 0) return false;
    if (place < 0 && !hasCode(context.model.toJSON().cells, task)) return true;
    seen.set(task.name, place < 0 ? [stampOf(task)] : stamps.slice(place));
    keepSeen();
    return false;
  }

  /** @type {(task: Task, isTaken: boolean) => Promise<void>} */
  async function catchUp(task, isTaken) {
    if (isTaken && !context.model.dirty) await context.revert(); // Another tab may have saved it.
    const notebook = context.model.toJSON();
    if (isTaken) context.model.fromJSON({ ...notebook, cells: withCode(notebook.cells, task, lessonCells) });
    seen.set(task.name, [stampOf(task)]);
    keepSeen();
    update();
    if (!isTaken) return;
    await context.save();
    location.reload(); // Python still has the old code.
  }

  function update() {
    const now = sitting();
    isOpen = false;
    if (now?.key !== key) {
      const mine = now?.tasks.some((task) => task.lesson === lesson)
        ? [{ label: `I am ${now.name}: open mine`, act: () => location.replace(ownNotebookUrl(now.key, lesson)) }]
        : [];
      const words = "They are not signed in to its assignment now. If it is yours, go back there and sign in.";
      return ask(`This notebook is ${name}’s`, words, [...mine, backToAssignment(key)]);
    }
    const isIdle = Date.now() - Math.max(now.time, touched) > LONGEST_PAUSE;
    isConfirmed &&= now.hasHandedIn;
    if (isIdle || (now.hasHandedIn && !isConfirmed)) {
      const carryOn = () => {
        [touched, isConfirmed] = [Date.now(), true];
        update();
      };
      const leave = () => {
        announce(NOBODY);
        backToAssignment(key).act();
      };
      return ask(`Are you ${name}?`, "This is their notebook, and each check in it goes into their hand-in.", [
        { label: `Yes, I am ${name}`, act: carryOn },
        { label: "No, I am somebody else", act: leave },
      ]);
    }
    const task = tasks().find(isBehind);
    if (task) {
      held = [];
      const words = `It has code for “${task.name}” that is not in this notebook. If you bring it in, what you wrote here stays beside it.`;
      return ask("Your hand-in has other code", words, [
        { label: "Bring in that code", act: () => catchUp(task, true).catch(saveFailed) },
        { label: "Carry on from what is here", act: () => catchUp(task, false) },
      ]);
    }
    isOpen = true;
    ask();
    held.splice(0).forEach(take);
  }

  /** @param {Written} written */
  function take(written) {
    if (written.saw_solution) return send(key, { ...written, lesson });
    if (!isOpen) return void held.push(written);
    if (!tasks().some((task) => task.name === written.name)) {
      awaited = undefined;
      return tell(`“${written.name}” is not in your assignment, so this check is not handed in.`, "not sent");
    }
    seen.set(written.name, [...(seen.get(written.name) ?? []), stampOf(written)].slice(-50));
    keepSeen();
    send(key, { ...written, lesson });
  }

  saveEdits(context, saveFailed);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => isOpen && (touched = Date.now()), { capture: true });
  }
  document.addEventListener("visibilitychange", update);
  setInterval(update, 5000);
  onSitting(update);
  showOwner(name, key);
  update();
  return take;
}

function saveFailed() {
  bar.warn("Your changes could not be saved in this browser. Use File, then Download, to keep them.");
}
