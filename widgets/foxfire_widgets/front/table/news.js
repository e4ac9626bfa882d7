/** What has happened since the viewer's last move: all at once, or one ruling at a time. */
import { button, h } from "../dom.js";
import { spotlight } from "../shared/picture.js";
import { drawRulings } from "../shared/rulings.js";

/**
 * @param {import("../types.js").TableScene} scene
 * @param {HTMLElement} felt The board, on which the cards of the ruling being read are marked.
 * @param {import("../types.js").Stage} stage
 */
export function drawNews({ rulings, set_up: setUp, can, slow_motion: boards }, felt, stage) {
  if (rulings.length === 0) return null;
  const current = stage.memory.table.currentRuling;
  const read = (/** @type {number | undefined} */ place) => () => {
    stage.memory.table.currentRuling = place;
    stage.memory.table.isDrawerOpen = false;
    if (place !== undefined) stage.announce(rulings[place].text);
    stage.redraw();
  };
  if (current === undefined) {
    const start = rulings.length > 1 && button("next ruling", "One at a time", read(0), { "data-do": "step" });
    const ask = () => stage.send({ do: "watch" });
    const watch = start && can.watch && button("watch", "Slow motion", boards ? read(0) : ask, { "data-do": "watch" });
    const head = h("div.ff-news-head", {}, h("p.ff-eyebrow", {}, "What happened"), start, watch);
    const fold = setUp > 0 && drawSetUp(rulings.slice(0, setUp), stage);
    return h("div.ff-news", {}, head, scrolling(h("div", {}, fold, drawRulings(rulings.slice(setUp), stage))));
  }
  const isLast = current === rulings.length - 1;
  const list = drawRulings(rulings.slice(0, current + 1), stage);
  list.lastElementChild?.classList.add("ff-current");
  spotlight(felt, rulings[current].cards);
  felt.classList.toggle("ff-undecided", !isLast);
  return h(
    "div.ff-news",
    {},
    h(
      "div.ff-news-head",
      {},
      h("p.ff-eyebrow", {}, `Ruling ${current + 1} of ${rulings.length}`),
      button("previous ruling", "Back", read(current - 1), { disabled: current === 0 }),
      button("next ruling", isLast ? "Finish" : "Next", read(isLast ? undefined : current + 1), {
        "data-do": "step",
        "data-focus": true,
      }),
      !isLast && button("stop reading", "Stop", read(undefined), { "data-do": "stop" }),
    ),
    scrolling(list),
  );
}

/**
 * @param {import("../types.js").Ruling[]} rulings
 * @param {import("../types.js").Stage} stage
 */
function drawSetUp(rulings, stage) {
  const summary = h("summary", { "data-key": "set-up" }, "How the game was set up");
  return h("details.ff-set-up", {}, summary, drawRulings(rulings, stage));
}

/**
 * Where there is too little room for all the rulings, the latest ones show.
 * @param {HTMLElement} list
 */
function scrolling(list) {
  return h("div.ff-news-scroll", {}, list);
}
