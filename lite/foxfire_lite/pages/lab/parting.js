// The first deal that went differently, at the move where the two games part. A phone shows one side at a time.

import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { drawSwitch } from "../shared/switch.js";
import { byId, h } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { gameLinks } from "../../web/lib/links.js";
import { showScene } from "../../web/python/host.js";

const [begin, beginLinking] = [latestOnly(), latestOnly()];
/** @type {{ remove: () => void } | undefined} */
let mounted;
let variantName = "";
/** @type {string[]} The records of the two games on show, just before they part. */
let records = [];

/** @param {string} name A variant is measured under no name of its own, but is played on under this one. */
export function nameParting(name) {
  variantName = name;
  linkGames().catch(showProblem);
}

async function linkGames() {
  const isCurrent = beginLinking();
  const named = records.map((record) => askEngine("variants.renamed", { record, name: variantName }));
  const links = await Promise.all(named.map(async (record) => gameLinks(await record)));
  if (!isCurrent()) return;
  for (const [side, { play }] of links.entries()) byId("parting-ends").querySelectorAll("a")[side].href = play;
}

/**
 * @param {import("./types.js").Report | null} report
 * @param {string} game
 */
export function showParting(report, game) {
  const isCurrent = begin();
  mounted?.remove();
  records = [];
  byId("parting").hidden = true;
  if (report?.parting) draw(report.parting, report.titles, game, isCurrent).catch(showProblem);
}

/**
 * @param {import("./types.js").Parting} parting
 * @param {string[]} titles
 * @param {string} game
 * @param {() => boolean} isCurrent
 */
async function draw({ text, before, after, outcomes }, titles, game, isCurrent) {
  const scene = await askEngine("variants.side_by_side", { before, after, titles });
  const shown = await showScene(byId("parting-scene"), scene, game);
  if (!isCurrent()) return shown.remove();
  mounted = shown;
  byId("parting-text").textContent = `This is the first deal that went differently. ${text}`;
  const ends = titles.map((title, side) =>
    h(
      "li",
      {},
      h("p", {}, h("strong", {}, `${title}, in the end: `), outcomes[side]),
      h("a.action", { "aria-label": `Play on from here: ${title}` }, "Play on from here"),
    ),
  );
  byId("parting-ends").replaceChildren(...ends);
  records = before;
  await linkGames();
  if (!isCurrent()) return;

  const sides = titles.map((title, side) => ({ name: String(side), title }));
  /** @param {string} side */
  function turnTo(side) {
    byId("parting").dataset.side = side;
    drawSwitch(byId("parting-side"), sides, side, turnTo);
  }
  turnTo("1");
  byId("parting").hidden = false;
}
