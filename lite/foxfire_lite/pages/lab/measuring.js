// "What did it do?" The engine plays a few deals at each call, and what they show is drawn and kept after each.

import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { checked, hasTypes } from "../../web/lib/checked.js";
import { byId, isRepeatClick } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { drawFindings, isReport } from "./findings.js";
import { showParting } from "./parting.js";

/**
 * @typedef {import("./types.js").Run} Run
 * @typedef {{ record: string, run: Run, report: import("./types.js").Report | null }} Measurement
 *   It is finished once its report has as many games as its run.
 */

const USUAL_GAMES = 100;
const MOST_GAMES = 5000;

const begin = latestOnly();
let game = "";
/** @type {Measurement | undefined} That of the variant on the page, even before its first game. */
let measurement;
/** @type {Run | null} The measurement that came in a link, until it is begun. */
let invited = null;
let isRunning = false;
let onChange = () => {};

/** The last measurement of each game is kept. */
const keptMeasurement = () =>
  checked(`measured:${game}`, 1, {
    what: "your measurement",
    isWhole: ({ record, run, report }) =>
      typeof record === "string" &&
      hasTypes(run, { games: "number", level: "string", seed: "number" }) &&
      isReport(report),
    place: byId("notices"),
  });

/** @param {number} count */
const inGames = (count) => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;
const played = () => measurement?.report?.games ?? 0;

/** @param {() => void} listener Called when a measurement has its first games, and when it stops. */
export const onRunChange = (listener) => (onChange = listener);

/** @returns {Run | null} What a friend must run to see what is on this page. */
export const sharedRun = () => (measurement && played() ? { ...measurement.run, games: played() } : invited);

/**
 * Turn to another variant, and show what is kept of its measurement.
 * @param {string | null} record The game to measure, or null if there is none.
 * @param {string} [ofGame]
 * @param {Run | null} [linked]
 */
export function setVariant(record, ofGame = "", linked = null) {
  if (record && record === measurement?.record) return;
  begin();
  isRunning = false;
  game = ofGame;
  /** @type {Measurement | undefined} */
  const kept = record ? keptMeasurement().read() : undefined;
  const run = linked ?? { games: USUAL_GAMES, level: byId("level").value, seed: 0 };
  const isSameRun = kept?.run.seed === run.seed && kept.run.level === run.level && kept.run.games === run.games;
  const isKept = kept?.record === record && (!linked || isSameRun);
  measurement = isKept ? kept : record ? { record, run, report: null } : undefined;
  invited = isKept ? null : linked;
  if (measurement) byId("level").value = measurement.run.level;
  draw();
}

/** Go to the results, and play whatever games they still lack. */
export function measure() {
  if (measurement && !isRunning && played() < measurement.run.games) play(measurement);
  byId("results").scrollIntoView({ block: "start" });
  byId("results-title").focus({ preventScroll: true });
}

/** @param {Measurement} current */
async function play(current) {
  const isCurrent = begin();
  isRunning = true;
  invited = null;
  draw();
  try {
    while (played() < current.run.games) {
      const report = await askEngine("lab.compare", { record: current.record, ...current.run });
      if (!isCurrent()) return;
      // After a reload the engine starts from the first deal again. What was found stays until it has caught up.
      if (report.games < played()) {
        byId("run-count").textContent = `Catching up: ${report.games} of the ${inGames(played())} already played`;
        continue;
      }
      const isFirst = !current.report;
      current.report = withoutScene(report);
      keptMeasurement().write(current);
      draw();
      if (isFirst) onChange();
    }
  } catch (error) {
    if (!isCurrent()) return;
    showProblem(error);
  }
  stop();
}

/** The deals that are under way are not waited for. */
function stop() {
  begin();
  isRunning = false;
  draw();
  onChange();
}

/**
 * A report as it is kept.
 * @param {import("./types.js").Report} report
 */
function withoutScene({ games, titles, parted, summary, figures, parting }) {
  const { text = "", before = [], after = [], outcomes = [] } = parting ?? {};
  return { games, titles, parted, summary, figures, parting: parting && { text, before, after, outcomes } };
}

/** How many games "Play more" leads to. */
const moreGames = () => Math.min(Math.max(2 * played(), USUAL_GAMES), MOST_GAMES);

function draw() {
  const report = measurement?.report ?? null;
  byId("invitation").hidden = !invited;
  byId("invitation").textContent = invited
    ? `Whoever sent this measured it on ${inGames(invited.games)}. “What did it do?” plays the very same ones here, ` +
      "which can take a while. You can stop at any time."
    : "";
  byId("results").hidden = !report && !isRunning;
  byId("result-sharing").hidden = !report || isRunning;
  drawFindings(report);
  showParting(isRunning ? null : report, game);
  if (!measurement) return;

  const { games, level } = measurement.run;
  const state = isRunning ? "running" : played() < games ? "stopped" : "done";
  const status = {
    running: `Two ${level} computer players are playing the same deals under both rules.`,
    stopped: `Stopped after ${inGames(played())} under each set of rules, between ${level} computer players.`,
    done: `${inGames(played())} under each set of rules, on the same deals, between ${level} computer players.`,
  }[state];
  byId("results").dataset.state = state;
  if (byId("run-status").textContent !== status) byId("run-status").textContent = status;
  Object.assign(byId("progress"), { max: games, value: played(), hidden: state === "done" });
  byId("run-count").textContent = state === "done" ? "" : `${played()} of ${inGames(games)}`;
  byId("run").textContent = { running: "Stop", stopped: "Go on", done: `Play ${moreGames() - played()} more` }[state];
  byId("run").hidden = state === "done" && played() >= MOST_GAMES;
}

byId("run").addEventListener("click", (/** @type {MouseEvent} */ click) => {
  if (!measurement || isRepeatClick(click)) return;
  if (isRunning) return stop();
  if (played() >= measurement.run.games) measurement.run = { ...measurement.run, games: moreGames() };
  play(measurement);
});

byId("level").addEventListener("change", () => {
  if (!measurement) return;
  measurement = { ...measurement, run: { games: USUAL_GAMES, level: byId("level").value, seed: 0 }, report: null };
  invited = null;
  stop();
});
