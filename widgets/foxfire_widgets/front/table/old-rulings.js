/** The quiet note on a game that is played by rulings that have since been corrected. */
import { h } from "../dom.js";

/** @param {import("../types.js").TableScene} scene */
export function drawOldRulings({ old_rulings: rulings }) {
  if (!rulings?.length) return null;
  return h(
    "details.ff-old-rulings",
    {},
    h("summary", {}, "A ruling has changed since this game began"),
    h("p", {}, "New games have the corrected rulings. This one keeps those that it began with:"),
    h("ul", {}, ...rulings.map((text) => h("li", {}, text))),
  );
}
