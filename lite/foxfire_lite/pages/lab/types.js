// What the lab's scripts pass to each other. The engine's side is in foxfire/teaching/api/variants.py and lab.py.

/**
 * @typedef {object} Recipe All that the engine needs to make a variant.
 * @property {string} game
 * @property {string} name As it was typed. If it is empty, the engine makes one from the changes.
 * @property {Record<string, unknown>} answers To the game's switches.
 * @property {Record<string, unknown>} [options] The answers that set up each game.
 * @property {string} [base] The version of the rules that it changes. Without it, they are the newest.
 *
 * @typedef {{ rule: string, statement: string }} HouseRule
 *
 * @typedef {object} Description What a recipe makes.
 * @property {import("../shared/form.js").Sheet} switches
 * @property {import("../shared/form.js").Sheet} options
 * @property {string} base
 * @property {string} title
 * @property {HouseRule[]} rules
 * @property {Record<string, unknown>} changes
 * @property {string | null} error Why it cannot be played.
 * @property {string | null} record The game to measure. It is the same whatever the variant is called.
 *
 * @typedef {{ games: number, level: string, seed: number }} Run What decides a measurement, besides the rules.
 *
 * @typedef {object} Figure
 * @property {string} name
 * @property {string} label
 * @property {string} statement
 * @property {boolean} is_share
 * @property {number} old
 * @property {number} new
 * @property {"same" | "luck" | "real"} verdict
 * @property {Record<"old" | "new" | "change" | "interval" | "verdict", string>} words
 *
 * @typedef {{ text: string, before: string[], after: string[], outcomes: string[] }} Parting The box's game is first.
 *
 * @typedef {object} Report What the deals so far have shown.
 * @property {number} games
 * @property {string[]} titles
 * @property {number} parted
 * @property {string[]} summary
 * @property {Record<"wins" | "problems" | "measures" | "rules", Figure[]>} figures
 * @property {Parting | null} parting
 */

export {};
