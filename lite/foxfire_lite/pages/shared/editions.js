// Makes a page follow the chosen box: see editions.html. Without this script, every edition is shown.

import { boxOf, onBoxChange, ownBox, ownEdition } from "../../web/lib/boxes.js";
import { all } from "../../web/lib/dom.js";

/**
 * Say, in a line that names an edition, whether that is the person's own.
 * @param {HTMLElement} line
 */
export function tellWhoseBox(line) {
  const game = line.dataset.for ?? "";
  const own = ownBox(game);
  if (!own) return;
  const isOwn = own.game === game;
  line.toggleAttribute("data-not-own", !isOwn);
  all(line, ".edition-note")[0].textContent = isOwn ? "your box" : `Your box is ${own.name}`;
  all(line, "[data-which]")[0].textContent = "Change box";
}

/** An address that names an edition's part shows that part, whichever box was chosen. */
export function followBox() {
  const named = location.hash.slice(1);
  for (const part of all(document, "[data-edition]")) {
    const game = part.dataset.edition ?? "";
    const isNamed = boxOf(named)?.family === boxOf(game)?.family;
    part.hidden = game !== (isNamed && ownBox(game) ? named : ownEdition(game));
  }
  all(document, ".edition-line[data-for]").forEach(tellWhoseBox);
}

function followAddress() {
  followBox();
  const named = location.hash.slice(1);
  if (ownBox(named)) document.getElementById(named)?.scrollIntoView();
}

followAddress();
addEventListener("hashchange", followAddress);
onBoxChange(followBox);
