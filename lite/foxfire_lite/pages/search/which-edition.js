// Of a game with several editions, a query is searched for in one. This says which, and leads to the other.

import { boxOf, boxes, otherBoxes, ownBox } from "../../web/lib/boxes.js";
import { h } from "../../web/lib/dom.js";
import { plain } from "./search-words.js";

/** @typedef {import("./search.js").Game} Game */

/** @param {Game} game */
function namePattern({ name, editionNames }) {
  const family = boxOf(name)?.family;
  const names = editionNames.map((text) => text.replace(".", "\\.").replace(" ", "[ -]")).join("|");
  return new RegExp(`\\b(${family}:? )?(the )?(version |rules |v)?(${names})\\b`, "gi");
}

/** @param {Game[]} games */
export function editionReader(games) {
  const editions = games.filter(({ name }) => boxOf(name)).map((game) => ({ ...game, pattern: namePattern(game) }));

  /** @param {string} query The same, with the game's name in place of any edition's. */
  const withoutEdition = (query) =>
    editions.reduce((text, { name, pattern }) => text.replace(pattern, boxOf(name)?.family ?? ""), query);

  /**
   * The edition to search, of each game that has several.
   * @param {string} query
   * @param {import("./search.js").Wish} wish
   * @returns {string[]}
   */
  function editionsFor(query, { fixed, chosen, likely }) {
    const text = plain(query);
    const named = editions.filter(({ pattern }) => query.search(pattern) >= 0);
    const signed = editions.filter(
      ({ onlyHere, onlyCards }) =>
        onlyHere.some((words) => ` ${text}`.includes(` ${words}`)) || onlyCards.some((card) => plain(card) === text),
    );
    const asked = [named, signed].map((found) => (found.length === 1 ? found[0].name : ""));
    const oldest = boxes.filter((box) => box === boxes.find(({ family }) => family === box.family));
    return oldest.map(({ game, family }) => {
      const wanted = [fixed, ...asked, chosen, ownBox(game)?.game, likely];
      return wanted.find((name) => boxOf(name ?? "")?.family === family) ?? game;
    });
  }

  return { withoutEdition, editionsFor };
}

/**
 * Says that another edition may have another answer, unless this one is known to be the person's own.
 * @param {string} game
 * @param {(other: string) => string} address Of the other edition's answer.
 * @param {{ lacks?: string, isUnanswered?: boolean }} [entry] If that edition has no answer, why not.
 * @returns {HTMLElement[]}
 */
export function otherAnswers(game, address, { lacks, isUnanswered } = {}) {
  const own = ownBox(game);
  return otherBoxes(game)
    .filter((other) => !own || own === other)
    .map(({ game: other, name }) => {
      const differs = own ? `Your box is ${name}, where this may differ` : `If your box is ${name}, this may differ`;
      const hasNone = own ? `Your box is ${name}, which has no ${lacks}` : `If your box is ${name}, it has no ${lacks}`;
      const page = lacks || isUnanswered ? "what changed" : "its answer";
      return h("a.hit-elsewhere", { href: address(other) }, `${lacks ? hasNone : differs}: see ${page}`);
    });
}
