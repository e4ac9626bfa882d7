// A course, one step at a time. Without this script, its steps simply follow one another down the page.

import { startEngine } from "../../web/python/engine.js";
import { exhibitIn, showExhibit } from "../shared/exhibits.js";
import { isWholeGame, tableName } from "../shared/lesson-table.js";
import { finished, keepShowingFinished, markFinished, showFinished } from "../../web/lib/progress.js";
import { all } from "../../web/lib/dom.js";
import { kept } from "../../web/lib/kept.js";
import { rememberGame } from "../../web/lib/last-game.js";

const [course] = all(document, "[data-course]");
const steps = all(document, ".step");
const remembered = kept(`course:${course.dataset.course}`, 1);
const played = kept("played tables", 1);
/** @type {Set<HTMLElement>} */
const drawn = new Set();

rememberGame(course.dataset.course ?? "");

/** @param {HTMLElement} step */
const keyOf = (step) => step.dataset.lesson ?? "";
/** @param {HTMLElement} step */
const tablesOf = (step) => all(step, '[data-kind="table"]');
const stepInAddress = () => steps.find((step) => `#${step.id}` === location.hash);
/** @returns {string[]} The names of the tables that have been played, even if they were started again since. */
const playedTables = () => [played.read() ?? []].flat();
/** @param {HTMLElement} step */
const waitingIn = (step) => tablesOf(step).filter((table) => !playedTables().includes(tableName(table)));

/** @param {HTMLElement} table */
function markPlayed(table) {
  played.write([...new Set([...playedTables(), tableName(table)])]);
}

/**
 * A step is finished once all its tables have been played. One with no table is finished when it is opened.
 * @param {HTMLElement} step
 */
function checkFinished(step) {
  if (!waitingIn(step).length) markFinished(keyOf(step));
  showFinished();
  showProgress();
}

function showProgress() {
  const done = finished();
  for (const step of drawn) {
    const isDone = done.has(keyOf(step));
    setStatus(
      all(step, ".step-state")[0],
      isDone ? "✓ Step finished." : `To finish this step, ${whatIsLeft(waitingIn(step))}.`,
    );
    all(step, ".next")[0]?.classList.toggle("primary", isDone);
  }
  const [end] = all(document, ".course-done");
  setStatus(end, steps.every((step) => done.has(keyOf(step))) ? "You have finished the course. Well played!" : "");
}

/** @param {HTMLElement[]} waiting */
function whatIsLeft(waiting) {
  if (waiting.length !== 1) return `play the ${waiting.length} tables still waiting above`;
  const spec = exhibitIn(waiting[0]).value;
  if (isWholeGame(spec) && !spec.line.length) return "play the game above to its end. It is saved as you go";
  return "play the table still waiting above";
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
    // A game against the computer needs the engine, and is worth taking to the play page.
    const isGame = kind === "table" && Boolean(value.opponent) && (step === steps.at(-1) || !value.line.length);
    if (isGame) startEngine(value.game);
    function onPlayed() {
      if (kind === "table") markPlayed(place);
      checkFinished(step);
    }
    showExhibit(place, { share: isGame, isInCourse: true, onPlayed });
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
history.replaceState(history.state, "", `#${first.id}`);
open(first);
course.toggleAttribute("data-started", true);
keepShowingFinished(showProgress);
