// Reads the numbers that a score depends on, from a sentence of standard words.

import { changes, has, pattern, rewritten } from "./words.js";

const ASKS_SCORE = pattern("point|(?:what|how many|how much) (?:\\S+ ){0,2}get|what (?:be|was) that");
const ANOTHER_QUESTION = pattern(
  "\\?(?:tie|tied|total|totals|why|match)|why|draw|keep|keeps|in (?:1|same) trick|~\\w+' r\\d+ point|@[A-Z]",
);
const PLACED = pattern("play|\\?(?:spent|added)");

const TIDIED = changes([
  [
    "(?:did |do )?not (?:win |take |get |have )?(?:\\?any |\\?single )?(?=trick|\\*|\\?(?:card|forest|token))(\\S+)",
    "0 $1",
  ],
  ["(?:(?:all|both) )?(\\d+)x?(?: of)?(?: \\?those| ~they)?(?: (?:have|with|was|be))?(?= \\*)", "$1"],
  ["(?:both|\\?pair of|\\?couple(?: of)?)(?= \\*)", "2"],
  ["(\\d+)x", "$1"],
  ["(\\d+) (?:out )?of \\d+(?= trick)", "$1"],
  ["second round", "round 2"],
  ["\\?(?:third|3rd) round", "round 3"],
  ["(\\d+) \\?(?:unused|spare|remaining)", "$1"],
]);

/**
 * @param {{ text: string, unknown: number }} sentence
 * @param {import("./types.js").Game} game
 * @returns {{ values: (number | null)[], seat: number, isAnswer: boolean } | null} `seat` is whose score is wanted.
 */
export function readScore({ text: plain, unknown }, game) {
  let text = rewritten(plain, TIDIED);
  const values = game.counts.map((count) => count.usual);
  /** @type {(before: string) => number} */
  const seatAt = (before) => Number(!/^(me|you)?$/.test(before.match(/.* ~(\w+)/)?.[1] ?? ""));
  let [said, isClear, firstSeat] = [0, !has(text, ANOTHER_QUESTION), 0];
  /** @type {Set<number>} */
  const isSet = new Set();

  for (const { words, is_ordinal: isOrdinal } of game.counts) {
    const isRank = /\d/.test(words[0]);
    const noun = `(?:${words.map((word) => (isRank ? `[*r]?${word}` : `\\??${word}`)).join("|")})`;
    const forms = isOrdinal
      ? [`${noun} (?:be )?(\\d+)`]
      : [`(\\d+) ${noun}(?: ${noun})?`, `${noun} be (\\d+)`, `(?:\\?all|all|\\?every) ${noun}`];
    // "a 7" has lost its article, and is one of them.
    if (isRank) forms.push(`r?${words[0]}`);
    text = text.replace(pattern(forms.join("|")), (found, ...rest) => {
      const [at, whole] = rest.slice(-2);
      const before = whole.slice(0, at);
      // What one player loses, the other takes. After "lost 9 tricks and", it may be either.
      const isLost = / lose (all )?$/.test(before);
      const mayBeLost = !isLost && /lose (?!.*\b(win|take|get|gets|have|with)\b|.*~)/.test(before);
      const seat = Number(seatAt(before) !== Number(isLost));
      const alike = game.counts.filter((count) => count.words[0] === words[0]);
      const count = alike.find((count) => count.seat === seat) ?? alike[0];
      const [index, clause] = [
        game.counts.indexOf(count),
        whole
          .slice(0, at)
          .split(/ (?:[,.]|and) /)
          .pop() +
          whole.slice(at).split(/ (?:[,.?]|and) /)[0] +
          " ",
      ];
      let value = Number(rest.slice(0, -2).join("") || (/all|every/.test(found) ? count.values.at(-1) : 1));
      if (count.shared && seat) value = count.shared - value;
      if (/ each /.test(clause)) value *= count.hands;
      const isUnclear =
        mayBeLost ||
        (isSet.has(index) && values[index] !== value) ||
        (count.seat === null && !isOrdinal && has(clause, PLACED));
      values[index] = count.values.includes(value) && !isUnclear ? value : null;
      if (count.usual === null && !said++) firstSeat = seatAt(before);
      isSet.add(index);
      return count.shared ? `counted ${count.shared}-${seat ? value : count.shared - value}` : "counted";
    });
  }

  // In "I took 8 tricks and she took 5", the 5 says nothing new.
  const others = [...text.matchAll(/ (\d+)-(\d+) /g)].map((match) => match[2]);
  if ([...text.matchAll(/ [r*]?(\d+)(?= )/g)].some(([, number]) => !others.includes(number))) isClear = false;
  const needed = game.counts.filter((count) => count.usual === null).length;
  if (said < Math.min(needed, 2) || !(has(text, ASKS_SCORE) || isSet.size > 1)) return null;
  const asked = text.match(/ (?:do|does|did|will|would|for|be) ~\w+ (?:point|get|have|\?|$)| ~\w+' point/);
  return { values, seat: asked ? seatAt(asked[0]) : firstSeat, isAnswer: isClear && unknown <= 3 };
}
