// Finds the cards in a sentence of standard words. The 9 of Bells becomes #9:B, and "Moons are trump" becomes =M,
// or <M if they only were.

import { changes, pattern, rewritten } from "./words.js";

const RANK = "r?(\\d+)";

const JOINED = changes([
  // Numbers that are not cards
  ["\\d+ (trick|point|paws|spaces|\\?(card|gem|token|forest|step|space|paw|time|footprint)s?)|\\d+x", ""],
  ["(round|\\?level|\\?space|tracker (be |was )?(on|at)( ,)?) \\d+|trick \\d+(?! (of|@))", ""],
  ["(1[2-9]|[2-9]\\d|\\d{3,})(?! (of|@))", ""],
  // What the two cards share. "Two Bells" is a card, unless two bare numbers come after it.
  ["2 (\\*\\d+)", "both $1"],
  [`(?:both|each)(?: of us)? play ${RANK}(?= [,.] )`, "both *$1"],
  ["(?:both|each)(?: of us)? play (\\*\\d+)", "both $1"],
  ["(?<=^ both \\*\\d+ .*SUIT )1(?! of)", ""],
  ["(?<=^ )2 trump(?= (?:be|[,.]) .*\\d .*\\d)", "both trump ,"],
  ["(?<=^ )@same (?:,|be) (SUIT)(?= [,.])", "both $1"],
  ["(?<=^ )2 (SUIT)(?= [,.?] (?!.*(?:\\d (?:of )?@|@. r?\\d)).*\\d .*\\d)", "both $1"],
  // A player who cannot follow, and a swap that was not made
  ["have not @\\w+(?: ,)?(?: but)?(?= r?\\d)", "void have"],
  ["(?<=^ )not @\\w+|not @\\w+ left|(?<=, )not @\\w+(?= so)", "void"],
  ["(can |did |do )?not (can |\\?able to )?follow|\\?unable to follow", "void"],
  [
    "(have not|(do |does |did )?not have( \\?any)?|(be|was|\\?ran) out of|\\?void( in| of)?|not \\?more|with not) @(\\w+)( left)?",
    "void",
  ],
  [
    "(did |do |does )?(not|\\?\\w*(declin|refus|skipp)\\w*)( to| make| play)?( \\?any| \\?its)? (swap|\\?ability|\\?power)( decree| trump| it)?",
    "kept",
  ],
  ["neither(?: of us| of ~they)? swap", "kept"],
  ["(?:did |do |does )?not \\?touch(?:ed)?(?= decree| trump)", "kept"],
  ["(neither|not)( of us| of ~they)?( be| was| play)? trump(?! (be|was|@))|both (be |was )?@plain", "plain"],
  ["(be|was) be", "$1"],
  ["(trump|decree)(?: for| in)?(?: this)?(?: round| trick| have| here)? (?:(be|was)|says)", "$1 $2"],
  ["(trump|decree) now(?= r?\\d| @)", "$1 be now"],
  ["(trump|decree) (?:make|play)(?= (?:to|into|from))", "$1"],
  ["(trump|decree) then(?= SUIT)", "$1 to"],
  ["(~\\w+)' (SUIT) (?:be|was)(?= r?\\d)", "$1 have $2"],
  // "the Witch (9) of Bells"
  ["r(\\d+) (?:, )?\\1(?: ,(?= of))?|(\\d+) (?:, )?r\\2(?: ,(?= of))?", "r$1$2"],
  [`(?:${RANK} of trump|trump ${RANK}) , (SUIT) ,`, "$1$2 of $3 , be$3 ,"],
  [`${RANK} (?:of|in|off) trump(?! (?:be|was) @)`, "#$1:trump"],
  [`${RANK} (?:of|in|off|from) @(\\w+)`, "#$1:$2"],
  ["(trump|decree)( ,)? (trump|decree)", "$3"],
  [`decree (be|was) @([A-Z]) ${RANK}(?= [,.?] | and | who |\\s$)`, "decree $1 #$3:$2"],
  ["(trump|decree) (be|was) now", "now $1 $2"],
  ["(SUIT) (be|was) now (trump|decree)", "now $1 $2 $3"],
  ["(trump|decree) (be|was) (?:old |make to )?(SUIT)", "$2$3"],
  ["(trump|decree) lead (?:off |out )?because (SUIT)", "was$2"],
  ["(SUIT) (be|was) (?:old )?(?:trump|decree)", "$2$1"],
  ["be@(\\w)", "=$1"],
  ["was@(\\w)", "<$1"],
  ["(?<=[=<]\\w (?:, )?)(?:and )?not SUIT", ""],
  ["(?<=<\\w [^#]*)(?:now (?:it |~they )?be @(\\w)|be now @(\\w)|be @(\\w) now)", "now =$1$2$3"],
]);

