// Lists the cards that a sentence names, each once, with who had it and what was done with it.

import { changes, pattern, rewritten } from "./words.js";
import { cardOf } from "./cards.js";

/**
 * @typedef {import("./types.js").Card & { verb: string, isTrump: boolean, words: number[] }} Mention `verb` is the last
 *   one before it in its clause. `words` are the places where it is named.
 */

const VERBS = /^(lead|play|follow|answer|discard|ruff|have|draw|beat)$/;
const PLAYS = /^(lead|play|follow|answer|discard|ruff)$/;

const PREPARED = changes([
  ["#(\\d+): vs #\\1:(?= .*@)", "*$1"],
  ["(?:both|each) play (?=[@=]|trump)(\\S+)", "both $1"],
  ["have (?:already |been |be )?(lead|follow|answer|ruff|discard)", "$1"],
  ["have (?:already )?play|already play", "already play"],
  ["(?<!do \\S+ )trump((?: it| that| in| WHO)?(?: CARD)? with)", "ruff$1"],
  ["(?<=~\\w+ )trump(?= ~\\w+' #)", "ruff"],
  ["(?<=(?:play|lead|with) )trump ,(?= #\\d+:[A-Z])", "trump"],
  ["(?<=(?:play|lead|with) )trump (?:, |with )#(\\d+):", "#$1:trump"],
  ["(?<=(?:lead|play|with) )trump(?! #)", "@trump"],
  ["(?<=CARD )in WHOSEhave", ""],
  ["in (~\\w+)' have", "$1 have"],
  ["(~\\w+') (?:be|was)(?= [#@])", "$1"],
  ["(?<=can (?:WHO )?)(play|follow) (?:with )?WHOSE@\\w+", "$1"],
  ["(?<=draw [^.]*)(?:play|discard) (?:back |away )?(CARD) (?:back|on)", "draw $1"],
  ["(?<=draw (?:CARD )?(?:, )?(?:and |then )?)discard", "draw"],
]);

const CALLED_TRUMP = /^ (, )?(which |it |that )?(be |was )?trump ([,.]|and |but |$)/;
/** "The 7 of Moons, which is trump" needs no verb. */
const NOTED_AS_TRUMP = /^ (, )?which (be|was) trump [,.]/;
const BOTH = pattern("(?<!(?:for|after) )(?:both|all)(?: of ~they)?(?: be| was)?(?: in| of)? (?:[@=]([A-Z])|(trump))");

/**
 * @param {string} marked A sentence with its cards and trumps found.
 * @returns {{ words: string[], mentions: Mention[] }}
 */
export function mentionsIn(marked) {
  const text = rewritten(marked, PREPARED);
  const words = text.trim().split(" ");
  const several = Number(text.match(/ \*(\d+) /)?.[1] ?? 0);
  // In "two 9s, Keys then Moons", each suit stands for a card.
  const areSuitsCards = several > 0 && !text.includes("#") && text.match(/@[A-Z]/g)?.length === 2;
  const [both] = text.matchAll(BOTH);
  /** @type {Mention[]} */
  const named = [];
  let [subject, verb] = ["", ""];
  words.forEach((word, at) => {
    const [previous = "", next] = [words[at - 1], words[at + 1]];
    if (/^~\w+$/.test(word) && previous !== "by") [subject, verb] = [word.slice(1), ""];
    // In "I led, hers is Keys", neither the person nor the verb carries over.
    else if (word === "," && /^~\w+'$/.test(next) && VERBS.test(previous)) [subject, verb] = ["", ""];
    else if (/^([.?]|do|does|did|who|can|swap)$/.test(word)) verb = "";
    // In "4B led, 6K played", each verb is about the card before it.
    else if (VERBS.test(word) && previous[0] === "#" && !/^(#|with|by|to|~\w+')/.test(next)) verb = "";
    else if (VERBS.test(word) && !(word === "play" && PLAYS.test(verb) && previous === "by")) verb = word;
    const isSuitPlayed =
      word[0] === "@" && (areSuitsCards || VERBS.test(previous) || (previous === "with" && PLAYS.test(verb)));
    if (word[0] !== "#" && !isSuitPlayed) return;

    const after = ` ${words.slice(at + 1, at + 7).join(" ")} `;
    const by = after.match(/^ (?:was |be )?(?:\w+ )?(?:first |second )?(?:by|from) ~(\w+)|^ be ~(\w+)' [^#]/);
    const whose = `${words[at - 2]} ${previous}`.match(/~(\w+)'(?: lead| of)?$/);
    const owner = whose?.[1] ?? by?.[1] ?? by?.[2] ?? (previous === "on" ? "" : subject);
    const card = cardOf(word);
    // In "she trumped my 4 with her 2", the verb is about the second card.
    const isObject =
      /^(follow|answer|ruff|beat)$/.test(verb) &&
      (/^ (lead )?with /.test(after) || Boolean(whose && whose[1] !== subject && subject));
    const isTrump =
      !isObject &&
      ((verb === "ruff" && (previous !== "ruff" || Boolean(subject))) ||
        NOTED_AS_TRUMP.test(after) ||
        (Boolean(verb) && (previous === "trump" || CALLED_TRUMP.test(after))));
    named.push({
      rank: card.rank || several,
      suit: card.suit,
      owner,
      verb: isObject ? "" : verb,
      isTrump,
      words: [at],
    });
    if (!isObject && !(verb === "have" && !/^(vs|against)$/.test(next))) verb = "";
    if (!isObject && verb !== "have") subject = "";
  });

  const mentions = withoutRepeats(named);
  if (both) for (const mention of mentions) mention.suit ||= both[1] ?? both[2];
  else if (text.includes(" plain ")) for (const mention of mentions) mention.suit ||= "plain";
  return { words, mentions };
}

/**
 * "Does my Witch win?" names a card again. A card that somebody else plays is another one.
 * @param {Mention[]} named
 */
function withoutRepeats(named) {
  /** @type {Mention[]} */
  const mentions = [];
  named.forEach((later, index) => {
    const alike = mentions.filter((earlier) => {
      const isSameCard = earlier.rank === later.rank && (earlier.suit === later.suit || !earlier.suit || !later.suit);
      const areTwoPeople = earlier.owner && later.owner && earlier.owner !== later.owner;
      const isPlayedAgain =
        later.verb && earlier.verb && earlier.verb !== "have" && !(later.owner && later.owner === earlier.owner);
      const isListed = later.verb === "have" && earlier.verb === "have";
      const isNeeded = mentions.length + named.length - index <= 2;
      return isSameCard && !areTwoPeople && !isPlayedAgain && !isListed && !isNeeded;
    });
    if (!alike.length) mentions.push(later);
    if (alike.length !== 1) return;
    const [earlier] = alike;
    earlier.suit ||= later.suit;
    earlier.owner ||= later.owner;
    if (PLAYS.test(later.verb) && earlier.verb !== "have") earlier.verb = later.verb;
    earlier.isTrump ||= later.isTrump;
    earlier.words.push(...later.words);
  });
  return mentions;
}
