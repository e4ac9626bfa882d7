// The search box's reader of a described trick, hand or score.

import { arrival, downloadJson, importBoard } from "../../../web/lib/fetching.js";
import { h } from "../../../web/lib/dom.js";
import { keptInTab } from "../../../web/lib/tab-state.js";
import { scoreHit } from "./score-hit.js";
import { siteUrl } from "../../../web/lib/site.js";
import { situationReader } from "./read.js";
import { trickHit } from "./trick-hit.js";

/** The reading as its taps have left it, for a reload or Back. */
const corrected = keptInTab("corrected reading");

/** @returns {Promise<import("../readers.js").Reader>} */
export async function loadReader() {
  const href = new URL("situations.css", import.meta.url).href;
  const styled = new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })),
  );
  const [games, { cards }] = await Promise.all([
    downloadJson(siteUrl("situations.json")),
    importBoard("all-cards"),
    arrival(styled),
  ]);
  const read = situationReader(games);
  return (query, chosen) => {
    const situation = read(query, chosen);
    if (!situation) return null;
    const { game, isAnswer } = situation;
    const asked = `${game.name} ${query}`;
    /** @type {import("./read.js").Situation} */
    const { trick, score } = corrected.read()?.asked === asked ? corrected.read() : situation;
    const hit = trick ? trickHit(situation, trick, cards[game.name].drawCard) : score && scoreHit(situation, score);
    hit?.addEventListener("click", () => corrected.write({ asked, trick, score }));
    return hit ? { game: game.name, hit, isAnswer } : null;
  };
}