const TIDIED = changes([
  ["(?:trump|decree) , @([A-Z])(?= [,.?] |\\s$)", "=$1"],
  [
    "(?<=(?:lead|play|follow|answer|ruff|discard|with) )@(\\w+) (?:, |with |, with )(?:~\\w+' )?r?(\\d+)(?! , r?\\d)",
    "#$2:$1",
  ],
  ["@([A-Z]) (?:be |was )?lead (?:, )?with r?(\\d+)", "lead #$2:$1"],
  ["r?(\\d+) , @(\\w+)(?= [,.?] |\\s$)", "#$1:$2"],
  ["r?(\\d+)", "#$1:"],
  ["(#\\S+) (?:, )?@(?:off|same)", "$1"],
]);

const RUN = pattern("(?:r?\\d+|@\\w+|trump|decree)(?: (?:r?\\d+|@\\w+|trump|decree))+");

/**
 * The likeliest way to pair off a run of words such as "trump moons 9 bells 10 moons".
 * @param {string[]} run
 * @returns {{ words: string[], cost: number }} The cost is mostly for words that are left over.
 */
function paired(run) {
  if (!run.length) return { words: [], cost: 0 };
  const [first, second = ""] = run;
  const kinds = [first, second].map((word) => (/^@/.test(word) ? "S" : /\d/.test(word) ? "R" : word[0]?.toUpperCase()));
  const [rank, suit] = ["R", "S"].map((kind) => [first, second][kinds.indexOf(kind)]?.replace(/^[r@]/, ""));
  const [card, trump] = [`#${rank}:${suit}`, suit?.length === 1 && `=${suit}`];
  /** @type {Record<string, [string | false, number]>} */
  const pairs = {
    RS: [card, 0],
    SR: [card, 0.2],
    ST: [trump, 0],
    SD: [trump, 0],
    TS: [trump, 0.1],
    DS: [trump, 0.1],
    TR: [`#${rank}:trump`, 0.6],
    RT: [`#${rank}:trump`, 0.7],
  };
  const [word, cost] = pairs[kinds.join("")] ?? [];
  const alone = paired(run.slice(1));
  const single = { words: [first, ...alone.words], cost: alone.cost + (kinds[0] === "S" ? 2 : 1) };
  if (!word) return single;
  const rest = paired(run.slice(2));
  return rest.cost + cost <= single.cost ? { words: [word, ...rest.words], cost: rest.cost + cost } : single;
}

const LONGEST_RUN = 14;

/** @param {string} text */
export function withCards(text) {
  const joined = rewritten(text, JOINED).replace(RUN, (run) => {
    const words = run.split(" ");
    return words.length > LONGEST_RUN ? run : paired(words).words.join(" ");
  });
  return rewritten(joined, TIDIED);
}

/**
 * @param {string} word Such as "#9:B", or "@B" for some Bell.
 * @returns {import("./types.js").Card}
 */
export function cardOf(word) {
  const [rank, suit] = word.replace("@", "#0:").slice(1).split(":");
  return { rank: Number(rank), suit };
}
