/** The table's own buttons: undo, redo, starting over and the viewpoint. */
import { art, button, h } from "../dom.js";
import { drawViewpoints } from "./viewpoints.js";

/**
 * @param {import("../types.js").TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawToolbar(scene, stage) {
  const asksAll = scene.assist.asks_all;
  const action = (/** @type {string} */ name, /** @type {string} */ label, icon = false) =>
    button(name, icon ? [art(name), label] : label, () => stage.send({ do: name }), {
      "data-do": name,
      disabled: !scene.can[name],
    });
  return h(
    "div.ff-toolbar",
    {},
    h(
      "div.ff-row",
      {},
      action("undo", "Undo", true),
      action("redo", "Redo", true),
      scene.can.new ? action("new", "New game") : action("restart", "Start again"),
      scene.can["bring back"] && action("bring back", "Bring back the undone moves"),
      asksAll !== null &&
        button("ask", "Every step", () => stage.send({ do: "ask", all: !asksAll }), {
          "data-do": "ask",
          "aria-pressed": String(asksAll),
          title: "Make every move yourself, even a routine one or one with no choice in it",
        }),
    ),
    drawViewpoints(scene, stage),
  );
}

/**
 * The buttons that cancel an unfinished action, or change a choice that the table made for the player.
 * @param {import("../types.js").TableScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawAssists({ assist }, stage) {
  const action = (/** @type {string} */ name, /** @type {string} */ label) =>
    button(name, label, () => stage.send({ do: name }), { "data-do": name });
  return [
    ...(assist.change ? [action("change", `Change ${assist.change}`)] : []),
    ...(assist.cancel ? [action("cancel", `Cancel the ${assist.cancel}`)] : []),
  ];
}
