// The first deal that went differently, at the move where the two games part. A phone shows one side at a time.

import { askEngine } from "../shared/ask-engine.js";
import { showProblem } from "../shared/problem.js";
import { drawSwitch } from "../shared/switch.js";
import { byId, h } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { gameLinks } from "../../web/lib/links.js";
import { showScene } from "../../web/python/host.js";

const begin = latestOnly();
/** @type {{ remove: () => void } | undefined} */
let mounted;

/**
 * @param {import("./types.js").Report | null} report
 * @param {string} game
 */
export function showParting(report, game) {
  const isCurrent = begin();
  mounted?.remove();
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
  const links = await Promise.all(before.map(gameLinks));
  const shown = await showScene(byId("parting-scene"), scene, game);
  if (!isCurrent()) return shown.remove();
  mounted = shown;
  byId("parting-text").textContent = `This is the first deal that went differently. ${text}`;
  const ends = titles.map((title, side) =>
    h(
      "li",
      {},
      h("p", {}, h("strong", {}, `${title}, in the end: `), outcomes[side]),
      h("a.action", { href: links[side].play, "aria-label": `Play on from here: ${title}` }, "Play on from here"),
    ),
  );
  byId("parting-ends").replaceChildren(...ends);

  const sides = titles.map((title, side) => ({ name: String(side), title }));
  /** @param {string} side */
  function turnTo(side) {
    byId("parting").dataset.side = side;
    drawSwitch(byId("parting-side"), sides, side, turnTo);
  }
  turnTo("1");
  byId("parting").hidden = false;
}
