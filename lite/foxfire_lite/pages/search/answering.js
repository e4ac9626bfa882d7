// All that the search box needs once it is used. A page does not download this until then.

import { boxOf } from "../../web/lib/boxes.js";
import { downloadJson } from "../../web/lib/fetching.js";
import { siteUrl } from "../../web/lib/site.js";
import { drawHit } from "./hits.js";
import { loadReaders } from "./readers.js";
import { finder } from "./search.js";
import { editionReader, otherAnswers } from "./which-edition.js";

/**
 * @typedef {object} Reply
 * @property {string} game The game that it is about, or "" for several.
 * @property {string[]} games Those that could have been searched: of a game with several editions, one.
 * @property {HTMLElement[]} hits The best first.
 * @property {string} heading What to say above them. It is empty if the first is the answer.
 */

/** @typedef {import("./search.js").Searchable} Searchable */
/** @typedef {import("./search.js").Wish} Wish */

/** @returns {Promise<{ games: string[], reply: (query: string, wish: Wish) => Promise<Reply> }>} */
export async function loadAnswering() {
  /** @type {Searchable} */
  const common = await downloadJson(siteUrl("search.json"));
  const { withoutEdition, editionsFor } = editionReader(common.games);
  /** @type {Map<string, ReturnType<typeof loadReplier>>} By the editions that each searches. */
  const repliers = new Map();

  /**
   * An edition is downloaded when it is first needed, and again after a failure.
   * @param {string} query
   * @param {Wish} wish
   */
  async function reply(query, wish) {
    const editions = editionsFor(query, wish);
    const key = String(editions);
    const loading = repliers.get(key) ?? loadReplier(common, editions, withoutEdition);
    repliers.set(key, loading);
    loading.catch(() => repliers.delete(key));
    const inUse = (/** @type {string | undefined} */ name) =>
      editions.find((edition) => boxOf(edition)?.family === boxOf(name ?? "")?.family) ?? name;
    return (await loading)(query, { fixed: wish.fixed, chosen: inUse(wish.chosen), likely: inUse(wish.likely) });
  }

  return { games: common.games.map(({ name }) => name), reply };
}

/**
 * @param {Searchable} common
 * @param {string[]} editions
 * @param {(query: string) => string} withoutEdition
 * @returns {Promise<(query: string, wish: Wish) => Reply>}
 */
async function loadReplier(common, editions, withoutEdition) {
  const searched = common.games.filter(({ name }) => !boxOf(name) || editions.includes(name));
  const games = searched.map(({ name }) => name);
  const [shelves, readers] = await Promise.all([
    Promise.all(editions.map((name) => downloadJson(siteUrl(`search-${name}.json`)))),
    loadReaders(searched),
  ]);
  const entries = [common, ...shelves].flatMap((shelf) => shelf.entries);
  const find = await finder({ ...common, games: searched, entries }, withoutEdition);

  return (query, wish) => {
    const found = find(query, wish);
    const isOutside = !found.hits.length && found.isOutside;
    const readings = isOutside ? [] : readers.flatMap((read) => read(withoutEdition(query), found.given) ?? []);
    // A lesson that asks this very question says more than a reader can.
    const isLesson = found.isSure && found.hits[0].nearness === "same";
    const answer = isLesson ? undefined : readings.find(({ isAnswer }) => isAnswer);
    const { game, hits, isSure, notCovered } =
      answer && answer.game !== found.game ? find(query, { fixed: answer.game }) : found;
    const drawn = hits.map((hit) => drawHit(hit, common.shelves[hit.entry.game]));
    if (answer)
      return { game, games, hits: [answer.hit, ...drawn.slice(0, 2)], heading: found.isOutside ? notCovered : "" };

    const first = hits[0]?.nearness === "related" ? hits[0].entry : (hits[0]?.question ?? hits[0]?.entry);
    const differing = first?.elsewhere ? first : hits[0]?.entry;
    const elsewhere = differing?.elsewhere;
    if (elsewhere) drawn[0].firstElementChild?.after(...otherAnswers(first.game, () => siteUrl(elsewhere), differing));
    drawn[0]?.toggleAttribute("data-sure", isSure);
    for (const { hit } of readings) hit.removeAttribute("data-sure"); // The lesson is the answer, if anything is.
    drawn.splice(1, 0, ...readings.map(({ hit }) => hit));
    const next = drawn.length ? "The nearest are:" : "Try a card's name, or one of these:";
    const heading = notCovered ? `${notCovered} ${isOutside ? "" : next}` : drawn.length ? "Did you mean…" : next;
    return { game, games, hits: drawn, heading: isSure ? "" : heading };
  };
}
