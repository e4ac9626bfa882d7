// Reads a trick, or a lead and the hand that has to answer it, from a sentence of standard words.

import { has, pattern } from "./words.js";
import { theSuit, trumpOf, withTrumps } from "./trump.js";
import { ledCard } from "./order.js";
import { mentionsIn } from "./mentions.js";
import { withCards } from "./cards.js";

/** @typedef {import("./mentions.js").Mention} Mention */
/** @typedef {import("./types.js").Game} Game */

const ASKS_WINNER = pattern(
  "win|beat|who (?:\\S+ )?(?:take|get|gets|lead)|take (?:it|trick|this|that)|move|moves|happens|result|point",
  "who \\?\\w+ (?:it|trick|this|that)|who(?= (?:[.?] )?$)",
  "(?:be|was) it ~\\w+'|~\\w+' trick",
);
const ASKS_LEAVE = pattern(
  "can (?:WHO )?(?:not )?(?:play|follow|answer|trump|discard)|(?:be|was) (?:that |it |this )?can(?! to)|can \\?",
);
const DENIAL = pattern(
  "not (?:(?:WHO|be|was|with|have|to) )*(?:lead|play|first|second|answer|ruff|[#@]\\S+)",
  "(?:CARD|@\\w+) (?:be|was) not(?! win)",
  "(?<=#.*)\\?(?:instead|mean|meant|sorry|oops|wait)|\\?maybe",
  "(?:play|lead|with) CARD or CARD",
);
const CALLED_TRUMP = pattern("trump #|# (?:be |was |for )?trump");
const HAND_CHANGED = pattern("swap|draw");
const SUIT_FIRST = pattern("have (?:be )?SUIT");
const MOST_CARDS = 16;
const [VOID, NO_TRUMP] = [pattern("void"), pattern("plain")];

/**
 * Tell the cards on the table from those in a hand, and from a decree that is called "trump 4 of Moons".
 * @param {string[]} words
 * @param {Mention[]} mentions
 * @param {boolean} asksLeave
 */
function sorted(words, mentions, asksLeave) {
  const held = mentions.filter(({ verb }) => verb === "have");
  let cards = mentions.filter(({ verb }) => verb !== "have" && verb !== "draw");
  const isOneEach = held.length === 2 && held[0].owner !== held[1].owner;
  if (cards.length + held.length === 2 && (isOneEach || !asksLeave)) {
    return { cards: mentions.filter(({ verb }) => verb !== "draw"), held: [] };
  }
  const isDecree = (/** @type {Mention} */ { verb, words: [at] }) =>
    !verb && has(` ${words[at - 1]} # ${words[at + 1]} ${words[at + 2]} `, CALLED_TRUMP);
  const decree = cards.length === 3 ? cards.findLast(isDecree) : undefined;
  cards = cards.filter((card) => card !== decree);
  const isListed = (/** @type {Mention} */ { words: [at] }) => /^(, |and |or )*#/.test(words.slice(at + 1).join(" "));
  // "My Swan lost, so I led…" has a card that is only talked about.
  if (cards.length > 2) cards = cards.filter((card) => card.rank && (card.suit || card.verb || isListed(card)));
  return { cards, held, decree };
}

/**
 * Fill in the suits that the wording implies. In "the 1, 4 and 8 of Keys" and in "Keys 1, 4 and 8", one suit is for
 * several cards. A hand with none is in the suit led.
 * @param {Mention[]} cards
 * @param {Mention[]} held
 * @param {boolean} isVoid
 * @param {boolean} isSuitFirst
 */
function fillSuits([lead, answer], held, isVoid, isSuitFirst) {
  if (lead.suit === "off") lead.suit = "plain";
  if (answer && isVoid) answer.suit ||= "off";
  if (answer && (answer.verb === "follow" || held.length)) answer.suit ||= "same";
  let suit = isVoid ? "off" : "same";
  for (const card of isSuitFirst ? held : held.toReversed()) suit = card.suit ||= suit;
  if (!answer && !isVoid && suit.length === 1) lead.suit ||= theSuit(held.map((card) => card.suit));
}

/**
 * @param {{ text: string, unknown: number }} sentence
 * @param {Game} game
 * @returns {{ trick: import("./types.js").Trick, asksWinner: boolean, asksLeave: boolean } | null}
 */
export function readTrick(sentence, game) {
  // Whoever says that a card lost is asking the same as whoever says that it won.
  const told = sentence.text.replaceAll(" lose ", " win ");
  const { words, mentions } = mentionsIn(withTrumps(withCards(told), game));
  const text = ` ${words.join(" ")} `;
  const [asksWinner, asksLeave] = [has(text, ASKS_WINNER), has(text, ASKS_LEAVE)];
  const { cards: named, held, decree } = sorted(words, mentions, asksLeave);
  const tooHigh = mentions.find(({ rank }) => rank > game.faces.length);
  if (!named.length || !(named.length > 1 ? named : held).some(({ rank }) => rank) || mentions.length > MOST_CARDS)
    return null;

  let doubt = has(text, DENIAL) ? "That may be misread." : "";
  if (named.length > 2) doubt = "A trick has two cards, and that names more.";
  if (tooHigh) doubt = `This game has no ${tooHigh.rank}.`;
  for (const card of mentions) if (card.rank > game.faces.length) card.rank = 0;

  const cards = named.slice(0, 2);
  const led = cards.length === 2 ? ledCard(words, cards) : 0;
  if (led === 1) cards.reverse();
  // A hand that a power has changed says nothing of what was allowed before.
  const isStale = cards.length === 2 && has(text, HAND_CHANGED);
  const hand = held.filter(({ owner }) => !isStale && !(owner && owner === cards[0].owner));
  if (cards.length + hand.length < 2) return null;

  const trumps = cards.filter(({ isTrump, rank }) => isTrump && !game.wild.includes(rank));
  for (const card of trumps) if (card.suit.length !== 1) card.suit = "trump";
  fillSuits(cards, hand, has(text, VOID), has(sentence.text, SUIT_FIRST));
  const implied = [...trumps, decree].flatMap((card) => (card?.suit.length === 1 ? [card.suit] : []));
  const others = Object.keys(game.suits).filter((suit) => !cards.some((card) => card.suit === suit));
  if (has(text, NO_TRUMP) && others.length === 1) implied.push(others[0]);

  const swappers = cards.filter(({ rank }) => game.swappers.includes(rank));
  const isAmong = (/** @type {Mention[]} */ some, /** @type {number} */ at) =>
    some.some((card) => card.words.includes(at));
  const bare = words.map((word, at) => (isAmong(swappers, at) ? "$" : isAmong(mentions, at) ? "#" : word));
  const trump = trumpOf(` ${bare.join(" ")} `, implied, swappers.length);
  if (swappers.length > 1 && trump.isSwapped && led !== 0) trump.trump = "";
  const order = typeof led === "number" ? "said" : led;
  return { trick: { cards, hand, ...trump, order, doubt }, asksWinner, asksLeave };
}
