// Rewrites a sentence in a few standard words, so that the patterns which read it can stay short.
//
//     "She opened with the witch of bells"  →  " ~she lead with r9 of @B "
//
// ~she is a person, ~she' is hers, @B is a suit, r9 is a rank that can only be a card, and *9 is several 9s.

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split(" ");

/** Each standard word, and those that it replaces. */
const SYNONYMS = {
  "": `a an the just down even still also actually only simply really um please pls hey hi ok okay well very own
    card cards suit suits suite colour color right immediately straight away`,
  "~me": "i me myself",
  "~me'": "my mine",
  "~she": "she",
  "~she'": "her hers",
  "~he": "he him",
  "~he'": "his",
  "~they": "they them someone somebody",
  "~they'": "their theirs",
  "~you": "you u",
  "~you'": "your yours",
  "~other": `opponent opp partner teammate friend wife husband girlfriend boyfriend gf bf mum mom dad son daughter
    brother sister kid mate buddy`,
  be: "is are am be being been shows showing reads : =",
  was: "was were showed",
  have: "have has had hold holds held holding hand having got",
  not: "not never no cannot without nobody none",
  lead: "lead leads led leading leader open opens opened opening opener start starts started starting begin begins began",
  follow: "follow follows followed following",
  answer: `answer answers answered answering respond responds responded responding response reply replies replied
    replying met close closes closed finish finishes finished counter counters countered follower responder`,
  discard: "discard discards discarded discarding slough sloughs sloughed sluffed dump dumps dumped ditched pitched",
  ruff: "trumped trumping ruff ruffs ruffed ruffing overtrumped overtrumps",
  play: `play plays played playing put puts putting lay lays laid laying throw throws threw thrown throwing drop drops
    dropped toss tosses tossed slapped slammed chuck chucks chucked plonked whacked landed lands go goes went going use
    uses used using place placed places`,
  trump: "trump trumps",
  decree: "decree faceup upcard flipped flip flips revealed",
  swap: `swap swaps swapped swapping switch switches switched switching change changes changed changing exchange
    exchanges exchanged exchanging trade trades traded trading replace replaces replaced replacing`,
  make: "make makes made making set sets turn turns turned turning",
  now: "now new currently",
  old: "old original originally initially previously earlier",
  take: "take takes took taking taken picked picks grabbed",
  draw: "draw draws drew drawn drawing bury buried gave give gives gifted passed received",
  win: "win wins won winner winning loser whose",
  lose: "lose loses lost losing conceded",
  beat: "beat beats beaten beating cover covers covered topped overtook",
  can: "can could may must should allowed legal legally illegal forced options choices",
  vs: "vs v versus",
  on: "on onto upon over under underneath",
  then: "then afterwards → >",
  first: "first 1st",
  second: "second 2nd",
  because: "because since cos as",
  trick: "trick tricks",
  point: "point points pts score scores scored scoring worth",
  ",": ", ; ( ) - – — / & + |",
  ".": ". !",
};

/** Words that say nothing new. Any other may be a name, a misspelling, or a sign of some other question. */
const KNOWN = `? who what which how why where when while whereas if so and but or do does did will would it that this
  there here we us our of in into with to for from by at off out up back both all each too next after before against
  get gets gains many much far happens say says think thinks know sure tell question result one other another same
  move moves tracker spaces paws stays keep keeps kept game round left last already yet though although like about
  between higher better help told anyway wrong correct true either neither middle table they them ends end exactly`;

