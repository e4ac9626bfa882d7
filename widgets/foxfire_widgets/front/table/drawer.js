/** What a narrow table keeps one tap away: all that happened, and the table's own buttons. A wide one shows them. */
import { art, button, h } from "../dom.js";
import { drawNews } from "./news.js";
import { drawOldRulings } from "./old-rulings.js";
import { drawTools } from "./toolbar.js";
import { drawViewpoints } from "./viewpoints.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

const LATEST_RULINGS = 8;

/**
 * The latest rulings, the button that opens the drawer, and the drawer.
 * @param {TableScene} scene
 * @param {HTMLElement} felt
 * @param {Stage} stage
 */
export function drawDrawer(scene, felt, stage) {
  const memory = stage.memory.table;
  const isOpen = Boolean(memory.isDrawerOpen);
  const toggle = () => {
    memory.isDrawerOpen = !isOpen;
    stage.redraw();
    /** @type {HTMLElement | null | undefined} */ (memory.element?.querySelector(".ff-more"))?.focus();
  };
  const more = button("more", art(isOpen ? "no" : "more"), toggle, {
    class: "ff-more",
    "data-do": "more",
    "aria-label": "More: what happened, and the table's buttons",
    "aria-expanded": String(isOpen),
  });
  const drawer = h(
    "div.ff-drawer",
    { "data-open": isOpen },
    drawTools(scene, stage),
    !scene.by_link && drawViewpoints(scene, stage),
    drawOldRulings(scene),
    drawNews(scene, felt, stage),
  );
  for (const part of [more, drawer]) part.onkeydown = ({ key }) => void (key === "Escape" && isOpen && toggle());
  if (isOpen) felt.addEventListener("click", toggle);
  return [drawLatest(scene, toggle), more, drawer];
}

/**
 * A stage that shuts the drawer when the player does something, so that they see what comes of it.
 * @param {Stage} stage
 * @returns {Stage}
 */
export function shuttingDrawer(stage) {
  return {
    ...stage,
    send(intent) {
      const wasOpen = stage.memory.table.isDrawerOpen;
      stage.memory.table.isDrawerOpen = false;
      stage.send(intent);
      if (wasOpen) stage.redraw();
    },
  };
}

/**
 * As many of the last rulings as the question leaves room for.
 * @param {TableScene} scene
 * @param {() => void} open
 */
function drawLatest({ rulings, set_up: setUp, old_rulings: oldRulings }, open) {
  const texts = rulings.slice(setUp).map(({ text }) => text);
  if (setUp > 0) texts.unshift("The game is set up.");
  if (oldRulings.length > 0) texts.unshift("This game keeps a ruling that has since changed.");
  if (texts.length === 0) return null;
  const lines = texts.slice(-LATEST_RULINGS).map((text) => h("span", {}, text));
  const attributes = { type: "button", "data-key": "latest", "data-do": "news", onclick: open };
  const name = h("span.ff-unseen", {}, "What happened: ");
  return h("div.ff-latest", {}, h("button", attributes, name, h("span.ff-latest-lines", {}, lines), art("up")));
}
