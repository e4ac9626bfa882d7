// Draws the card and the pieces of layout.html with the game's own board.

import { all, h } from "../../web/lib/dom.js";
import { partsOf } from "./figures.js";

/** @param {string} game */
export async function drawLayout(game) {
  const board = (await partsOf(game)).boards[game];
  for (const place of all(document, ".layout-card")) {
    place.append(h("div.ff-root", {}, board.drawCard(JSON.parse(place.dataset.face ?? ""))));
  }
  for (const place of all(document, ".layout-piece")) {
    place.append(h("span.ff-root", {}, board.drawPiece(place.dataset.key)));
  }
}
