/** The forest path: a winding row of stones from South's end, on the left, to North's. */
import { art, counted, h, svg } from "../../front/dom.js";

/** @typedef {import("../../front/types.js").Context} Context */
/** @typedef {{ space: number, gems: number, plus: boolean, forest: boolean, move: string | null }} Space */
/** @typedef {{ spaces: Space[], tracker: number, off: (string | null)[] }} Path `off` has the moves that run off each end. */
/** @typedef {{ space: number | null, off: number | null, gem: boolean, unsure: boolean }} Landing */
/** @typedef {{ text: string, landings: Landing[] }} Preview */

const MOST_GEMS_DRAWN = 3;

/**
 * @param {Path} path
 * @param {Context} context
 * @returns {{ element: HTMLElement, show: (preview?: Preview) => void }} `show` marks where a card would send the tracker.
 */
export function drawPath({ spaces, tracker, off }, context) {
  const [south, north] = context.scene.players.map((player) => player.name);
  const stops = [
    drawBeyond(0, south, off[0], context),
    ...spaces.map((space) => drawSpace(space, space.space === tracker, context)),
    drawBeyond(1, north, off[1], context),
  ];
  stops.forEach((stop, place) => {
    stop.style.setProperty("--ff-along", String(place / (stops.length - 1)));
    stop.dataset.side = isHigh(place) ? "high" : "low";
  });
  const signs = h("div.ff-duet-signs", { "aria-hidden": "true" }, h("span", {}, south), h("span", {}, north));
  const walk = h(
    "div.ff-duet-walk",
    {},
    drawTrail(spaces),
    signs,
    h("ol", { "aria-label": `The path, from ${south} to ${north}` }, stops),
  );
  walk.style.setProperty("--ff-stops", String(stops.length));
  const forecast = h("p.ff-duet-forecast", { "aria-hidden": "true" });

  /** @param {Preview} [preview] */
  function show(preview) {
    for (const stop of stops) {
      const { space, off: end } = stop.dataset;
      const here = preview?.landings.find((landing) =>
        space ? String(landing.space) === space : String(landing.off) === end,
      );
      if (here) stop.dataset.lands = here.unsure ? "unsure" : here.gem ? "gem" : "plain";
      else delete stop.dataset.lands;
    }
    forecast.textContent = preview?.text ?? "";
  }
  return {
    element: h("div.ff-duet-path", {}, h("div.ff-duet-scroll", {}, walk), context.live && forecast),
    show,
  };
}

/**
 * Every other stone lies higher, so that each can be a finger wide on a phone.
 * @param {number} place
 */
function isHigh(place) {
  return place % 2 === 0;
}

/**
 * @param {Space} space
 * @param {boolean} hasTracker
 * @param {Context} context
 */
function drawSpace({ space, gems, plus, forest, move }, hasTracker, context) {
  const number = space > 0 ? `+${space}` : String(space).replace("-", "−");
  const facts = [
    forest ? "under forest" : gems ? counted(gems, "gem") : "no gem",
    plus && "plus mark",
    hasTracker && "the tracker is here",
  ];
  const stone = h(
    "span.ff-duet-stone",
    { "aria-hidden": "true" },
    forest ? h("span.ff-duet-token", { "data-piece": `forest ${space}` }, art("forest")) : number,
    hasTracker && h("span.ff-duet-tracker", { "data-piece": "tracker" }, art("tracker"), h("small", {}, number)),
  );
  const pile = gems > MOST_GEMS_DRAWN ? [art("gem"), h("b", {}, gems)] : Array.from({ length: gems }, () => art("gem"));
  return h(
    "li.ff-duet-stop",
    { "data-space": space, "data-gems": gems, "data-forest": forest, "data-tracker": hasTracker },
    h("span.ff-unseen", {}, `${space ? number : "Start"}: ${facts.filter(Boolean).join(", ")}.`),
    move ? context.button(move, stone) : stone,
    h(
      "span.ff-duet-gems",
      { "aria-hidden": "true" },
      pile,
      plus && h("i.ff-duet-plus", { title: "Gets a new gem between rounds" }),
    ),
  );
}

/**
 * The trees past one end, where the tracker leaves the path.
 * @param {number} end
 * @param {string} name
 * @param {string | null} move
 * @param {Context} context
 */
function drawBeyond(end, name, move, context) {
  const trees = h("span.ff-duet-stone", { "aria-hidden": "true" }, art("pine"), art("pine"), h("small", {}, "off"));
  return h(
    "li.ff-duet-stop",
    { "data-off": end },
    h("span.ff-unseen", {}, `${name}'s end.`),
    move ? context.button(move, trees) : trees,
  );
}

/**
 * The line that joins the stones which are not under forest.
 * @param {Space[]} spaces
 */
function drawTrail(spaces) {
  const points = spaces.flatMap(({ forest }, index) => (forest ? [] : [[index + 1, isHigh(index + 1) ? 0 : 1]]));
  const curves = points.map(([x, y], place) =>
    place ? `C${x - 0.7} ${1 - y} ${x - 0.3} ${y} ${x} ${y}` : `M${x} ${y}`,
  );
  const attributes = { viewBox: `0 0 ${spaces.length + 1} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg.ff-duet-trail", attributes, svg("path", { d: curves.join("") }));
}
