// Finds the cards, abilities and powers that a query names, however it spells them.

/** @typedef {import("./catalogue.js").Subject} Subject */
/**
 * @typedef {object} Mention
 * @property {Subject} subject
 * @property {number} start The place of its first word.
 * @property {number} end The place after its last.
 * @property {boolean} isDoubtful Whether it may just be an ordinary word.
 */

const LONGEST_NAME = 5;

/** @param {string} text */
export function wordsOf(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return bare.replace(/['’]s\b|['’]/g, "").match(/[\p{L}\d]+/gu) ?? [];
}

/**
 * @param {import("./catalogue.js").Catalogue} catalogue
 * @returns {(words: string[]) => Mention[]}
 */
export function mentionFinder({ subjects, everyday }) {
  // Names are compared without their spaces, so "waterblast" and "anchor naut" need no more work.
  const spellings = new Map(
    subjects
      .filter(({ role }) => role !== "attack")
      .flatMap((subject) => [subject.name, ...subject.spellings].map((name) => [wordsOf(name).join(""), subject])),
  );
  const names = [...spellings.keys()];

  /** @param {string} text */
  const exactly = (text) => spellings.get(text) ?? spellings.get(text.replace(/s$/, "").replace(/ve$/, "f"));

  /** @param {string} text */
  function nearly(text) {
    const slips = text.length < 6 ? 0 : text.length < 12 ? 1 : 2;
    const near = slips ? names.filter((name) => name[0] === text[0] && isWithin(slips, name, text)) : [];
    const meant = new Set(near.map((name) => spellings.get(name)));
    return meant.size === 1 ? [...meant][0] : undefined;
  }

  /**
   * The longest name that starts at a word. A slip must not swallow a whole word, as in "Golden Veil a".
   * @param {string[]} words
   * @param {number} start
   * @returns {Mention | undefined}
   */
  function mentionAt(words, start) {
    const span = (/** @type {number} */ end) => words.slice(start, end).join("");
    for (let end = Math.min(start + LONGEST_NAME, words.length); end > start; end--) {
      const exact = exactly(span(end));
      const subject = exact ?? nearly(span(end));
      if (!subject || (!exact && end > start + 1 && (exactly(span(end - 1)) ?? nearly(span(end - 1))) === subject))
        continue;
      return { subject, start, end, isDoubtful: everyday.includes(subject.name) || (!exact && end === start + 1) };
    }
    return undefined;
  }

  return (words) => {
    const found = [];
    for (let start = 0; start < words.length;) {
      const mention = mentionAt(words, start);
      if (mention) found.push(mention);
      start = mention?.end ?? start + 1;
    }
    return found;
  };
}

/**
 * Whether two texts differ by at most some slips: a letter added, dropped or changed, or two letters swapped.
 * @param {number} slips
 * @param {string} one
 * @param {string} other
 * @returns {boolean}
 */
function isWithin(slips, one, other) {
  if (one === other) return true;
  if (!slips || Math.abs(one.length - other.length) > slips) return false;
  let same = 0;
  while (one[same] === other[same]) same++;
  /** @type {(here: number, there: number) => boolean} */
  const after = (here, there) => isWithin(slips - 1, one.slice(same + here), other.slice(same + there));
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same];
  return after(1, 0) || after(0, 1) || after(1, 1) || (isSwap && after(2, 2));
}
