// A student at work: the list of items, the current one, and Hand in.

import { closeBeside } from "./beside.js";
import { connectNotebooks } from "./notebook-checks.js";
import { drawTask, showStanding } from "./tasks.js";
import { fullName } from "./who.js";
import { saveFile } from "../shared/save-file.js";
import { stone } from "../shared/stones.js";
import { hostExercise } from "../../web/python/exercise-host.js";
import { all, byId, h, isRepeatClick } from "../../web/lib/dom.js";

/** @typedef {import("./saved-work.js").Item} Item */
/** @typedef {import("./saved-work.js").Report} Report */

const UNSAVED = "This browser is not keeping your work. Do not close this tab before you press Hand in.";

/**
 * @param {ReturnType<typeof import("./saved-work.js").workOn>} work
 * @param {Report} first
 * @param {(task: () => Promise<unknown>) => Promise<void>} attempt Runs a task, and shows its error.
 */
export function openWorkspace(work, first, attempt) {
  let report = first;
  /** @type {Promise<{ remove: () => void }> | undefined} */
  let question;
  let drawnTaskKey = "";
  let tasks = 0;
  const stop = new AbortController();
  const { signal } = stop;
  const notebooks = connectNotebooks(work.key, () => report, act, signal);

  /** @param {any} [intent] */
  async function act(intent) {
    const before = report;
    report = await work.act(intent);
    if (stop.signal.aborted) return;
    if (intent?.typed) drawnTaskKey = taskKey(report); // Do not redraw the box while the student types.
    drawProgress();
    if (JSON.stringify(report.scene) !== JSON.stringify(before.scene)) await drawQuestion();
    if (report.at.item !== before.at.item) byId("item-title").focus();
  }

  /** @param {() => Promise<unknown>} task */
  async function whileBusy(task) {
    byId("workspace").ariaBusy = String(++tasks > 0);
    await attempt(task);
    byId("workspace").ariaBusy = String(--tasks > 0);
  }
  const send = (/** @type {object} */ intent) => whileBusy(() => act(intent).then(() => notebooks.tell()));

  /** @param {object} intent From the question itself, which draws the scene that it gets back. */
  async function answer(intent) {
    const { item } = report.at;
    report = await work.act(intent);
    if (stop.signal.aborted) return;
    notebooks.tell();
    drawProgress();
    if (report.at.item === item) return report.scene;
    await drawQuestion();
    byId("item-title").focus();
  }

  async function drawQuestion() {
    const old = question;
    const options = { game: "all", name: `assignment:${work.key}`, part: report.at.item, ask: answer };
    question = report.scene ? hostExercise(byId("question"), report.scene, options) : undefined;
    await Promise.all([
      old?.then(
        (host) => host.remove(),
        () => {},
      ),
      question,
    ]);
  }

  function drawProgress() {
    const { items, at } = report;
    const item = items[at.item];
    const unfinished = items.filter((item) => !item.done);
    const steps = items.flatMap(stepsOf);
    const score = items.reduce((sum, item) => sum + item.score, 0);
    const outOf = items.reduce((sum, item) => sum + item.out_of, 0);
    byId("who").textContent = fullName({ ...report, key: work.key });
    byId("progress-text").textContent =
      `${items.length - unfinished.length} of ${items.length} done. ${outOf ? `Score: ${score} of ${outOf}.` : ""}`;
    Object.assign(byId("progress"), { max: steps.length, value: steps.filter(Boolean).length });
    byId("hand-in").classList.toggle("primary", !unfinished.length);
    byId("unsaved").textContent = report.isKept ? "" : UNSAVED;
    const handed = handInNotice(report);
    if (byId("handed").textContent !== handed) byId("handed").textContent = handed;
    byId("item-title").textContent = item.title;
    replaceKeepingFocus(
      byId("items"),
      items.map((item, index) => h("li", {}, itemButton(item, index))),
    );
    replaceKeepingFocus(byId("questions"), item.results.length > 1 ? item.results.map(questionButton) : []);
    byId("next-item").hidden = item.results.length > 0 || !unfinished.some((other) => other !== item);
    byId("finish").hidden = unfinished.length > 0;
    if (taskKey(report) !== drawnTaskKey) replaceKeepingFocus(byId("task"), drawTask(item, at.item, work.key, send));
    else showStanding(item);
    drawnTaskKey = taskKey(report);
  }

  /**
   * @param {Item} item
   * @param {number} index
   */
  function itemButton(item, index) {
    const onclick = () => send({ do: "go", item: index });
    const words = h("span", {}, item.title, " ", h("small", {}, statusOf(item)));
    const mark = h("span.mark", {}, item.done ? "✓" : String(index + 1));
    const button = h(
      "button",
      { type: "button", onclick, "aria-current": index === report.at.item ? "step" : null },
      mark,
      words,
    );
    button.toggleAttribute("data-done", item.done);
    return button;
  }

  /**
   * @param {boolean | "done" | null} result
   * @param {number} number
   */
  function questionButton(result, number) {
    const onclick = () => send({ do: "go", item: report.at.item, number });
    return stone("Question", number, result, number === report.at.number, onclick);
  }

  /** @param {MouseEvent} event */
  function handIn(event) {
    if (isRepeatClick(event)) return;
    attempt(async () => {
      await notebooks.collect();
      await act({ do: "hand in" });
      notebooks.tell();
      saveFile(report.filename, report.text, "application/json");
      byId("handed").scrollIntoView({ block: "nearest" });
    });
  }

  byId("hand-in").onclick = byId("finish").onclick = handIn;
  byId("next-item").onclick = () => send({ do: "next" });
  addEventListener("storage", ({ key, newValue }) => key === work.storageKey && newValue && attempt(() => act()), {
    signal,
  });
  addEventListener("beforeunload", (event) => !report.isKept && report.handed !== "current" && event.preventDefault(), {
    signal,
  });
  byId("workspace").hidden = false;
  drawProgress();
  whileBusy(drawQuestion);
  notebooks.tell();
  whileBusy(notebooks.collect);
  byId("item-title").focus({ preventScroll: true });

  return {
    key: work.key,
    close() {
      stop.abort();
      closeBeside();
      question?.then((host) => host.remove());
      byId("workspace").hidden = true;
    },
  };
}

