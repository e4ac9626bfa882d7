// Draws the pictures of figures.html with the game's own board. A label finds its part of the card by what that part
// shows, so a card may be restyled freely.

import { all, h } from "../../web/lib/dom.js";
import { importBoard } from "../../web/lib/fetching.js";

/** @param {string} game */
export async function partsOf(game) {
  const { parts } = await importBoard(game);
  return parts();
}

export async function drawFigures() {
  for (const figure of all(document, "[data-figure]")) {
    const game = figure.dataset.figure ?? "";
    const { boards, art } = await partsOf(game);
    for (const place of all(document, ".piece")) {
      place.append(h("span.ff-root", {}, boards[game].drawPiece(place.dataset.key)));
    }
    const [place] = all(figure, "[data-face]");
    const card = boards[game].drawCard(JSON.parse(place.dataset.face ?? ""));
    place.append(h("div.ff-root", {}, card));
    all(figure, "[data-points-at]").forEach((label, index) => {
      const shown = label.dataset.pointsAt ?? "";
      const part = textIn(card, shown) ?? spriteIn(card, art(shown));
      if (part) place.append(pin(index + 1, part, card));
    });
    figure.toggleAttribute("data-drawn", true);
  }
}

/**
 * Where some text first is on a card.
 * @param {HTMLElement} card
 * @param {string} text
 */
function textIn(card, text) {
  const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (!texts.currentNode.textContent?.startsWith(text)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    return range.getClientRects()[0];
  }
  return undefined;
}

/**
 * Where a sprite first is on a card.
 * @param {HTMLElement} card
 * @param {SVGElement} sprite
 */
function spriteIn(card, sprite) {
  return [...card.querySelectorAll("svg")].find((drawn) => drawn.innerHTML === sprite.innerHTML)?.getClientRects()[0];
}

/**
 * A number beside the card, on the side that is nearer to its part. It is placed in percentages, to scale with the card.
 * @param {number} number
 * @param {DOMRect} part
 * @param {HTMLElement} card
 */
function pin(number, part, card) {
  const whole = card.getBoundingClientRect();
  const side = part.left - whole.left <= whole.right - part.right + 1 ? "left" : "right";
  const drawn = h("span.pin", { "data-side": side, "aria-hidden": "true" }, number);
  drawn.style.top = `${(100 * (part.top + part.height / 2 - whole.top)) / whole.height}%`;
  return drawn;
}
