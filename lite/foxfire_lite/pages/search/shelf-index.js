// Scores the entries of one shelf, which is usually one game, against a query.
//
// Each rule is a document that holds its phrasings and those of the lessons that answer it. The weights turn the
// measures of matching.js into log-odds. tests/benchmarks/fit_asking.py fits them.

import { matcher, sum } from "./matching.js";
import { termMaker } from "./search-words.js";

/**
 * @typedef {import("./search.js").Entry} Entry
 * @typedef {import("./search.js").Game} Game
 *
 * @typedef {object} Scored
 * @property {Entry | null} entry Null stands for "the rules do not answer this".
 * @property {Record<string, number>} measures
 * @property {number} score
 */

/** @type {Record<string, number>} */
const WEIGHTS = {
  words: 14,
  phrases: 13.3,
  nearest: 3.1,
  near: 10.6,
  breadth: 0.7,
  isPage: -1.1,
  partOfName: 7.8,
  outside: 11.7,
  outsideNearest: 9.6,
  outsideWords: 7.5,
  unknown: 1,
  length: -1.5,
};

/** @param {Entry} entry */
export const isRule = ({ kind }) => kind === "rule" || kind === "card";

/** @param {Entry} entry */
const wordingsOf = ({ title, asked = [] }) => [title, ...asked];

/**
 * @param {Entry | null} entry
 * @param {Record<string, number>} measures
 * @returns {Scored}
 */
function scored(entry, measures) {
  let score = 0;
  for (const name in measures) score += (WEIGHTS[name] ?? 0) * measures[name];
  return { entry, measures, score };
}

/**
 * @param {Entry[]} entries
 * @param {Game | undefined} game
 * @param {string[]} notCovered Questions that no game's rules answer.
 */
export function shelfIndex(entries, game, notCovered) {
  const termsOf = termMaker(game?.synonyms ?? [], game?.numbers ?? {});
  const questions = entries.filter(({ kind }) => kind === "question");
  const questionsOn = (/** @type {Entry} */ rule) =>
    isRule(rule) ? questions.filter(({ rules }) => rules?.includes(rule.rules?.[0] ?? "")) : [];
  const answered = new Set(entries.flatMap(questionsOn));
  const ranked = entries.filter((entry) => !answered.has(entry));
  const documents = ranked.map((entry) => {
    // A lesson is about the first rule that it cites. The others only play a part.
    const own = questionsOn(entry).filter(({ rules }) => rules?.[0] === entry.rules?.[0]);
    const texts = [entry.text, entry.more ?? "", ...questionsOn(entry).flatMap(({ title, text }) => [title, text])];
    return { wordings: [entry, ...own].flatMap(wordingsOf).map(termsOf), text: texts.flatMap(termsOf) };
  });
  const outside = [...notCovered, ...(game?.notCovered ?? [])].map(termsOf);
  const index = matcher([...documents, { wordings: outside, text: [] }]);
  const inRules = new Set(documents.flatMap(({ wordings, text }) => [...wordings.flat(), ...text]));
  const weightOf = (/** @type {string[]} */ terms) => sum([...new Set(terms)].map(index.rarity));

  /**
   * @param {string} query
   * @returns {Scored[]}
   */
  function score(query) {
    const terms = termsOf(query);
    if (!terms.length) return [];
    const matches = index.match(terms);
    const found = ranked.flatMap((entry, at) => {
      if (!matches[at].words) return [];
      const name = entry.kind === "card" ? documents[at].wordings[0] : [];
      return scored(entry, {
        ...matches[at],
        breadth: Math.log(documents[at].wordings.length),
        isPage: Number(!isRule(entry)),
        partOfName: name.length ? weightOf(name.filter((term) => terms.includes(term))) / weightOf(name) : 0,
      });
    });
    const { nearest, words } = matches[ranked.length];
    const unknown = weightOf(terms.filter((term) => !inRules.has(term))) / weightOf(terms);
    const length = Math.log(terms.length);
    return [...found, scored(null, { outside: 1, outsideNearest: nearest, outsideWords: words, unknown, length })];
  }

  /**
   * The lesson on a rule, or on its card, whose question is most like the query, with how alike they are, from 0 to 1.
   * @param {Entry} rule
   * @param {string} query
   */
  function nearestQuestion(rule, query) {
    const terms = termsOf(query);
    const namesCard = (/** @type {Entry} */ { title, text, asked }) =>
      rule.kind === "card" && `${title} ${text} ${asked}`.toLowerCase().includes(rule.title.toLowerCase());
    const found = [...questionsOn(rule), ...questions.filter(namesCard)].map((question) => ({
      question,
      likeness: Math.max(...wordingsOf(question).map((wording) => index.likeness(terms, termsOf(wording)))),
    }));
    const nearest = found.sort((a, b) => b.likeness - a.likeness).at(0);
    return nearest && { ...nearest, titleLikeness: index.likeness(terms, termsOf(nearest.question.title)) };
  }

  /** @param {string} word */
  const knows = (word) => termsOf(word).every(index.has);

  return { score, nearestQuestion, knows, termsOf };
}