/** Phrases, in the order in which they are replaced. @type {[RegExp, string][]} */
const PHRASES = [
  [/\b(the )?fox in the forest\b|^fox\b(?= ?[:,-]| game| duet)|\b(in|playing) fox\b|\bfox (?=duet)/g, " "],
  [/(\d)-(?=[a-z]{3})/g, "$1 "],
  [/\bw\b\/?/g, "with "],
  [/ r (?=trump)|(?<=trumps?) r (?=[a-z]{3})/g, " are "],
  [/\((a )?trumps?\)/g, " which is trump,"],
  [/\bpair of\b/g, "both"],
  [/\bcuts?(?=( it| that| in)? with)/g, "trumped"],
  [/\b(hits?|on) the table (?=first|second)/g, ""],
  // A card that is given is played, unless there is a power that could pass it on.
  [/(?<!(gift|fox|wood|three|five|seven|[357]).*)(?<=\b(i|s?he) )g(ives?|ave)\b(?! (me|her|him|them|up))/g, "play"],
  [/\(was /g, "from "],
  [/(\bha(ve|s)|'ve) (just )?played\b/g, " played"],
  [/\bt ?[:=]/g, "trump:"],
  [/\b(happens?|happened) to be\b|(?<=trumps?)\?(?= \w+[.,])/g, " is"],
  [/\bused to be\b/g, "was"],
  [/(\b(is|was)|(?<=with an? \w+)) showing(?= ?[.,;]| and|$)/g, " is decree"],
  [/\b(holds?|held|stands?) up\b/g, "win"],
  [/\bthe ([a-z]+) one\b(?! of)/g, "$1"],
  [/\bcan'?t\b/g, "can not"],
  [/\b(did|do|does|is|are|was|were|could|has|have|had|wo)n'?t\b/g, "$1 not"],
  [/\b(i)'?m\b|\b(s?he|it|that|who|what|trump|decree)'s\b|'re\b/g, "$1$2 is"],
  [/\bi'?ve\b/g, "i have"],
  [/'(d|ll|ve)\b/g, ""],
  [/\b(other|second|2nd|first|1st) (player|person|guy)\b|\bplayer ?([12ab]|one|two)\b|\bp([12])\b/g, "~$1$3$4"],
  [/~(first|1st)\b/g, "~leader lead"],
  [/~(second|2nd)\b/g, "~follower answer"],
  [/\b(which|that|this|quick|no|any|other|each|either|first|second|led|higher|lower|last|next) one\b(?! of)/g, "$1"],
  [/\b(the )?one (who|that|which|player|of us|of them|of the)\b/g, "$2"],
  [/\b(ha(?:ve|s|d)|hold(?:s|ing)?) (only |just )?(one|two|three|four) (?=[a-z]+\b(?<!of|and|or))/g, "$1 $2count$3 "],
  [/\bface[ -]?up\b|\b(turned|turn|flipped)[ -](up|over)\b|\b(middle|cent(re|er)) card\b/g, "decree"],
  [/\b(card|one) (by|beside|next to) the (deck|pile)\b/g, "decree"],
  [/\b(in|into) the (middle|cent(re|er))\b(?! of)|(?<!\bswap\w* )\bon the decree\b/g, "as decree"],
  [/\btrump card\b(?= ?(is|was|:|=|shows))/g, "decree"],
  [/\b(non|not a)[ -]?trumps?\b/g, "@plain"],
  [/\boff[ -]?suit\b|\b(another|different|other|third) (suit|colou?r)\b/g, "@off"],
  [/\b(same|that|led|lead) (suit|colou?r)\b(?! (is|was))|\bin suit\b/g, "@same"],
  [/\b(kick(ed|s)?( things| it| us)? off|c[ao]mes? out( with|$))/g, "lead"],
  [
    /\b(c[ao]mes?|hits?|fired|shot|play(ed|s)?) (me |her |him )?back\b|\b(followed|follows) up\b|\bin return\b/g,
    "answer",
  ],
  [/\b(threw|throws?) (off|away)\b/g, "discard"],
  [/\b(play\w*|went|go|goes|am|was) last\b/g, "second"],
  [/\b(following|answering|trumping)(?= (the|an?|my|her|his) (?!with|suit|lead,))/g, "answer to"],
  [/\b(is|was) under\b/g, "before"],
  [/\bpreceded by\b/g, "after"],
  [/\bbefore (that|this)\b/g, "first"],
  [/\bon top( of)?\b/g, "on"],
  [/\bafter (that|which|this)\b|\band after\b(?! (s?he|i|they) \w+ed.*,)|\band next\b|->/g, " then "],
  [/\bbec[ao]mes?\b/g, "is now"],
  [/\b(ha(?:ve|s|d)|got) to\b/g, "must"],
  [/\bas (?=(the |a |my |her |his )?(new )?(trump|decree|lead|open|answer|reply|response|first|second))/g, "is "],
];

const words = (/** @type {string} */ list) => list.split(/\s+/);

/** @type {Map<string, string>} */
const COMMON = new Map([
  ...words(KNOWN).map((word) => /** @type {const} */ ([word, word])),
  ...Object.entries(SYNONYMS).flatMap(([to, list]) => words(list).map((word) => /** @type {const} */ ([word, to]))),
  ...NUMBERS.flatMap(
    (word, n) =>
      /** @type {const} */ ([
        [word, `${n}`],
        [`${word}s`, `*${n}`],
        [`count${word}`, `${n}x`],
      ]),
  ),
  ["ace", "r1"],
  ["aces", "*1"],
  ["sixes", "*6"],
]);
const OFTEN_MISSPELT = words(
  "trump trumps trumped decree played followed answered opened swapped opponent tricks points",
);

/**
 * Whether one letter is wrong, missing or extra, or two have changed places. The first letter must be right.
 * @param {string} typed
 * @param {string} word
 */
function isTypoOf(typed, word) {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const [a, b] = [typed.slice(at), word.slice(at)];
  return (
    at > 0 && (a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || a === b[1] + b[0] + b.slice(2))
  );
}

/**
 * @param {import("./types.js").Game} game
 * @returns {(query: string) => { text: string, signs: number, unknown: number }} `signs` grows with the words that
 *   belong to this game. `unknown` counts those that were not understood, which are written as ?word.
 */
export function rewriter(game) {
  /** @type {Map<string, string>} */
  const own = new Map();
  for (const [letter, name] of Object.entries(game.suits)) {
    for (const word of [name, name.slice(0, -1)]) own.set(word.toLowerCase(), `@${letter}`);
  }
  const ranks = new Map(game.faces.map(({ character, rank }) => [character, rank]));
  const names = [...[...ranks.keys()].filter(Boolean).map((name) => [name, name]), ...Object.entries(game.nicknames)];
  for (const [word, name] of names.map(([word, name]) => [word.toLowerCase().replace(" ", "_"), name])) {
    own.set(word, ranks.has(name) ? `r${ranks.get(name)}` : (own.get(name.toLowerCase()) ?? ""));
    const plural = word + (/ch$|x$/.test(word) && word !== "monarch" ? "es" : "s");
    if (ranks.has(name) && !own.has(plural)) own.set(plural, `*${ranks.get(name)}`);
  }
  const pairs = [...own.keys()].filter((word) => word.includes("_"));
  const letters = Object.keys(game.suits).join("").toLowerCase();
  const notation = new RegExp(`^(?:(\\d\\d?)([${letters}])|([${letters}])(\\d\\d?)?)$`);
  const counted = new Set(game.counts.flatMap((count) => count.words));

  return (query) => {
    let plain = query
      .toLowerCase()
      .replace(/[’‘`]/g, "'")
      .replace(/[\s@~]+/g, " ")
      .trim();
    plain = plain.replace(
      /\b(\d+|two|three|four|six|eight|ten|no) (?:more |unplayed |remaining )?cards?\b/g,
      "$1 ?card",
    );
    for (const [phrase, standard] of PHRASES) plain = plain.replace(phrase, standard);
    for (const pair of pairs) plain = plain.replaceAll(pair.replace("_", " "), pair);
    const typed =
      plain.match(
        /\?card|\d+(?:'?s|[a-z]|st|nd|rd|th)?(?![a-z\d])|\d+|[~@]?\p{L}[\p{L}\d_]*(?:'s)?|~\d|[^\s'"“”*\p{M}]/gu,
      ) ?? [];
    const isAboutATrick = /trump|decree|\ble[ad]|\bvs?\b|\d[^s\W\d]\b/.test(plain);
    let [signs, unknown] = [0, 0];

    /** @type {(word: string, at: number) => string} */
    function standard(word, at) {
      const isPlural = /^\d+'?s$/.test(word) && (!isAboutATrick || /^(two|three|both|2|3|of|no)$/.test(typed[at - 1]));
      const card = isPlural ? null : word.match(notation);
      if (card) {
        const [rank, suit] = [card[1] ?? card[4], (card[2] ?? card[3]).toUpperCase()];
        signs += rank ? 2 : 0.5;
        return rank ? `${rank} of @${suit}` : `@${suit}`;
      }
      if (/^\d+'?s$/.test(word)) return `*${parseInt(word)}`;
      if (word.endsWith("'s")) return standard(word.slice(0, -2), at).replace(/^[~?](.*)/, "~$1'");
      if (/^([~@?].|\d+$)/.test(word)) return word;
      if (word === game.name) signs += 1;
      const meant = own.has(word) || COMMON.has(word) ? word : corrected(word, typed[at - 1] === "of");
      if (own.has(meant)) signs += own.get(meant)?.startsWith("@") ? 2 : 1;
      const found = own.get(meant) ?? COMMON.get(meant);
      if (found !== undefined) return found;
      if (word === game.name) return "";
      const noun = word.replace(/s$/, "");
      if (counted.has(noun)) return `?${noun}`;
      unknown++;
      return `?${word}`;
    }

    const text = ` ${typed.map(standard).filter(Boolean).join(" ")} `;
    // "my wife" is the wife, and "Anna led" names a person.
    const people = text
      .replace(/ ~\w+' (?=~other)/g, " ")
      .replace(/ (?:~me' )?\?(?![a-z]+ly )(?=\w+ (lead|play|follow|answer|ruff) )/g, " ~");
    return { text: people, signs, unknown };
  };

  /** @type {(typed: string, isSuit: boolean) => string} */
  function corrected(typed, isSuit) {
    if (typed.length < (isSuit ? 3 : 4)) return typed;
    const isLikely = (/** @type {string} */ word) => isSuit || word.length > 4 || word.endsWith("s");
    return [...own.keys(), ...OFTEN_MISSPELT].find((word) => isLikely(word) && isTypoOf(typed, word)) ?? typed;
  }
}

/**
 * A pattern over standard words. It matches whole words, and may use these short forms:
 * CARD, SUIT, WHO for a person, and WHOSE for an optional "my" or "her" with its space.
 * @param {string[]} sources Any of them may match.
 */
export function pattern(...sources) {
  const forms = { CARD: "#\\S+", SUIT: "@[A-Z]", WHOSE: "(?:~\\w+' )?", WHO: "~\\w+'?" };
  const full = sources.join("|").replace(/CARD|SUIT|WHOSE|WHO/g, (form) => Reflect.get(forms, form));
  return new RegExp(`(?<= )(?:${full})(?= )`, "g");
}

/**
 * @param {string} text
 * @param {[RegExp, string][]} changes
 */
export const rewritten = (text, changes) =>
  changes.reduce((text, [from, to]) => text.replace(from, to).replace(/  +/g, " "), text);

/** @type {(text: string, sought: RegExp) => boolean} */
export const has = (text, sought) => text.search(sought) >= 0;

/** @type {(changes: string[][]) => [RegExp, string][]} */
export const changes = (changes) => changes.map(([from, to]) => [pattern(from), to]);
