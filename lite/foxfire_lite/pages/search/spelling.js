// Mends a word that is misspelt, or not yet typed to its end.

const SHORTEST_MENDED = 4;
const SHORTEST_BEGINNING = 3;

/**
 * A word, and all that it becomes when one letter is left out. Two words that share one of these differ by one slip:
 * a letter that is missing, extra, wrong, or swapped with its neighbour.
 * @param {string} word
 */
const shortened = (word) => [word, ...[...word].map((_, index) => word.slice(0, index) + word.slice(index + 1))];

/**
 * @param {string[]} names The games' own words, which are tried first: "wich" is a Witch.
 * @param {string[]} words Every word that is known, as many times as it is used.
 * @returns {(word: string, isLast: boolean) => string} The commonest word that it may stand for, or else itself.
 */
export function speller(names, words) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const known = [...names, ...[...uses].sort(([, a], [, b]) => b - a).map(([word]) => word)];

  return (word, isLast) => {
    const forms = shortened(word);
    /** People seldom get the first letter wrong, and a different one usually makes a different word. */
    const isSlipFor = (/** @type {string} */ other) =>
      other[0] === word[0] &&
      Math.abs(other.length - word.length) < 2 &&
      shortened(other).some((form) => forms.includes(form));
    const isBegun = (/** @type {string} */ other) =>
      isLast && word.length >= SHORTEST_BEGINNING && other.startsWith(word);
    return known.find((other) => isBegun(other) || (word.length >= SHORTEST_MENDED && isSlipFor(other))) ?? word;
  };
}
