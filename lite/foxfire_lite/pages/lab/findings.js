// A measurement's charts. Each figure is a pair of bars, with words that say whether the gap may be luck.

import { hasTypes } from "../../web/lib/checked.js";
import { byId, h } from "../../web/lib/dom.js";
import { pageData } from "../../web/lib/site.js";

/**
 * @typedef {import("./types.js").Figure} Figure
 * @typedef {import("./types.js").Report} Report
 */

/** @type {Record<string, string>} A few words for each rule in the box, by its id. */
const headings = pageData("ff-headings");
const RULES_CHARTED = 4;
const GROUPS = /** @type {const} */ (["wins", "problems", "measures", "rules"]);

/** @param {any} report One from the browser's storage. */
export const isReport = (report) =>
  hasTypes(report, { games: "number", parted: "number" }) &&
  [report.titles, report.summary].every(Array.isArray) &&
  GROUPS.every((group) => report.figures?.[group]?.every?.((/** @type {any} */ figure) => figure?.words));

/** @param {Report | null} report */
export function drawFindings(report) {
  const place = byId("findings");
  if (!report) return place.replaceChildren();
  const { titles, summary, figures } = report;
  const [isOpen, hadFocus] = [Boolean(place.querySelector("details[open]")), place.contains(document.activeElement)];
  /** @param {Figure[]} several */
  const bars = (several) => several.map((figure) => drawFigure(figure, titles));
  /** @type {(group: string, title: string, ...content: (HTMLElement | HTMLElement[] | false)[]) => HTMLElement} */
  const chart = (group, title, ...content) =>
    h("section.box.chart", { "data-chart": group }, h("h3", {}, title), ...content);

  const rules = [...figures.rules].sort((one, other) => weightOf(other) - weightOf(one));
  const [charted, others] = [rules.slice(0, RULES_CHARTED), rules.slice(RULES_CHARTED)];
  const more = h("details.fold", { open: isOpen }, h("summary", {}, "The other rules"), bars(others));
  const problem = figures.problems.length > 0 && h("p.note", {}, summary.at(-1));
  const chance = "Among many figures, about 1 in 20 that did not really change will seem to have done so.";
  place.replaceChildren(
    h("p.headline", {}, summary[0]),
    h("p.in-short", {}, report.parted ? inShort([...figures.wins, ...figures.problems, ...figures.measures]) : ""),
    h(
      "div",
      {},
      chart("wins", "Who wins", bars([...figures.wins, ...figures.problems]), problem),
      figures.measures.length > 0 && chart("measures", "Scores and length", bars(figures.measures)),
    ),
    h(
      "div",
      {},
      charted.length > 0 &&
        chart("rules", "How often each rule came up in a game", bars(charted), others.length > 0 && more),
      h("p.note", {}, chance),
    ),
  );
  if (hadFocus) place.querySelector("summary")?.focus({ preventScroll: true });
}

/**
 * How far a change that seems real goes, as a share. By plain size, a longer game's every rule would come first.
 * @param {Figure} figure
 */
const weightOf = ({ verdict, old, new: now }) => (verdict === "real" ? Math.abs(now - old) / Math.max(now, old) : 0);

/** @param {Figure[]} figures */
function inShort(figures) {
  const real = figures.filter(({ verdict }) => verdict === "real");
  const changes = real.map(({ label, words }) => `${label}, from ${words.old} to ${words.new}.`);
  if (real.length) return `These changes seem real. ${changes.join(" ")}`;
  return "So far, any change in who wins, the scores or the length may be luck.";
}

/**
 * @param {Figure} figure
 * @param {string[]} titles
 */
function drawFigure(figure, titles) {
  const { name, label, statement, verdict, words } = figure;
  const full = figure.is_share ? 1 : Math.max(Math.abs(figure.old), Math.abs(figure.new)) || 1;
  const bars = /** @type {const} */ (["old", "new"]).map((side, place) =>
    h(
      "div.bar",
      { "data-side": side },
      h("span", {}, titles[place]),
      h("span.track", {}, h("span", { style: `width: ${(100 * Math.abs(figure[side])) / full}%` })),
      h("b", {}, words[side]),
    ),
  );
  return h(
    "div.figure",
    { "data-figure": name, "data-verdict": verdict },
    h("h4", { title: statement || null }, headings[name] ?? (statement || label)),
    bars,
    h("p", {}, verdictOn(figure)),
  );
}

/** @param {Figure} figure */
function verdictOn({ verdict, words, old, new: now }) {
  if (verdict === "same") return [h("strong", {}, "No change"), " on any deal."];
  const tag = verdict === "luck" ? "May be luck" : now > old ? "Up, and seems real" : "Down, and seems real";
  return [h("strong", {}, tag), ` The true change is very likely ${words.interval}.`];
}
