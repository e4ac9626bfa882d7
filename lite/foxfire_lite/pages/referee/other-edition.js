// The button that plays the referee's position in its game's other edition, or says why that cannot be.

import { askEngine } from "../shared/ask-engine.js";
import { byId, h, isRepeatClick } from "../../web/lib/dom.js";
import { latestOnly } from "../../web/lib/latest.js";
import { showProblem } from "../shared/problem.js";

const begin = latestOnly();

/**
 * @param {string | null} record The game on the table, if there is one.
 * @param {import("./referee.js").Game | undefined} other The other edition, if there is one.
 * @param {(game: string, record: string) => void} open
 */
export function offerOtherEdition(record, other, open) {
  const isCurrent = begin();
  const button = byId("carry");
  byId("other-edition").hidden = !(record && other);
  byId("obstacles").replaceChildren();
  button.ariaBusy = "false";
  if (!other) return;
  const { inWords } = other;

  async function carry() {
    button.ariaBusy = "true";
    const carried = await askEngine("referee.in_other_edition", { record });
    if (!isCurrent()) return;
    button.ariaBusy = "false";
    if (carried.obstacles) return drawObstacles(inWords, carried.obstacles);
    open(carried.game, carried.record);
    sayCarried(`This is your position in ${inWords}. ${carried.note}`);
    byId("carried").focus();
  }

  button.textContent = `Play this in ${inWords}`;
  button.onclick = (/** @type {MouseEvent} */ click) => isRepeatClick(click) || carry().catch(showProblem);
}

/** @param {string} text Empty, to take the notice away. */
export function sayCarried(text) {
  Object.assign(byId("carried"), { hidden: !text, textContent: text });
}

/**
 * @param {string} edition
 * @param {string[]} obstacles
 */
function drawObstacles(edition, obstacles) {
  const reasons = obstacles.map((obstacle) => h("li", {}, obstacle));
  const heading = h("p", {}, h("b", {}, `This position cannot be played in ${edition}.`));
  byId("obstacles").replaceChildren(h("div.notice", {}, heading, h("ul", {}, reasons)));
  byId("obstacles").scrollIntoView({ block: "nearest" });
}
