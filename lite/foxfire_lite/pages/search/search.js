// Finds the answer to a player's words among the entries of search.json: see search.py.

import { termsOf } from "./search-words.js";
import MiniSearch from "./vendor/minisearch/minisearch-7.2.0.js";

/**
 * @typedef {object} Entry
 * @property {"question" | "rule" | "card" | "word" | "lesson" | "tonight"} kind
 * @property {string} game
 * @property {string} title
 * @property {string} text
 * @property {string} url
 * @property {string} [caveat]
 * @property {string} [rule]
 * @property {number} [weight]
 * @property {string} [tag] Its game's name, if a query can mean nothing else by that.
 * @property {string[]} [asked] Other wordings of its title.
 */

/** How many times each field of an entry counts. They share one index, so a word that is common anywhere is common. */
const FIELDS = { title: 3, asked: 2, names: 2, text: 2, topic: 1, more: 1, tag: 2 };
/** A question has an answer in a sentence and a table, so it goes before the rule that it cites. */
const KINDS = { question: 1, tonight: 0.7, card: 0.45, rule: 0.4, word: 0.3, lesson: 0.3 };
/** Two words side by side count again as a phrase, at this weight. */
const PHRASE = 0.3;
/** What an entry gains when one of its wordings is the query itself. */
const SIMILARITY_BOOST = 3;
const MOST_TERMS = 24;

/** @param {string[]} terms */
const phrasesOf = (terms) => terms.slice(1).map((term, index) => `${terms[index]}_${term}`);

/** @param {Entry} entry */
function allTerms(entry) {
  return Object.entries(FIELDS).flatMap(([field, times]) => {
    const texts = [Reflect.get(entry, field) ?? []].flat().map(termsOf);
    const terms = texts.flatMap((terms) => [...terms, ...phrasesOf(terms)]);
    return Array(times).fill(terms).flat();
  });
}

/**
 * How alike two sets of terms are, from 0 to 1. A term that few entries have counts for more.
 * @param {string[][]} entries The terms of each.
 * @returns {(some: string[], others: string[]) => number}
 */
function similarityAmong(entries) {
  const counts = new Map();
  for (const terms of entries) for (const term of new Set(terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const weight = (/** @type {string[]} */ terms) =>
    [...new Set(terms)].reduce((sum, term) => sum + Math.log(1 + entries.length / (counts.get(term) ?? 1)), 0);
  return (some, others) =>
    weight(some.filter((term) => others.includes(term))) / (Math.sqrt(weight(some) * weight(others)) || 1);
}

/**
 * @param {{ entries: Entry[], games: Record<string, string> }} searchable
 * @returns {(query: string, game?: string) => Entry[]} The best first.
 */
export function finder({ entries, games }) {
  const terms = entries.map(allTerms);
  const known = new Set(terms.flat());
  const similarity = similarityAmong(terms);
  const wordings = entries.map(({ title, asked = [] }) => [title, ...asked].map(termsOf));
  const index = new MiniSearch({ fields: ["terms"], tokenize: (/** @type {string} */ text) => text.split(" ") });
  index.addAll(terms.map((entryTerms, id) => ({ id, terms: entryTerms.join(" ") })));

  /** @param {string[]} words */
  function ranked(words) {
    /** Only a word that is in no entry can be misspelt, or not yet typed to its end. */
    const isNew = (/** @type {string} */ term) => !known.has(term) && !term.includes("_");
    const found = index.search([...new Set([...words, ...phrasesOf(words)])].join(" "), {
      boostTerm: (/** @type {string} */ term) => (term.includes("_") ? PHRASE : 1),
      fuzzy: (/** @type {string} */ term) => isNew(term) && term.length > 3 && (term.length > 6 ? 2 : 1),
      prefix: (/** @type {string} */ term) => isNew(term) && term.length > 1,
    });
    return found
      .map(({ id, score, terms, queryTerms }) => {
        const meant = [...words.filter((word) => known.has(word)), ...terms.filter((term) => !term.includes("_"))];
        const like = Math.max(...wordings[id].map((wording) => similarity(meant, wording))) ** 2;
        const { kind, weight = 1 } = entries[id];
        // MiniSearch multiplies by the number of terms found, which lets many common words outweigh one rare one.
        return { id, score: (score / queryTerms.length) * KINDS[kind] * weight * (1 + SIMILARITY_BOOST * like) };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => entries[id]);
  }

  return (query, chosen = "") => {
    const [game, rest] = gameIn(query.toLowerCase(), games);
    const words = termsOf(rest).slice(0, MOST_TERMS);
    // An exact rule id or card name goes first. So does a glossary word, alone or after "what is".
    const asksMeaning = /^\s*what(?:['’]?s| is| are| does .* mean)\b/.test(rest) || !rest.trim().includes(" ");
    const isNamed = (/** @type {Entry} */ { rule, kind }, /** @type {number} */ id) =>
      rule === query.trim().toUpperCase() ||
      ((kind === "card" || (kind === "word" && asksMeaning)) &&
        words.length &&
        String(wordings[id][0]) === String(words));
    const found = game && !words.length ? entries.filter(({ kind }) => kind === "lesson") : ranked(words);
    // Next comes the entry that alone has the query's one word in its title.
    const titled = entries.filter((_, id) => words.length === 1 && wordings[id].flat().includes(words[0]));
    const hits = new Set([...entries.filter(isNamed), ...(titled.length === 1 ? titled : []), ...found]);
    return [...hits].filter((hit) => hit.game === (chosen || game || hit.game));
  };
}

/**
 * The game that a query names, if any, and the rest of the query. A short name counts only after "in" or "to play",
 * since it may also be a card's; elsewhere it is a word like any other.
 * @param {string} query
 * @param {Record<string, string>} games Their titles.
 */
function gameIn(query, games) {
  const padded = ` ${query.replace(/[^\p{L}\d]+/gu, " ")} `;
  const [mention, game = ""] =
    Object.entries(games)
      .flatMap(([name, title]) =>
        [title.toLowerCase().replace(/^the /, ""), `in ${name}`, `to play ${name}`].map((phrase) => [
          ` ${phrase} `,
          name,
        ]),
      )
      .filter(([phrase]) => padded.includes(phrase))
      .sort(([a], [b]) => b.length - a.length)[0] ?? [];
  return [game, game ? padded.replace(mention, " ") : query];
}