/**
 * Replace what an element holds, and keep the focus on the control at the same position.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function replaceKeepingFocus(parent, children) {
  const controls = () => all(parent, "a, button, textarea");
  const focused = controls().findIndex((control) => control === document.activeElement);
  parent.replaceChildren(...children);
  controls()[focused]?.focus({ preventScroll: true });
}

/**
 * A string that changes whenever the current item's task must be drawn again.
 * @param {Report} report
 */
function taskKey({ items, at }) {
  const { read, versions, saw_solution: sawSolution } = items[at.item];
  return JSON.stringify([at.item, read, versions, sawSolution]);
}

/**
 * Whether each step of an item has been taken.
 * @param {Item} item
 */
function stepsOf({ kind, results, read, done }) {
  return results.length ? [...(kind === "lesson" ? [read] : []), ...results.map((result) => result !== null)] : [done];
}

/** @param {Item} item */
function statusOf({ kind, results, read, done, score, out_of: outOf, versions }) {
  if (versions.find((version) => version.counts)?.check === "failed") return "Its check failed";
  if (done) return results.length && outOf ? `${score} of ${outOf} right` : "Done";
  if (kind === "lesson" && !read) return "To read";
  return results.length
    ? `${results.filter((result) => result !== null).length} of ${results.length} answered`
    : "To write";
}

/** @param {Report} report */
function handInNotice({ handed, filename, items }) {
  if (!handed) return "";
  if (handed === "stale") return "You have done more since you handed in. Press Hand in again, and send the new file.";
  const rest = items.every((item) => item.done)
    ? ""
    : " Some items are not done: you can carry on, here or from that file, and hand in again.";
  return `${filename} is in your downloads. Now send that file to your teacher: it does not go by itself.${rest}`;
}
