// The lobby's choices, kept as they are made: the game, the opponent, and each game's answers to its options.

import { kept } from "../../web/lib/kept.js";

/**
 * @typedef {Record<string, unknown>} Answers
 * @typedef {{ game?: string, opponent?: string, answers?: Record<string, Answers> }} SetUp
 */

const setUp = kept("set-up", 1, "the set-up of a new game");

/** @type {(value: any) => any} */
const asObject = (value) => (value?.constructor === Object ? value : {});

/** @returns {SetUp} */
export const keptSetUp = () => asObject(setUp.read());

/** @type {(game: string) => Answers} */
export const keptAnswers = (game) => asObject(keptSetUp().answers?.[game]);

/** @param {SetUp} changes */
export const keepSetUp = (changes) => setUp.write({ ...keptSetUp(), ...changes });

/**
 * @param {string} game
 * @param {Answers} changes
 */
export function keepAnswers(game, changes) {
  keepSetUp({ game, answers: { ...asObject(keptSetUp().answers), [game]: { ...keptAnswers(game), ...changes } } });
}
