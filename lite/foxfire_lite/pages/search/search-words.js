// Reduces text to the terms that it is searched by, so that a player's wording matches ours.

import { stemmer } from "./vendor/stemmer/stemmer-2.0.1.js";

/** Other small words stay: "how many do I get" and "who gets it" are told apart by little else. */
const IGNORED = new Set(["a", "an", "the", "please"]);

/** The numbers of words that a synonym may have, beyond one. The longest is tried first. */
const PHRASE_LENGTHS = [5, 4, 3, 2];

/** Words that mean the same at any card table. Each is searched for as the first of its line. */
const SYNONYMS = `
  she he they
  her him his them their
  can may allowed
  you u
  what wat wht
  through thru
  0 zero
  1 one ace
  2 two both second twice double
  3 three
  4 four
  5 five
  6 six
  7 seven
  8 eight
  9 nine
  10 ten
  11 eleven
  lead led leader
  win won winner beat
  lose lost loser
  draw drew drawn
  take took taken
  choose chose chosen choice pick decide
  power ability
  enemy opponent
  destroy kill dead
  die dice
  pay paid
  swap exchange trade
  tie tied tiebreak tiebreaker
  immediately instantly moment
  point score
  last final
  not no none without
  deal dealt
  must mandatory compulsory forced required obliged
  optional voluntary
  start begin beginning open
  end finish
  talk speak discuss communicate communication
  previous earlier past
  back return
  middle centre center mid
  look see check
  show reveal
  move movement
  tracker marker pawn
  paw pawprint footprint
  cancel negate
  exhaust tap
  hurt damage dmg
  attach attachment
  phoenixborn pb
`;

/** @type {[RegExp, string][]} */
const REWORDED = [
  [/\b(?:cannot|(?:ca|do|does|did|is|are|was|has|have|wo)nt)\b/g, "not"],
  [/\b(what|who|where|there|that)s\b/g, "$1 is"],
  [/\b(?:gotta|(?:have|has|need|got) to)\b/g, "must"],
  [/\b1 st\b/g, "first"],
  [/\b(\d+) (?:nd|rd|th|s)\b/g, "$1"],
  [/\bone source\b/g, "source"],
  [/\b(paw|foot) print/g, "$1print"],
  [/\btie break/g, "tiebreak"],
  [/\bset(?:ting)? up\b/g, "setup"],
];

/**
 * A text's words, in small letters and without accents.
 * @param {string} text
 * @returns {string[]}
 */
export function wordsOf(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return bare.replace(/['’]/g, "").match(/\d+|\p{L}+/gu) ?? [];
}

/** @param {string} text Its words, with one space between them. */
export const plain = (text) => wordsOf(text).join(" ");

/** @type {Map<string, string>} The same few thousand words come up again and again. */
const stems = new Map();

/** @param {string} word */
function stemOf(word) {
  if (!stems.has(word)) stems.set(word, stemmer(word));
  return stems.get(word) ?? word;
}

/** @param {string} text */
function stemsOf(text) {
  const reworded = REWORDED.reduce((result, [pattern, word]) => result.replace(pattern, word), plain(text));
  return reworded.split(" ").filter(Boolean).map(stemOf);
}

/**
 * @param {string[][]} synonyms A game's own. Each is searched for as the first of its list, and may be several words.
 * @param {Record<string, string>} numbers Cards that also go by a number, such as the Witch. The name finds both.
 * @returns {(text: string) => string[]} Gives a text's terms.
 */
export function termMaker(synonyms, numbers) {
  const general = SYNONYMS.trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
  /** @type {Map<string, string[]>} */
  const meanings = new Map();
  for (const [main, ...others] of [...general, ...synonyms].map((list) => list.map(stemsOf))) {
    const meaning = meanings.get(main.join(" ")) ?? main;
    for (const other of others) meanings.set(other.join(" "), meaning);
  }
  const numberOf = new Map(Object.entries(numbers).map(([name, number]) => [stemsOf(name).at(-1), number]));

  const phraseStarts = new Set([...meanings.keys()].filter((key) => key.includes(" ")).map((key) => key.split(" ")[0]));

  return (text) => {
    const rest = stemsOf(text);
    const terms = [];
    while (rest.length) {
      const isPhrase = (/** @type {number} */ count) => meanings.has(rest.slice(0, count).join(" "));
      const taken = rest.splice(0, (phraseStarts.has(rest[0]) && PHRASE_LENGTHS.find(isPhrase)) || 1);
      for (const term of meanings.get(taken.join(" ")) ?? taken) {
        const number = numberOf.get(term);
        if (!IGNORED.has(term)) terms.push(term);
        if (number) terms.push(number);
      }
    }
    return terms;
  };
}
