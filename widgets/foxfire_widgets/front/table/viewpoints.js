/** The buttons that choose whose cards are shown. Between two people, no single tap shows the other's. */
import { button, h } from "../dom.js";

/** @typedef {import("../types.js").Stage} Stage */

/**
 * @param {import("../types.js").TableScene} scene
 * @param {Stage} stage
 */
export function drawViewpoints({ hot_seat: hotSeat, players, viewer }, stage) {
  if (hotSeat) return stage.memory.table.isAskingToOpen ? drawQuestion(stage) : drawHotSeat(hotSeat.shown, stage);
  const viewpoint = (/** @type {number | null} */ seat, /** @type {string} */ label) =>
    button(`look ${seat}`, label, () => stage.send({ do: "look", seat }), {
      "data-look": String(seat ?? "open"),
      "aria-pressed": String(viewer === seat),
    });
  return h(
    "div.ff-row.ff-views",
    { role: "group", "aria-label": "Viewpoint" },
    h("span", { "aria-hidden": "true" }, "View"),
    players.map((player, seat) => viewpoint(seat, player.name)),
    viewpoint(null, "Open hands"),
  );
}

/**
 * @param {number[]} shown The seats whose cards are on the screen.
 * @param {Stage} stage
 */
function drawHotSeat(shown, stage) {
  const areOpen = shown.length > 1;
  return h(
    "div.ff-row.ff-views",
    { role: "group", "aria-label": "Viewpoint" },
    button("hide", areOpen ? "Hide both hands" : "Hide my cards", () => stage.send({ do: "hide" }), {
      "data-do": "hide",
      disabled: shown.length === 0,
    }),
    !areOpen && button("open hands", "Open hands…", () => ask(true, stage), { "data-look": "open" }),
  );
}

/** @param {Stage} stage */
function drawQuestion(stage) {
  const question = "Show both hands to both of you?";
  const agree = (/** @type {MouseEvent} */ click) =>
    stage.isStale(click) || stage.send({ do: "look", seat: null, agreed: true });
  return h(
    "div.ff-row.ff-views",
    { role: "alertdialog", "aria-label": question },
    h("strong", {}, question),
    button("agree", "We both agree", agree, { "data-do": "agree" }),
    // It has the key of the button that asked, so that the focus stays on the safe answer.
    button("open hands", "No", () => ask(false, stage), { "data-do": "refuse" }),
  );
}

/**
 * @param {boolean} isAsking
 * @param {Stage} stage
 */
function ask(isAsking, stage) {
  stage.memory.table.isAskingToOpen = isAsking;
  stage.redraw();
}
