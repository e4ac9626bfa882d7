// What a query is about: one of our games, or something that the site does not cover.

import { boxOf, otherBoxes } from "../../web/lib/boxes.js";
import { plain, wordsOf } from "./search-words.js";

/** @typedef {import("./search.js").Game} Game */

/**
 * The first of these phrases that a text has, as whole words.
 * @param {string[]} phrases In small letters.
 * @param {string} text From `plain`.
 */
const phraseIn = (phrases, text) => phrases.find((phrase) => ` ${text} `.includes(` ${phrase} `));

/**
 * @param {Game[]} games
 * @returns {(query: string) => { named: Game[], rest: string }} The games that a query names, and its other words.
 */
export function nameReader(games) {
  const byName = new Map(games.flatMap((game) => game.names.map((name) => [plain(name), game])));
  const name = `(?:${[...byName.keys()].sort((a, b) => b.length - a.length).join("|")})`;
  const mention = new RegExp(`\\b(in |to play )?(?:the )?(?:${name} )*?(${name})\\b(?! ${name}\\b)`, "g");
  const cards = new Set(games.flatMap(({ numbers }) => Object.keys(numbers).map(plain)));

  return (query) => {
    /** @type {Game[]} */
    const named = [];
    const rest = plain(query).replace(mention, (whole, /** @type {string} */ before, /** @type {string} */ last) => {
      // "In Fox" means the game, but "the fox" is more likely its card.
      if (cards.has(last) && !before) return whole;
      named.push(/** @type {Game} */ (byName.get(last)));
      return before === "to play " ? before : "";
    });
    return { named, rest };
  };
}

/**
 * Whether a query has a word that only this game uses.
 * @param {Game} game
 * @param {string} text From `nameReader`.
 */
export const showsSignOf = (game, text) => Boolean(phraseIn(game.signs, text.replace(/(\w+)s\b/g, "$& $1")));

/**
 * Why no rule here can answer a query, in a sentence, if its words show that.
 * @param {import("./search.js").Searchable} searchable
 * @param {string} query
 * @param {(word: string) => boolean} isKnown
 * @returns {{ why: string, game?: Game } | undefined} With `game`, that game's own rules may still help.
 */
export function whyNotCovered({ games, otherGames, foreignWords }, query, isKnown) {
  const text = plain(query);
  const game = games.find(({ expansions }) => phraseIn(expansions, text));
  if (game) {
    const named = phraseIn(game.expansions, text);
    const boxes = [game.title, ...otherBoxes(game.name).map(({ name }) => name)].join(", and of ");
    return { game, why: `“${named}” is not covered: this site has only what is in the box of ${boxes}.` };
  }
  // "Must trumps be broken, like in Hearts?" is about our game.
  if (phraseIn(otherGames, text.replace(/\b(like|unlike|as|from|used to)( \w+){1,4}/g, ""))) {
    return {
      why: `That game is not covered. This site has ${games.map(({ name, title }) => boxOf(name)?.family ?? title).join("; ")}.`,
    };
  }
  const words = wordsOf(query);
  const unknown = words.filter((word) => !isKnown(word));
  const foreign = unknown.filter((word) => foreignWords.includes(word) || /[^a-z\d]/.test(word));
  if (foreign.length > 1 || (foreign.length && unknown.length * 2 > words.length)) {
    return { why: "Other languages are not covered. Please ask in English." };
  }
  return undefined;
}
