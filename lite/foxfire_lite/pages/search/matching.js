// Measures how well a query's terms match each of some documents. It knows nothing of games.

/**
 * @typedef {object} Document
 * @property {string[][]} wordings The terms of each way in which it is asked for.
 * @property {string[]} text Its other terms.
 *
 * @typedef {object} Match Each measure is from 0 to 1.
 * @property {number} words BM25: how much of the query the document holds, with rare terms counting for more.
 * @property {number} phrases The same, for each two terms that stand side by side.
 * @property {number} nearest How like the query its nearest wording is.
 * @property {number} near The same, on average over its three nearest.
 */

/** BM25's two constants: how soon more repeats of a term stop counting, and how much a long document is marked down. */
const SATURATION = 1.5;
const LENGTH_PENALTY = 0.6;
const NEAR = 3;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {string[]} terms */
const phrasesOf = (terms) => terms.slice(1).map((term, index) => `${terms[index]} ${term}`);

/**
 * For each term, how many times each text has it, by the text's index.
 * @param {string[][]} texts
 */
function countTerms(texts) {
  /** @type {Map<string, Map<number, number>>} */
  const counts = new Map();
  texts.forEach((terms, index) => {
    for (const term of terms) {
      let inTexts = counts.get(term);
      if (!inTexts) counts.set(term, (inTexts = new Map()));
      inTexts.set(index, (inTexts.get(index) ?? 0) + 1);
    }
  });
  return counts;
}

/** @param {string[][]} texts */
function bm25(texts) {
  const counts = countTerms(texts);
  const usualLength = sum(texts.map((terms) => terms.length)) / texts.length;
  const rarity = (/** @type {string} */ term) => Math.log((texts.length + 1) / ((counts.get(term)?.size ?? 0) + 0.5));

  /** @param {string[]} query Each term once. */
  function scores(query) {
    const found = texts.map(() => 0);
    const most = sum(query.map(rarity));
    for (const term of query) {
      const share = rarity(term) / most;
      for (const [index, count] of counts.get(term) ?? []) {
        const length = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * texts[index].length) / usualLength;
        found[index] += (share * count) / (count + SATURATION * length);
      }
    }
    return found;
  }

  return { counts, rarity, scores };
}

/**
 * The cosine of the angle between a query and each text, which is 1 if they have the very same terms.
 * @param {string[][]} texts
 * @param {ReturnType<typeof bm25>} index Of the same texts.
 * @returns {(query: string[]) => number[]}
 */
function cosines(texts, { counts, rarity }) {
  const squares = texts.map(() => 0);
  for (const [term, inTexts] of counts) {
    const weight = rarity(term) ** 2;
    for (const [index, count] of inTexts) squares[index] += weight * count;
  }
  return (query) => {
    const found = texts.map(() => 0);
    const square = sum(query.map((term) => rarity(term) ** 2));
    for (const term of query) {
      const weight = rarity(term) ** 2;
      for (const [index, count] of counts.get(term) ?? []) {
        found[index] += weight * Math.sqrt(count / (square * squares[index]));
      }
    }
    return found;
  };
}

/** @param {Document[]} documents */
export function matcher(documents) {
  const texts = documents.map(({ wordings, text }) => [...wordings.flat(), ...text]);
  const byWords = bm25(texts);
  const byPhrases = bm25(documents.map(({ wordings, text }) => [...wordings, text].flatMap(phrasesOf)));
  const allWordings = documents.flatMap(({ wordings }) => wordings);
  const inWordings = bm25(allWordings);
  const byWording = cosines(allWordings, inWordings);

  /**
   * @param {string[]} terms
   * @returns {Match[]} One for each document.
   */
  function match(terms) {
    const query = [...new Set(terms)];
    const [words, likeness] = [byWords.scores(query), byWording(query)];
    const phrases = byPhrases.scores([...new Set(phrasesOf(terms))]);
    let start = 0;
    return documents.map(({ wordings }, index) => {
      const own = likeness.slice(start, (start += wordings.length)).filter(Boolean);
      const best = own.sort((a, b) => b - a).slice(0, NEAR);
      const [nearest, near] = [best[0] ?? 0, sum(best) / NEAR];
      return { words: words[index], phrases: phrases[index], nearest, near };
    });
  }

  /**
   * How alike two lists of terms are, from 0 to 1.
   * @param {string[]} some
   * @param {string[]} others
   */
  function likeness(some, others) {
    const square = (/** @type {string[]} */ terms) =>
      sum([...new Set(terms)].map((term) => inWordings.rarity(term) ** 2));
    return square(some.filter((term) => others.includes(term))) / (Math.sqrt(square(some) * square(others)) || 1);
  }

  return { match, likeness, rarity: byWords.rarity, has: (/** @type {string} */ term) => byWords.counts.has(term) };
}
