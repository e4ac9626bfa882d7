// Works out which suit is trump, and takes out of the sentence the cards that were only the decree or swapped for it.

import { changes, has, pattern, rewritten } from "./words.js";
import { cardOf } from "./cards.js";

/** A suit is marked as =M (is trump), <M (was), !M (is after a swap), ^M (was before it) or %M (was in the swap). */
const NAMED = "(?:#\\d+:|[@=<%])([A-Z])";
const DECREE = "#\\d+:([A-Z]?)\\w*";

const DECREES = changes([
  [`(?:decree|trump) be ${DECREE}`, "=$1"],
  [`(?:decree|trump) was (?:old )?${DECREE}`, "<$1"],
  [`${DECREE} (?:be|was) now decree`, "now =$1"],
  [`${DECREE} (?:\\?\\w+ )?(?:be|was)(?: be)? decree`, "=$1"],
  [`(?<=^ |^ [^#]*(?:[,.]|with) |^ with )${DECREE} decree`, "=$1"],
  [`(?<!swap (?:\\S+ )?)decree (?:, |of )?${DECREE}`, "=$1"],
  [`(?<!(?:swap|for|with) (?:\\S+ )?)${DECREE} (?:, )?decree|${DECREE} , decree(?= ,)`, "=$1$2"],
  [`decree (?:, )?${DECREE}`, "=$1"],
  [`(?<=(?:swap|for) )${DECREE} decree`, "=$1"],
  ["[=<]", ""],
  ["(?:left|keep|keeps|kept|\\?leaves?) (?:decree(?: \\?alone)?|(?:it|trump) \\?alone)", "kept"],
  [`kept (?:[,.] it be|because it (?:be|was) ,) ${NAMED}`, "kept =$1"],
]);

const SWAPS = changes([
  [`(?:trump|decree) from ${NAMED}`, "swap ^$1"],
  [`(?<=(?:swap|\\$\\S+) .*)(?:from|take|take up|out|old) (?:old |decree )?${NAMED}(?! with)`, "^$1"],
  ["old [=<]([A-Z])|[=<]([A-Z]) before", "^$1$2"],
  ["(?<=\\$.*)take (?:up )?decree", "swap decree"],
  [`swap [=<]([A-Z]) (?:, |out )?(?:for|with) WHOSE${NAMED}`, "swap ^$1 !$2"],
  [`(?<=\\^. (?:, )?)(?:for|with) WHOSE${NAMED}|(?<=\\$.*)\\?leaving ${NAMED}`, "swap !$1$2"],
  [`make(?: it| trump| decree)? (?:now |WHOSE)[=<]([A-Z])`, "swap !$1"],
  [`make (?:it |trump |decree )(?:to |into )?${NAMED}|make WHOSE${NAMED} (?:now )?(?:trump|decree)`, "swap !$1$2"],
  [`(?:trump|decree) (?:to|into) ${NAMED}`, "swap !$1"],
  [
    `(?<=swap [^.]*)(?:to|into) (?:\\?be |be )?[@=<]([A-Z])|(?<=(?:swap|swap it|\\^.) )(?:to|into) WHOSE${NAMED}`,
    "!$1$2",
  ],
  [`swap (?:it |decree |trump |[=<%^]. )?(?:out )?(?:for|with|by) ~\\w+' ${NAMED}`, "swap !$1"],
  [`swap (?:(?:decree|trump|it) (?:out )?(?:for|with|by)|in) WHOSE(?:another )?${NAMED}`, "swap !$1"],
  [`swap WHOSE${NAMED} (?:from WHOSEhave )?(?:in|into|(?:in )?(?:for|with) (?:decree|trump|it))`, "swap !$1"],
  [`swap WHOSE${NAMED} (?:in )?(?:for|with) [=<]([A-Z])`, "swap !$1 ^$2"],
  [`swap ~\\w+' ${NAMED}(?: (?:for|with) (?:#\\d+:|@)[A-Z])?`, "swap !$1"],
  [`swap ${NAMED} (?:for|with) ~\\w+' ${NAMED}`, "swap ^$1 !$2"],
  [`swap ${NAMED} (?:out )?(?:for|with) ${NAMED}`, "swap %$1 %$2"],
  [`swap (?:for )?${NAMED}`, "swap %$1"],
  [
    `(?<=(?:swap|\\$\\S+) .*)play (?:in |out )?WHOSE(?:now )?[=<]([A-Z])|(?<=(?:swap|\\$\\S+) .*)play in ${NAMED}`,
    "swap !$1$2",
  ],
  [`(?<=swap (?:decree |trump |it |\\^. )?(?:, )?)play (?:in |out )?WHOSE${NAMED}`, "!$1"],
  ["(?<=(?:swap|\\$\\S+) .*)(?:(?:so|now|\\?leaving)(?: that)?(?: now)? [=<]([A-Z])|=([A-Z]) now)", "swap !$1$2"],
  ["[=<]([A-Z]) (?:now )?(?:after|(?:, )?because)(?: of)?(?= (?:WHO )?(?:\\$\\S+ )?swap)", "!$1"],
  ["(?<=after (?:WHO )?(?:\\$\\S+ )?swap (?:, )?)[=<]([A-Z])", "!$1"],
  ["(?:make|decree) it(?= \\^. !.)", "swap"],
  [`(?<=\\^. (?:, )?(?:and )?)play WHOSE${NAMED} (?:\\?instead(?! of)|in \\?its play)`, "swap !$1"],
  ["(?<=swap .*)so it be now @([A-Z])", "!$1"],
  ["(?<=!. (?:now )?)\\?instead of SUIT", ""],
]);

