// Reduces text to the terms that it is searched by, so that a player's wording matches a lesson's.

import { stemmer } from "./vendor/stemmer/stemmer-2.0.1.js";

const IGNORED = new Set(
  `a about an and any anything are as at be by can could did do does for from had has have he her how i if in into is it
  its may me mine my of on or our s she should so some someone t that the their them then there they this to us vs was we
  were what whats which will with would you your
  actually against allowed am each just mean means now ok okay really still use used using versus well work works
  card cards game get happen happens many play played playing plays rule rules`.split(/\s+/),
);

/** Words that mean the same at any card table. Each is searched for as the first of its line. */
const SYNONYMS = `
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
  [/\b(?:cannot|(?:ca|do|does|did|is|are|was|has|have|wo)n['’]?t)\b/g, "not"],
  [/\b(?:have|has|need) to\b/g, "must"],
  [/\bone source\b/g, "source"],
  [/\b(?:we|you) each\b/g, "both"],
  [/\b(paw|foot) print/g, "$1print"],
  [/\btie[- ]break/g, "tiebreak"],
  [/\bset[- ]up\b/g, "setup"],
];

const MAIN_SYNONYM = new Map(
  SYNONYMS.trim()
    .split("\n")
    .map((line) => line.trim().split(" ").map(stemmer))
    .flatMap((stems) => stems.map((stem) => /** @type {const} */ ([stem, stems[0]]))),
);

/** @param {string} text */
export function termsOf(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const words =
    REWORDED.reduce((result, [pattern, word]) => result.replace(pattern, word), bare).match(/\d+|\p{L}+/gu) ?? [];
  return words
    .filter((word) => !IGNORED.has(word))
    .map(stemmer)
    .map((stem) => MAIN_SYNONYM.get(stem) ?? stem);
}
