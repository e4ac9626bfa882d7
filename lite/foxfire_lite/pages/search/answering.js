// All that the search box needs once it is used. A page does not download this until then.

import { downloadJson } from "../../web/lib/fetching.js";
import { siteUrl } from "../../web/lib/site.js";
import { drawHit } from "./hits.js";
import { loadReaders } from "./readers.js";
import { finder } from "./search.js";

/**
 * @typedef {object} Reply
 * @property {string} game The game that it is about, or "" for several.
 * @property {HTMLElement[]} hits The best first.
 * @property {string} heading What to say above them. It is empty if the first is the answer.
 */

/** @returns {Promise<{ games: string[], reply: (query: string, wish: import("./search.js").Wish) => Reply }>} */
export async function loadAnswering() {
  /** @type {[import("./search.js").Searchable, import("./readers.js").Reader[]]} */
  const [searchable, readers] = await Promise.all([downloadJson(siteUrl("search.json")), loadReaders()]);
  const find = await finder(searchable);

  /**
   * @param {string} query
   * @param {import("./search.js").Wish} wish
   * @returns {Reply}
   */
  function reply(query, wish) {
    const found = find(query, wish);
    const isOutside = !found.hits.length && found.isOutside;
    const readings = isOutside ? [] : readers.flatMap((read) => read(query, found.given) ?? []);
    const answer = readings.find(({ isAnswer }) => isAnswer);
    const { game, hits, isSure, notCovered } =
      answer && answer.game !== found.game ? find(query, { fixed: answer.game }) : found;
    const drawn = hits.map((hit) => drawHit(hit, searchable.shelves[hit.entry.game]));
    if (answer) return { game, hits: [answer.hit, ...drawn.slice(0, 2)], heading: found.isOutside ? notCovered : "" };

    drawn[0]?.toggleAttribute("data-sure", isSure);
    drawn.splice(1, 0, ...readings.map(({ hit }) => hit));
    const next = drawn.length ? "The nearest are:" : "Try a card's name, or one of these:";
    const heading = notCovered ? `${notCovered} ${isOutside ? "" : next}` : drawn.length ? "Did you mean…" : next;
    return { game, hits: drawn, heading: isSure ? "" : heading };
  }

  return { games: searchable.games.map(({ name }) => name), reply };
}
