// Works out which of two cards was led. In these patterns the cards are #0 and #1, in the order they were named.

import { changes, has, pattern, rewritten } from "./words.js";

const TIDIED = changes([
  // Another trick's lead, or a question about it
  [
    "who (?:\\w+ ){0,3}?(?:lead|play first|first)|(?:next|get|gets|take|keep|keeps|win) lead|lead (?:next|again|now|last|after)",
    "",
  ],
  ["(?:do|does|will|would|can) (?:~\\w+|CARD) (?:get to )?(?:lead|play first)", ""],
  [
    "(?:first|second|last|next) (?:trick|round|game|\\?time)|at (?:first|lead)|lead (?:of )?(?:round|game)(?! with)",
    "",
  ],
  ["(?:win|\\?compared) (?:it |trick )?(?:on|to|against)", "vs"],
  ["(#.) (?:, )?\\1", "$1"],
  [
    "(lead|answer|follow|ruff) (?:off|out|in|up|things|(?:this )?(?:trick|round|game)|trump|@same)(?= (?:with|by|#|be|was))",
    "$1",
  ],
  ["(?<=(?:follow|answer|ruff|beat) WHOSE#. )lead(?= with)|(?<=#. )from WHO", ""],
  ["(?<=~\\w+' )first(?= #)", ""],
  ["(?<=#. )(?:\\?came|\\?comes)(?= on)", "play"],
  ["(?<=^ |[,.] )(lead|answer) have(?= #)", "$1 be"],
  ["(?<=beat WHOSE)(#.) ~\\w+ lead(?= (?:[,.?]|if|when|with [=<].) )", "lead $1"],
  ["void (?:on|to)", "answer to"],
  ["by play", "with"],
  ["(?:be |was )?play (first|second)", "$1"],
  ["(?:\\?came|\\?comes|\\?coming) (first|second|after)", "$1"],
  ["to (?:answer|follow)(?= WHOSE#)", "answer to"],
  ["(?:in|because) (answer|lead)|(?<=#. )to (answer|follow|lead)", "$1$2"],
]);

const ANSWER = "(?:follow|answer|ruff)";
/** The end of a clause, or the start of one about the other card. */
const STOP =
  "(?= (?:[,.?]|and|but|then|while|whereas|vs|against|so|when|who|~\\w+|[=<!]\\w|by ~\\w+|into|with [=<]\\w) | $)";
const IS = "(?:, )?(?:which |that |it )?(?:be |was |have )*(?:WHO )?";

/** Patterns that find the led card, and those that find the answer. The first group that finds any decides. */
const CLUES = [
  [
    [
      `lead (?:WHO )?(?:be |was |with |, with |play |and play |of )?(?:trump |@\\w+ (?:, |with ))?WHOSE#(.)`,
      `#(.) ${IS}(?:lead|first)${STOP}(?<!, WHO \\w+)`,
      `first (?:be|was|with|play|WHO play|\\?came) WHOSE#(.)|(?<=^ |[,.] |^[^#]*(?:[=<]\\w|win) )first WHOSE#(.)`,
      `#(.) (?:, )?and (?:it )?(?:be |was )?first(?= [,.])`,
      `${ANSWER} to WHOSE(?:lead (?:of )?)?#(.)`,
      `${ANSWER} WHOSE#(.)(?= with)`,
      `(?<=#. (?:, )?(?:be |was )?)${ANSWER} ~\\w+' #(.)`,
    ],
    [
      `(?:${ANSWER}|second) (?:it |that |WHO |#. (?:lead )?|~\\w+' (?:lead (?:of )?)?#. (?:lead )?|~\\w+' lead )?(?:with|by|be|was|play|and play) (?:trump )?WHOSE#(.)`,
      `(?<!#. (?:be |was )?)(?:${ANSWER}|second) #(.)(?! with)`,
      `#(.) ${IS}(?:${ANSWER}|second)${STOP}(?! ~\\w+' #)(?<!, WHO \\w+)`,
      `#(.) ${IS}second (?:on|after)`,
      `void (?:, )?(?:and |so |but )?(?:WHO )?(?:play|discard) WHOSE#(.)`,
    ],
  ],
  [
    [
      `(?<!(?:and|,) )(?:on|under|to|into) ~\\w+' #(.)|(?<=#. (?:was |be )?(?:play )?)(?:on|to) #(.)`,
      `(?<=^ |[,.] |[=<]\\w )(?:on|to|against|\\?facing) WHOSE#(.)`,
      `(?<=play WHOSE#. )against ~\\w+' #(.)`,
      `(?<=play WHOSE#. (?:, )?)(?:when|because) WHO play WHOSE#(.)`,
      `after (?:WHO )?(?:already )?(?:play )?WHOSE#(.)`,
      `already play WHOSE#(.)|#(.) (?:be |was )?(?:already )?on table`,
      `(?:beat|take) WHOSE#(.) with(?= WHOSE#)`,
      `(?<=(?:^|[,.]|[=<]\\w|if|when) WHOSE#. )follow #(.)(?= [,.?=<]| and | with [=<]| who | $)`,
    ],
    [
      `before (?:WHO )?(?:play )?WHOSE#(.)`,
      `#(.) (?:on(?: it| that)?|after(?: it| WHO)?)(?= [,.?] | and | $)`,
      `(?:beat|take) (?:it|that) with WHOSE#(.)`,
      `discard WHOSE#(.)`,
    ],
  ],
  [[], [`(?<=#0 .*)then (?:WHO )?(?:(?:\\?\\w+ )?play |\\?came |\\?comes )?WHOSE#(1)`]],
].map((group) => group.map((sources) => sources.map((source) => pattern(source))));

