// What the engine recorded about pairs of cards: see catalogue.py, and foxfire/core/hooks/pairs.py for the fields.

import { downloadJson } from "../../../web/lib/fetching.js";
import { siteUrl } from "../../../web/lib/site.js";

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {"reaction" | "unit" | "attack" | "player" | "other"} role
 * @property {string} rule
 * @property {string} card
 * @property {string[]} spellings
 * @property {boolean} is_aimed
 *
 * @typedef {object} Catalogue
 * @property {string} game
 * @property {string} title
 * @property {Subject[]} subjects
 * @property {Record<string, string[]>} aims
 * @property {string[]} everyday
 * @property {[string, string[], string, string, string][]} verdicts
 * @property {Record<string, (number | null)[]>} rows
 * @property {Record<string, string>} caveats For each deciding rule that is less than certain.
 *
 * @typedef {{ text: string, rules: string[], mayRespond: string, stops: string, aim: string }} Verdict
 * @typedef {[Subject, Subject]} Pair The one that acts comes first, and a reaction before all else.
 */

/** @type {(game: string) => Promise<Catalogue>} */
export const loadCatalogue = (game) => downloadJson(siteUrl(`pairs-${game}.json`));

/**
 * @param {Catalogue} catalogue
 * @param {Pair} pair
 * @returns {Verdict | null}
 */
export function verdictOn({ subjects, verdicts, rows }, [first, second]) {
  const number = rows[first.name]?.[subjects.indexOf(second)] ?? null;
  if (number === null) return null;
  const [gapped, rules, mayRespond, stops, aim] = verdicts[number];
  return { text: gapped.replaceAll("{0}", first.name).replaceAll("{1}", second.name), rules, mayRespond, stops, aim };
}

/**
 * @param {Pair} pair
 * @returns {Pair} The same two, with a reaction first if there is one.
 */
export const reactionFirst = ([first, second]) =>
  second.role === "reaction" && first.role !== "reaction" ? [second, first] : [first, second];
