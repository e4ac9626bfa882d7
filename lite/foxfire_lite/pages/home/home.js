// The home page: search, this browser's progress, and a few cards of each game.

import "./which-box.js";
import { finished, keepShowingFinished } from "../../web/lib/progress.js";
import { searchAsTyped } from "../search/search-box.js";
import { ownEdition } from "../../web/lib/boxes.js";
import { all } from "../../web/lib/dom.js";
import { arrival } from "../../web/lib/fetching.js";
import { pageData } from "../../web/lib/site.js";

const WIDEST_CARD = 122;

/** @type {{ fans: Record<string, unknown>, questions: Record<string, string[]> }} */
const { fans, questions } = pageData("home");

function showProgress() {
  const done = finished();
  for (const game of all(document, "[data-ways]")) {
    const left = all(game, ".trail li:not([data-finished])").length;
    const isBegun = left < all(game, ".trail li").length;
    for (const link of all(game, "[data-course]")) {
      link.textContent = !isBegun ? "Start the course" : left ? "Continue the course" : "Revisit the course";
    }
    const tried = questions[game.id]?.filter((id) => done.has(id)).length;
    for (const count of all(game, "[data-tried]")) count.textContent = tried ? ` (${tried} played through)` : "";
  }
}

searchAsTyped();
keepShowingFinished(showProgress);

// A game's front end is fetched only once its cards come into view: someone with a question never scrolls that far.
const watcher = new IntersectionObserver(async (entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    watcher.unobserve(target);
    const game = ownEdition(target.getAttribute("data-fan") ?? "");
    const { showScene } = await arrival(import("../../web/python/host.js"));
    await showScene(/** @type {HTMLElement} */ (target), fans[game], game);
    for (const card of all(target, ".ff-cards > *")) {
      if (card.offsetWidth > WIDEST_CARD) card.style.zoom = String(WIDEST_CARD / card.offsetWidth);
    }
  }
});
for (const fan of all(document, "[data-fan]")) watcher.observe(fan);
