// Works out what a query asks about two cards. It claims to answer only a question whose every word it has placed.
//
// The query is cut down to a skeleton, with a capital for each card: "can I use Golden Veil to stop his Water Blast?"
// is "R stop X". R is a reaction and X what it meets; any other two are A and B.

import { boxOf } from "../../../web/lib/boxes.js";
import { reactionFirst, verdictOn } from "./catalogue.js";
import { mentionFinder, wordsOf } from "./mentions.js";

/**
 * @typedef {import("./catalogue.js").Catalogue} Catalogue
 * @typedef {import("./catalogue.js").Pair} Pair
 * @typedef {import("./mentions.js").Mention} Mention
 *
 * @typedef {object} Question
 * @property {Pair} pair
 * @property {boolean} isAnswer Whether the pair's verdict or table is what was asked for.
 * @property {"stops" | "mayRespond"} [asks] Which of the verdict's short answers belongs to it, if either does.
 */

const MOST_WORDS = 60;
const MODAL = /\b(can|could|may|does|do|did|will|would|is|are|should)\b/;
/** A Yes or a No would not fit a question with one of these. */
const OPEN = /^when (can|do|does|may)\b|\b(why|how|what|whats|who|which|not|cant|cannot|doesnt|dont|wont|isnt)\b/;
const FILLER = new Set(
  `can could may does do did will would is are was be been being get gets got able allowed possible legal ok okay
  why how what whats who which not cant cannot doesnt dont wont isnt happens happen
  i you we he she they it its me someone the a an that his her their your opponent opponents enemy
  use uses used using play plays played playing cast casts casting activate activates activated
  card spell ability effect damage still really actually just please even ever so then hey`.split(/\s+/),
);
/** @type {[RegExp, string][]} Applied in turn, to the words that are left. */
const REWORDED = [
  [
    /\b(stop|cancel|counter|block|negat|prevent|nullif|interrupt|den)(s|es?|y|ies|ied|p?ed|led|p?ing|ling|[pl]?able)?\b/g,
    "stop",
  ],
  [/\b(protect|save|defend|shield)s? (from|against)\b/g, "stop"],
  [/\b(in response|as reaction|as response|(respond|react|answer)(s|ed|ing)?)( to)?\b/g, "answer"],
  [/\b(trigger(s|ed)?|sets? off|allows?)\b/g, "trigger"],
  [/\b(works? with|on from)(?= X)/g, "on"],
  [/\b(works?|help|helps|useful|good) (?=on|against|vs)/g, ""],
  [/\b(v|versus|against)\b/g, "vs"],
  [/\bto (?!(my )?[A-Z])|\bmy (?=[RAB])|^(if|when) | (from|of|with)$/g, ""],
];
const STOPS = /^(R stop( from| of)? X|stop X (with|by) R|X stop (with|by) R|X R stop)$/;
const RESPONDS =
  /^(R (answer|trigger (on|off|from|by|vs)) X|answer X with R|X (answer (with |by )?|trigger )R|X R answer)$/;
/** These could also mean that the reaction is aimed at X, or that one player has both. */
const FOLLOWS = /^R (vs |on |after |when |if |off |from )?X$/;
const BARE = /^[A-Z] (vs |and |(interacts? )?with |or |on |plus )?[A-Z]( interactions?| interact| combo| together)?$/;
const FIGHT_WORDS = /\b(in|wins?|winner|fight|battle|combat|between|survives?|dies|if|when)\b/g;
const KNOWN = /^(([A-Z]|stop|answer|trigger|vs|on|and|with|by|after|my|works?|hit|target|kill|affect) ?)+$/;

/**
 * @param {Catalogue} catalogue
 * @returns {(query: string) => Question | null}
 */
