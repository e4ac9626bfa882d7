// A course, one step at a time. Without this script, its steps simply follow one another down the page.

import { startEngine } from "../../web/python/engine.js";
import { exhibitIn, showExhibit } from "../shared/exhibits.js";
import { finished, keepShowingFinished, markFinished, showFinished } from "../../web/lib/progress.js";
import { all } from "../../web/lib/dom.js";
import { stored } from "../../web/lib/storage.js";

const [course] = all(document, "[data-course]");
const steps = all(document, ".step");
const remembered = stored(`course:${course.dataset.course}`, 1);
/** @type {Set<HTMLElement>} */
const drawn = new Set();

/** @param {HTMLElement} step */
const keyOf = (step) => step.dataset.lesson ?? "";
/** @param {HTMLElement} step */
const tablesOf = (step) => all(step, '[data-kind="table"]');
const stepInAddress = () => steps.find((step) => `#${step.id}` === location.hash);

/**
 * A step is finished once all its tables have been played. One with no table is finished when it is opened.
 * @param {HTMLElement} step
 */
function checkFinished(step) {
  if (tablesOf(step).every((table) => table.hasAttribute("data-played"))) markFinished(keyOf(step));
  showFinished();
  showProgress();
}

function showProgress() {
  const done = finished();
  for (const step of drawn) {
    const left = tablesOf(step).filter((table) => !table.hasAttribute("data-played")).length;
    const isDone = done.has(keyOf(step));
    const toDo = `To finish this step, play ${left === 1 ? "the table" : `the ${left} tables`} still waiting above.`;
    setStatus(all(step, ".step-state")[0], isDone ? "✓ Step finished." : toDo);
    all(step, ".next")[0]?.classList.toggle("primary", isDone);
  }
  const [end] = all(document, ".course-done");
  setStatus(end, steps.every((step) => done.has(keyOf(step))) ? "You have finished the course. Well played!" : "");
}

/**
 * Set a status only if it has changed, so that a screen reader does not repeat it.
 * @param {HTMLElement} status
 * @param {string} text
 */
function setStatus(status, text) {
  if (status.textContent !== text) status.textContent = text;
}

/** @param {HTMLElement} step */
function open(step) {
  for (const other of steps) other.toggleAttribute("data-open", other === step);
  for (const link of all(document, ".trail a"))
    link.ariaCurrent = link.getAttribute("href") === `#${step.id}` ? "step" : null;
  all(document, "#forgets")[0].hidden = remembered.write(keyOf(step));
  if (drawn.has(step)) return;
  drawn.add(step);
  for (const place of all(step, "[data-exhibit]")) {
    const { kind, value } = exhibitIn(place);
    // A whole game needs the engine, and is worth taking to the play page, which keeps it.
    const isGame = kind === "table" && Boolean(value.opponent) && (step === steps.at(-1) || !value.line.length);
    if (isGame) startEngine();
    showExhibit(place, { share: isGame, onPlayed: () => checkFinished(step) });
  }
  checkFinished(step);
}

addEventListener("hashchange", () => {
  const step = stepInAddress();
  if (!step) return;
  open(step);
  all(step, "h2")[0].focus({ preventScroll: true });
  scrollTo(0, 0);
});

const first = stepInAddress() ?? steps.find((step) => keyOf(step) === remembered.read()) ?? steps[0];
history.replaceState(null, "", `#${first.id}`);
open(first);
course.toggleAttribute("data-started", true);
keepShowingFinished(showProgress);
