// Teach it tonight. The whole text is in the HTML: this adds the pictures, the kept ticks and the guide.

import { all, byId } from "../../web/lib/dom.js";
import { drawFigures } from "./figures.js";
import { drawLayout } from "./layout.js";
import { guideFirstRound } from "./first-round.js";
import { keepTicks } from "./checklists.js";
import { pageData } from "../../web/lib/site.js";
import { showScene } from "../../web/python/host.js";

const [main] = all(document, "main");
const game = main.dataset.game ?? "";
const scenes = pageData("scenes");

/** Without a script every fold is open. So is every fold on paper. */
function foldWhatIsSpare() {
  for (const fold of all(document, "[data-spare]")) fold.removeAttribute("open");
  addEventListener("beforeprint", () => {
    const closed = all(document, "details:not([open])");
    const open = (/** @type {boolean} */ isOpen) => closed.forEach((fold) => fold.toggleAttribute("open", isOpen));
    open(true);
    addEventListener("afterprint", () => open(false), { once: true });
  });
}

foldWhatIsSpare();
keepTicks(game);
byId("print").addEventListener("click", () => print());
const table = scenes.table ? showScene(byId("table"), scenes.table) : drawLayout(game);
await Promise.all([guideFirstRound(game, scenes.round), table, drawFigures()]);
document.querySelector(":target")?.scrollIntoView(); // The pictures have pushed it down.
main.toggleAttribute("data-drawn", true);