export function questionReader(catalogue) {
  const mentionsIn = mentionFinder(catalogue);
  const gameName = new RegExp(`\\b(in )?${boxOf(catalogue.game)?.family ?? catalogue.game}\\b`, "gi");
  return (query) => {
    const words = wordsOf(query.replace(gameName, "")).slice(0, MOST_WORDS);
    const every = mentionsIn(words);
    const certain = every.filter(({ isDoubtful }) => !isDoubtful);
    // A doubtful name counts only in a query that makes sense with it. "Can Golden Veil protect me from Fear?" has two.
    const tries = [every, ...every.map((left) => every.filter((mention) => mention !== left || !left.isDoubtful))];
    const readings = tries.map((mentions) => read(catalogue, words, mentions));
    const best = readings.find((reading) => reading?.isAnswer) ?? readings.find((reading) => reading?.isPlain);
    return best ?? read(catalogue, words, certain);
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {string[]} words
 * @param {Mention[]} mentions
 * @returns {(Question & { isPlain: boolean }) | null} It is plain if it has no word that is unknown here.
 */
function read(catalogue, words, mentions) {
  // In "Aradel's Water Blast", the card only says whose the ability is.
  const named = mentions.filter(({ subject }) => !mentions.some((other) => other.subject.card === subject.name));
  const subjects = named.map(({ subject }) => subject);
  if (subjects.length < 2) return null;
  if (subjects.length > 2) return ofSeveral([...new Set(subjects)]);

  const isAnswered =
    subjects[0].role === "reaction" && subjects[1].role === "reaction" && isSecondAnswering(words, named);
  const pair = isAnswered ? swapped([subjects[0], subjects[1]]) : reactionFirst([subjects[0], subjects[1]]);
  const isReaction = pair[0].role === "reaction";
  const letters = !isReaction ? "AB" : isAnswered || pair[0] !== subjects[0] ? "XR" : "RX";
  const marked = words.flatMap((word, place) => {
    const mention = mentions.find(({ start, end }) => start <= place && place < end);
    return !mention
      ? [word]
      : mention.start === place && named.includes(mention)
        ? [letters[named.indexOf(mention)]]
        : [];
  });
  const text = marked.join(" ");
  const question = isReaction ? aboutReaction(catalogue, pair, text) : aboutOthers(pair, text);
  return { ...question, isPlain: KNOWN.test(skeletonOf(text)) };
}

/**
 * A third card may change everything, so this is never an answer.
 * @param {import("./catalogue.js").Subject[]} subjects
 */
function ofSeveral(subjects) {
  const rank = (/** @type {{ role: string }} */ { role }) => (role === "reaction" ? 0 : role === "unit" ? 2 : 1);
  const [first, second] = subjects.sort((one, other) => rank(one) - rank(other));
  return second ? { pair: /** @type {Pair} */ ([first, second]), isAnswer: false, isPlain: false } : null;
}

/**
 * Of two reactions, whether the later one answers the earlier, as in "stop Final Cry with Golden Veil".
 * @param {string[]} words
 * @param {Mention[]} named
 */
function isSecondAnswering(words, [first, second]) {
  const [before, between] = [words.slice(0, first.start), words.slice(first.end, second.start)].map((part) =>
    part.join(" "),
  );
  const skeleton = skeletonOf(`${before} X ${between} R ${words.slice(second.end).join(" ")}`);
  return STOPS.test(skeleton) || RESPONDS.test(skeleton) || (skeleton === "X R" && MODAL.test(between));
}

/** @type {(pair: Pair) => Pair} */
export const swapped = ([first, second]) => [second, first];

/** @param {string} text */
function skeletonOf(text) {
  const words = text
    .replace(/\bmy (?=opponent)/g, "")
    .replace(/(?<=X )using (?=R)/, "with ")
    .split(" ");
  const kept = words.filter((word) => word && !FILLER.has(word)).join(" ");
  return REWORDED.reduce((result, [pattern, word]) => result.replace(pattern, word), kept);
}

/**
 * @param {Catalogue} catalogue
 * @param {Pair} pair
 * @param {string} text
 * @returns {Question}
 */
function aboutReaction(catalogue, [reaction, named], text) {
  const attack = catalogue.subjects.find(({ role, card }) => role === "attack" && card === named.name);
  const withoutAttack = text.replace(
    /\bX (from )?attack(s|ing)?\b|\battack(ing| from| by| of) (the |an? |his |her )?X\b/,
    "X",
  );
  const other = attack && withoutAttack !== text ? attack : named;
  /** @type {Pair} */
  const pair = [reaction, other];
  const verdict = verdictOn(catalogue, pair);
  const { aim, rest } = withoutAim(other === named ? text : withoutAttack, catalogue.aims);
  const isOwn = /\bmy own X/.test(rest) || (/\bmy X/.test(rest) && /\bi\b/.test(rest));
  const skeleton = skeletonOf(rest.replace(/\bmy (own )?X/, "X"));
  const canBeHit = other.role === "unit" || other.role === "player";
  const mayBeTarget = canBeHit && (reaction.is_aimed || skeleton !== "R vs X");
  const isBare = BARE.test(skeleton) && !MODAL.test(text) && !/\bmy X/.test(rest);
  const isTold = skeleton === "X R" && /X.* (can|could|may) (i|you|we|he|she|they)\b|X be R/.test(text);
  const follows = FOLLOWS.test(skeleton) && (skeleton !== "R X" || /\b(i|you|we|he|she|they) .*R/.test(text));

  /** @type {Question["asks"]} */
  let asks;
  if (STOPS.test(skeleton)) asks = "stops";
  else if (RESPONDS.test(skeleton) || (isTold && !mayBeTarget)) asks = "mayRespond";
  else if (follows && !isBare && !mayBeTarget && (other.role !== "reaction" || !/after|when|if/.test(skeleton)))
    asks = "mayRespond";
  const isUnderstood = Boolean(asks) || isBare || (follows && (!mayBeTarget || skeleton === "R vs X"));
  const isAnswer = isUnderstood && (!isOwn || Boolean(verdict?.text.includes("your own")));
  const fitsYesOrNo = isAnswer && !OPEN.test(text) && (!aim || !verdict?.aim || aim === verdict.aim);
  return { pair, isAnswer, asks: fitsYesOrNo ? asks : undefined };
}

/**
 * Takes out a phrase such as "on my unit", and says what it aims at.
 * @param {string} text
 * @param {Record<string, string[]>} aims
 */
function withoutAim(text, aims) {
  for (const [aim, words] of Object.entries(aims)) {
    const mine = `(one of )?(my|your) (${words.join("|")})s?\\b`;
    const rest = text
      .replace(new RegExp(`(?<=X.*) (from |aimed )?(on|at|to|onto|target(s|ing)|hit(s|ting)) ${mine}`), "")
      .replace(new RegExp(`(?<=\\b(protect|save|defend|shield)s?) ${mine}`), "");
    if (rest !== text) return { aim, rest };
  }
  return { aim: "", rest: text };
}

/**
 * @param {Pair} pair
 * @param {string} text
 * @returns {Question}
 */
function aboutOthers(pair, text) {
  const skeleton = skeletonOf(text);
  const isBare = BARE.test(skeleton) && (/ interact/.test(skeleton) || !(MODAL.test(text) || OPEN.test(text)));
  const [isFirstUnit, isSecondUnit] = pair.map(({ role }) => role === "unit");
  if (!isFirstUnit || !isSecondUnit) return { pair: isFirstUnit ? swapped(pair) : pair, isAnswer: isBare };

  const core = skeleton.replace(FIGHT_WORDS, "").replace(/ +/g, " ").trim();
  const isPassive = /^(A (attacked by|stop) B|attack(s|ing)? A with B)$/.test(core);
  const isAttack = isPassive || /^A (attack(s|ing)?|fight(s|ing)|into|stop by) B$/.test(core);
  // "Can A attack B?" asks whether it is allowed, and "can A kill B?" may mean an ability.
  const asksResult = core !== skeleton && /^A (vs |and |or |kills? )?B$/.test(core);
  const isFight = asksResult || /^A beats? B$/.test(core) || (isAttack && !/^(can|could|may|is|do|does)\b/.test(text));
  return { pair: isPassive ? swapped(pair) : pair, isAnswer: isBare || isFight || skeleton === "A vs B" };
}
