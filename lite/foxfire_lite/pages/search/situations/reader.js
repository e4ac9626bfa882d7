// The search box's reader of a described trick, hand or score.

import { arrival, downloadJson, importBoard } from "../../../web/lib/fetching.js";
import { h } from "../../../web/lib/dom.js";
import { scoreHit } from "./score-hit.js";
import { siteUrl } from "../../../web/lib/site.js";
import { situationReader } from "./read.js";
import { trickHit } from "./trick-hit.js";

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
    const { game, isAnswer, trick, score } = situation;
    const hit = trick ? trickHit(situation, trick, cards[game.name].drawCard) : score && scoreHit(situation, score);
    return hit ? { game: game.name, hit, isAnswer } : null;
  };
}