const CLAIMED_SUIT = pattern("(?:be|was|now|to|into|make) @([A-Z])(?! (?:be |was )?lead)");
/** Something that a player did with a card that can change trump, and that was not understood. */
const UNREAD_DEED = pattern(
  "\\$ (?:, )?(?:and |then |to |so )?(?:WHO )?(?:(?:make|take|did|play) (?:\\S+ )?(?:decree|trump|\\$)|\\?\\w+ (?:it|decree|trump)|make)",
);
const SWAP = pattern("swap|\\?(?:power|ability|effect)");
const NEGATED = pattern(
  "not (?:\\S+ )?[=<!][A-Z]|not kept",
  "(?:not|can(?: have| WHO)?|\\?(?:wanted|tried|forgot|almost|nearly)(?: to)?) swap",
);

/** @type {(text: string, marks: string) => string[]} */
const marked = (text, marks) =>
  text.split(" ").flatMap((word) => (/^.[A-Z]$/.test(word) && marks.includes(word[0]) ? [word[1]] : []));

/** @param {string[]} suits The one suit that all of these are, or "". */
export const theSuit = (suits) => (new Set(suits).size === 1 ? suits[0] : "");

/**
 * @param {string} text With its cards found.
 * @param {import("./types.js").Game} game
 */
export function withTrumps(text, game) {
  const decreed = rewritten(text, DECREES);
  // In "swapped the decree with my Fox", the Fox is not the new decree. It is hidden as $3:B for a moment.
  const hidden = decreed.replace(/(?<!(?:swap in|for) (?:~\w+' )?)#\S+/g, (word) => {
    return game.swappers.includes(cardOf(word).rank) ? `$${word.slice(1)}` : word;
  });
  return rewritten(hidden, SWAPS).replaceAll("$", "#");
}

/**
 * @param {string} text From `withTrumps`, with each card as #, or as $ if it is in the trick and can change trump.
 * @param {string[]} implied The suits of the cards that were called trumps.
 * @param {number} swappers How many cards in the trick can change trump.
 * @returns {{ trump: string, oldTrump: string, isSwapped: boolean }}
 */
export function trumpOf(text, implied, swappers) {
  const unknown = { trump: "", oldTrump: "", isSwapped: false };
  if (has(text, NEGATED)) return unknown;
  const at = text.search(SWAP);
  if (at < 0 || !swappers) {
    const stated = marked(text, / now =|=. now /.test(text) && !swappers ? "=!" : "=<!");
    const loose = swappers ? marked(text, "@^%") : [...text.matchAll(CLAIMED_SUIT)].map((match) => match[1]);
    const isUnexplained =
      loose.some((suit) => !stated.includes(suit)) || (has(text, UNREAD_DEED) && !text.includes(" kept "));
    return isUnexplained ? unknown : { ...unknown, trump: theSuit([...stated, ...implied]) };
  }

  const [before, after] = [text.slice(0, at), text.slice(at)];
  const olds = [...marked(before, "=<"), ...marked(text, "^"), ...marked(after, "<")];
  let news = marked(text, "!");
  if (swappers > 1) {
    // Each may have swapped, and the one that is told last counts.
    news = marked(text.slice(text.lastIndexOf(" swap ")), "!");
  } else if (!news.length && olds.length) {
    news = marked(after, "%=").filter((suit) => !olds.includes(suit));
  } else if (!news.length) news = marked(after, "=");
  return { trump: theSuit(news), oldTrump: theSuit(olds), isSwapped: true };
}
