/** What a player looks up: a sheet over the table, with its rule book or the cards seen. The computer waits meanwhile. */
import { art, button, h } from "../dom.js";
import { drawDeckGrid } from "../shared/deck-grid.js";
import { drawRuleBook } from "./rule-book.js";

/** @typedef {import("../types.js").Stage} Stage */
/** @typedef {import("../types.js").TableScene} TableScene */
/** @typedef {import("../memory.js").LookingUp} LookingUp */

/**
 * @param {LookingUp} wanted
 * @param {Stage} stage
 */
export function openLookUp(wanted, stage) {
  Object.assign(stage.memory.table, { lookingUp: wanted, focusNext: '[data-do="close-look-up"]' });
  stage.send({ do: "look up", what: wanted.what });
  stage.redraw();
}

/**
 * The button that opens the grid of the deck and the tricks so far, if the game has one.
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function cardsButton({ can }, stage) {
  if (!can.cards) return null;
  const name = "Cards seen, and tricks played";
  return button(
    "look up cards",
    [art("deck-grid"), h("small", {}, "Cards")],
    () => openLookUp({ what: "cards" }, stage),
    {
      class: "ff-cards-seen",
      "data-do": "cards",
      "aria-label": name,
      "aria-haspopup": "dialog",
      title: name,
    },
  );
}

/**
 * The open sheet, if any. All that it says comes from the present scene, so it is as secret as the table under it.
 * @param {TableScene} scene
 * @param {Stage} stage
 */
export function drawLookUp(scene, stage) {
  const memory = stage.memory.table;
  const wanted = memory.lookingUp;
  if (!wanted) return null;
  function close() {
    Object.assign(memory, { lookingUp: undefined, focusNext: `[data-key="look up ${wanted?.what}"]` });
    stage.send({ do: "look up", what: null });
    stage.redraw();
  }
  const isBook = wanted.what === "rules";
  const grid = isBook ? undefined : scene.look_up?.grid;
  const title = isBook ? `The rules of ${scene.variant?.name}` : (grid?.title ?? "The cards");
  const waiting = scene.error
    ? h("p.ff-error", { role: "alert" }, scene.error)
    : h("p", { role: "status" }, "Opening…");
  const body = h(
    "div.ff-look-up-body",
    { tabindex: 0, role: "group", "aria-label": title },
    isBook && drawRuleBook(scene, wanted.rule),
    grid && drawDeckGrid(grid, stage.boards[scene.game]),
    !scene.look_up && waiting,
  );
  function showTricks() {
    const tricks = /** @type {HTMLElement} */ (body.querySelector(".ff-grid-tricks"));
    body.scrollTop = tricks.offsetTop;
    tricks.focus({ preventScroll: true });
  }
  const head = h(
    "div.ff-look-up-head",
    {},
    h("p.ff-title", {}, title),
    grid && button("tricks", "Tricks", showTricks, { "data-do": "tricks" }),
    button("close look-up", [art("no"), "Close"], close, { "data-do": "close-look-up" }),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => (key === "Escape" ? close() : undefined);
  return h("div.ff-look-up", { role: "dialog", "aria-label": title, onkeydown }, head, body);
}
