/** One place on a page where scenes are drawn, a new one replacing the last. */
import { drawBuilder } from "./builder/builder.js";
import { h, isRepeatClick } from "./dom.js";
import { newMemory } from "./memory.js";
import { drawCompare } from "./questions/compare.js";
import { drawExercise } from "./questions/exercise.js";
import { drawLosses } from "./questions/losses.js";
import { drawPredict } from "./questions/predict.js";
import { drawGridScene } from "./shared/deck-grid.js";
import { keepingFocus, moveWithArrows } from "./shared/focus.js";
import { withMotion } from "./shared/motion.js";
import { drawPicture } from "./shared/picture.js";
import { drawTable, tableArrived } from "./table/table.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Stage} Stage */
/**
 * @typedef {object} Mounted
 * @property {(scene: Scene) => void} draw
 * @property {() => void} answered The last intent has been dealt with, even if no new scene came of it.
 * @property {() => void} remove
 */

const COMPUTER_PAUSE_MS = 600;

/**
 * @param {HTMLElement} element
 * @param {import("./types.js").Host} host
 * @param {Stage["boards"]} boards
 * @returns {Mounted}
 */
export function mountOn(element, host, boards) {
  const content = h("div");
  const liveRegion = h("div.ff-unseen", { role: "status" });
  const root = h("div.ff-root", { "data-lm-suppress-shortcuts": true }, content, liveRegion);
  element.append(root);
  root.addEventListener("keydown", moveWithArrows);
  root.addEventListener("pointerdown", (event) => (stage.memory.pointerType = event.pointerType), true);

  /** @type {Scene | undefined} */
  let scene;
  /** @type {number | undefined} */
  let sendTimer;
  const answered = () => root.removeAttribute("data-busy");

  /** @type {Stage} */
  const stage = {
    boards,
    host,
    memory: newMemory(),
    isBusy: () => root.hasAttribute("data-busy"),
    isStale: (click) => isRepeatClick(click) || stage.isBusy(),
    announce: (text) => liveRegion.replaceChildren(h("p", {}, text)),
    send(intent) {
      root.setAttribute("data-busy", "");
      host.send(intent);
    },
    redraw() {
      const drawn = scene && drawScene(scene, stage);
      if (!drawn || drawn === content.firstChild) return;
      keepingFocus(content, () => withMotion(content, () => content.replaceChildren(drawn)));
    },
  };

  return {
    answered,
    draw(next) {
      const previous = scene;
      scene = next;
      answered();
      window.clearTimeout(sendTimer);
      if (next.kind === "table") {
        tableArrived(next, previous?.kind === "table" ? previous : null, stage);
        const what = stage.memory.table.lookingUp?.what;
        if (what && !next.look_up && !next.error) {
          // The table has changed under the open sheet, or was too busy to hear that it had been opened.
          sendTimer = window.setTimeout(() => stage.send({ do: "look up", what }));
        } else if (!what && next.waiting && !next.error) {
          sendTimer = window.setTimeout(() => stage.send({ do: "advance", turn: next.turn }), COMPUTER_PAUSE_MS);
        }
      }
      stage.redraw();
    },
    remove() {
      window.clearTimeout(sendTimer);
      root.remove();
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Stage} stage
 */
function drawScene(scene, stage) {
  if (scene.kind === "table") return drawTable(scene, stage);
  if (scene.kind === "predict") return drawPredict(scene, stage);
  if (scene.kind === "compare") return drawCompare(scene, stage);
  if (scene.kind === "builder") return drawBuilder(scene, stage);
  if (scene.kind === "exercise") return drawExercise(scene, stage);
  if (scene.kind === "losses") return drawLosses(scene, stage);
  if (scene.kind === "grid") return drawGridScene(scene, stage);
  return drawPicture(scene, stage);
}
