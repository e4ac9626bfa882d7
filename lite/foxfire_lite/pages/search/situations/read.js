// Decides whether a query describes a situation, in which game, and whether judging it answers what was asked.

import { agreed, judge } from "./verdicts.js";
import { readScore } from "./read-score.js";
import { readTrick } from "./read-trick.js";
import { has, pattern, rewriter } from "./words.js";

/**
 * @typedef {import("./types.js").Game} Game
 * @typedef {object} Situation
 * @property {Game} game
 * @property {boolean} isAnswer
 * @property {import("./types.js").Trick} [trick]
 * @property {{ values: (number | null)[], seat: number }} [score]
 */

const LONGEST_QUERY = 600;
const ASKS_OF_CARDS = pattern("do|does|be|what|how");
const ASKS_OF_POWER = pattern("(?:do|does|who|when|can) (?:\\S+ ){0,3}(?:draw|swap)");

/**
 * @param {Game} game
 * @param {{ text: string, unknown: number }} sentence
 * @returns {Situation | null}
 */
function situationIn(game, sentence) {
  const score = readScore(sentence, game);
  if (score && !/ @[A-Z] /.test(sentence.text)) return { game, score, isAnswer: score.isAnswer };
  const read = readTrick(sentence, game);
  if (!read) return null;
  const { trick, asksWinner, asksLeave } = read;
  const verdict = judge(game, trick);
  const suited = [...trick.cards, ...trick.hand].filter(({ rank, suit }) => rank && suit in game.suits).length;
  const isTold = trick.order === "said";
  if (trick.cards.length === 1) {
    const isLed = / lead | can /.test(sentence.text) || suited > 0;
    return isLed ? { game, trick, isAnswer: Boolean(verdict.allowed) && (trick.hand.length > 1 || suited > 1) } : null;
  }
  // "Does a Witch beat a 10?" is about the rules in general, and so is "can I play a 4 on her 11?".
  if (!suited && !trick.trump && !(isTold && asksWinner) && !verdict.isRefused) return null;
  if (!isTold && !trick.trump && !asksWinner && has(sentence.text, ASKS_OF_CARDS)) return null;
  const isDecided = verdict.winner !== undefined;
  const isAboutWinner =
    asksWinner ||
    (!asksLeave && !has(sentence.text, ASKS_OF_POWER) && (sentence.unknown < 2 || (suited > 1 && isDecided)));
  return {
    game,
    trick,
    isAnswer:
      verdict.isRefused || ((isAboutWinner || (asksLeave && trick.hand.length > 0)) && (suited > 0 || isDecided)),
  };
}

/**
 * @param {Game[]} games
 * @returns {(query: string, chosen: string) => Situation | null}
 */
export function situationReader(games) {
  const rewriters = games.map(rewriter);
  return (query, chosen) => {
    if (query.length > LONGEST_QUERY) return null;
    const sentences = rewriters.map((rewrite) => rewrite(query));
    // A game's suits outweigh the choice of another game, but a word that two games share does not.
    const weights = sentences.map(({ signs }, at) => signs + (games[at].name === chosen ? 1.2 : 0));
    const most = Math.max(...weights);
    if (chosen && !games.some(({ name }) => name === chosen) && most < 4) return null;
    const found = games.flatMap((game, at) => (weights[at] === most && situationIn(game, sentences[at])) || []);
    const [first] = found;
    if (
      first?.trick &&
      agreed(found.map(({ game, trick }) => trick && judge(game, trick).winner)) === undefined &&
      found.length > 1
    ) {
      first.trick.doubt ||= `That depends on the game. Choose one above, or go on with ${first.game.title}.`;
    }
    return first ?? null;
  };
}