/** "4B led 6K followed" puts each verb after its card, and "led 4B followed 6K" before it. */
const VERB_BETWEEN = pattern(
  "(?<!(?:lead|first|follow|answer|second|play) (?:with )?)(#.) (lead|first|follow|answer|second)(?= #)",
);
const LEADER = pattern(
  "~(\\w+)'? (?:be |was |have )?(?:on |make to |who )?(?:lead|first)|lead (?:be |was |by )~(\\w+)'?",
);
const FOLLOWER = pattern("~(\\w+)'? (?:be |was )?(?:follow|answer|second|void)");
const SUIT_LED = pattern("@([A-Z]) (?:be |was )?(?:lead|first)|(?:lead|@same) (?:be |was )?@([A-Z])");
/** "Lead - 4B, follow - 6K" */
const LABEL = pattern("(?<=^ |[,.] )(lead|first|follow|answer|second) ,(?= #)");
/** Words that may say something about the order. Any unknown word next to a card may too. */
const UNREAD = pattern(
  "lead|first|second|follow|answer|ruff|after|before|already|last|back|(?:\\?\\w+|on|to|with|into|by) WHOSE#.",
);

/** @type {(text: string, clue: RegExp) => string[]} */
const found = (text, clue) => [...text.matchAll(clue)].map((match) => match.slice(1).join(""));

/**
 * @param {string[]} words
 * @param {import("./mentions.js").Mention[]} cards Two of them.
 * @returns {number | "assumed" | "unknown"} The index of the led card. If nothing hints at one, the first is assumed.
 */
export function ledCard(words, cards) {
  const numbered = words.map((word, at) => {
    const index = cards.findIndex((card) => card.words.includes(at));
    return index < 0 ? word.replace(/^#/, "?") : `#${index}`;
  });
  let tidied = rewritten(` ${numbered.join(" ")} `, TIDIED);
  if (has(tidied.slice(0, tidied.indexOf("#") + 2), LABEL)) tidied = tidied.replace(LABEL, "$1 be");
  const text = tidied.replace(VERB_BETWEEN, (all, card, verb) => {
    return /lead|first/.test(verb) || / #. (lead|first) /.test(tidied) ? `${card} ${verb} ,` : all;
  });

  /** @param {string} person Somebody else than "me" may be called by two words, such as "my wife" and "she". */
  function cardsOf(person) {
    const owners = cards.map((card) => card.owner);
    if (owners[0] === owners[1]) return [];
    if (owners.includes(person)) return [owners.indexOf(person)];
    if (person === "me") return owners.includes("") ? [owners.indexOf("")] : [];
    return owners.includes("me") ? [1 - owners.indexOf("me")] : [];
  }
  const suits = cards.map((card) => card.suit);
  const byPerson = [
    ...found(text, LEADER).flatMap(cardsOf),
    ...found(text, FOLLOWER)
      .flatMap(cardsOf)
      .map((index) => 1 - index),
    ...found(text, SUIT_LED).flatMap((suit) =>
      suits[0] !== suits[1] && suits.includes(suit) ? [suits.indexOf(suit)] : [],
    ),
  ];
  const [byVerb, ...weaker] = CLUES.map(([leads, answers]) => [
    ...leads.flatMap((clue) => found(text, clue)).map(Number),
    ...answers.flatMap((clue) => found(text, clue)).map((index) => 1 - Number(index)),
  ]);
  const votes = [byVerb, byPerson, ...weaker].find((votes) => votes.length);
  if (votes) return new Set(votes).size === 1 ? votes[0] : "unknown";
  return has(text, UNREAD) ? "unknown" : "assumed";
}
