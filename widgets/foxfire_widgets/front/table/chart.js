/** A review's chart: how the expectation moved. A fall straight down is a decision's cost; a slope is luck. */
import { h, svg } from "../dom.js";

/** @typedef {import("../types.js").Findings} Findings */

/**
 * The lines are an SVG that stretches to any width. Words and badges lie over it, so that they keep their size.
 * @param {Findings} findings
 */
export function drawChart({ title, range, points, moments }) {
  const ticks = ticksFor(range ?? [0, ...points.flatMap((point) => [point.before, point.after])]);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const x = (/** @type {number} */ place) => (100 * (place + 0.5)) / points.length;
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const starts = points.flatMap((point, place) => (point.round === points[place - 1]?.round ? [] : [place]));

  const grid = [
    ...ticks.map((tick) => `M0 ${y(tick)}H100`),
    ...starts.slice(1).map((place) => `M${x(place - 0.5)} 0V100`),
  ];
  const line = points.map((point, place) => `${place ? "L" : "M"}${x(place)} ${y(point.before)}V${y(point.after)}`);
  const costs = points.map((point, place) => (point.is_bad ? `M${x(place)} ${y(point.before)}V${y(point.after)}` : ""));
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path.ff-plot-grid", { d: grid.join(" ") }),
    svg("path.ff-plot-zero", { d: `M0 ${y(0)}H100` }),
    svg("path.ff-plot-line", { d: line.join(" ") }),
    svg("path.ff-plot-cost", { d: costs.join(" ") }),
  );

  const badges = points.map((point, place) => {
    if (point.moment === null) return null;
    const style = `left: ${x(place)}%; top: ${y(point.before)}%`;
    return h("span.ff-badge", { style, "data-verdict": moments[point.moment].verdict }, point.moment + 1);
  });
  const last = points[points.length - 1];
  const label = `${title}: from ${points[0].before} to ${last.after}. The figures are in the list below.`;
  return h(
    "figure.ff-plot",
    {},
    h(
      "figcaption",
      {},
      h("strong", {}, title),
      h("span.ff-plot-key", { "data-kind": "cost" }, "a bad decision"),
      h("span.ff-plot-key", {}, "luck, and the other's play"),
    ),
    h(
      "div.ff-plot-area",
      { role: "img", "aria-label": label },
      plot,
      ticks.map((tick) => h("span.ff-plot-y", { style: `top: ${y(tick)}%` }, String(tick).replace("-", "−"))),
      starts.map((place) =>
        h(
          "span.ff-plot-x",
          { style: `left: ${x(place - 0.5)}%` },
          `${starts.length > 3 ? "R" : "Round "}${points[place].round}`,
        ),
      ),
      badges,
    ),
    h(
      "details.ff-plot-figures",
      {},
      h("summary", { "data-key": "chart figures" }, "The figures"),
      h(
        "ol",
        {},
        points.map(({ where, before, after }) =>
          h("li", {}, `${where}: ${before}${after === before ? "" : `, then ${after}`}`),
        ),
      ),
    ),
  );
}

/**
 * A few round numbers, evenly spaced, that take in all of `values`.
 * @param {number[]} values
 */
function ticksFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10, 25, 50, 100].find((size) => most - least <= 4 * size) ?? Math.ceil((most - least) / 4);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(2, Math.ceil(most / step) - first + 1) }, (_, place) => (first + place) * step);
}
