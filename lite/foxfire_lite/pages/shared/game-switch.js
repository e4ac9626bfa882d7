// The row of buttons that chooses a game. Under it, a game with several editions says which one this is.

import { boxOf, otherBoxes, ownBox, ownEdition, questionUrl } from "../../web/lib/boxes.js";
import { h } from "../../web/lib/dom.js";
import { tellWhoseBox } from "./editions.js";
import { drawSwitch } from "./switch.js";

/**
 * Of a game's editions, someone who has chosen a box is offered one: the one in use, or else their own.
 * @param {HTMLElement} place
 * @param {{ name: string, title: string }[]} games
 * @param {string} current
 * @param {(name: string) => void} choose
 */
export function drawGameSwitch(place, games, current, choose) {
  const isInUse = (/** @type {string} */ name) => boxOf(name)?.family === boxOf(current)?.family;
  const offered = games.filter(({ name }) => name === (ownBox(name) && isInUse(name) ? current : ownEdition(name)));
  const old = place.nextElementSibling?.matches(".edition-line") ? place.nextElementSibling : null;
  const hadFocus = old?.contains(document.activeElement);
  old?.remove();
  drawSwitch(place, offered, current, choose);
  // With no box chosen, the row itself has every edition.
  const line = ownBox(current) && editionLine(current, choose);
  if (!line) return;
  place.after(line);
  if (hadFocus) line.querySelector("button")?.focus();
}

/**
 * The line of editions.html, for a page that changes its game in place.
 * @param {string} game
 * @param {(name: string) => void} choose
 */
export function editionLine(game, choose) {
  const box = boxOf(game);
  if (!box) return undefined;
  const line = h(
    "p.edition-line",
    { "data-for": game },
    h("span.edition-name", {}, h("strong", {}, box.label), " ", h("span.edition-note")),
    otherBoxes(game).map((other) =>
      h("button", { type: "button", "data-other": other.game, onclick: () => choose(other.game) }, `For ${other.name}`),
    ),
    h("a", { "data-which": "", href: questionUrl(box) }, "Which box?"),
  );
  tellWhoseBox(line);
  return line;
}
