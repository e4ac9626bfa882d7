// A rule book: its cards are drawn at once, and an example when it is opened.

import { searchAsTyped } from "../search/search-box.js";
import { all, h } from "../../web/lib/dom.js";
import { downloadJson } from "../../web/lib/fetching.js";
import { rememberGame } from "../../web/lib/last-game.js";
import { pageData } from "../../web/lib/site.js";
import { showScene } from "../../web/python/host.js";
import { showTable } from "../../web/python/table-host.js";

const game = all(document, "[data-game]")[0].dataset.game ?? "";
/** @type {Record<string, import("../../web/python/table-host.js").Spec> | undefined} */
let examples;

/** @param {HTMLElement} part */
const ruleOf = (part) => part.closest(".rule")?.id ?? "";

/** @param {HTMLDetailsElement} fold */
async function showExample(fold) {
  if (!fold.open || fold.querySelector(".exhibit")) return;
  fold.querySelector("[role=alert]")?.remove();
  const place = h("div.exhibit");
  fold.append(place);
  try {
    examples ??= await downloadJson("examples.json");
    if (examples) await showTable(place, examples[ruleOf(fold)], { isOnlyShare: true });
  } catch {
    place.replaceWith(h("p", { role: "alert" }, "The example could not be loaded. Close it and open it again."));
  }
}

for (const fold of /** @type {HTMLDetailsElement[]} */ (all(document, ".example"))) {
  fold.addEventListener("toggle", () => showExample(fold));
  showExample(fold);
}

rememberGame(game);
searchAsTyped();

const pictures = pageData("pictures");
const wanted = document.querySelector(":target");
await Promise.all(all(document, ".pictured").map((place) => showScene(place, pictures[ruleOf(place)], game)));
// The cards have pushed the rules down the page, and not every browser keeps its scroll position.
if (wanted && wanted.getBoundingClientRect().top > innerHeight / 2) wanted.scrollIntoView();
