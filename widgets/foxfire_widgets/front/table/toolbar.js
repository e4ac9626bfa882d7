/** The table's own buttons: undo, redo and starting over. */
import { art, button, h } from "../dom.js";
import { cardsButton } from "./look-up.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawUndo(scene, stage) {
  const arrow = (/** @type {string} */ name, /** @type {string} */ label) =>
    intentButton(name, art(name), stage, { "aria-label": label, title: label, disabled: !scene.can[name] });
  return h("div.ff-undo", {}, arrow("undo", "Undo"), arrow("redo", "Redo"), cardsButton(scene, stage));
}

/**
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawTools({ can, by_link: byLink, assist: { asks_all: asksAll } }, stage) {
  const [{ share, isOnlyShare }, { isDrawerOpen }] = [stage.host, stage.memory.table];
  return h(
    "div.ff-row.ff-tools",
    {},
    can.new
      ? intentButton("new", "New game", stage)
      : !byLink && intentButton("restart", "Start again", stage, { disabled: !can.restart }),
    share &&
      (isDrawerOpen || isOnlyShare) &&
      button("share", "Share…", share, { "data-do": "share", "aria-haspopup": "dialog" }),
    can["bring back"] && intentButton("bring back", "Bring back the undone moves", stage),
    asksAll !== null &&
      button("ask", "Every step", () => stage.send({ do: "ask", all: !asksAll }), {
        "data-do": "ask",
        "aria-pressed": String(asksAll),
        title: "Make every move yourself, even a routine one or one with no choice in it",
      }),
  );
}

/**
 * The buttons that cancel an unfinished action, or change a choice that the table made for the player.
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawAssists({ assist }, stage) {
  return [
    assist.change ? intentButton("change", `Change ${assist.change}`, stage) : null,
    assist.cancel ? intentButton("cancel", `Cancel the ${assist.cancel}`, stage) : null,
  ];
}

/**
 * @param {string} name The intent that it sends.
 * @param {import("../dom.js").Child} content
 * @param {Stage} stage
 * @param {import("../dom.js").Attributes} [attributes]
 */
function intentButton(name, content, stage, attributes) {
  return button(name, content, () => stage.send({ do: name }), { "data-do": name, ...attributes });
}
