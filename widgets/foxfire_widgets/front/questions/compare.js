/** Two positions side by side, with the cards and rulings that differ marked. */
import { h } from "../dom.js";
import { drawPicture, spotlight } from "../shared/picture.js";
import { drawRulings } from "../shared/rulings.js";

/**
 * @param {import("../types.js").CompareScene} scene
 * @param {import("../types.js").Stage} stage
 */
export function drawCompare(scene, stage) {
  const sides = scene.sides.map((side) => {
    const picture = drawPicture(side.position, stage);
    spotlight(picture, side.changed);
    const label = { role: "group", "aria-label": side.title };
    const title = h("p.ff-title", {}, side.title);
    const note = side.note ? h("p.ff-side-note", {}, side.note) : null;
    return h("div.ff-side.ff-frame", label, title, picture, drawRulings(side.rulings, stage), note);
  });
  return h("div.ff-compare", {}, sides);
}
